//! A board and its value, which is what the networks learn from.

use crate::contracts::Side;
use crate::games::checkers::board::Board;
use crate::games::checkers::squares;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    /// For the side to move: 1 for a win on the spot, less for a distant or doubtful one.
    pub value: f32,
}

/// What is left of a lead that comes a move later. This teaches the networks how far off a win
/// is, and so how to make progress in an ending where no search can see the finish.
pub const DISCOUNT: f32 = 0.992;

/// Multiplied out, because `powi` may round differently from one platform to the next.
pub fn discount(moves: i32) -> f32 {
    (0..moves).map(|_| DISCOUNT).product()
}

/// A network's output as a value from -1 to 1. A second man ahead adds less than the first did.
pub fn squash(output: f32) -> f32 {
    output / (1.0 + output * output).sqrt()
}

/// How fast [`squash`] grows.
pub fn squash_slope(output: f32) -> f32 {
    let square = 1.0 + output * output;
    1.0 / (square * square.sqrt())
}

pub fn write(samples: &[Sample]) -> Vec<u8> {
    samples.iter().copied().flat_map(Sample::to_bytes).collect()
}

pub fn read(bytes: &[u8]) -> Vec<Sample> {
    bytes.as_chunks().0.iter().map(Sample::from_bytes).collect()
}

const BITS_IN_A_SET: u32 = 35;

impl Sample {
    /// From the top: the value in 16 bits, the side to move, Black, White and the kings.
    fn to_bytes(self) -> [u8; 16] {
        let Board { pieces: [black, white], kings, to_move } = self.board;
        let sets = [to_move as u64, black, white, kings];
        let board = sets.into_iter().fold(0, |all, set| all << BITS_IN_A_SET | u128::from(set));
        let value = (self.value * f32::from(i16::MAX)) as i16;
        (u128::from(value as u16) << 112 | board).to_le_bytes()
    }

    fn from_bytes(bytes: &[u8; 16]) -> Self {
        let all = u128::from_le_bytes(*bytes);
        let set = |place: u32| (all >> (place * BITS_IN_A_SET)) as u64 & squares::ALL;
        let to_move = Side::BOTH[set(3) as usize % 2];
        Self {
            board: Board { pieces: [set(2), set(1)], kings: set(0), to_move },
            value: f32::from((all >> 112) as i16) / f32::from(i16::MAX),
        }
    }
}
