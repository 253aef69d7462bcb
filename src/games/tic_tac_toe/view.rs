use super::rules::{ROWS, TicTacToe, row_and_column};
use crate::contracts::{
    Area, Effect, Ink, Label, Message, Narration, Point, Rules, Scene, SceneContext, Shape, Side,
    Sound, Target, View, message,
};
use crate::games::bits;
use crate::games::marks::{self, INKS, TINTS, drawn_mark, mark};

const RULE: &Ink = &Ink::new("rule", "#8c8575", "#6d7585");
const STRIKE: &Ink = &Ink::new("strike", "#22201c", "#eef0f4");
const MARGIN: f32 = 0.2;
const LENGTH: f32 = 3.0 + 2.0 * MARGIN;
const MARK_SIZE: f32 = 0.52;

impl View for TicTacToe {
    fn scene(&self, context: &SceneContext<Self>) -> Scene {
        let mut scene = frame();
        let last = context.last.map(|(_, cell)| cell);
        let preview = context.preview(self).or(context.hint);
        let last_mover = self.to_move().opponent();
        let winning = self.lines(last_mover).fold(0, |cells, line| cells | line);

        for cell in ROWS.into_iter().flatten() {
            let center = area(cell).center();
            let still = |side: Side| mark(side, center, MARK_SIZE, INKS[side.index()]);
            match self.owner(cell) {
                Some(side) if last == Some(cell) => {
                    scene.add(highlight(cell, TINTS[side.index()]).moving(
                        Effect::Grow,
                        0.0,
                        120.0,
                    ));
                    scene.shapes.extend(drawn_mark(
                        side,
                        center,
                        MARK_SIZE,
                        INKS[side.index()],
                        260.0,
                    ));
                }
                Some(side) if winning != 0 && !bits::contains(winning, cell) => {
                    scene.add(still(side).faded(0.78));
                }
                Some(side) => scene.add(still(side)),
                None if preview == Some(cell) => scene.add(still(self.to_move()).faded(0.3)),
                None if context.ui.can_move => {
                    scene
                        .add(Shape::circle(area(cell).center(), 0.025, Ink::COORDINATE).faded(0.4));
                }
                None => {}
            }
        }
        scene.shapes.extend(context.hint.map(|cell| highlight(cell, Ink::ACCENT).outlined(0.04)));
        scene.shapes.extend(self.lines(last_mover).map(strike));

        let target = |cell| self.target(cell, last == Some(cell), context.ui.can_move);
        scene.rows = ROWS.map(|row| row.map(target).to_vec()).to_vec();
        scene
    }

    fn narrate(&self, cell: u8) -> Narration {
        let text = message!(
            "tic-tac-toe-played",
            side = marks::name(self.to_move()),
            cell = self.write_move(cell)
        );
        Narration::new(text, Sound::Move)
    }
}

impl TicTacToe {
    fn target(&self, cell: u8, is_last: bool, can_move: bool) -> Target {
        let (row, column) = row_and_column(cell);
        let owner = self.owner(cell);
        let mut contents = vec![owner.map_or(Label("contents-empty"), marks::name)];
        let wins =
            owner.is_some_and(|side| self.lines(side).any(|line| bits::contains(line, cell)));
        if wins {
            contents.push(Label("contents-winning-line"));
        } else if is_last {
            contents.push(Label("contents-last-move"));
        }
        Target {
            name: self.write_move(cell),
            label: message!("tic-tac-toe-cell", row, column, contents = Message::commas(contents)),
            area: area(cell),
            playable: can_move && owner.is_none(),
            draggable: false,
        }
    }
}

fn area(cell: u8) -> Area {
    Area::new(MARGIN + f32::from(cell % 3), MARGIN + f32::from(cell / 3), 1.0, 1.0)
}

fn highlight(cell: u8, ink: &'static Ink) -> Shape {
    Shape::tile(area(cell).inset(0.08), 0.12, ink)
}

fn frame() -> Scene {
    let mut scene = Scene::new(LENGTH, LENGTH);
    scene.add(Shape::tile(Area::new(0.0, 0.0, LENGTH, LENGTH), 0.11, Ink::BOARD));
    let near = MARGIN + 0.06;
    let far = LENGTH - MARGIN - 0.06;
    for at in [MARGIN + 1.0, MARGIN + 2.0] {
        scene.add(Shape::line(Point::new(at, near), Point::new(at, far), 0.026, RULE));
        scene.add(Shape::line(Point::new(near, at), Point::new(far, at), 0.026, RULE));
    }
    for number in 1..=3_u8 {
        let along = MARGIN + f32::from(number) - 0.5;
        for place in [Point::new(along, MARGIN * 0.66), Point::new(MARGIN * 0.66, along)] {
            scene.add(Shape::text(place, 0.115, number.to_string(), Ink::COORDINATE));
        }
    }
    scene
}

/// The stroke through a winning line.
fn strike(line: u64) -> Shape {
    let [first, last] = [line.trailing_zeros(), line.ilog2()].map(|cell| area(cell as u8).center());
    let from = first.towards(last, -0.19);
    let to = last.towards(first, -0.19);
    Shape::line(from, to, 0.05, STRIKE).moving(Effect::Draw, 260.0, 300.0)
}
