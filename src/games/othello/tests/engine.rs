use std::cell::Cell;
use std::collections::BTreeSet;

use super::{BEFORE_A_PASS, after, cells, position, random_game};
use crate::contracts::{Budget, Random, Rules, Solution, TwoPlayer, WIN};
use crate::games::bits;
use crate::games::othello::board::Board;
use crate::games::othello::evaluation::{self, DISC};
use crate::games::othello::midgame::{Confidence, Search};
use crate::games::othello::patterns::{self, Node, Weights, shapes};
use crate::games::othello::player::{self, Basis};
use crate::games::othello::rules::{Move, Othello};
use crate::games::othello::solver::{self, Answer, Solver};
use crate::{portable_test, search};

fn ending(seed: u64, empty_cells: u32) -> Othello {
    let is_ending = |now: &Othello| now.board.empty().count_ones() == empty_cells;
    random_game(seed).into_iter().find(is_ending).unwrap()
}

fn trained_value(board: Board) -> i32 {
    let budget = &mut Budget::unlimited();
    Search::new(Weights::shipped(), Confidence::FULL, budget).evaluate(&Node::new(board))
}

fn choose(board: Board, weights: Option<&Weights>, nodes: u64, seed: u64) -> (u8, Basis) {
    let budget = &mut Budget::new(nodes, &|| false);
    player::choose(board, weights, &Othello::LEVELS[5], budget, &mut Random::new(seed))
}

#[portable_test]
fn the_trained_evaluation_is_the_same_under_every_symmetry() {
    for Othello { board, .. } in (0..3).flat_map(random_game) {
        for symmetry in 1..8 {
            let image = |discs| bits::cells(discs).map(|it| 1 << shapes::image(it, symmetry)).sum();
            let turned = Board { ours: image(board.ours), theirs: image(board.theirs) };
            assert_eq!(trained_value(turned), trained_value(board));
        }
    }
}

#[portable_test]
fn the_trained_evaluation_foretells_the_margin_better_than_the_hand_written_one() {
    let (mut trained, mut hand_written) = (0, 0);
    for now in (0..30).map(|seed| ending(seed, 10)) {
        let truth = now.solve().unwrap().value * DISC;
        trained += (trained_value(now.board) - truth).abs();
        hand_written += (now.evaluate() % WIN - truth).abs();
    }
    assert!(trained < hand_written && trained < 30 * 8 * DISC, "{trained}, {hand_written}");
}

#[portable_test]
fn weights_of_the_wrong_length_are_refused_and_any_others_give_a_move() {
    let file = patterns::FILE.bytes().unwrap();
    for bytes in [&[], &file[1..], &[file, &[0]].concat()] {
        assert!(Weights::read(bytes).is_none());
    }
    let now = ending(0, 13);
    for byte in [127, 128] {
        let weights = Weights::read(&vec![byte; file.len()]).unwrap();
        let (_, basis) = choose(now.board, Some(&weights), u64::MAX, 0);
        assert_eq!(basis, Basis::FinalMargin(now.solve().unwrap().value));
    }
}

#[portable_test]
fn the_search_agrees_with_plain_negamax() {
    fn plain(board: Board, depth: u32) -> i32 {
        if depth == 0 || board.is_over() {
            return trained_value(board);
        }
        let values = bits::cells(board.moves()).map(|cell| -plain(board.after(cell), depth - 1));
        values.max().unwrap_or_else(|| -plain(board.passed(), depth))
    }
    let boards = random_game(5).into_iter().step_by(3).map(|now| now.board);
    for board in boards.filter(|board| board.moves() != 0) {
        let budget = &mut Budget::unlimited();
        let search = &mut Search::new(Weights::shipped(), Confidence::FULL, budget);
        for depth in 1..=4 {
            let found = search.best_cell(board, depth, 0, &mut Random::new(0));
            assert_eq!(found.value, plain(board, depth.into()), "{board:?}");
            assert_eq!(found.value, -plain(board.after(found.choice), u32::from(depth) - 1));
        }
    }
}

#[portable_test]
fn skipping_lines_saves_most_of_a_search() {
    let clock_readings = |confidence| {
        let readings = Cell::new(0);
        let out_of_time = || readings.replace(readings.get() + 1) == u32::MAX;
        let budget = &mut Budget::new(u64::MAX, &out_of_time);
        let search = &mut Search::new(Weights::shipped(), confidence, budget);
        assert_eq!(search.best_cell(ending(2, 40).board, 8, 0, &mut Random::new(0)).depth, 8);
        readings.get()
    };
    assert!(2 * clock_readings(Confidence::USUAL) < clock_readings(Confidence::FULL));
}

#[portable_test]
fn the_evaluation_likes_a_corner_and_dislikes_the_way_to_one() {
    let Board { ours, theirs } = after(Othello::OPENING, "f5 d6").board;
    let with = |names| evaluation::evaluate(Board { ours: ours | cells(names), theirs });
    assert!(with("a1") > with("") && with("") > with("b1") && with("b1") > with("b2"));
    assert!(with("a1 b1") > with("a1"));
}

#[portable_test]
fn the_solver_agrees_with_plain_negamax() {
    let plain = |now: &Othello| search::negamax(now, 20) % WIN / DISC;
    for seed in 0..60 {
        let now = ending(seed, 1 + seed as u32 % 9);
        let Solution { value, best } = now.solve().unwrap();
        assert_eq!(value, plain(&now), "{}", now.notation());
        assert_eq!(value, best.map_or(value, |best| -plain(&now.after(best))));
    }
}

#[portable_test]
fn the_solver_agrees_with_the_general_search_on_longer_endings() {
    for now in (0..4).map(|seed| ending(seed, 13)) {
        let found = search::search(&now, 30, 0, &mut Budget::unlimited(), &mut Random::new(0));
        assert_eq!(now.solve().unwrap().value, found.unwrap().value % WIN / DISC);
    }
}

#[portable_test]
fn a_side_that_must_pass_is_solved_too() {
    let now = after(position(BEFORE_A_PASS), "c1");
    let budget = &mut Budget::unlimited();
    let solution = solver::solve(now.board, &mut Search::new(None, Confidence::FULL, budget));
    assert_eq!(solution, Some(Solution { value: -64, best: Some(Move::Pass) }));
}

#[portable_test]
fn a_position_too_deep_to_solve_is_refused() {
    let refusal = Othello::OPENING.solve().unwrap_err().to_string();
    assert!(refusal.contains("60 empty cells") && refusal.ends_with("is 30."), "{refusal}");
}

#[portable_test]
fn neither_a_rash_selective_pass_nor_missing_weights_change_the_solution() {
    for board in (0..6).map(|seed| ending(seed, 15).board).filter(|board| board.moves() != 0) {
        let budget = &mut Budget::unlimited();
        let truth = solver::solve(board, &mut Search::new(None, Confidence::FULL, budget)).unwrap();

        let search = &mut Search::new(Weights::shipped(), Confidence::USUAL, budget);
        let mut solver = Solver::new(search, 6);
        let mut answer = Answer::guess(0, board.moves().ilog2() as u8);
        for confidence in [Confidence(0), Confidence::FULL] {
            solver.close_in(board, confidence, &mut answer).unwrap();
        }
        assert_eq!(answer.margin, truth.value);
    }
}

#[portable_test]
fn a_solver_that_runs_out_of_budget_falls_back_on_a_searched_move() {
    let (now, budget) = (ending(1, 24), &mut Budget::new(30_000, &|| false));
    let advice = now.known_move(&Othello::LEVELS[5], budget, &mut Random::new(0)).unwrap();
    assert!(now.legal_moves().contains(&advice.choice));
    assert!(advice.reason.to_string().ends_with(" moves ahead."), "{}", advice.reason);
}

#[portable_test]
fn the_engine_beats_random_moves_without_its_weights() {
    let (mut now, mut random) = (Othello::OPENING, Random::new(0));
    while let Some(&any) = random.pick(&now.legal_moves()) {
        let thinks = now.to_move == Othello::OPENING.to_move && any != Move::Pass;
        now = now.after(if thinks { Move::Place(choose(now.board, None, 500, 0).0) } else { any });
    }
    let [black, white] = now.score().unwrap();
    assert!(black > 2 * white, "{black} to {white}");
}

#[portable_test]
fn the_best_level_varies_its_opening() {
    let board = after(Othello::OPENING, "f5").board;
    let replies = (0..20).map(|seed| choose(board, Weights::shipped(), 2_000, seed).0);
    assert!(replies.collect::<BTreeSet<_>>().len() > 1);
}
