//! The board, the pieces and the marks, as shapes.

use super::board::Piece;
use super::squares;
use crate::contracts::{Area, Figure, Ink, Point, Scene, Shape, Side};
use crate::games::bits;

const FRAME: &Ink = &Ink::new("checkers-frame", "#5e3d26", "#2a231f");
const LIGHT_SQUARE: &Ink = &Ink::new("checkers-light", "#f0dfc2", "#94836f");
const DARK_SQUARE: &Ink = &Ink::new("checkers-dark", "#96643f", "#5a4638");
const NUMBER: &Ink = &Ink::new("checkers-number", "#fff6e6", "#dccfbd");
const SHADOW: &Ink = &Ink::new("checkers-shadow", "#241205", "#000000");

pub const FACES: [&Ink; 2] = [
    &Ink::new("checkers-black", "#26232a", "#17161a"),
    &Ink::new("checkers-white", "#fdf8ec", "#efe8d9"),
];
pub const RIMS: [&Ink; 2] = [
    &Ink::new("checkers-black-rim", "#5d5865", "#a29dab"),
    &Ink::new("checkers-white-rim", "#a08c68", "#a89a7e"),
];
const CROWNS: [&Ink; 2] = [
    &Ink::new("checkers-black-crown", "#f6c850", "#f6c850"),
    &Ink::new("checkers-white-crown", "#9a6408", "#8f5c06"),
];

pub const LAST_MOVE: &Ink = &Ink::new("checkers-last", "#f2c14e", "#d9ac48");
/// What can be played. The page's accent would be lost on the dark squares.
pub const GUIDE: &Ink = &Ink::new("checkers-guide", "#a5f5dc", "#6fe0c3");
pub const CAPTURE: &Ink = &Ink::new("checkers-capture", "#f0483e", "#ec4137");
pub const HINT: &Ink = &Ink::new("checkers-hint", "#9bd8ff", "#6cc4ff");

const BORDER: f32 = 0.14;
const RADIUS: f32 = 0.365;

const CROWN: &str = "M1 6l6 5.5L12 2.5l5 9L23 6l-2.6 11H3.6zM3.6 18.5h16.8V21H3.6z";
const CROSS: &str = "M0 0L24 24M24 0L0 24";

/// Where the squares lie, for the side that sits at the bottom.
#[derive(Clone, Copy)]
pub struct Layout {
    pub bottom: Side,
}

impl Layout {
    /// The squares of a row, counted from the top, each from the left.
    pub fn row(self, row: u8) -> impl Iterator<Item = u8> {
        (4 * row + 1..=4 * row + 4).map(move |place| {
            squares::numbered(if self.bottom == Side::First { 33 - place } else { place })
        })
    }

    pub fn area(self, square: u8) -> Area {
        let (column, row) = squares::column_and_row(square);
        let place =
            |line: u8| BORDER + f32::from(if self.bottom == Side::First { 7 - line } else { line });
        Area::new(place(column), place(row), 1.0, 1.0)
    }

    pub fn center(self, square: u8) -> Point {
        self.area(square).center()
    }

    pub fn empty_board(self) -> Scene {
        let length = 8.0 + 2.0 * BORDER;
        let mut scene = Scene::new(length, length);
        let whole = Area::new(0.0, 0.0, length, length);
        scene.add(Shape::tile(whole, 0.2, FRAME));
        scene.add(Shape::tile(whole.inset(BORDER), 0.0, LIGHT_SQUARE));
        for square in bits::cells(squares::ALL) {
            scene.add(self.tile(square, DARK_SQUARE));
        }
        scene
    }

    pub fn tile(self, square: u8, ink: &'static Ink) -> Shape {
        Shape::tile(self.area(square), 0.0, ink)
    }

    pub fn number(self, square: u8) -> Shape {
        let corner = self.center(square).shifted(-0.355, -0.385);
        Shape::text(corner, 0.185, squares::name(square), NUMBER)
    }

    pub fn piece(self, square: u8, Piece { side, is_king }: Piece) -> Vec<Shape> {
        let center = self.center(square);
        let rim = RIMS[side.index()];
        let groove = |radius| Shape::circle(center, radius, rim).outlined(0.02).faded(0.7);
        vec![
            Shape::circle(center.shifted(0.0, 0.05), RADIUS + 0.01, SHADOW).faded(0.4),
            Shape::circle(center, RADIUS, FACES[side.index()]),
            Shape::circle(center, RADIUS - 0.0175, rim).outlined(0.035),
            groove(0.28),
            if is_king { self.crown(square, side) } else { groove(0.17).faded(0.4) },
        ]
    }

    pub fn crown(self, square: u8, side: Side) -> Shape {
        let center = self.center(square).shifted(0.0, -0.01);
        Shape::new(Figure::Icon { center, size: 0.42, path: CROWN }, CROWNS[side.index()])
    }

    /// Where a piece would come to stand.
    pub fn ghost(self, square: u8, side: Side) -> Shape {
        Shape::circle(self.center(square), RADIUS, FACES[side.index()]).faded(0.6)
    }

    /// Fits round a piece.
    pub fn ring(self, square: u8, width: f32, ink: &'static Ink) -> Shape {
        Shape::circle(self.center(square), RADIUS + width / 2.0, ink).outlined(width)
    }

    pub fn dot(self, square: u8, radius: f32) -> Shape {
        Shape::circle(self.center(square), radius, GUIDE)
    }

    pub fn cross(self, square: u8, size: f32, ink: &'static Ink) -> Shape {
        let figure = Figure::Icon { center: self.center(square), size, path: CROSS };
        Shape::new(figure, ink).outlined(0.28 * size)
    }

    pub fn trail(self, path: &[u8], ink: &'static Ink) -> Vec<Shape> {
        let leg = |ends: &[u8]| Shape::line(self.center(ends[0]), self.center(ends[1]), 0.09, ink);
        path.windows(2).map(leg).collect()
    }
}
