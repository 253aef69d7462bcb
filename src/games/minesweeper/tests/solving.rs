//! The odds, the hints and the computer's move.

use super::super::field::{Cell, Field};
use super::super::odds::Odds;
use super::{Minesweeper, layouts_by_brute_force, options, play};
use crate::contracts::{Budget, Hint, Puzzle, Random, Rules, Verdict};
use crate::portable_test;

fn hint(position: &str, given: u32) -> Hint {
    Minesweeper::hint(&Field::read(position).unwrap(), given, &mut Budget::unlimited()).unwrap()
}

fn best_move(position: &str) -> String {
    let field = Minesweeper::read_visible(&options(""), position);
    let answer = field.and_then(|field| Minesweeper::best_move(&field, &mut Budget::unlimited()));
    answer.unwrap_or_else(|error| error.to_string())
}

fn chances_by_brute_force(field: &Field) -> Vec<f64> {
    let layouts = layouts_by_brute_force(field);
    let mined = |cell: usize| layouts.iter().filter(|&set| set >> cell & 1 == 1).count();
    field.grid.cells().map(|cell| mined(cell) as f64 / layouts.len() as f64).collect()
}

#[portable_test]
fn the_odds_agree_with_brute_force() {
    let random = &mut Random::new(1);
    for round in 0..300 {
        let (columns, rows) = [(4, 4), (5, 3), (8, 2)][round % 3];
        let mines = 2 + random.below(6);
        let given = options(&format!("columns={columns} rows={rows} mines={mines} no-guess=off"));
        let layout = play(&Minesweeper::deal(&given, None, random).unwrap(), "").layout.unwrap();
        let mut field = Field::hidden(layout.grid, mines);
        for cell in layout.grid.cells() {
            field.cells[cell] = match random.below(8) {
                0 => Cell::Flagged,
                1..=3 if !layout.is_mine[cell] => Cell::Open(layout.number(cell)),
                _ => Cell::Hidden,
            };
        }
        let odds = Odds::new(&field, &mut Budget::unlimited()).unwrap();
        for (found, expected) in odds.chances.iter().zip(chances_by_brute_force(&field)) {
            assert!((found - expected).abs() < 1e-12, "{}", field.notation());
            assert_eq!(*found == 0.0, expected == 0.0, "{}", field.notation());
        }
    }
}

#[portable_test]
fn with_no_time_the_odds_are_marked_as_estimates() {
    let field = Field::read("1###/#### 2").unwrap();
    let exact = Minesweeper::study(&field, &mut Budget::unlimited());
    assert_eq!(exact, "0% 33% 25% 25% 33% 33% 25% 25% ");
    let rough = Minesweeper::study(&field, &mut Budget::new(0, &|| false));
    assert_eq!(rough, "0% ~33% ~29% ~29% ~33% ~33% ~29% ~29% ");
}

#[portable_test]
fn hints_give_their_reasons() {
    for (position, moves, text) in [
        ("1F#/11#/### 1", "r3c1", "The 1 at r2c1 needs no more mines, so r3c1 and r3c2 are safe."),
        (
            "1#F/111 1",
            "r1c2! r1c3! r1c3",
            "r1c2 is a mine, as the 1 at r1c1 has no other choice. \
             The 1 at r2c2 needs no more mines, so r1c3 is safe. Unflag r1c3.",
        ),
        (
            "01F#/012#/001# 2",
            "r1c4",
            "The 1 at r3c3 needs 1 mine, in cells that the 2 at r2c3 touches too. \
             That one needs just 1 more mine, so r1c4 is safe.",
        ),
        (
            "####/1221 2",
            "r1c2!",
            "The 2 at r2c3 needs 2 mines, and can share only 1 with the 1 at r2c4. So r1c2 is a mine.",
        ),
        (
            "1#1#/#### 2",
            "r1c2",
            "Count the mines: with 2 mines left to place, the numbers can be met only if r1c2 is safe.",
        ),
        (
            "1###/#### 2",
            "r1c3",
            "No cell is certainly safe. The best guess is r1c3, with a 25% chance of a mine.",
        ),
    ] {
        let hint = hint(position, 0);
        assert_eq!((hint.moves.join(" ").as_str(), &*hint.text.to_string()), (moves, text));
    }
}

#[portable_test]
fn a_second_hint_goes_on_from_a_mine_to_a_safe_cell() {
    assert_eq!(hint("####/1221 2", 0).marks, ".*....??");
    assert_eq!(hint("####/1221 2", 1).choice.unwrap(), "r1c1");
}

#[portable_test]
fn hints_finish_no_guess_boards_whatever_flags_are_set() {
    let random = &mut Random::new(2);
    for given in ["", "difficulty=intermediate", "mines=40", "difficulty=expert"].repeat(5) {
        let mut game = play(&Minesweeper::deal(&options(given), None, random).unwrap(), "");
        while game.outcome().is_none() {
            let stray = game.field.flag_move(random.below(game.field.grid.size()));
            if let Ok(flag) = game.read_move(&stray) {
                game = game.after(flag);
            }
            let hint = Minesweeper::hint(game.visible(), 0, &mut Budget::unlimited()).unwrap();
            let text = hint.text.to_string();
            assert!(text.len() <= 180 && !text.contains("guess"), "{text}");
            assert!(game.read_move(&hint.choice.unwrap()).is_ok());
            for (mark, &is_mine) in hint.marks.bytes().zip(&game.layout.as_ref().unwrap().is_mine) {
                assert!(mark == b'.' || (mark == b'*') == is_mine, "{}", hint.text);
            }
            for text in &hint.moves {
                game = game.after(game.read_move(text).unwrap());
            }
        }
        assert_eq!(game.outcome().unwrap().verdict, Verdict::Solved);
    }
}

#[portable_test]
fn the_computer_opens_a_corner_then_a_safe_cell_or_the_best_guess() {
    assert_eq!(best_move("start"), "r1c1");
    assert_eq!(best_move("1###/#### 2"), "r1c3");
    assert_eq!(best_move("1###/#### 4"), "r1c2");
    assert_eq!(best_move("1fF/11#/### 1"), "r2c3");
    assert_eq!(best_move("01#/01F/011 1"), "r1c3");
}

#[portable_test]
fn impossible_positions_are_refused() {
    assert_eq!(best_move("4#/## 1"), "No layout of mines fits the 4 at r1c1.");
    assert_eq!(best_move("1#/## 2"), "No layout fits both those numbers and a mine count of 2.");
    assert_eq!(best_move("1#/11 1"), "Every safe cell is open, so there is no move.");
    let random = &mut Random::new(3);
    for _ in 0..2000 {
        let mut symbol =
            || *random.pick(&['#', '#', '#', '#', 'F', '0', '1', '2', '3', '8']).unwrap();
        let rows = [(); 3].map(|()| String::from_iter([(); 4].map(|()| symbol()))).join("/");
        let position = format!("{rows} {}", random.below(7));
        let is_possible = !chances_by_brute_force(&Field::read(&position).unwrap())[0].is_nan();
        assert_eq!(!best_move(&position).starts_with("No layout"), is_possible, "{position}");
    }
}
