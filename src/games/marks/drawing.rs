use crate::contracts::{Effect, Figure, Ink, Point, Shape, Side};

pub const INKS: [&Ink; 2] =
    [&Ink::new("cross", "#cf3339", "#ff8582"), &Ink::new("nought", "#2160d0", "#7fb2ff")];

/// The cell behind each side's mark.
pub const TINTS: [&Ink; 2] =
    [&Ink::new("cross-tint", "#fcdcd7", "#512a2f"), &Ink::new("nought-tint", "#d6e4fd", "#213a61")];

/// A mark on a cell that is filled with its side's ink.
pub const ON_MARK: &Ink = &Ink::new("on-mark", "#ffffff", "#14161b");

/// How much of a mark's size its strokes are wide, and how far a cross's arms reach.
const PEN: f32 = 0.2;
const ARM: f32 = 0.44;

/// A cross or a nought, `size` wide. It is one figure, so it fades evenly.
pub fn mark(side: Side, center: Point, size: f32, ink: &'static Ink) -> Shape {
    let figure = match side {
        Side::First => {
            Figure::Icon { center, size: 2.0 * ARM * size, path: "M0 0L24 24M24 0L0 24" }
        }
        Side::Second => Figure::Circle { center, radius: size / 2.0 },
    };
    Shape::new(figure, ink).outlined(PEN * size)
}

/// The same mark, drawn by a pen in `duration` milliseconds.
pub fn drawn_mark(
    side: Side,
    center: Point,
    size: f32,
    ink: &'static Ink,
    duration: f32,
) -> Vec<Shape> {
    let arm = ARM * size;
    let stroke = |right: f32, delay| {
        let line =
            Shape::line(center.shifted(-right, -arm), center.shifted(right, arm), PEN * size, ink);
        line.moving(Effect::Draw, delay, duration / 2.0)
    };
    match side {
        Side::First => vec![stroke(arm, 0.0), stroke(-arm, duration / 2.0)],
        Side::Second => vec![mark(side, center, size, ink).moving(Effect::Draw, 0.0, duration)],
    }
}
