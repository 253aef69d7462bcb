use super::*;
use crate::contracts::{LoneLine, Puzzle};
use crate::portable_test;

#[portable_test]
fn a_line_read_alone_gets_the_answer_that_it_gets_in_a_file() {
    let (dashed, empty) = (PUZZLE.replace('.', "-"), ".".repeat(81));
    let (rated, short) = (format!("{PUZZLE},7.2"), format!("{} 9", &PUZZLE[..80]));
    for line in [PUZZLE, UNSOLVABLE, &dashed, &empty, &rated, &short] {
        let Some(LoneLine::Start(start)) = Sudoku::read_alone(line) else { panic!("{line}") };
        let (_, found) = Sudoku::read_games(line).next().unwrap();
        let in_file = found.and_then(|read| Sudoku::solve(&read.start.unwrap()));
        assert_eq!(Sudoku::solve(start), in_file, "{line}");
    }
}

#[portable_test]
fn what_may_belong_to_a_grid_is_not_read_alone() {
    let (rule, commented) = ("-".repeat(81), format!("// {PUZZLE}"));
    let ruled_row = format!("{}123456789", &rule[..72]);
    for line in ["Grid 1", &PUZZLE[..9], "        ", ",,,,,,,,", &rule, &ruled_row, &commented] {
        assert_eq!(Sudoku::read_alone(line), None, "{line}");
    }
}

#[portable_test]
fn clues_that_conflict_are_an_error_in_a_row_a_column_or_a_box() {
    for (first, second) in [(0, 8), (0, 72), (0, 10), (79, 80), (35, 44)] {
        let mut clues = grid::BLANK;
        (clues[first], clues[second]) = (9, 9);
        let message = Sudoku::solve(&grid::write(&clues)).unwrap_err().to_string();
        assert!(message.starts_with("The clues conflict"), "{message}");
    }
}
