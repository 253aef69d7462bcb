//! How shapes move. A scene describes the board at rest; motion is only the way there.

use super::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    pub effect: Effect,
    pub delay: f32,
    pub duration: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// An outline is drawn as by a pen.
    Draw,
    Grow,
    /// The old face of a piece turns away, in the first half of the time.
    FlipOut,
    /// The new face turns to the front, in the second half.
    FlipIn,
    /// A captured piece shrinks to nothing.
    Vanish,
    /// Falls from this far above, and bounces once.
    Drop(f32),
    /// Hops through these places on its way home. Each is an offset from home.
    Hop(Vec<Point>),
}

/// A shape at one instant, relative to its place at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub offset: Point,
    pub width: f32,
    pub height: f32,
    /// How much of its outline has been drawn, from 0 to 1.
    pub drawn: f32,
}

impl Pose {
    pub const REST: Self =
        Self { offset: Point { x: 0.0, y: 0.0 }, width: 1.0, height: 1.0, drawn: 1.0 };

    fn scaled(scale: f32) -> Self {
        Self { width: scale, height: scale, ..Self::REST }
    }

    pub fn is_visible(&self) -> bool {
        self.width > 0.0 && self.drawn > 0.0
    }
}

impl Motion {
    pub fn end(&self) -> f32 {
        self.delay + self.duration
    }

    /// The pose `elapsed` milliseconds after the move; infinity gives the board at rest.
    pub fn pose(&self, elapsed: f32) -> Pose {
        let time = ((elapsed - self.delay) / self.duration).clamp(0.0, 1.0);
        let flipped = |width: f32| Pose { width: ease_out(width.max(0.0)), ..Pose::REST };
        match &self.effect {
            Effect::Draw => Pose { drawn: ease_out(time), ..Pose::REST },
            Effect::Grow => Pose::scaled(ease_out(time)),
            Effect::FlipOut => flipped(1.0 - 2.0 * time),
            Effect::FlipIn => flipped(2.0 * time - 1.0),
            Effect::Vanish => Pose::scaled(ease_out(1.0 - time)),
            Effect::Drop(height) => {
                Pose { offset: Point::new(0.0, -drop_height(*height, time)), ..Pose::REST }
            }
            Effect::Hop(places) => hop(places, time),
        }
    }
}

fn ease_out(time: f32) -> f32 {
    time * (2.0 - time)
}

/// Rises from 0 to 1 and falls back.
fn arch(time: f32) -> f32 {
    4.0 * time * (1.0 - time)
}

fn drop_height(height: f32, time: f32) -> f32 {
    const LANDING: f32 = 0.72;
    if time < LANDING {
        height * (1.0 - (time / LANDING).powi(2))
    } else {
        0.04 * height * arch((time - LANDING) / (1.0 - LANDING))
    }
}

fn hop(places: &[Point], time: f32) -> Pose {
    let progress = time * places.len() as f32;
    let leg = progress as usize;
    let along = progress.fract();
    let place = |index: usize| places.get(index).copied().unwrap_or_default();
    let eased = along * along * (3.0 - 2.0 * along);
    Pose {
        offset: place(leg).towards(place(leg + 1), eased),
        ..Pose::scaled(1.0 + 0.16 * arch(along))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::portable_test;

    fn motion(effect: Effect) -> Motion {
        Motion { effect, delay: 50.0, duration: 100.0 }
    }

    #[portable_test]
    fn arrivals_end_at_rest_and_departures_end_unseen() {
        let hop = Effect::Hop(vec![Point::new(4.0, 0.0), Point::new(2.0, 2.0)]);
        for effect in [Effect::Draw, Effect::Grow, Effect::FlipIn, Effect::Drop(3.0), hop] {
            assert_ne!(motion(effect.clone()).pose(0.0), Pose::REST);
            assert_eq!(motion(effect).pose(f32::INFINITY), Pose::REST);
        }
        for effect in [Effect::FlipOut, Effect::Vanish] {
            assert_eq!(motion(effect.clone()).pose(0.0), Pose::REST);
            assert!(!motion(effect).pose(f32::INFINITY).is_visible());
        }
    }

    #[portable_test]
    fn a_flip_shows_one_face_at_a_time() {
        for elapsed in [60.0, 99.0, 101.0, 140.0] {
            let visible = |effect| motion(effect).pose(elapsed).is_visible();
            assert_ne!(visible(Effect::FlipOut), visible(Effect::FlipIn));
        }
    }
}
