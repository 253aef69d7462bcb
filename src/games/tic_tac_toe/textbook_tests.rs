//! The textbook algorithms, on a game whose whole tree is known.

use super::TicTacToe;
use crate::contracts::{Budget, Options, Random, Rules, Side};
use crate::portable_test;
use crate::search::textbook::{Method, Search, Window, look_ahead, monte_carlo};

fn read(position: &str) -> TicTacToe {
    TicTacToe::begin(&Options::default(), position).unwrap()
}

#[portable_test]
fn minimax_visits_the_whole_tree_and_pruning_a_small_part() {
    let empty = read("___/___/___ X");
    let visited = |method| {
        let budget = &mut Budget::unlimited();
        let mut search = Search::new(Side::First, method, budget);
        let branches = search.branches(&empty, &search.moves(&empty), 9, Window::WIDEST).unwrap();
        assert_eq!(branches.iter().map(|branch| branch.value).max(), Some(0));
        1 + branches.iter().map(|branch| branch.nodes).sum::<u64>()
    };
    assert_eq!(visited(Method::Minimax), 549_946);
    assert_eq!(visited(Method::AlphaBeta), 18_297);
    assert!(visited(Method::OrderedAlphaBeta) < 18_297 / 2);
}

#[portable_test]
fn a_quick_win_is_preferred_and_a_threat_is_blocked() {
    for (position, wanted) in [("X_O/_X_/O__ X", "3,3"), ("XX_/_O_/___ O", "1,3")] {
        let game = read(position);
        for seed in 0..20 {
            let (budget, random) = (&mut Budget::unlimited(), &mut Random::new(seed));
            let searched = look_ahead(&game, 9, Method::AlphaBeta, budget, random);
            for advice in [searched, monte_carlo(&game, 3000, budget, random)] {
                assert_eq!(game.write_move(advice.unwrap().choice), wanted);
            }
        }
    }
}

#[portable_test]
fn a_search_that_is_cut_short_says_how_far_it_got() {
    let (game, random) = (read("___/___/___ X"), &mut Random::new(0));
    let advice = look_ahead(&game, 9, Method::Minimax, &mut Budget::new(100, &|| false), random);
    assert_eq!(advice.unwrap().reason, "It counts best 2 moves ahead.");
    assert!(monte_carlo(&game, 100, &mut Budget::new(0, &|| false), random).is_some());
}
