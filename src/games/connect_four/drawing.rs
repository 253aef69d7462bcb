//! What the frame and the discs look like, and where they are.

use super::board::{self, COLUMNS, ROWS};
use crate::contracts::{Area, Effect, Figure, Ink, Label, Point, Scene, Shape, Side, SideInfo};

const DISCS: [&Ink; 2] =
    [&Ink::new("red", "#e5383f", "#e23f47"), &Ink::new("yellow", "#ffcf33", "#f7c934")];
const EMBLEMS: [&Ink; 2] = [
    &Ink::new("red-emblem", "#640812", "#ffe0dd"),
    &Ink::new("yellow-emblem", "#9a6700", "#976700"),
];
const FRAME: &Ink = &Ink::new("frame", "#2160d0", "#2453b3");
const FRAME_EDGE: &Ink = &Ink::new("frame-edge", "#17459c", "#173876");
const HOLE: &Ink = &Ink::new("hole", "#fffefb", "#16181d");
/// Numbers, the ring of the last move and the winning line.
const ON_FRAME: &Ink = &Ink::new("on-frame", "#ffffff", "#f2f5fc");

pub const SIDES: &[SideInfo] = &[
    SideInfo {
        name: Label("connect-four-red"),
        mark: "M12 2a10 10 0 1 0 0 20a10 10 0 1 0 0-20M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8",
        ink: EMBLEMS[0],
        fill: Some(DISCS[0]),
    },
    SideInfo {
        name: Label("connect-four-yellow"),
        mark: "M12 2a10 10 0 1 0 0 20a10 10 0 1 0 0-20M12 12V8M12 12l3.8-1.2M12 12l2.4 3.2\
               M12 12l-2.4 3.2M12 12l-3.8-1.2",
        ink: EMBLEMS[1],
        fill: Some(DISCS[1]),
    },
];

const STAR: &str = "M12 0l3.3 7.5 8.1.8-6.1 5.4 1.8 8L12 17.6l-7.1 4.1 1.8-8L.6 8.3l8.1-.8z";

/// The scene is a square: a lane where the next disc waits, the cells, then the column numbers.
const LENGTH: f32 = 7.7;
const LEFT: f32 = 0.35;
const TOP: f32 = 1.08;
const LANE: f32 = 0.48;

const HOLE_RADIUS: f32 = 0.4;

macro_rules! row_of_holes {
    () => {
        row_of_holes!("a1.2 1.2 0 0 0 2.4 0a1.2 1.2 0 0 0-2.4 0m3 0")
    };
    ($hole:literal) => {
        concat!($hole, $hole, $hole, $hole, $hole, $hole, $hole, "m-21 3")
    };
}

/// The front of the frame, three units to a cell. It is one figure, so that no seams show.
const FACE: &str = concat!(
    "M2 2.5h20a1 1 0 0 1 1 1v17.8a1 1 0 0 1-1 1H2a1 1 0 0 1-1-1V3.5a1 1 0 0 1 1-1zM1.8 4.5",
    row_of_holes!(),
    row_of_holes!(),
    row_of_holes!(),
    row_of_holes!(),
    row_of_holes!(),
    row_of_holes!(),
);
const FACE_SIZE: f32 = 24.0 / 3.0;

pub fn area(cell: u8) -> Area {
    let (column, row) = board::column_and_row(cell);
    Area::new(LEFT + f32::from(column - 1), TOP + f32::from(ROWS - row), 1.0, 1.0)
}

pub fn center(cell: u8) -> Point {
    area(cell).center()
}

/// The place in the lane above a cell.
pub fn above(cell: u8) -> Point {
    Point::new(center(cell).x, LANE)
}

fn all_cells() -> Area {
    Area::new(LEFT, TOP, COLUMNS.into(), ROWS.into())
}

/// All that lies behind the discs.
pub fn backdrop() -> Scene {
    let mut scene = Scene::new(LENGTH, LENGTH);
    scene.add(Shape::tile(Area::new(0.0, 0.0, LENGTH, LENGTH), 0.27, Ink::BOARD));
    scene.add(Shape::tile(all_cells(), 0.2, HOLE));
    scene
}

/// The frame, in front of the discs, over the shadow that it casts on them.
pub fn add_frame(scene: &mut Scene) {
    let face = |down, ink| {
        let center = all_cells().center().shifted(0.0, down);
        Shape::new(Figure::Icon { center, size: FACE_SIZE, path: FACE }, ink)
    };
    scene.add(face(0.05, FRAME_EDGE).faded(0.3));
    scene.add(face(0.0, FRAME));
    scene.add(face(0.0, FRAME_EDGE).outlined(0.03));
    for column in 1..=COLUMNS {
        let place = center(board::cell(column, 1)).shifted(0.0, 0.67);
        scene.add(Shape::text(place, 0.3, column.to_string(), ON_FRAME));
    }
}

/// Red bears a ring and Yellow a star, so that they differ by more than colour. `finish` is
/// applied to each part.
pub fn add_disc(scene: &mut Scene, side: Side, center: Point, finish: &dyn Fn(Shape) -> Shape) {
    let ink = EMBLEMS[side.index()];
    scene.add(finish(Shape::circle(center, HOLE_RADIUS, DISCS[side.index()])));
    scene.add(finish(match side {
        Side::First => Shape::circle(center, 0.18, ink).outlined(0.075),
        Side::Second => Shape::new(Figure::Icon { center, size: 0.5, path: STAR }, ink),
    }));
}

/// The last disc falls from the lane. Its marks follow once it is down.
pub fn falling(shape: Shape, cell: u8) -> Shape {
    shape.moving(Effect::Drop(fall_height(cell)), 0.0, fall_time(cell))
}

fn fall_height(cell: u8) -> f32 {
    center(cell).y - LANE
}

/// In milliseconds.
pub fn fall_time(cell: u8) -> f32 {
    190.0 * fall_height(cell).sqrt()
}

/// Points down into the column of a cell.
pub fn arrow(cell: u8, size: f32, ink: &'static Ink) -> Shape {
    let center = above(cell).shifted(0.0, 0.08);
    Shape::new(Figure::Icon { center, size, path: "M2 7l10 10L22 7" }, ink).outlined(size * 0.22)
}

pub fn ring(cell: u8, delay: f32) -> Shape {
    let ring = Shape::circle(center(cell), HOLE_RADIUS + 0.025, ON_FRAME).outlined(0.065);
    ring.moving(Effect::Draw, delay, 180.0)
}

/// A stroke between two cells. It has a dark edge, so that it shows on yellow as well as on blue.
pub fn add_strike(scene: &mut Scene, from: u8, to: u8, delay: f32) {
    for &(width, ink) in &[(0.19, FRAME_EDGE), (0.12, ON_FRAME)] {
        let line = Shape::line(center(from), center(to), width, ink);
        scene.add(line.moving(Effect::Draw, delay, 320.0));
    }
}
