//! Renaming the colours and reordering the places gives the same game, so of the guesses that
//! such a change maps to each other only one need be tried.

use crate::games::mastermind::{Code, Space};

pub struct Symmetry {
    places: Vec<u8>,
    colours: Vec<u8>,
}

impl Symmetry {
    pub fn all(space: Space) -> Vec<Self> {
        let mut all = Vec::new();
        for places in orders(space.pegs) {
            let with_places = |colours| Self { places: places.clone(), colours };
            all.extend(orders(space.colours).into_iter().map(with_places));
        }
        all
    }

    /// Whether it leaves a code as it is, so that it still holds once that is guessed.
    pub fn keeps(&self, code: Code) -> bool {
        self.image(code).eq(pegs(code))
    }

    /// Whether it turns a code into an earlier one, which then stands for both.
    pub fn lowers(&self, code: Code) -> bool {
        self.image(code).lt(pegs(code))
    }

    fn image(&self, code: Code) -> impl Iterator<Item = u8> {
        let colour = move |&place: &u8| usize::from(code.colour(place.into()));
        self.places.iter().map(colour).map(|colour| self.colours[colour - 1] + 1)
    }
}

fn pegs(code: Code) -> impl Iterator<Item = u8> {
    (0..code.pegs()).map(move |place| code.colour(place))
}

/// Every order of the numbers below `count`.
fn orders(count: u8) -> Vec<Vec<u8>> {
    let Some(last) = count.checked_sub(1) else { return vec![Vec::new()] };
    let mut longer = Vec::new();
    for order in orders(last) {
        for place in 0..=order.len() {
            longer.push([&order[..place], &[last], &order[place..]].concat());
        }
    }
    longer
}
