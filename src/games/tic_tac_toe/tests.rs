use super::rules::TicTacToe;
use crate::contracts::{Options, Random, Rules, Side, TwoPlayer, Verdict};
use crate::games::{Engine, Strategy};
use crate::portable_test;

fn read(position: &str) -> crate::contracts::Result<TicTacToe> {
    TicTacToe::begin(&Options::default(), position)
}

fn empty() -> TicTacToe {
    read("___/___/___ X").unwrap()
}

fn tally(game: &TicTacToe, counts: &mut [u32; 3]) {
    match game.outcome() {
        Some(outcome) => counts[outcome.verdict.winner().map_or(2, Side::index)] += 1,
        None => game.legal_moves().into_iter().for_each(|cell| tally(&game.after(cell), counts)),
    }
}

#[portable_test]
fn there_are_255168_games() {
    let mut counts = [0; 3];
    tally(&empty(), &mut counts);
    assert_eq!(counts, [131_184, 77_904, 46_080]);
}

#[portable_test]
fn level_6_keeps_the_value_of_every_position() {
    let (mut unseen, mut seen) = (vec![empty()], std::collections::HashSet::new());
    while let Some(game) = unseen.pop() {
        if !seen.insert(game.key()) || game.outcome().is_some() {
            continue;
        }
        let value = |game: &TicTacToe| crate::search::negamax(game, 9).signum();
        let choice = game
            .advise(Strategy::Level(6), &|| false, &mut Random::new(game.key()))
            .unwrap()
            .choice;
        assert_eq!(
            -value(&game.after(game.read_move(&choice).unwrap())),
            value(&game),
            "{}",
            game.notation()
        );
        assert_eq!(game.solve().unwrap().value, value(&game));
        unseen.extend(game.legal_moves().into_iter().map(|cell| game.after(cell)));
    }
    assert_eq!(seen.len(), 5478);
}

#[portable_test]
fn a_move_is_row_then_column() {
    let game = empty().after(empty().read_move("(1, 3)").unwrap());
    assert_eq!(game.notation(), "__X/___/___ O");
}

#[portable_test]
fn a_finished_game_is_lost_for_the_side_to_move() {
    let game = read("XXX/OO_/___ O").unwrap();
    assert_eq!(game.outcome().unwrap().verdict, Verdict::First);
    assert_eq!((game.solve().unwrap().value, game.solve().unwrap().best), (-1, None));
}

#[portable_test]
fn a_position_that_no_game_reaches_is_refused() {
    let refusal = |position| read(position).unwrap_err().to_string();
    assert!(refusal("XXX/___/___ O").contains("X cannot have 3 marks while O has 0"));
    assert!(refusal("X__/___/___ X").contains("it is O to move"));
    assert!(refusal("XXX/OOO/___ X").contains("X has three in a row"));
    assert!(refusal("___/___/___").contains("side to move"));
    assert!(refusal("___/__/___ X").contains("has 2 cells"));
}

/// Whether `side` can be beaten, whichever of its equal moves `player` picks.
fn can_lose(game: &TicTacToe, side: Side, player: &str) -> bool {
    let mut moves = game.legal_moves();
    if game.to_move() == side && !moves.is_empty() {
        let pick = |seed| game.own_move(player, &mut Random::new(seed)).unwrap().choice;
        let picked: Vec<_> = (0..20).map(pick).collect();
        moves.retain(|cell| picked.contains(cell));
    }
    game.outcome().is_some_and(|outcome| outcome.verdict.winner() == Some(side.opponent()))
        || moves.into_iter().any(|cell| can_lose(&game.after(cell), side, player))
}

#[portable_test]
fn the_rules_never_lose_and_the_table_can() {
    for side in Side::BOTH {
        assert!(!can_lose(&empty(), side, "rules") && can_lose(&empty(), side, "table"));
    }
}
