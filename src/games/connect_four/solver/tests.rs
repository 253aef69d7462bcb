use super::node::Node;
use super::table::{Bounds, Table};
use super::{Proof, Solver, following, win_after};
use crate::contracts::{Budget, Rules, Solution, TwoPlayer};
use crate::games::bits;
use crate::games::connect_four::ConnectFour;
use crate::games::connect_four::board::{self, Board, CELL_COUNT};
use crate::games::connect_four::tests::{DRAWN, game, random_game};
use crate::portable_test;

fn plain_value(game: &ConnectFour) -> i32 {
    if game.board.is_lost() {
        return game.board.theirs.count_ones() as i32 - 22;
    }
    game.legal_moves()
        .into_iter()
        .map(|column| -plain_value(&game.after(column)))
        .max()
        .unwrap_or(0)
}

/// Alpha-beta and nothing else, which reaches earlier positions than [`plain_value`] can.
fn plainly_reaches(board: Board, target: i32) -> bool {
    if board.discs == CELL_COUNT {
        return target <= 0;
    }
    let mut landings = bits::cells(board.landings()).map(bits::only);
    if board::threats(board.ours, board.landings()) != 0 {
        return win_after(board.discs) >= target;
    }
    landings.any(|landing| !plainly_reaches(board.after(landing), 1 - target))
}

#[portable_test]
fn the_solver_agrees_with_plain_minimax() {
    let games = (0..400).filter_map(|seed| random_game(seed, 31 + (seed % 11) as u8));
    let games: Vec<_> = games.collect();
    assert!(games.len() > 50);
    for game in games {
        let Solution { value, best } = game.solve().unwrap();
        assert_eq!(value, plain_value(&game), "{}", game.notation());
        assert_eq!(value, -plain_value(&game.after(best.unwrap())), "{}", game.notation());
    }
}

#[portable_test]
fn the_solver_agrees_with_plain_alpha_beta() {
    let games: Vec<_> =
        (0..300).filter_map(|seed| random_game(seed, 24 + (seed % 4) as u8)).collect();
    assert!(games.len() > 50);
    for game in games {
        let value = game.solve().unwrap().value;
        let reaches = [value, value + 1].map(|target| plainly_reaches(game.board, target));
        assert_eq!(reaches, [true, false], "{}", game.notation());
    }
}

#[portable_test]
fn following_gets_either_side_what_it_promises() {
    let mut promises = [0; 2];
    for game in (0..4000).filter_map(|seed| random_game(seed, 24 + (seed % 12) as u8)) {
        let board = game.board;
        if let Some(most) = following::most_against(board, Node::new(board, 0).their_threats) {
            assert!(!plainly_reaches(board, most + 1), "{}", game.notation());
            promises[usize::from(board.reds_turn())] += 1;
        }
    }
    assert!(promises.iter().all(|&count| count > 30), "{promises:?}");
}

#[portable_test]
fn finished_and_all_but_finished_games_have_values() {
    for (position, value, best) in [
        ("121212", 18, Some(1)),
        ("1212121", -18, None),
        ("71122334", -18, None),
        ("44553", -18, Some(2)),
        (&DRAWN[..41], 0, Some(7)),
        (DRAWN, 0, None),
    ] {
        assert_eq!(game(position).solve().unwrap(), Solution { value, best }, "{position}");
    }
}

#[portable_test]
fn mirror_images_share_a_key() {
    let key = |position| game(position).board.shared_key();
    assert_eq!(key("1123"), key("7765"));
    assert_ne!(key("1123"), key("1132"));
}

#[portable_test]
fn the_table_keeps_its_bounds_as_it_grows() {
    let mut table = Table::new(8);
    let bounds = [Bounds { least: -21, most: -18 }, Bounds { least: 18, most: 21 }];
    let unknown = table.get(3);
    assert!(unknown.least < -21 && unknown.most > 21);
    table.put(1, bounds[0], 1);
    for _ in 0..5000 {
        table.put(2, bounds[1], 1);
    }
    assert_eq!([1, 2, 3].map(|key| table.get(key)), [bounds[0], bounds[1], unknown]);
}

#[portable_test]
fn a_solver_that_is_cut_short_claims_only_what_it_proved() {
    let mut cut_short = 0;
    for game in (0..40).filter_map(|seed| random_game(seed, 20)) {
        let (mut proof, value) = (Proof::new(game.board), game.solve().unwrap().value);
        let finished = proof.improve(&mut Solver::new(), &mut Budget::new(200, &|| false));
        cut_short += u32::from(finished.is_none());
        assert!((proof.least..=proof.most).contains(&value));
        assert!(-game.after(proof.column).solve().unwrap().value >= proof.least);
    }
    assert!(cut_short > 3);
}
