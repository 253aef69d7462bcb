use super::drawing;
use super::notation::cell_name;
use super::rules::{Move, Othello, side_name};
use crate::contracts::{
    Effect, Label, Message, Narration, Scene, SceneContext, Shape, Side, Sound, Target, UiState,
    View, message,
};
use crate::games::bits;

/// Times, in milliseconds.
const PLACING: f32 = 130.0;
const FLIPPING: f32 = 280.0;
const DELAY_PER_CELL: f32 = 70.0;

impl View for Othello {
    fn scene(&self, context: &SceneContext<Self>) -> Scene {
        let mut scene = drawing::empty_board();
        let last = LastMove::of(context);
        let playable = if context.ui.can_move { self.board.moves() } else { 0 };
        let hint = context.hint.and_then(Move::cell);
        let previewed = context.preview(self).and_then(Move::cell).or(hint);

        scene.rows = vec![Vec::new(); 8];
        for cell in 0..64 {
            let playable = bits::contains(playable, cell);
            match self.owner(cell) {
                Some(side) => add_disc(&mut scene, cell, side, last),
                None if playable && previewed != Some(cell) => {
                    scene.add(drawing::move_dot(cell, self.to_move));
                }
                None => {}
            }
            let name = cell_name(cell);
            let mut contents = self.contents(cell, playable, last);
            if hint == Some(cell) {
                contents.push(message!("othello-cell-hint"));
            }
            let label = message!("othello-cell", cell = name, contents = Message::commas(contents));
            let area = drawing::area(cell);
            let target = Target { name, label, area, playable, draggable: false };
            scene.rows[usize::from(cell / 8)].push(target);
        }

        if let Some(cell) = previewed {
            scene.add(drawing::ghost(cell, self.to_move));
            for flipped in bits::cells(self.board.flips(cell)) {
                scene.add(drawing::threat(flipped, self.to_move));
            }
        }
        if let Some(cell) = hint {
            scene.add(drawing::hint(cell));
        }
        scene
    }

    fn narrate(&self, legal: Move) -> Narration {
        let side = side_name(self.to_move);
        let Move::Place(cell) = legal else {
            return Narration::new(message!("othello-passed", side), Sound::Move);
        };
        let cells = Message::semicolons(bits::cells(self.board.flips(cell)).map(cell_name));
        let flips = self.board.flips(cell).count_ones();
        Narration {
            text: message!("othello-played", side, cell = cell_name(cell), flips),
            detail: Some(message!("move-won-cells", side, cells)),
            // Every move flips something, so only a good haul sounds like a capture.
            sound: if flips > 2 { Sound::Capture } else { Sound::Move },
        }
    }

    fn remark(&self, _: &UiState) -> Option<Message> {
        (self.board.is_over() && self.board.empty() != 0).then(|| message!("othello-no-moves"))
    }
}

impl Othello {
    /// What a screen reader says is on a cell.
    fn contents(&self, cell: u8, playable: bool, last: Option<LastMove>) -> Vec<Message> {
        let mut contents = vec![self.owner(cell).map_or(Label("contents-empty"), side_name).into()];
        match last {
            _ if playable => {
                let cells: Vec<_> = bits::cells(self.board.flips(cell)).map(cell_name).collect();
                contents.push(message!("othello-cell-flips", cells = cells.join(" ")));
            }
            Some(last) if last.cell == cell => contents.push(message!("contents-last-move")),
            Some(last) if bits::contains(last.flips, cell) => {
                contents.push(message!("othello-cell-just-flipped"))
            }
            _ => {}
        }
        contents
    }
}

#[derive(Clone, Copy)]
struct LastMove {
    cell: u8,
    flips: u64,
}

impl LastMove {
    fn of(context: &SceneContext<Othello>) -> Option<Self> {
        let (before, played) = context.last?;
        played.cell().map(|cell| Self { cell, flips: before.board.flips(cell) })
    }
}

/// The last disc grows into place, and those that it trapped flip outward from it.
fn add_disc(scene: &mut Scene, cell: u8, side: Side, last: Option<LastMove>) {
    let mut add = |side, animate: &dyn Fn(Shape) -> Shape| {
        for shape in drawing::disc(cell, side) {
            scene.add(animate(shape));
        }
    };
    match last {
        Some(last) if last.cell == cell => {
            let grow = |shape: Shape| shape.moving(Effect::Grow, 0.0, PLACING);
            add(side, &grow);
            scene.add(grow(drawing::last_move(cell)));
        }
        Some(last) if bits::contains(last.flips, cell) => {
            let delay = DELAY_PER_CELL * drawing::center(cell).distance(drawing::center(last.cell));
            add(side.opponent(), &|shape| shape.moving(Effect::FlipOut, delay, FLIPPING));
            add(side, &|shape| shape.moving(Effect::FlipIn, delay, FLIPPING));
        }
        _ => add(side, &|shape| shape),
    }
}
