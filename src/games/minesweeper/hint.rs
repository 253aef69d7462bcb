//! Finds the simplest next step, and puts it in words.

use super::field::{Cell, Field};
use super::grid::Cells;
use super::guess;
use super::logic::{Clue, Fact, Logic, Step};
use super::odds::Odds;
use crate::contracts::{Budget, Hint, Message, Result, message, refuse};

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
    let marks = vec![mark::NONE; field.grid.size()];
    let mut builder = HintBuilder { field, logic: Logic::new(field), marks, sentences: Vec::new() };
    let conclusion = match builder.simplest_step(given) {
        Some(step) => builder.explain(step),
        None => builder.explain_odds(budget)?,
    };
    builder.sentences.push(conclusion);
    Ok(builder.into_hint())
}

/// A safe cell if there is one, or else the best guess.
pub fn cell_to_open(field: &Field, odds: &Odds, budget: &mut Budget) -> Result<usize> {
    let Some(safest) = odds.safest(field) else {
        refuse!("mines-all-open");
    };
    let is_guess = odds.is_in_doubt(safest) && !field.nothing_is_open();
    Ok(if is_guess { guess::best(odds, budget).unwrap_or(safest) } else { safest })
}

struct HintBuilder<'a> {
    field: &'a Field,
    logic: Logic,
    marks: Vec<u8>,
    sentences: Vec<Message>,
}

impl HintBuilder<'_> {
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

    fn explain(&mut self, step: Step) -> Message {
        for clue in [step.clue, step.partner.unwrap_or(step.clue)] {
            self.marks[clue.cell] = mark::REASON;
            self.mark(self.found_around(clue), mark::MINE);
        }
        self.mark(step.mines, mark::MINE);
        self.mark(step.safe, mark::SAFE);
        let number = self.field.number_name(step.clue.cell);
        let safe = self.names(step.safe);
        let safe_count = step.safe.len();
        let Some(partner) = step.partner else {
            self.explain_mines(step.clue);
            return message!("mines-hint-satisfied", number, safe, safe_count);
        };

        let other = self.field.number_name(partner.cell);
        let needed = self.need(step.clue);
        if step.mines.is_empty() {
            let others = self.need(partner);
            return message!("mines-hint-subset", number, needed, other, others, safe, safe_count);
        }
        let shared = partner.missing;
        let mines = self.names(step.mines);
        let count = step.mines.len();
        message!("mines-hint-pair", number, needed, shared, other, mines, count, safe, safe_count)
    }

    /// Says why the unflagged mines around a number are mines, if there are any.
    fn explain_mines(&mut self, clue: Clue) {
        let mines = self.unflagged(self.found_around(clue));
        let mut unexplained = mines;
        let mut witnesses = Cells::default();
        for mine in mines {
            let full = self.field.grid.around(mine).only(&|cell| self.is_full(cell));
            if unexplained.contains(mine)
                && let Some(witness) = full.into_iter().next()
            {
                witnesses.push(witness);
                unexplained = unexplained.without(self.field.grid.around(witness));
            }
        }
        self.mark(witnesses, mark::REASON);
        let (cause, numbers) = match witnesses.into_iter().next() {
            _ if !unexplained.is_empty() => ("hint", self.names(witnesses)),
            None => return,
            Some(only) if witnesses.len() == 1 => ("number", self.field.number_name(only)),
            Some(_) => ("numbers", self.names(witnesses)),
        };
        let count = mines.len();
        let mines = self.names(mines);
        self.sentences.push(message!("mines-hint-known", mines, count, cause, numbers));
    }

    /// Whether a number has just as many cells around it as mines.
    fn is_full(&self, cell: usize) -> bool {
        let unopened =
            self.field.grid.around(cell).only(&|other| !self.field.cells[other].is_open());
        self.field.cells[cell] == Cell::Open(unopened.len() as u8)
    }

    /// `1 mine`, or `2 more mines` where some are found.
    fn need(&self, clue: Clue) -> Message {
        message!("mines-needed", count = clue.missing, more = !self.found_around(clue).is_empty())
    }

    /// A long list is cut short, to fit the space for a hint.
    fn names(&self, cells: Cells) -> Message {
        let names: Vec<_> = cells.into_iter().map(|cell| self.field.grid.name(cell)).collect();
        if names.len() > 3 {
            return message!("mines-and-others", first = names[0], count = names.len() - 1);
        }
        Message::and(names)
    }

    fn mark(&mut self, cells: Cells, mark: u8) {
        for cell in cells {
            self.marks[cell] = mark;
        }
    }

    /// Where no number or pair of numbers decides anything, every layout is considered.
    fn explain_odds(&mut self, budget: &mut Budget) -> Result<Message> {
        let odds = Odds::new(self.field, budget)?;
        let cell = cell_to_open(self.field, &odds, budget)?;
        let name = self.field.grid.name(cell);
        let percent = odds.percent(cell);
        self.marks[cell] = if percent == 0 { mark::SAFE } else { mark::GUESS };
        Ok(if self.field.nothing_is_open() {
            message!("mines-hint-corner", cell = name)
        } else if percent == 0 && odds.numbers_allow_mine(cell) {
            for (mark, &fact) in self.marks.iter_mut().zip(&self.logic.facts) {
                if fact == Fact::Mine {
                    *mark = mark::MINE;
                }
            }
            message!("mines-hint-count", left = self.logic.missing, cell = name)
        } else if percent == 0 {
            let numbers = self.field.grid.around(cell).only(&|it| self.field.cells[it].is_open());
            self.mark(numbers, mark::REASON);
            message!("mines-hint-suppose", cell = name)
        } else if odds.is_exact {
            let has_safer = odds.safest(self.field).is_some_and(|it| odds.percent(it) < percent);
            message!("mines-hint-guess", cell = name, percent, has_safer)
        } else {
            message!("mines-hint-estimate", cell = name, percent)
        })
    }

    /// The moves follow from the marks. Flags come first, since the last opening may end the game.
    fn into_hint(mut self) -> Hint {
        let field = self.field;
        let is_to_flag =
            |&cell: &usize| self.marks[cell] == mark::MINE && field.cells[cell] == Cell::Hidden;
        let to_flag = field.grid.cells().filter(is_to_flag).take(MOST_FLAGS);
        let mut moves: Vec<_> = to_flag.map(|cell| field.flag_move(cell)).collect();
        let mut choice = moves.first().cloned();
        let is_to_open = |&cell: &usize| matches!(self.marks[cell], mark::SAFE | mark::GUESS);
        let is_flagged = |&cell: &usize| field.cells[cell] == Cell::Flagged;
        // Opening one cell may open the others, so only one is played.
        let wrongly_flagged = field.grid.cells().filter(is_to_open).find(is_flagged);
        if let Some(cell) = wrongly_flagged.or_else(|| field.grid.cells().find(is_to_open)) {
            let first_move = moves.len();
            if wrongly_flagged.is_some() {
                self.sentences.push(message!("mines-hint-unflag", cell = field.grid.name(cell)));
                moves.push(field.flag_move(cell));
            }
            moves.push(field.grid.name(cell));
            choice = Some(moves[first_move].clone());
        }
        let text = Message::sentences(self.sentences);
        Hint { choice, text, moves, marks: String::from_utf8(self.marks).unwrap_or_default() }
    }
}
