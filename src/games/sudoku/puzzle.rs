//! Joins the generator, the solvers and the hints to the contract for puzzles.

use super::logic::{self, Candidate, Candidates, Difficulty};
use super::rules::{Sudoku, read_clues};
use super::sheet::{Move, Sheet};
use super::{DIFFICULTIES, batch, exact, generator, grid, hints, words};
use crate::contracts::{
    Budget, Error, ExplainedStep, Explanation, Hint, LoneLine, Options, Pending, Puzzle, Random,
    Result,
};

fn difficulty(options: &Options) -> Difficulty {
    let asked = DIFFICULTIES.iter().position(|(id, _)| options.get("difficulty") == Some(id));
    Difficulty::ALL[asked.unwrap_or(0)]
}

impl Puzzle for Sudoku {
    type Visible = Sheet;

    const HAS_SOLVER: bool = true;

    fn visible(&self) -> &Sheet {
        &self.sheet
    }

    fn read_visible(_: &Options, position: &str) -> Result<Sheet> {
        read_clues(position).map(Sheet::new)
    }

    fn deal(options: &Options, _: Option<Move>, random: &mut Random) -> Result<String> {
        Ok(grid::write(&generator::generate(difficulty(options), random)?))
    }

    fn deals_quickly(options: &Options) -> bool {
        difficulty(options) == Difficulty::Easy
    }

    fn pending(&self) -> Option<Pending> {
        (!self.sheet.is_dealt()).then_some(Pending::Deal)
    }

    fn hint(sheet: &Sheet, given: u32, budget: &mut Budget) -> Result<Hint> {
        if !sheet.is_dealt() {
            return Ok(Hint { text: "The puzzle is still being made.".into(), ..Hint::default() });
        }
        hints::hint(sheet, given, budget)
    }

    fn best_move(sheet: &Sheet, budget: &mut Budget) -> Result<String> {
        let last = hints::hint(sheet, u32::MAX, budget)?;
        last.choice.ok_or(Error::Invalid(last.text))
    }

    fn solve(start: &str) -> Result<String> {
        batch::solve(start)
    }

    fn read_alone(line: &str) -> Option<LoneLine<'_>> {
        batch::read_alone(line)
    }

    fn explain(start: &str) -> Result<Explanation> {
        let clues = read_clues(start)?;
        let solution = *exact::solve(&clues)?.unique()?;
        let (mut board, mut steps) = (Candidates::new(&clues, true), Vec::new());
        let mut hardest = Difficulty::Easy;
        while !board.is_solved() {
            let (difficulty, step) = logic::next_step(&board, Difficulty::Expert)
                .unwrap_or_else(|| (Difficulty::Expert, logic::trial(&board, &solution)));
            let write = |sign: char, &Candidate { cell, digit }: &Candidate| {
                format!("{}{sign}{digit}", words::name(cell))
            };
            steps.push(ExplainedStep {
                technique: step.technique,
                text: step.text.clone(),
                place: step.placed.iter().map(|placed| write('=', placed)).collect(),
                eliminate: step.ruled_out.iter().map(|gone| write('-', gone)).collect(),
            });
            hardest = hardest.max(difficulty);
            board.apply(&step);
        }
        Ok(Explanation { difficulty: hardest.id(), steps })
    }
}
