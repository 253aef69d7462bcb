use super::{game, verdict};
use crate::contracts::{Budget, Level, Random, Rules, Side, TwoPlayer, Verdict};
use crate::games::checkers::Checkers;
use crate::games::checkers::engine::WEIGHTS;
use crate::games::checkers::moves::Move;
use crate::games::checkers::network::{Networks, material};
use crate::games::checkers::rules::OPENING;
use crate::games::checkers::search::Searcher;
use crate::{portable_test, search};

fn networks() -> Networks {
    Networks::read(WEIGHTS.bytes().unwrap()).unwrap()
}

/// Level 6, with a small part of its budget.
fn hurried(game: &Checkers, nodes: u64, random: &mut Random) -> Move {
    let level = Level { nodes, ..Checkers::LEVELS[5] };
    search::choose(game, &level, &|| false, random).unwrap().choice
}

fn random_game(start: &str, seed: u64) -> impl Iterator<Item = Checkers> {
    let mut random = Random::new(seed);
    std::iter::successors(Some(game(start, "")), move |game| {
        random.pick(&game.legal_moves()).map(|&legal| game.after(legal))
    })
}

#[portable_test]
fn the_history_gives_back_its_boards() {
    let mut boards = Vec::new();
    for game in random_game("B:W21,K29,K32:B12,K1,K4", 2) {
        boards.insert(0, game.board);
        let recalled: Vec<_> = game.history.boards_back_from(game.board).collect();
        assert_eq!(recalled, boards[..=game.history.idle_moves.into()]);
    }
}

#[portable_test]
fn an_estimate_depends_neither_on_the_one_before_nor_on_colour() {
    let mut used = networks();
    for game in (0..3).flat_map(|seed| random_game(OPENING, seed)) {
        let fresh = networks().estimate(&super::turned(&game).board);
        assert_eq!(used.estimate(&game.board), fresh, "{}", game.notation());
    }
}

#[portable_test]
fn the_networks_know_more_than_material() {
    let estimate = |fen| networks().estimate(&game(fen, "").board);
    assert!(estimate(OPENING).abs() < 15);
    // Two kings beat one either way, but sooner when it is cut off from the double corners.
    assert!(estimate("B:WK29:BK15,K23") > estimate("B:WK32:BK2,K4"));
    // The piece on 29 is held for good, so even numbers are a win.
    let held = game("W:WK29:BK22", "").board;
    assert!(material(&held) == 0 && networks().estimate(&held) < -100);
}

#[portable_test]
fn it_plays_on_with_weights_that_are_missing_or_damaged() {
    let weights = WEIGHTS.bytes().unwrap();
    let extreme = [0xff, 0x7f].repeat(weights.len() / 2);
    let search = |weights, fen| {
        let budget = &mut Budget::new(2_000, &|| false);
        let found =
            Searcher::new(weights, 2_000).search(&game(fen, ""), 9, 0, budget, &mut Random::new(0));
        found.map(|found| (found.choice.name(), found.value)).unwrap()
    };
    assert_ne!(search(Some(weights), OPENING), search(None, OPENING));
    for wrong_length in [&[], &weights[1..]] {
        assert_eq!(search(Some(wrong_length), OPENING), search(None, OPENING));
    }
    for weights in [None, Some(weights), Some(&extreme[..])] {
        search(weights, "B:WK17-32:BK1-12");
        assert_eq!(search(weights, "B:WK29:BK18").0, "18-22");
    }
}

#[portable_test]
fn with_no_budget_at_all_there_is_still_a_move() {
    let opening = game(OPENING, "");
    assert!(opening.legal_moves().contains(&hurried(&opening, 0, &mut Random::new(0))));
}

#[portable_test]
fn the_top_level_varies_with_the_seed() {
    let opening = game(OPENING, "");
    let choice = |seed| hurried(&opening, 3_000, &mut Random::new(seed));
    assert!((1..10).any(|seed| choice(seed) != choice(0)));
}

#[portable_test]
fn the_side_behind_repeats_and_the_side_ahead_does_not() {
    let start = "B:WK32:BK1,K2";
    let shuffle = "1-5 32-28 5-1 28-32 1-5 32-28 5-1";
    let random = &mut Random::new(0);
    assert_eq!(hurried(&game(start, shuffle), 3_000, random).name(), "28-32");
    let ahead = game(start, "1-6 32-28 6-1 28-32");
    assert_ne!(hurried(&ahead, 3_000, random).name(), "1-6");
}

#[portable_test]
fn three_kings_beat_two_in_the_double_corners_even_with_no_history() {
    for has_history in [true, false] {
        let (random, mut game) = (&mut Random::new(0), game("B:WK1,K32:BK4,K12,K29", ""));
        while game.outcome().is_none() {
            let is_told_all = has_history || game.to_move() == Side::Second;
            let asked = if is_told_all { game } else { Checkers::from_board(game.board) };
            game = game.after(hurried(&asked, 10_000, random));
        }
        assert_eq!(verdict(&game), Some(Verdict::First), "{}", game.notation());
    }
}

#[portable_test]
fn a_beginner_always_takes_the_most_and_only_sometimes_sees_a_jump_coming() {
    let choices = |fen| -> Vec<_> {
        let choose = |seed| {
            search::choose(&game(fen, ""), &Checkers::LEVELS[0], &|| false, &mut Random::new(seed))
        };
        (0..30).map(|seed| choose(seed).unwrap().choice.name()).collect()
    };
    assert!(choices("B:W6,7,15:B2,4").iter().all(|choice| choice == "2x11x18"));
    let blunders = choices("B:W22,25:B15").iter().filter(|&choice| choice == "15-18").count();
    assert!((1..20).contains(&blunders), "{blunders}");
}
