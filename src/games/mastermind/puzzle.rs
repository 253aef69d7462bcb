//! Secrets, hints and the computer's guesses.

use super::board::Board;
use super::code::Code;
use super::rules::{Mastermind, Move};
use super::strategy::{self, Split};
use crate::contracts::{Budget, Hint, Options, Pending, Puzzle, Random, Result, refuse};

impl Puzzle for Mastermind {
    type Visible = Board;

    fn visible(&self) -> &Board {
        &self.board
    }

    fn read_visible(options: &Options, position: &str) -> Result<Board> {
        Board::new(options, position)?.read(position)
    }

    fn deal(options: &Options, _: Option<Move>, random: &mut Random) -> Result<String> {
        Ok(Board::new(options, "")?.space.random_code(random).to_string())
    }

    fn pending(&self) -> Option<Pending> {
        let board = &self.board;
        let is_due = board.is_maker && board.unmarked.is_none() && board.check_open().is_ok();
        is_due.then_some(Pending::ComputersMove)
    }

    fn hint(board: &Board, _: u32, budget: &mut Budget) -> Result<Hint> {
        let advice = |text| Ok(Hint { text, ..Hint::default() });
        if let Some(conflict) = board.describe_conflict() {
            return advice(conflict + " Check each against your code, and undo to the wrong one.");
        } else if let Some(guess) = board.unmarked {
            return advice(format!(
                "Lay {guess} beside your code. Pegs that match in place are exact. \
                 Of the rest, each pair of one colour is one misplaced."
            ));
        }
        board.check_open()?;
        let guess = strategy::choose(board, budget);
        Ok(Hint {
            choice: Some(guess.to_string()),
            text: format!("Try {guess}. {}", justify(board, guess)),
            moves: vec![guess.to_string()],
            ..Hint::default()
        })
    }

    fn best_move(board: &Board, budget: &mut Budget) -> Result<String> {
        board.check_open()?;
        if let Some(guess) = board.unmarked {
            refuse!("The guess {guess} has no marks yet. Give them as in {guess}=1,0.");
        }
        Ok(strategy::choose(board, budget).to_string())
    }

    fn study(board: &Board, _: &mut Budget) -> String {
        board.possible().to_string()
    }
}

/// Why a guess is good. The figures count every code, even where a sample chose the guess.
fn justify(board: &Board, guess: Code) -> String {
    let mut split = Split::default();
    board.space.each_fitting(&board.clues, &mut |code| split.add(guess.marks(code)));
    let (possible, worst) = (split.total(), split.largest());
    if possible == 1 {
        return "It is the only code that fits all the marks.".into();
    } else if board.guesses_left() == 1 {
        return format!("It is one of the {possible} codes that fit, and this is the last guess.");
    }
    let chance = if split.can_win(board.space) { "could be" } else { "cannot be" };
    format!(
        "It {chance} the secret, and its marks sort the {possible} possible codes into {} groups, \
         leaving {worst} at worst.",
        split.groups()
    )
}
