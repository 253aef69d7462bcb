use super::*;
use crate::contracts::Rules;
use crate::games::checkers::board::Board;
use crate::games::checkers::evaluation;
use crate::games::checkers::rules::OPENING;
use crate::portable_test;

/// Every move to the same depth, a forced one being free, and then the captures.
fn plain_value(board: &Board, depth: i32, ply: i32) -> i32 {
    let mut moves = Vec::new();
    board.list_moves(&mut moves);
    if depth <= 0 && moves.first().is_some_and(|legal| legal.captured == 0) {
        return evaluation::estimate(board);
    }
    let rest = depth - i32::from(moves.len() > 1 || ply == 0);
    let values = moves.iter().map(|&legal| -plain_value(&board.after(legal), rest, ply + 1));
    values.max().unwrap_or(ply - VICTORY)
}

#[portable_test]
fn without_its_guesses_it_agrees_with_a_plain_search() {
    for seed in 0..6 {
        let (random, mut game) = (&mut Random::new(seed), Checkers::from_fen(OPENING).unwrap());
        // Kings could repeat a board, or reach it by routes of different lengths.
        while game.board.kings == 0 && game.outcome().is_none() {
            let mut searcher = Searcher { is_selective: false, ..Searcher::new(None, 0) };
            let found = searcher.search(&game, 4, 0, &mut Budget::unlimited(), random).unwrap();
            let plain = in_shared_units(plain_value(&game.board, 4, 0));
            assert_eq!(found.value, plain, "{}", game.notation());
            game = game.after(*random.pick(&game.legal_moves()).unwrap());
        }
    }
}

#[portable_test]
fn a_win_is_counted_to_its_last_move() {
    // 18-22 holds the king in its corner. It has to come out, and is taken.
    let game = Checkers::from_fen("B:WK29:BK18").unwrap();
    let budget = &mut Budget::unlimited();
    let found = Searcher::new(None, 0).search(&game, 20, 0, budget, &mut Random::new(0)).unwrap();
    assert_eq!(found.choice.name(), "18-22");
    assert_eq!((moves_to_the_end(found.value), found.exact), (Some(3), true));
}
