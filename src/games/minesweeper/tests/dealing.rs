//! The options and the generator.

use super::{Minesweeper, options, play};
use crate::contracts::{Pending, Puzzle, Random, Rules, stable_hash};
use crate::portable_test;

fn opening(given: &str) -> Result<String, String> {
    Minesweeper::opening(&options(given), &mut Random::new(0)).map_err(|error| error.to_string())
}

fn deal(given: &str, seed: &str) -> String {
    Minesweeper::deal(&options(given), None, &mut Random::new(stable_hash(seed))).unwrap()
}

#[portable_test]
fn the_options_shape_a_blank_start() {
    for (given, expected) in [
        ("", (9, 9, 10)),
        ("difficulty=intermediate", (16, 16, 40)),
        ("difficulty=expert", (30, 16, 99)),
        ("difficulty=expert rows=20", (30, 20, 99)),
        ("columns=10 rows=10 mines=99 no-guess=off", (10, 10, 99)),
    ] {
        let game = Minesweeper::begin(&options(given), &opening(given).unwrap()).unwrap();
        let field = game.visible();
        assert_eq!((field.grid.columns, field.grid.rows, field.mines), expected);
        assert_eq!(game.pending(), Some(Pending::DealAtFirstMove));
    }
}

#[portable_test]
fn impossible_settings_are_refused_before_any_deal() {
    let crowded = "Too many mines: 82 leave no safe cell among the 81 of a 9 by 9 board.";
    assert_eq!(opening("mines=82 no-guess=off").unwrap_err(), crowded);
    assert!(opening("mines=41").unwrap_err().contains("a 9 by 9 board takes 40, not 41"));
    assert!(opening("rows=2 mines=3").unwrap_err().contains("an even number of mines"));
}

#[portable_test]
fn a_seed_gives_the_same_board_for_good() {
    assert_eq!(
        deal("", "week 3"),
        "........./......*../....*.**./...**..../..*....../.......*./........./.*..*..../......... r1c5"
    );
    let others = ["difficulty=expert", "mines=30 no-guess=off", "mines=40"];
    assert_eq!(
        others.map(|given| stable_hash(&deal(given, "week 3"))),
        [0xc25c_c888_746d_2679, 0xa282_944f_c77e_d9e6, 0x6f46_d9c0_c4db_b1d6]
    );
}

#[portable_test]
fn a_blank_start_is_dealt_at_its_own_size() {
    let game = play("#####/#####/#####/##### 3", "");
    let start = game.deal_to_fit(&options(""), game.read_move("r1c1").ok(), &mut Random::new(1));
    assert_eq!(play(&start.unwrap(), "").notation(), game.notation());
}

#[portable_test]
fn the_first_click_is_safe_even_with_no_room_for_an_area() {
    let start = deal("columns=3 rows=3 mines=8 no-guess=off", "a");
    assert!(play(&start, "").notation().contains(['3', '5', '8']));
}

#[portable_test]
fn a_first_click_that_forces_a_guess_is_refused() {
    let (given, random) = (options("columns=3 rows=3 mines=1"), &mut Random::new(0));
    let game = play("###/###/### 1", "");
    assert!(Minesweeper::deal(&given, game.read_move("r1c1").ok(), random).is_ok());
    let refusal = Minesweeper::deal(&given, game.read_move("r2c2").ok(), random).unwrap_err();
    assert!(refusal.to_string().contains("turn no-guess off"));
}
