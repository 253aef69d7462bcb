use crate::support::{output, run};

const SMALL: &[&str] = &["play", "adjacency", "--size", "4"];

#[test]
fn adjacency_asks_again_for_just_what_was_wrong() {
    let printed = output(SMALL, "x\n9\n1\nfive\n1\n0\n2\n2\n3\n0\n0\n");
    let expected = "\
Turn #1 (Player X)
What is the column? x
The column must be a number from 1 to 4, not \"x\".
What is the column? 9
The column must be a number from 1 to 4, not \"9\".
What is the column? 1
What is the row? five
The row must be a number from 1 to 4, not \"five\".
What is the row? 1
1,1 is already taken by X.
What is the column? 0
What is the row? 2
To end the game early, give 0 for both the column and the row.
What is the column? 2
What is the row? 3

__XO 4
_XXO 3
XX__ 2
XX__ 1
1234

Turn #2 (Player O)
What is the column? 0
What is the row? 0

Final Score
Player X: 7
Player O: 2
Player X wins!
";
    assert_eq!(printed, format!("__OO 4\n__OO 3\nXX__ 2\nXX__ 1\n1234\n\n{expected}"));
}

#[test]
fn a_pair_on_one_line_answers_both_questions() {
    let clean = output(SMALL, "2\n3\n0\n0\n");
    for typed in ["2 3\n0 0", "(2, 3)\n\n0,0\n", "2 3 0 0"] {
        assert_eq!(output(SMALL, typed), clean, "{typed}");
    }
}

#[test]
fn input_that_ends_early_gives_the_score_so_far() {
    let ended = run(SMALL, "1 4\n3 2\n3");
    assert!(ended.output.ends_with("Final Score\nPlayer X: 3\nPlayer O: 7\nPlayer O wins!\n"));
    assert_eq!(
        (ended.status, ended.errors.trim()),
        (0, "boardlet: Input ended before the game did.")
    );
    assert!(output(SMALL, "").ends_with("It's a tie!\n"));
    assert!(output(&["play", "tic-tac-toe"], "2 2").ends_with("The game is unfinished.\n"));
}

#[test]
fn the_running_score_is_shown_when_asked_for() {
    assert!(!output(SMALL, "2 3").contains("Score: X"));
    assert!(output(&[SMALL, &["--score"]].concat(), "2 3").contains("1234\nScore: X 7, O 2\n"));
}

#[test]
fn tic_tac_toe_keeps_the_tutorials_dialogue() {
    let printed = output(&["play", "tic-tac-toe"], "2 2\n1 1\n1 3\n3 1\n2 2\n2 3\n2 1\nmaybe\nn\n");
    assert!(printed.starts_with(
        "Player 'X', enter your move (row[1-3] column[1-3]): 2 2\n   |   |   \n-----------\n   | X |   \n"
    ));
    assert!(printed.contains("2 2\nThis move at (2,2) is not valid. Try again...\n"));
    assert!(printed.ends_with(
        "Player 'O' won!\nPlay again (y/n)? maybe\nPlease answer y or n.\nPlay again (y/n)? n\n"
    ));
}

#[test]
fn playing_again_begins_a_fresh_game() {
    let draw = "1 1\n2 2\n3 3\n1 2\n3 2\n3 1\n1 3\n2 3\n2 1\n";
    let printed = output(&["play", "tic-tac-toe"], format!("{draw}Y\n{draw}"));
    assert_eq!(printed.matches("It's a Draw!").count(), 2);
}

#[test]
fn commands_work_at_any_prompt() {
    let printed = output(
        &[SMALL, &["--second", "computer:6"]].concat(),
        "undo\n2 3\n1\nUNDO\nhint\nresign\n",
    );
    assert!(printed.contains("There is nothing to undo."));
    assert_eq!(printed.matches("Turn #1 (Player X)").count(), 2);
    assert!(printed.contains("With best play O wins by 6."));
    assert!(printed.ends_with("Player X: 4\nPlayer O: 4\nPlayer O wins!\n"));
}

#[test]
fn unique_integers_refuses_repeats_and_words() {
    let printed = output(
        &["unique-integers"],
        "1\n+1\n01\ntwo\n99999999999999999999\n\u{2212}2 3 4 5 6 7 8 9 10\n",
    );
    assert_eq!(printed.matches("Duplicate value.").count(), 2);
    assert!(
        printed.contains("\"two\" is not an integer.")
            && printed.contains("does not fit in 64 bits.")
    );
    assert!(printed.ends_with("\n1 -2 3 4 5 6 7 8 9 10\n"));
}

#[test]
fn unique_integers_keeps_what_it_has_when_input_ends() {
    let ended = run(&["unique-integers"], "4 5");
    assert!(ended.output.ends_with("\n4 5\n"));
    assert_eq!(
        (ended.status, ended.errors.trim()),
        (1, "boardlet: Input ended after 2 of the 10 integers.")
    );
}
