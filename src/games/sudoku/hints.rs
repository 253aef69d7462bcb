//! Hints: first any wrong digit, then the steps that lead to the next digit.
//!
//! The reasoning starts from the digits alone, since notes may be partial or wrong. Notes only
//! show which steps the player has already taken.

use super::exact::{self, Solutions};
use super::grid::{self, Cell, Digits, Grid, HOUSES, bit, members, only};
use super::logic::{self, Candidate, Candidates, Difficulty, Step};
use super::marks::{self, Role};
use super::sheet::{Move, Sheet};
use super::words::Term::{Numeral, Place};
use super::words::phrase;
use crate::contracts::{Budget, Hint, Result, refuse};

/// A digit that takes more steps than this is found by trial, to keep a hint quick.
const MOST_STEPS: usize = 48;

pub fn hint(sheet: &Sheet, given: u32, budget: &mut Budget) -> Result<Hint> {
    let solutions = exact::solve(&sheet.clues)?;
    if solutions.any().is_none() {
        let text = "This puzzle has no solution, so no hint can help.".into();
        return Ok(Hint { text, ..Hint::default() });
    } else if sheet.is_solved() {
        refuse!("The puzzle is solved, so there is no move.");
    }
    let Some(&solution) = exact::solve(&sheet.grid)?.any() else {
        return Ok(point_out(sheet, first_mistake(sheet)?));
    };
    let board = Candidates::new(&sheet.grid, matches!(solutions, Solutions::One(_)));
    let steps = steps_to_a_digit(board, &solution, budget);
    let (mut hint, mut to_skip) = (Hint::default(), given);
    for step in &steps {
        hint.moves = note_changes(sheet, step, &solution);
        if let Some(Candidate { cell, digit }) = step.placed {
            hint.moves.push(Move::Put(cell, digit).text());
            hint.choice = Some(Move::Put(cell, digit).text());
        } else if hint.moves.is_empty() {
            continue;
        } else if to_skip > 0 {
            to_skip -= 1;
            continue;
        }
        (hint.text, hint.marks) = (step.text.clone(), marks_of(sheet, step));
        break;
    }
    Ok(hint)
}

/// Writes the player's digits in one at a time, until no solution is left.
fn first_mistake(sheet: &Sheet) -> Result<Cell> {
    let (mut grid, mut latest) = (sheet.clues, 0);
    for cell in (0..81).filter(|&cell| sheet.grid[cell] != sheet.clues[cell]) {
        (grid[cell], latest) = (sheet.grid[cell], cell);
        if exact::solve(&grid)?.any().is_none() {
            break;
        }
    }
    Ok(latest)
}

fn point_out(sheet: &Sheet, cell: Cell) -> Hint {
    let (digit, rival) = (sheet.grid[cell], grid::rival(&sheet.grid, cell));
    let template = match rival {
        Some(_) => "Mistake: the % in % conflicts with %. Erase it first.",
        None => "Mistake: the % in % leaves the puzzle with no solution. Erase it first.",
    };
    let text = phrase(template, &[Numeral(digit), Place(cell), Place(rival.unwrap_or(cell))]);
    let (erase, mut marks) = (Move::Clear(cell).text(), String::new());
    marks::write(&mut marks, Role::RuledOut, cell, digit);
    Hint { text, choice: Some(erase.clone()), moves: vec![erase], marks }
}

/// Ends with a step that places a digit, and leaves out those that it does not build on.
fn steps_to_a_digit(mut board: Candidates, solution: &Grid, budget: &mut Budget) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    while steps.last().is_none_or(|step| step.placed.is_none()) {
        let may_go_on = steps.len() < MOST_STEPS && budget.spend().is_some();
        let limit = if may_go_on { Difficulty::Expert } else { Difficulty::Easy };
        let found = logic::next_step(&board, limit);
        let step = found.map_or_else(|| logic::trial(&board, solution), |(_, step)| step);
        board.apply(&step);
        steps.push(step);
    }
    for index in (0..steps.len() - 1).rev() {
        if !steps[index + 1..].iter().any(|later| later.builds_on(&steps[index])) {
            steps.remove(index);
        }
    }
    steps
}

/// The moves that make the notes show what a step rules out. Notes that lack the cell's true
/// digit are partial or wrong, so those are written afresh.
fn note_changes(sheet: &Sheet, step: &Step, solution: &Grid) -> Vec<String> {
    let mut ruled_out: [Digits; 81] = [0; 81];
    for candidate in &step.ruled_out {
        ruled_out[candidate.cell] |= bit(candidate.digit);
    }
    let mut moves = Vec::new();
    for cell in (0..81).filter(|&cell| ruled_out[cell] != 0) {
        let notes = sheet.notes(cell);
        let is_sound = notes & bit(solution[cell]) != 0;
        let kept = if is_sound { notes } else { grid::fitting(&sheet.grid, cell) };
        for digit in grid::digits(notes ^ (kept & !ruled_out[cell])) {
            moves.push(Move::Note(cell, digit).text());
        }
    }
    moves
}

fn marks_of(sheet: &Sheet, step: &Step) -> String {
    let mut marks = String::new();
    let mut add = |role, place, digit| marks::write(&mut marks, role, place, digit);
    // A chain runs through too many houses to shade, and shows its links instead.
    for house in members(step.houses.into()).filter(|_| step.chain.is_empty()) {
        add(Role::House, house, step.keys[0].digit);
        if let Some(Candidate { cell, digit }) = step.placed {
            let blocked = HOUSES[house] & sheet.blanks() & !only(cell);
            for holder in members(grid::holding(&sheet.grid, digit)) {
                if grid::peers(holder) & blocked != 0 {
                    add(Role::Key, holder, digit);
                }
            }
        }
    }
    let keys = if step.placed.is_some() { Role::Answer } else { Role::Key };
    for &(role, candidates) in
        &[(Role::Link, &step.chain), (keys, &step.keys), (Role::RuledOut, &step.ruled_out)]
    {
        for candidate in candidates {
            add(role, candidate.cell, candidate.digit);
        }
    }
    marks
}
