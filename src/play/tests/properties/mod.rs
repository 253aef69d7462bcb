//! What holds of every game, whatever its options and however it is played. The seed is fixed, so
//! each run tries the same cases, and a failure is shrunk to a short game.

mod invariants;
mod records;
mod rules;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::string::string_regex;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::contracts::{Budget, OptionKind, OptionSpec};
use crate::games::{GAMES, Game};
use crate::play::{Session, Setup};

const CASES_FOR_EACH_GAME: u32 = 32;
const MOST_TURNS: usize = 120;
/// Larger numbers only make a slower board.
const LARGEST_OPTION: u32 = 16;

/// Checks a property of every game in the registry. `extra` is whatever else it wants at random.
fn for_every_game<Extra: Strategy>(extra: Extra, check: impl Fn(Session, Extra::Value)) {
    for game in GAMES {
        for_game(game, &extra, &check);
    }
}

fn for_game<Extra: Strategy>(
    game: &'static Game,
    extra: Extra,
    check: impl Fn(Session, Extra::Value),
) {
    let mut runner = TestRunner::new(Config {
        cases: CASES_FOR_EACH_GAME,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    });
    let outcome = runner.run(&(played(game), extra), |(session, extra)| {
        check(session, extra);
        Ok(())
    });
    outcome.unwrap();
}

/// A game that may have stopped anywhere, or been given up.
fn played(game: &'static Game) -> impl Strategy<Value = Session> {
    let turns = vec((any::<Index>(), attempt(game)), 0..MOST_TURNS);
    let ending = select(&["resign", "concede", "forfeit"][..]);
    (opening(game), turns, prop::option::weighted(0.2, ending)).prop_map(
        |(mut session, turns, ending)| {
            for (index, attempt) in turns {
                take_turn(&mut session, index, &attempt);
            }
            if let Some(word) = ending.filter(|_| session.to_move().is_some()) {
                session.play(word).unwrap();
            }
            session
        },
    )
}

/// A puzzle lists no legal moves, so it takes the attempt, or now and then a hint's moves.
fn take_turn(session: &mut Session, index: Index, attempt: &str) {
    if session.to_move().is_none() {
        return;
    } else if let Some(engine) = session.position().engine() {
        return session.play(index.get::<String>(&engine.move_names())).unwrap();
    }
    let engine = session.position().puzzle_engine().unwrap();
    if index.index(4) == 0 && session.pending().is_none() {
        if let Ok(hint) = engine.next_hint(0, &mut Budget::new(1_000, &|| false)) {
            session.play_all(&hint.moves).unwrap();
        }
    } else {
        _ = session.play(attempt);
    }
}

fn opening(game: &'static Game) -> impl Strategy<Value = Session> {
    let values: Vec<_> = game.info.options.iter().map(value_or_none).collect();
    (values, any::<u64>()).prop_filter_map("the options conflict", move |(values, seed)| {
        let named = game.info.options.iter().zip(&values);
        let given: Vec<_> =
            named.filter_map(|(spec, value)| Some((spec.name, value.as_deref()?))).collect();
        let setup = Setup::usual(game, game.read_options(&given).unwrap());
        setup.begin(seed).ok()?.prepared(None).ok()
    })
}

fn value_or_none(spec: &OptionSpec) -> impl Strategy<Value = Option<String>> + use<> {
    let values = match spec.kind {
        OptionKind::Number { min, max } => {
            (min..=max.min(LARGEST_OPTION)).map(|number| number.to_string()).collect::<Vec<_>>()
        }
        _ => spec.choices().unwrap().into_iter().map(|(value, _)| value).collect(),
    };
    prop::option::of(select(values))
}

/// Text that looks like a move, and may well be illegal.
fn attempt(game: &Game) -> impl Strategy<Value = String> + use<> {
    let pattern = match game.info.id {
        "adjacency" => "[1-9],[0-9]",
        "tic-tac-toe" => "[0-4],[0-4]",
        "connect-four" => "[0-8]",
        "othello" => "[a-i][1-9]|pass",
        "checkers" => "[12]?[0-9]-[12]?[0-9]",
        "sudoku" => "r[1-9]c[1-9][=~][0-9]",
        "minesweeper" => "r[1-9]c[1-9]!?",
        "mastermind" => "[1-4]{2,6}|=[0-2],[0-2]",
        _ => &like_the_sample(game),
    };
    string_regex(pattern).unwrap()
}

/// For a game with no pattern of its own: the moves of its sample, with any digits in them.
fn like_the_sample(game: &Game) -> String {
    let moves = game.info.sample.iter().filter(|(name, _)| *name == "moves");
    let mut pattern = String::from(".{0,6}");
    for text in moves.flat_map(|(_, moves)| moves.split(' ')) {
        pattern.push('|');
        pattern.extend(text.chars().map(|letter| match letter {
            '0'..='9' => "[0-9]".into(),
            _ => letter.escape_unicode().to_string(),
        }));
    }
    pattern
}

#[test]
fn every_sample_makes_a_pattern() {
    for game in GAMES {
        assert!(string_regex(&like_the_sample(game)).is_ok(), "{}", game.info.id);
    }
}
