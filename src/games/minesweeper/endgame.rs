//! Perfect play, once the layouts that fit are few enough to list.
//!
//! A way of playing wins on some of the layouts. Opening a cell loses those with a mine there, and
//! sorts the rest by the number that it shows. The best cell is the one that wins the most.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::logic::Fact;
use super::odds::{Layouts, Odds};
use crate::contracts::Budget;

const MOST_LAYOUTS: f64 = 1000.0;
/// How often a cell of a layout may be looked at.
const MOST_LOOKS: usize = 3_000_000;

/// What a cell shows: a number, or this.
const MINE: u8 = 9;
/// The place of a layout in the list.
type Layout = u16;

/// The best cell to open. `None` if there is too much to search, or if no cell can tell anything,
/// so that any will do.
pub fn best_guess(odds: &Odds, budget: &mut Budget) -> Option<usize> {
    let (cells, layouts) = list_layouts(odds)?;
    let faces = |&cell: &usize| {
        let around = odds.logic.grid.around(cell);
        let bits = |is_wanted: &dyn Fn(usize) -> bool| -> u128 {
            (0..cells.len()).filter(|&bit| is_wanted(cells[bit])).map(|bit| 1 << bit).sum()
        };
        let own = bits(&|other| other == cell);
        let around = bits(&|other| around.contains(other));
        let face =
            |mines| if mines & own == 0 { u128::count_ones(mines & around) as u8 } else { MINE };
        layouts.iter().copied().map(face).collect()
    };
    let faces = cells.iter().map(faces).collect();
    let mut search = Search { faces, known: HashMap::new(), looks_left: MOST_LOOKS, budget };
    let everything: Vec<_> = (0..layouts.len() as Layout).collect();
    let (_, best) = search.best(&everything, &Vec::from_iter(0..cells.len()), 0)?;
    Some(cells[best?])
}

/// The unknown cells, and each layout as a bit for each of them.
fn list_layouts(odds: &Odds) -> Option<(Vec<usize>, Vec<u128>)> {
    let Odds { logic, sweep: Some(sweep), is_exact: true, .. } = odds else { return None };
    if logic.unknown > u128::BITS as usize || odds.layouts.divided_by(Layouts::ONE) > MOST_LAYOUTS {
        return None;
    }
    let is_interior =
        |cell: &usize| logic.facts[*cell] == Fact::Unknown && !sweep.cells.contains(cell);
    let cells: Vec<_> =
        sweep.cells.iter().copied().chain(logic.grid.cells().filter(is_interior)).collect();
    let can_be_filled =
        |placed: usize, room: usize| (placed..=placed + room).contains(&(logic.missing as usize));
    let mut layouts = sweep.list(&|total| can_be_filled(total, cells.len() - sweep.cells.len()));
    for bit in sweep.cells.len()..cells.len() {
        let longer = layouts.iter().flat_map(|&mines| [mines, mines | 1 << bit]);
        let room = cells.len() - bit - 1;
        layouts = longer.filter(|mines| can_be_filled(mines.count_ones() as usize, room)).collect();
    }
    Some((cells, layouts))
}

/// Each method gives `None` once the looks or the budget are spent. Wins are exact if they are
/// above `to_beat`; otherwise they are an upper bound.
struct Search<'a, 'b> {
    /// For each cell, what it shows in each layout.
    faces: Vec<Vec<u8>>,
    /// The most that some layouts can win, and whether they do win that many.
    known: HashMap<Vec<Layout>, (usize, bool)>,
    looks_left: usize,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    fn wins(&mut self, layouts: &[Layout], cells: &[usize], to_beat: usize) -> Option<usize> {
        if layouts.len() <= to_beat.max(1) {
            return Some(layouts.len());
        } else if let Some(&(most, is_exact)) = self.known.get(layouts)
            && (is_exact || most <= to_beat)
        {
            return Some(most);
        }
        let (most, _) = self.best(layouts, cells, to_beat)?;
        self.known.insert(layouts.to_vec(), (most, most > to_beat));
        Some(most)
    }

    /// The wins, and which of the `cells` to open for them.
    fn best(
        &mut self,
        layouts: &[Layout],
        cells: &[usize],
        to_beat: usize,
    ) -> Option<(usize, Option<usize>)> {
        self.budget.spend()?;
        self.looks_left = self.looks_left.checked_sub(layouts.len() * cells.len())?;
        // A cell that can show only one number tells nothing, now or later.
        let mut telling = Vec::with_capacity(cells.len());
        for &cell in cells {
            let faces = &self.faces[cell];
            let mut shown = 0_u32;
            let mut safe = 0;
            for face in layouts.iter().map(|&layout| faces[usize::from(layout)]) {
                shown |= 1 << face;
                safe += usize::from(face != MINE);
            }
            let numbers = (shown & !(1 << MINE)).count_ones();
            if numbers > 1 {
                telling.push((safe, numbers, cell));
            }
        }
        telling.sort_by_key(|&(safe, numbers, _)| Reverse((safe, numbers)));
        let cells: Vec<_> = telling.iter().map(|&(.., cell)| cell).collect();

        let mut most = to_beat.max(1);
        let mut best = None;
        for &(safe, _, cell) in &telling {
            if safe <= most {
                break;
            }
            let wins = self.open(cell, layouts, &cells, most)?;
            if wins > most {
                most = wins;
                best = Some(cell);
            }
            if safe == layouts.len() {
                // It costs nothing, so no other cell can be better.
                break;
            }
        }
        Some((most, best))
    }

    fn open(
        &mut self,
        cell: usize,
        layouts: &[Layout],
        cells: &[usize],
        to_beat: usize,
    ) -> Option<usize> {
        let mut groups = [const { Vec::new() }; MINE as usize];
        for &layout in layouts {
            if let Some(group) = groups.get_mut(usize::from(self.faces[cell][usize::from(layout)]))
            {
                group.push(layout);
            }
        }
        groups.sort_by_key(Vec::len);
        let mut most: usize = groups.iter().map(Vec::len).sum();
        for group in groups.iter().filter(|group| group.len() > 1) {
            if most <= to_beat {
                break;
            }
            let others = most - group.len();
            most = others + self.wins(group, cells, to_beat.saturating_sub(others))?;
        }
        Some(most)
    }
}
