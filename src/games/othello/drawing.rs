//! The green board and its discs.

use crate::contracts::{Area, Ink, Point, Scene, Shape, Side};

pub const FACES: [&Ink; 2] =
    [&Ink::new("black-disc", "#1c1e22", "#121316"), &Ink::new("white-disc", "#fbfaf5", "#ecebe5")];

/// The rims also keep each side's mark visible on a page of its own colour.
pub const RIMS: [&Ink; 2] = [
    &Ink::new("black-disc-rim", "#1c1e22", "#8b939e"),
    &Ink::new("white-disc-rim", "#8d8a7e", "#ecebe5"),
];

const FELT: &Ink = &Ink::new("felt", "#2f9160", "#27794f");
const FELT_LINE: &Ink = &Ink::new("felt-line", "#1d6b44", "#17533a");
const SHADOW: &Ink = &Ink::new("disc-shadow", "#06281a", "#03140d");
const LAST_MOVE: &Ink = &Ink::new("last-disc", "#e5484d", "#ea4a50");
const HINT: &Ink = &Ink::new("felt-hint", "#ffe27a", "#ffd95c");

/// The room for coordinates, at the left and the top, and the margin on the other two sides.
const GUTTER: f32 = 0.45;
const MARGIN: f32 = 0.135;
const RADIUS: f32 = 0.405;

pub fn area(cell: u8) -> Area {
    Area::new(GUTTER + f32::from(cell % 8), GUTTER + f32::from(cell / 8), 1.0, 1.0)
}

pub fn center(cell: u8) -> Point {
    area(cell).center()
}

pub fn empty_board() -> Scene {
    let length = GUTTER + 8.0 + MARGIN;
    let mut scene = Scene::new(length, length);
    scene.add(Shape::tile(Area::new(0.0, 0.0, length, length), 0.27, Ink::BOARD));
    let felt = Area::new(GUTTER, GUTTER, 8.0, 8.0);
    scene.add(Shape::tile(felt, 0.14, FELT));
    scene.add(Shape::tile(felt, 0.14, FELT_LINE).outlined(0.04));

    for index in 0..8 {
        let edge = GUTTER + f32::from(index);
        let far = GUTTER + 8.0;
        if index > 0 {
            scene.add(Shape::line(
                Point::new(edge, GUTTER),
                Point::new(edge, far),
                0.03,
                FELT_LINE,
            ));
            scene.add(Shape::line(
                Point::new(GUTTER, edge),
                Point::new(far, edge),
                0.03,
                FELT_LINE,
            ));
        }
        let coordinate = |place, first: u8| {
            Shape::text(place, 0.27, char::from(first + index).to_string(), Ink::COORDINATE)
        };
        scene.add(coordinate(Point::new(edge + 0.5, GUTTER * 0.46), b'a'));
        scene.add(coordinate(Point::new(GUTTER * 0.5, edge + 0.5), b'1'));
    }
    // The four dots of a tournament board.
    for (across, down) in [(2.0, 2.0), (6.0, 2.0), (2.0, 6.0), (6.0, 6.0)] {
        scene.add(Shape::circle(Point::new(GUTTER + across, GUTTER + down), 0.065, FELT_LINE));
    }
    scene
}

/// A disc with its shadow, and a faint ring turned into its face.
pub fn disc(cell: u8, side: Side) -> [Shape; 3] {
    let center = center(cell);
    [
        Shape::circle(center.shifted(0.0, 0.04), RADIUS + 0.005, SHADOW).faded(0.4),
        Shape::circle(center, RADIUS, FACES[side.index()]),
        Shape::circle(center, RADIUS - 0.075, FACES[side.opponent().index()])
            .outlined(0.02)
            .faded(0.11),
    ]
}

/// The disc that a move would place.
pub fn ghost(cell: u8, side: Side) -> Shape {
    Shape::circle(center(cell), RADIUS, FACES[side.index()]).faded(0.6)
}

/// A spot of the colour to which a disc would flip.
pub fn threat(cell: u8, side: Side) -> Shape {
    Shape::circle(center(cell), 0.17, FACES[side.index()]).faded(0.85)
}

pub fn move_dot(cell: u8, side: Side) -> Shape {
    Shape::circle(center(cell), 0.11, FACES[side.index()]).faded(0.9)
}

pub fn last_move(cell: u8) -> Shape {
    Shape::circle(center(cell), 0.09, LAST_MOVE)
}

pub fn hint(cell: u8) -> Shape {
    Shape::circle(center(cell), RADIUS, HINT).outlined(0.08)
}
