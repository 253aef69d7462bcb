//! Lays the mines. For a no-guess board it plays the layout, and repairs it where logic is stuck.
//!
//! A repair moves a mine from one unknown cell to another. That spoils no earlier deduction: a step
//! of [`Logic`] leaves a cell unknown only if both its numbers touch it, so the move changes both
//! numbers alike. The solver can therefore carry on where it was, rather than start again.

use super::field::Field;
use super::grid::Grid;
use super::layout::Layout;
use super::logic::{Fact, Logic};
use super::settings::Settings;
use crate::contracts::{Random, Result, refuse};

/// How many cells may be played through in all, so that a hopeless board is given up quickly.
const MOST_CELLS_PLAYED: usize = 300_000;
const MOST_PLAYS: usize = 2_000;
const PLAYS_OF_ONE_LAYOUT: usize = 30;

/// With no `first` cell, it picks one and makes that the layout's opening.
pub fn generate(settings: Settings, first: Option<usize>, random: &mut Random) -> Result<Layout> {
    let Settings { grid, mines, no_guess } = settings;
    let plays = (MOST_CELLS_PLAYED / grid.size()).min(MOST_PLAYS);
    for _ in 0..plays / PLAYS_OF_ONE_LAYOUT {
        let cell = first.unwrap_or_else(|| opening_cell(grid, random));
        let mut layout = scatter(settings, cell, random);
        layout.opening = first.is_none().then_some(cell);
        if !no_guess || layout.number(cell) == 0 && repair(&mut layout, cell, random) {
            return Ok(layout);
        }
    }
    refuse!("mines-none-dealt", mines, columns = grid.columns, rows = grid.rows)
}

/// It lies near the top left, which is in view even where a phone must pan the board.
fn opening_cell(grid: Grid, random: &mut Random) -> usize {
    const IN_VIEW: usize = 9;
    random.below(grid.rows.min(IN_VIEW)) * grid.columns + random.below(grid.columns.min(IN_VIEW))
}

/// Mines at random, but not on `first`, nor beside it if there is room elsewhere.
fn scatter(Settings { grid, mines, .. }: Settings, first: usize, random: &mut Random) -> Layout {
    let area = grid.around(first);
    let has_room = mines + area.len() < grid.size();
    let mut places = Vec::new();
    for cell in grid.cells() {
        if cell != first && !(has_room && area.contains(cell)) {
            places.push(cell);
        }
    }
    random.shuffle(&mut places);
    let mut is_mine = vec![false; grid.size()];
    for &cell in &places[..mines] {
        is_mine[cell] = true;
    }
    Layout { grid, is_mine, opening: None }
}

/// Whether the layout could be made one that logic finishes.
fn repair(layout: &mut Layout, first: usize, random: &mut Random) -> bool {
    let field = Field::hidden(layout.grid, layout.mines());
    (0..PLAYS_OF_ONE_LAYOUT)
        .any(|_| Playthrough { layout, logic: Logic::new(&field), first, random }.play())
}

/// One play of a layout, by someone who may move its mines.
struct Playthrough<'a> {
    layout: &'a mut Layout,
    logic: Logic,
    first: usize,
    random: &'a mut Random,
}

/// A test of a cell.
type Wanted<'a> = &'a dyn Fn(&Playthrough, usize) -> bool;

impl Playthrough<'_> {
    /// False if a cell changed after it was known, so that the layout must be played again.
    fn play(&mut self) -> bool {
        let mut is_proved = true;
        self.open(self.first);
        loop {
            while let Some(step) = self.logic.next_step() {
                self.logic.learn_all(step.mines, Fact::Mine);
                step.safe.into_iter().for_each(|cell| self.open(cell));
            }
            if self.logic.missing == 0 || self.logic.missing as usize == self.logic.unknown {
                return is_proved;
            }
            if self.clear_a_number().is_none() {
                is_proved = false;
                if self.open_wall().is_none() {
                    self.move_to_open_cell();
                    return false;
                }
            }
        }
    }

    fn open(&mut self, cell: usize) {
        self.logic.learn(cell, Fact::Number(self.layout.number(cell)));
    }

    /// Sends the mines that one number is missing to unknown cells elsewhere.
    fn clear_a_number(&mut self) -> Option<()> {
        let number = self.pick(&|this, cell| this.logic.live_clue(cell).is_some())?;
        let doubtful = self.logic.around(number, Fact::Unknown);
        for mine in doubtful.only(&|cell| self.layout.is_mine[cell]) {
            let destination =
                self.pick(&|this, cell| this.hides(cell, false) && !doubtful.contains(cell))?;
            self.move_mine(mine, destination);
        }
        Some(())
    }

    /// Opens a gap in the known mines that wall off the unknown cells.
    fn open_wall(&mut self) -> Option<()> {
        let wall = self.pick(&|this, cell| {
            let around = this.logic.grid.around(cell);
            let touches = |is_wanted: fn(Fact) -> bool| {
                around.into_iter().any(|other| is_wanted(this.logic.facts[other]))
            };
            this.logic.facts[cell] == Fact::Mine
                && touches(|fact| fact == Fact::Unknown)
                && touches(|fact| matches!(fact, Fact::Number(_)))
        })?;
        let destination = self.pick(&|this, cell| this.hides(cell, false))?;
        self.move_mine(wall, destination);
        self.open(wall);
        Some(())
    }

    /// The last resort: one of the mines that cannot be found goes to a cell that was open.
    fn move_to_open_cell(&mut self) -> Option<()> {
        let first = self.first;
        let area = self.logic.grid.around(self.first);
        let mine = self.pick(&|this, cell| this.hides(cell, true))?;
        let destination = self.pick(&|this, cell| {
            matches!(this.logic.facts[cell], Fact::Number(_))
                && cell != first
                && !area.contains(cell)
        })?;
        self.move_mine(mine, destination);
        Some(())
    }

    fn hides(&self, cell: usize, is_mine: bool) -> bool {
        self.logic.facts[cell] == Fact::Unknown && self.layout.is_mine[cell] == is_mine
    }

    fn move_mine(&mut self, from: usize, to: usize) {
        self.layout.is_mine.swap(from, to);
        for end in [from, to] {
            for cell in self.logic.grid.around(end) {
                if matches!(self.logic.facts[cell], Fact::Number(_)) {
                    self.open(cell);
                }
            }
        }
    }

    /// A wanted cell: one of a few at random, or else the next after the last of those.
    fn pick(&mut self, is_wanted: Wanted) -> Option<usize> {
        const RANDOM_TRIES: usize = 32;
        let size = self.logic.grid.size();
        let mut cell = 0;
        for turn in 0..RANDOM_TRIES + size {
            cell = if turn < RANDOM_TRIES { self.random.below(size) } else { (cell + 1) % size };
            if is_wanted(self, cell) {
                return Some(cell);
            }
        }
        None
    }
}
