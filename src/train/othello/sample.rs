use crate::games::othello::board::Board;

/// A position, and what self-play found it to be worth, in hundredths of a disc.
#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub value: i32,
}

impl Sample {
    pub fn to_bytes(self) -> [u8; 24] {
        let words = [self.board.ours, self.board.theirs, self.value as u64];
        bytemuck::cast(words.map(u64::to_le_bytes))
    }

    pub fn from_bytes(bytes: &[u8; 24]) -> Self {
        let [ours, theirs, value] = bytemuck::cast::<_, [_; 3]>(*bytes).map(u64::from_le_bytes);
        Self { board: Board { ours, theirs }, value: value as i32 }
    }
}
