//! Finds the simplest next step, and puts it in words.

use super::field::{Cell, Field};
use super::grid::Cells;
use super::guess;
use super::logic::{Clue, Fact, Logic, Step};
use super::odds::Odds;
use crate::contracts::text::{count, list};
use crate::contracts::{Budget, Hint, Result, refuse};

/// A hint's marks are one of these for each cell.
pub mod mark {
    pub const NONE: u8 = b'.';
    /// A number that the reasoning rests on.
    pub const REASON: u8 = b'?';
    pub const MINE: u8 = b'*';
    pub const SAFE: u8 = b'+';
    pub const GUESS: u8 = b'%';
}

/// A hint from the mine count may mark thousands of mines, and each flag is a move.
const MOST_FLAGS: usize = 16;

pub fn hint(field: &Field, given: u32, budget: &mut Budget) -> Result<Hint> {
    let mut lesson =
        Lesson { field, logic: Logic::new(field), marks: vec![mark::NONE; field.grid.size()] };
    let text = match lesson.simplest_step(given) {
        Some(step) => lesson.explain(step),
        None => lesson.weigh(budget)?,
    };
    Ok(lesson.into_hint(text))
}

/// A safe cell if there is one, or else the best guess.
pub fn cell_to_open(field: &Field, odds: &Odds, budget: &mut Budget) -> Result<usize> {
    let Some(safest) = odds.safest(field) else {
        refuse!("Every safe cell is open, so there is no move.");
    };
    let is_guess = odds.is_in_doubt(safest) && !field.nothing_is_open();
    Ok(if is_guess { guess::best(odds, budget).unwrap_or(safest) } else { safest })
}

struct Lesson<'a> {
    field: &'a Field,
    logic: Logic,
    marks: Vec<u8>,
}

impl Lesson<'_> {
    /// Many players flag little, so mines that one number gives away are taken as seen. So are
    /// those of the `given` earlier hints.
    fn simplest_step(&mut self, mut given: u32) -> Option<Step> {
        let mut simplest: Option<Step> = None;
        while let Some(step) = self.logic.next_step() {
            let is_pair = step.partner.is_some();
            if is_pair && (simplest.is_some() || !step.safe.is_empty()) {
                return simplest.or(Some(step));
            } else if step.safe.is_empty() {
                if is_pair && !self.unflagged(step.mines).is_empty() {
                    let Some(left) = given.checked_sub(1) else { return Some(step) };
                    given = left;
                }
                self.logic.learn_all(step.mines, Fact::Mine);
            } else if simplest.is_none_or(|best| self.effort(step) < self.effort(best)) {
                simplest = Some(step);
            }
        }
        simplest
    }

    /// A wrong flag is the most urgent; then the fewer mines to point out, the better.
    fn effort(&self, step: Step) -> usize {
        let has_wrong_flag = self.unflagged(step.safe).len() < step.safe.len();
        if has_wrong_flag { 0 } else { 1 + self.unflagged(self.found_around(step.clue)).len() }
    }

    fn found_around(&self, clue: Clue) -> Cells {
        self.logic.around(clue.cell, Fact::Mine)
    }

    fn unflagged(&self, cells: Cells) -> Cells {
        cells.only(&|cell| self.field.cells[cell] == Cell::Hidden)
    }

    fn explain(&mut self, step: Step) -> String {
        for clue in [step.clue, step.partner.unwrap_or(step.clue)] {
            self.marks[clue.cell] = mark::REASON;
            self.mark(self.found_around(clue), mark::MINE);
        }
        self.mark(step.mines, mark::MINE);
        self.mark(step.safe, mark::SAFE);
        let (number, safe) =
            (self.field.number_name(step.clue.cell), self.are(step.safe, "safe", "safe"));
        let Some(partner) = step.partner else {
            let grounds = self.grounds(step.clue);
            return format!("{grounds}The {number} needs no more mines, so {safe}.");
        };

        let (other, mines) =
            (self.field.number_name(partner.cell), self.are(step.mines, "a mine", "mines"));
        let (needed, shared) = (self.need(step.clue), partner.missing as usize);
        if step.mines.is_empty() {
            let others = self.need(partner);
            return format!(
                "The {number} needs {needed}, in cells that the {other} touches too. \
                 That one needs just {others}, so {safe}."
            );
        }
        let rest = if step.safe.is_empty() { String::new() } else { format!(", and {safe}") };
        format!(
            "The {number} needs {needed}, and can share only {shared} with the {other}. \
             So {mines}{rest}."
        )
    }

    /// Says why the unflagged mines around a number are mines.
    fn grounds(&mut self, clue: Clue) -> String {
        let mines = self.unflagged(self.found_around(clue));
        let (mut unexplained, mut witnesses) = (mines, Cells::default());
        for mine in mines {
            let full = self.field.grid.around(mine).only(&|cell| self.is_full(cell));
            if let Some(witness) = full.into_iter().next().filter(|_| unexplained.contains(mine)) {
                witnesses.push(witness);
                unexplained = unexplained.without(self.field.grid.around(witness));
            }
        }
        self.mark(witnesses, mark::REASON);
        let cause = match (witnesses.into_iter().next(), unexplained.is_empty()) {
            (None, true) => return String::new(),
            (Some(only), true) if witnesses.len() == 1 => {
                format!("the {} has no other choice", self.field.number_name(only))
            }
            (_, true) => format!("{} have no other choice", self.names(witnesses)),
            (_, false) => "the last hint showed".into(),
        };
        format!("{}, as {cause}. ", self.are(mines, "a mine", "mines"))
    }

    /// Whether a number has just as many cells around it as mines.
    fn is_full(&self, cell: usize) -> bool {
        let shut = self.field.grid.around(cell).only(&|other| !self.field.cells[other].is_open());
        self.field.cells[cell] == Cell::Open(shut.len() as u8)
    }

    /// `1 mine`, or `2 more mines` where some are found.
    fn need(&self, clue: Clue) -> String {
        let noun = if self.found_around(clue).is_empty() { "mine" } else { "more mine" };
        count(clue.missing as u32, noun)
    }

    /// `r1c1 is a mine`, or `r1c1 and r1c2 are mines`.
    fn are(&self, cells: Cells, one: &str, several: &str) -> String {
        let (verb, what) = if cells.len() == 1 { ("is", one) } else { ("are", several) };
        format!("{} {verb} {what}", self.names(cells))
    }

    /// A long list is cut short, to fit the space for a hint.
    fn names(&self, cells: Cells) -> String {
        let mut names = Vec::new();
        for cell in cells {
            names.push(self.field.grid.name(cell));
        }
        if names.len() > 3 {
            names.truncate(1);
            names.push(format!("{} others", cells.len() - 1));
        }
        list(names.iter().map(String::as_str), "and")
    }

    fn mark(&mut self, cells: Cells, mark: u8) {
        for cell in cells {
            self.marks[cell] = mark;
        }
    }

    /// Where no number or pair of numbers decides anything, every layout is considered.
    fn weigh(&mut self, budget: &mut Budget) -> Result<String> {
        let odds = Odds::new(self.field, budget)?;
        let cell = cell_to_open(self.field, &odds, budget)?;
        let (name, percent) = (self.field.grid.name(cell), odds.percent(cell));
        self.marks[cell] = if percent == 0 { mark::SAFE } else { mark::GUESS };
        let left = count(self.logic.missing as u32, "mine");
        Ok(if self.field.nothing_is_open() {
            format!("There is nothing to go on yet. A corner such as {name} often opens an area.")
        } else if percent == 0 && odds.numbers_allow_mine(cell) {
            for (mark, &fact) in self.marks.iter_mut().zip(&self.logic.facts) {
                if fact == Fact::Mine {
                    *mark = mark::MINE;
                }
            }
            format!(
                "Count the mines: with {left} left to place, \
                 the numbers can be met only if {name} is safe."
            )
        } else if percent == 0 {
            self.mark(
                self.field.grid.around(cell).only(&|other| self.field.cells[other].is_open()),
                mark::REASON,
            );
            format!(
                "Suppose {name} were a mine, \
                 and follow the numbers from there: they cannot all be met. So it is safe."
            )
        } else if odds.is_exact {
            let has_safer = odds.safest(self.field).is_some_and(|it| odds.percent(it) < percent);
            let excuse = if has_safer { " A safer cell would help less." } else { "" };
            format!(
                "No cell is certainly safe. The best guess is {name}, \
                 with a {percent}% chance of a mine.{excuse}"
            )
        } else {
            format!(
                "There are too many layouts to count. A fair guess is {name}, \
                 with about a {percent}% chance of a mine."
            )
        })
    }

    /// The moves follow from the marks. Flags come first, since the last opening may end the game.
    fn into_hint(self, mut text: String) -> Hint {
        let (mut moves, mut choice) = (Vec::new(), None);
        let field = self.field;
        for cell in field.grid.cells() {
            if self.marks[cell] == mark::MINE
                && field.cells[cell] == Cell::Hidden
                && moves.len() < MOST_FLAGS
            {
                moves.push(field.flag_move(cell));
            }
        }
        let is_to_open = |&cell: &usize| matches!(self.marks[cell], mark::SAFE | mark::GUESS);
        let is_flagged = |&cell: &usize| field.cells[cell] == Cell::Flagged;
        // Opening one cell may open the others, so only one is played.
        let wrongly_flagged = field.grid.cells().filter(is_to_open).find(is_flagged);
        if let Some(cell) = wrongly_flagged.or_else(|| field.grid.cells().find(is_to_open)) {
            let first_move = moves.len();
            if wrongly_flagged.is_some() {
                text += &format!(" Unflag {}.", field.grid.name(cell));
                moves.push(field.flag_move(cell));
            }
            moves.push(field.grid.name(cell));
            choice = Some(moves[first_move].clone());
        }
        let choice = choice.or_else(|| moves.first().cloned());
        Hint { choice, text, moves, marks: String::from_utf8(self.marks).unwrap_or_default() }
    }
}
