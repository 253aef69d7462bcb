use super::board;
use super::rules::{Adjacency, Move};

use crate::contracts::{
    Area, Effect, Ink, Label, Message, Narration, Point, Scene, SceneContext, Shape, Side, Sound,
    Target, UiState, View, message,
};
use crate::games::bits;
use crate::games::marks::{self, INKS, ON_MARK, TINTS, drawn_mark, mark};

const MARK_SIZE: f32 = 0.46;
const GAP: f32 = 0.04;
const CORNER: f32 = 0.16;

impl View for Adjacency {
    fn scene(&self, context: &SceneContext<Self>) -> Scene {
        let mut scene = self.frame();
        let last = context.last.and_then(|(before, last)| Some((before, last.cell()?)));
        for cell in bits::cells(self.board.cells) {
            scene.add(self.tile(cell, Ink::CELL));
            scene.shapes.extend(match (self.owner(cell), last) {
                (Some(side), Some((_, played))) if played == cell => self.played_piece(cell, side),
                (Some(side), Some((before, played))) if before.owner(cell) != Some(side) => {
                    self.captured_piece(cell, side, played)
                }
                (Some(side), _) => self.piece(cell, side),
                (None, _) if context.ui.can_move => vec![self.move_dot(cell)],
                (None, _) => Vec::new(),
            });
        }
        if let Some(cell) = context.preview(self).or(context.hint).and_then(Move::cell) {
            scene.shapes.extend(self.preview(cell));
        }
        if let Some(cell) = context.hint.and_then(Move::cell) {
            scene.add(self.ring(cell, Ink::ACCENT, 0.08));
        }

        let target =
            |cell| self.target(cell, last.is_some_and(|(_, played)| played == cell), context);
        scene.rows = self.board.rows().map(|row| row.map(target).collect()).collect();
        scene
    }

    fn narrate(&self, legal: Move) -> Narration {
        let side = marks::name(self.to_move);
        let Move::Place(cell) = legal else {
            return Narration::new(message!("adjacency-ended", side), Sound::Move);
        };
        let captures = self.captures(cell).count_ones();
        let text = message!("adjacency-played", side, cell = board::name(cell), captures);
        if captures == 0 {
            return Narration::new(text, Sound::Move);
        }
        let cells = Message::semicolons(bits::cells(self.captures(cell)).map(board::name));
        Narration {
            text,
            detail: Some(message!("move-won-cells", side, cells)),
            sound: Sound::Capture,
        }
    }

    fn remark(&self, _: &UiState) -> Option<Message> {
        let ends_short = !self.is_over() && self.moves_left < self.empty().count_ones();
        ends_short.then(|| message!("adjacency-moves-left", moves = self.moves_left))
    }
}

impl Move {
    fn cell(self) -> Option<u8> {
        match self {
            Self::Place(cell) => Some(cell),
            Self::Stop => None,
        }
    }
}

impl Adjacency {
    /// The room for coordinates, at the left and the bottom. It looks alike at every size.
    fn gutter(&self) -> f32 {
        f32::from(self.board.size) * 0.056
    }

    fn rim(&self) -> f32 {
        self.gutter() * 0.3
    }

    fn area(&self, cell: u8) -> Area {
        let (column, row) = board::column_and_row(cell);
        let across = f32::from(column - 1);
        let down = f32::from(self.board.size - row);
        Area::new(self.gutter() + across, self.rim() + down, 1.0, 1.0)
    }

    fn center(&self, cell: u8) -> Point {
        self.area(cell).center()
    }

    fn frame(&self) -> Scene {
        let gutter = self.gutter();
        let length = f32::from(self.board.size) + gutter + self.rim();
        let mut scene = Scene::new(length, length);
        scene.add(Shape::tile(Area::new(0.0, 0.0, length, length), gutter * 0.6, Ink::BOARD));
        for number in 1..=self.board.size {
            let Point { x, y } = self.center(board::cell(number, number));
            for place in [Point::new(x, length - gutter * 0.54), Point::new(gutter * 0.54, y)] {
                scene.add(Shape::text(place, gutter * 0.6, number.to_string(), Ink::COORDINATE));
            }
        }
        scene
    }

    fn tile(&self, cell: u8, ink: &'static Ink) -> Shape {
        Shape::tile(self.area(cell).inset(GAP), CORNER, ink)
    }

    fn ring(&self, cell: u8, ink: &'static Ink, width: f32) -> Shape {
        let inset = width / 2.0;
        Shape::tile(self.area(cell).inset(GAP + inset), CORNER - inset, ink).outlined(width)
    }

    fn piece(&self, cell: u8, side: Side) -> Vec<Shape> {
        let mark = mark(side, self.center(cell), MARK_SIZE, INKS[side.index()]);
        vec![self.tile(cell, TINTS[side.index()]), mark]
    }

    /// The last move stands out in solid colour.
    fn played_piece(&self, cell: u8, side: Side) -> Vec<Shape> {
        let tile = self.tile(cell, INKS[side.index()]).moving(Effect::Grow, 0.0, 110.0);
        [vec![tile], drawn_mark(side, self.center(cell), MARK_SIZE, ON_MARK, 200.0)].concat()
    }

    /// Captures flip outward from the move.
    fn captured_piece(&self, cell: u8, side: Side, played: u8) -> Vec<Shape> {
        let delay = 150.0 * self.center(cell).distance(self.center(played)) - 90.0;
        let face = |side, effect: Effect| {
            let shapes = self.piece(cell, side).into_iter();
            shapes.map(move |shape| shape.moving(effect.clone(), delay, 240.0))
        };
        face(side.opponent(), Effect::FlipOut).chain(face(side, Effect::FlipIn)).collect()
    }

    /// A dot on each legal move, larger the more it captures.
    fn move_dot(&self, cell: u8) -> Shape {
        match self.captures(cell).count_ones() {
            0 => Shape::circle(self.center(cell), 0.04, Ink::COORDINATE).faded(0.75),
            taken => {
                let radius = 0.055 + 0.014 * taken as f32;
                Shape::circle(self.center(cell), radius, INKS[self.to_move.index()]).faded(0.7)
            }
        }
    }

    fn preview(&self, cell: u8) -> Vec<Shape> {
        let ink = INKS[self.to_move.index()];
        let ghost = self.piece(cell, self.to_move).into_iter().map(|shape| shape.faded(0.55));
        let threatened = bits::cells(self.captures(cell)).map(|cell| self.ring(cell, ink, 0.055));
        [self.tile(cell, Ink::CELL)].into_iter().chain(ghost).chain(threatened).collect()
    }

    fn target(&self, cell: u8, is_last: bool, context: &SceneContext<Self>) -> Target {
        let (column, row) = board::column_and_row(cell);
        let playable = context.ui.can_move && self.owner(cell).is_none();
        let captures = self.captures(cell).count_ones();
        let mut contents =
            vec![self.owner(cell).map_or(Label("contents-empty"), marks::name).into()];
        if is_last {
            contents.push(message!("contents-last-move"));
        } else if playable && captures > 0 {
            contents.push(message!("adjacency-cell-takes", captures));
        }
        let label = message!("adjacency-cell", column, row, contents = Message::commas(contents));
        Target { name: board::name(cell), label, area: self.area(cell), playable, draggable: false }
    }
}
