use super::board::{self, ROWS, STEPS};
use super::drawing::{self, above, add_disc, arrow, center};
use super::rules::{ConnectFour, name};
use crate::contracts::{
    Ink, Input, Label, Message, Narration, Result, Rules, Scene, SceneContext, Shape, Sound,
    Target, UiState, View, message,
};
use crate::games::bits;

impl View for ConnectFour {
    fn scene(&self, context: &SceneContext<Self>) -> Scene {
        let hinted = context.hint.and_then(|column| self.landing_cell(column));
        let previewed = context.preview(self).and_then(|column| self.landing_cell(column));

        let mut scene = drawing::backdrop();
        if context.ui.can_move {
            for cell in bits::cells(self.board.landings()).filter(|&cell| Some(cell) != hinted) {
                scene.add(arrow(cell, 0.24, Ink::COORDINATE).faded(0.6));
            }
        }
        if let Some(cell) = hinted {
            scene.add(arrow(cell, 0.46, Ink::ACCENT));
            scene.add(Shape::circle(center(cell), 0.3, Ink::ACCENT).outlined(0.11));
        }
        if let Some(cell) = previewed {
            add_disc(&mut scene, self.to_move(), above(cell), &|shape| shape);
            add_disc(&mut scene, self.to_move(), center(cell), &|shape| shape.faded(0.35));
        }
        self.add_discs(&mut scene);
        drawing::add_frame(&mut scene);
        self.add_marks(&mut scene);

        let target = |cell| self.target(cell, context.ui.can_move);
        scene.rows = board::rows().map(|row| row.map(target).collect()).collect();
        scene
    }

    /// Any cell of a column plays that column.
    fn respond(&self, _: &mut UiState, input: Input) -> Result<Option<u8>> {
        let Input::Press(target) = input else { return Ok(None) };
        self.read_move(target.split_once(',').map_or(target, |(column, _)| column)).map(Some)
    }

    fn narrate(&self, column: u8) -> Narration {
        let row = self.landing_cell(column).map_or(ROWS, |cell| board::column_and_row(cell).1);
        let text = message!("connect-four-played", side = name(self.to_move()), column, row);
        Narration::new(text, Sound::Move)
    }

    fn remark(&self, _: &UiState) -> Option<Message> {
        let remark = match STEPS.map(|step| board::fours(self.board.theirs, step) != 0) {
            [true, ..] => Label("connect-four-won-column"),
            [_, _, true, _] => Label("connect-four-won-row"),
            [_, true, ..] | [.., true] => Label("connect-four-won-diagonal"),
            _ if self.board.is_over() => Label("connect-four-board-full"),
            _ => return None,
        };
        Some(remark.into())
    }
}

impl ConnectFour {
    fn add_discs(&self, scene: &mut Scene) {
        let last = self.last_cell();
        for cell in bits::cells(board::CELLS) {
            let Some(side) = self.owner(cell) else { continue };
            let finish =
                |shape| if last == Some(cell) { drawing::falling(shape, cell) } else { shape };
            add_disc(scene, side, center(cell), &finish);
        }
    }

    /// Rings the last disc, and rings and strikes through a win.
    fn add_marks(&self, scene: &mut Scene) {
        let Some(last) = self.last_cell() else { return };
        let landed = drawing::fall_time(last);
        for cell in bits::cells(self.winning_cells() | bits::only(last)) {
            scene.add(drawing::ring(cell, 0.75 * landed));
        }
        for &step in &STEPS {
            // Five or more in a line are overlapping fours, and get one stroke.
            let firsts = board::fours(self.board.theirs, step);
            if firsts != 0 {
                let from = firsts.trailing_zeros() as u8;
                let to = firsts.ilog2() as u8 + 3 * step;
                drawing::add_strike(scene, from, to, landed);
            }
        }
    }

    fn target(&self, cell: u8, can_move: bool) -> Target {
        let (column, row) = board::column_and_row(cell);
        let landing = if can_move { self.landing_cell(column) } else { None };
        let mut contents = vec![self.owner(cell).map_or(Label("contents-empty"), name).into()];
        if self.last_cell() == Some(cell) {
            contents.push(message!("contents-last-move"));
        }
        if bits::contains(self.winning_cells(), cell) {
            contents.push(message!("contents-winning-line"));
        }
        if let Some(landing) = landing.filter(|&landing| landing <= cell) {
            contents
                .push(message!("connect-four-cell-drops", row = board::column_and_row(landing).1));
        }
        Target {
            name: format!("{column},{row}"),
            label: message!("connect-four-cell", column, row, contents = Message::commas(contents)),
            area: drawing::area(cell),
            playable: landing.is_some(),
            draggable: false,
        }
    }
}
