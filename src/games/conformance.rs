//! What every game in the registry must do. A new game is covered by being registered.

use super::{GAMES, Game, Position, Strategy};
use crate::contracts::{Draft, Input, Options, Random, Scene, Side, UiState, with_each_engine};
use crate::portable_test;
use crate::search::textbook::Method;

const GAMES_SAMPLED: u64 = 3;
const MOST_MOVES: usize = 120;

fn two_player_games() -> impl Iterator<Item = &'static Game> {
    GAMES.iter().filter(|game| !game.info.is_puzzle())
}

/// Calls `check` on each position of some seeded random games, of every game.
fn each_position(check: impl Fn(&'static Game, &dyn Position)) {
    for (game, seed) in
        two_player_games().flat_map(|game| (0..GAMES_SAMPLED).map(move |seed| (game, seed)))
    {
        let random = &mut Random::new(seed);
        let mut position = game.begin(&Options::default(), "start", random).unwrap();
        for _ in 0..MOST_MOVES {
            check(game, &*position);
            let Some(chosen) = random.pick(&legal_moves(&*position)).cloned() else { break };
            assert_eq!(position.play(&chosen).unwrap(), chosen, "{}", game.info.id);
        }
    }
}

fn legal_moves(position: &dyn Position) -> Vec<String> {
    position.engine().unwrap().move_names()
}

fn scene(position: &dyn Position, draft: &Draft, bottom: Side) -> Scene {
    let can_move = position.outcome().is_none();
    position.scene(
        &UiState { can_move, draft: draft.clone(), bottom, ..UiState::default() },
        None,
        None,
    )
}

/// Every move that pressing playable targets can make. Pointer and keyboard both come to presses.
fn pressable_moves(position: &dyn Position) -> Vec<String> {
    let (mut drafts, mut moves) = (vec![Draft::new()], Vec::new());
    let mut explored = 0;
    while let Some(draft) = drafts.get(explored).cloned() {
        explored += 1;
        for target in
            scene(position, &draft, Side::First).targets().filter(|target| target.playable)
        {
            let mut next = UiState { draft: draft.clone(), ..UiState::default() };
            match position.respond(&mut next, Input::Press(&target.name)) {
                Ok(Some(chosen)) => moves.push(chosen),
                Ok(None) if !drafts.contains(&next.draft) => drafts.push(next.draft),
                Ok(None) => {}
                Err(error) => panic!("{} is marked playable, but: {error}", target.name),
            }
        }
    }
    moves
}

#[portable_test]
fn a_position_reads_back_however_it_is_typed() {
    each_position(|game, position| {
        let notation = position.notation();
        let untidy = format!("\u{feff}  {}\r\n", notation.replace(' ', "\u{a0}\t"));
        for text in [notation.clone(), notation.to_lowercase(), notation.to_uppercase(), untidy] {
            assert_eq!(game.resume(&Options::default(), &text).unwrap().notation(), notation);
        }
    });
}

#[portable_test]
fn a_game_has_moves_exactly_until_it_is_over() {
    each_position(|_, position| {
        assert_eq!(
            legal_moves(position).is_empty(),
            position.outcome().is_some(),
            "{}",
            position.notation()
        );
    });
}

#[portable_test]
fn a_refused_move_changes_nothing() {
    each_position(|game, position| {
        let mut copy = position.duplicate();
        for nonsense in ["", "banana", "99,99", "-1", "é", "4294967296", "x", "1-", "0"] {
            assert!(copy.play(nonsense).is_err(), "{} took {nonsense:?}", game.info.id);
        }
        assert_eq!(copy.notation(), position.notation());
    });
}

#[portable_test]
fn a_damaged_position_never_panics() {
    each_position(|game, position| {
        let notation: Vec<char> = position.notation().chars().collect();
        let random = &mut Random::new(crate::contracts::stable_hash(&position.notation()));
        for intruder in "é9/ :,K-X0".chars() {
            let mut damaged = notation.clone();
            damaged[random.below(notation.len())] = intruder;
            damaged.truncate(1 + random.below(2 * notation.len()));
            match game.resume(&Options::default(), &String::from_iter(damaged)) {
                Ok(read) => {
                    assert!(scene(&*read, &Draft::new(), Side::First).targets().count() > 0)
                }
                Err(error) => assert!(error.to_string().ends_with('.'), "{error}"),
            }
        }
    });
}

#[portable_test]
fn every_legal_move_and_no_other_can_be_pressed() {
    each_position(|_, position| {
        if position.forced_move().is_none() {
            let [pressable, legal] =
                [pressable_moves(position), legal_moves(position)].map(|mut moves| {
                    moves.sort();
                    moves.dedup();
                    moves
                });
            assert_eq!(pressable, legal, "{}", position.notation());
        }
    });
}

#[portable_test]
fn targets_are_labelled_and_lie_apart_on_the_board() {
    each_position(|game, position| {
        for bottom in Side::BOTH {
            let scene = scene(position, &Draft::new(), bottom);
            let targets: Vec<_> = scene.targets().collect();
            for (index, target) in targets.iter().enumerate() {
                let area = target.area.inset(0.001);
                assert!(
                    target.label.to_string().len() > target.name.len(),
                    "{}: {}",
                    game.info.id,
                    target.name
                );
                assert!(area.x >= 0.0 && area.x + area.width <= scene.width);
                assert!(area.y >= 0.0 && area.y + area.height <= scene.height);
                for other in &targets[..index] {
                    let is_left = other.area.x + other.area.width <= area.x;
                    let is_above = other.area.y + other.area.height <= area.y;
                    assert!(
                        other.name != target.name && (is_left || is_above),
                        "{target:?} {other:?}"
                    );
                }
            }
        }
    });
}

#[portable_test]
fn every_move_is_told_and_its_motion_is_short() {
    each_position(|_, position| {
        if let Some(chosen) = legal_moves(position).first() {
            let mut next = position.duplicate();
            next.play(chosen).unwrap();
            assert!(next.narration().unwrap().text.to_string().ends_with('.'));
            assert!(scene(&*next, &Draft::new(), Side::First).duration() <= 1500.0);
        }
    });
}

#[portable_test]
fn the_search_agrees_with_plain_negamax() {
    each_position(|_, position| {
        for depth in 1..=if legal_moves(position).len() > 16 { 3 } else { 5 } {
            let (searched, plain) = position.engine().unwrap().values_by_both_searches(depth);
            assert_eq!(searched, plain, "{} to depth {depth}", position.notation());
        }
    });
}

#[portable_test]
fn every_level_of_both_engines_plays_legally_with_no_time_and_repeats_itself() {
    let check = |position: &dyn Position| {
        for level in (1..=6).map(Strategy::Level) {
            let advise = || position.engine().unwrap().advise(level, &|| true, &mut Random::new(7));
            let advice = advise();
            match &advice {
                Some(advice) => assert!(legal_moves(position).contains(&advice.choice)),
                None => assert!(position.outcome().is_some()),
            }
            assert_eq!(advice, advise());
        }
    };
    with_each_engine(|| {
        for game in two_player_games() {
            check(&*game.begin(&Options::default(), "start", &mut Random::new(0)).unwrap());
        }
        each_position(|_, position| {
            if crate::contracts::stable_hash(&position.notation()).is_multiple_of(16) {
                check(position);
            }
        });
    });
}

#[portable_test]
fn level_4_of_both_engines_beats_random_moves() {
    with_each_engine(|| {
        for game in two_player_games() {
            let wins = (0..4).filter(|&seed| {
                let random = &mut Random::new(seed);
                let mut position = game.begin(&Options::default(), "start", random).unwrap();
                while let Some(mut chosen) = random.pick(&legal_moves(&*position)).cloned() {
                    if position.to_move() == Side::First {
                        let engine = position.engine().unwrap();
                        chosen =
                            engine.advise(Strategy::Level(4), &|| false, random).unwrap().choice;
                    }
                    position.play(&chosen).unwrap();
                }
                position.outcome().unwrap().verdict.winner() == Some(Side::First)
            });
            assert!(wins.count() >= 3, "{}", game.info.id);
        }
    });
}

#[portable_test]
fn alpha_beta_chooses_as_minimax_does() {
    each_position(|_, position| {
        let depth = if legal_moves(position).len() > 16 { 2 } else { 4 };
        let [plain, pruned, ordered] =
            [Method::Minimax, Method::AlphaBeta, Method::OrderedAlphaBeta].map(|method| {
                let strategy = Strategy::LookAhead(depth, method);
                position.engine().unwrap().advise(strategy, &|| false, &mut Random::new(1))
            });
        assert!(plain == pruned && plain == ordered, "{}", position.notation());
    });
}

#[portable_test]
fn analysis_values_every_move_on_a_cell_even_with_no_time() {
    each_position(|game, position| {
        if !crate::contracts::stable_hash(&position.notation()).is_multiple_of(8) {
            return;
        }
        let report = position.engine().unwrap().analyst().report(&|| true, &|| true);
        let scene = scene(position, &Draft::new(), Side::First);
        let mut valued = Vec::new();
        for appraisal in &report.moves {
            let is_shown = scene.targets().any(|target| target.name == appraisal.cell);
            let is_pass = position.forced_move().is_some();
            assert!(is_shown || is_pass, "Analysis::cell names no target: {appraisal:?}");
            valued.push(appraisal.choice.clone());
        }
        assert_eq!(report.line.first(), valued.first());
        let mut legal = legal_moves(position);
        legal.sort();
        valued.sort();
        assert_eq!(valued, legal, "{}", game.info.id);
        assert!(report.moves.is_sorted_by(|one, next| one.value >= next.value));
        let mut followed = position.duplicate();
        assert!(report.line.iter().all(|text| followed.play(text).is_ok()));
    });
}
