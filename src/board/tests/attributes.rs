use super::harness::{assert_says, open, pairs};
use crate::board::Action;
use crate::board::action::Command;
use crate::board::panel::Panel;
use crate::contracts::Side;

#[test]
fn a_bad_attribute_is_named_with_what_it_accepts_and_the_game_is_kept() {
    let mut board = open("");
    board.click("4,4");
    for (attribute, reason) in [
        ("game=chess", "game must be adjacency"),
        ("size=9", "size must be a whole number from 4 to 8, not \"9\""),
        ("capture=diagonal", "capture must be all or orthogonal"),
        ("rounds=x", "rounds must be a whole number"),
        ("second=computer:7", "second must be computer:1 to computer:6"),
        ("game=othello; second=rules", "second cannot be rules"),
        ("start=XO", "start: A position is its rows"),
        ("moves=7,6 7,6", "moves: Move 2: 7,6 is already taken"),
        ("controls=some", "controls must be full, minimal or none"),
        ("theme=blue", "theme must be auto, light or dark"),
        ("sound=loud", "sound must be on, off, true or false"),
        ("orientation=up", "orientation must be first or second"),
        ("panel=chat", "panel must be moves"),
        ("game=minesweeper; mines=500", "Too many mines: 500"),
        ("game=minesweeper; columns=101", "to 100, not \"101\""),
        ("game=mastermind; repeats=off; colors=3", "repeats"),
        (&format!("game=sudoku; start={:.<80}", 1), "80"),
        (&format!("game=sudoku; start={:.<81}", 11), "r1c2"),
        (&format!("seed={}", "a".repeat(2_000_000)), "seed: That text is longer than the limit"),
    ] {
        assert_says(&board.refusal(Action::Configure(pairs(attribute))), reason);
        assert_eq!(board.moves(), "4,4");
    }
}

fn moves_after_setting(attribute: &str) -> String {
    let mut board = open("");
    board.click("4,4");
    board.configure(attribute);
    board.moves()
}

#[test]
fn attributes_that_say_which_game_it_is_restart_it() {
    for attribute in ["game=othello", "seed=a", "size=6", "rounds=9", "capture=orthogonal"] {
        assert_eq!(moves_after_setting(attribute), "", "{attribute}");
    }
}

#[test]
fn the_others_keep_it() {
    for attribute in
        ["theme=dark", "sound=off", "first=random", "first=human", "panel=rules", "save=a", "id=b"]
    {
        assert_eq!(moves_after_setting(attribute), "4,4", "{attribute}");
    }
}

#[test]
fn what_a_person_has_set_outlasts_a_change_to_another_attribute() {
    let mut board = open("panel=rules");
    board.press(Command::Close);
    board.act(Action::SetSound(false));
    board.act(Action::ChoosePlayer(Side::Second, "random".into()));

    board.configure("panel=rules; theme=dark");
    assert_eq!((board.view.theme, board.panel(), board.view.has_sound), ("dark", None, false));
    assert_eq!(board.names(), ["You", "Random"]);

    board.configure("panel=moves");
    assert_eq!(board.panel(), Some(Panel::Moves));
}

#[test]
fn the_board_turns_for_the_person_unless_the_page_says_otherwise() {
    for (attributes, last_square) in
        [("", "1"), ("first=computer", "32"), ("first=computer; orientation=first", "1")]
    {
        let board = open(&format!("game=checkers; {attributes}"));
        assert_eq!(board.picture.scene.targets().last().unwrap().name, last_square);
    }
}
