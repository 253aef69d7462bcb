use super::rules::Adjacency;
use crate::game::{Options, Random, Reason, Rules, TwoPlayer, Verdict};
use crate::games::{Engine, Strategy};
use crate::portable_test;

fn options(given: &[(&str, &str)]) -> Options {
    crate::games::find("adjacency").unwrap().read_options(given).unwrap()
}

fn opening(given: &[(&str, &str)]) -> Adjacency {
    let options = options(given);
    Adjacency::begin(&options, &Adjacency::opening(&options, &mut Random::new(0)).unwrap()).unwrap()
}

fn play(game: Adjacency, moves: &str) -> Adjacency {
    moves.split(' ').fold(game, |game, text| game.after(game.read_move(text).unwrap()))
}

fn play_at_random(mut game: Adjacency, until_moves_left: u32, random: &mut Random) -> Adjacency {
    while game.moves_left > until_moves_left {
        game = game.after(*random.pick(&game.legal_moves()).unwrap());
    }
    game
}

/// The final margin for the side to move, by trying every order of moves.
fn margin_by_brute_force(game: &Adjacency) -> i32 {
    let margins =
        game.legal_moves().into_iter().map(|legal| -margin_by_brute_force(&game.after(legal)));
    margins.max().unwrap_or(crate::games::bits::margin(game.ours(), game.theirs()))
}

#[portable_test]
fn a_move_takes_its_neighbours_and_does_not_chain() {
    let game = play(opening(&[]), "6,7");
    assert!(game.notation().starts_with("______XO/_____XXO/________/"));
    assert_eq!(game.score(), Some([7, 2]));
}

#[portable_test]
fn orthogonal_capture_spares_the_diagonals() {
    let game = play(opening(&[("capture", "orthogonal")]), "6,7");
    assert!(game.notation().starts_with("______OO/_____XXO/"));
}

#[portable_test]
fn captures_do_not_wrap_round_the_edge() {
    assert_eq!(play(opening(&[]), "1,8 8,1").score(), Some([5, 5]));
}

#[portable_test]
fn rounds_end_the_game_by_the_rules() {
    let game = play(opening(&[("rounds", "2")]), "7,6 3,3 4,4");
    assert_eq!(game.outcome(), None);
    assert_eq!(play(game, "8,1").outcome().unwrap().reason, Reason::Rules);
}

#[portable_test]
fn a_position_from_a_game_of_rounds_knows_how_many_are_gone() {
    let rounds = options(&[("rounds", "2")]);
    let position = play(opening(&[]), "7,6 3,3 4,4").notation();
    assert_eq!(Adjacency::resume(&rounds, &position).unwrap().moves_left, 1);
    assert_eq!(Adjacency::begin(&rounds, &position).unwrap().moves_left, 4);
}

#[portable_test]
fn stopping_early_lets_the_score_stand() {
    let outcome = play(opening(&[]), "7,6 0,0").outcome().unwrap();
    assert_eq!((outcome.verdict, outcome.reason), (Verdict::First, Reason::Early));
}

#[portable_test]
fn refusals_name_their_cause() {
    let refusal = |text| opening(&[("size", "6")]).read_move(text).unwrap_err().to_string();
    assert_eq!(refusal("1,1"), "1,1 is already taken by X.");
    assert_eq!(refusal("7,1"), "7,1 is off the board. Columns and rows run from 1 to 6.");
    assert!(refusal("0,3").contains("off the board"));
    assert!(refusal("a,3").contains("\"a,3\" is not a move"));
}

#[portable_test]
fn a_start_sets_the_size_and_may_not_contradict_it() {
    let start = "..oo/--OO/x x _ _/XX__ o";
    assert_eq!(Adjacency::begin(&options(&[]), start).unwrap().notation(), "__OO/__OO/XX__/XX__ O");
    let error = Adjacency::begin(&options(&[("size", "5")]), start).unwrap_err();
    assert_eq!(error.to_string(), "That board is 4 by 4, but size is 5.");
}

#[portable_test]
fn the_solver_agrees_with_brute_force_under_every_option() {
    let random = &mut Random::new(1);
    let variants: [&[_]; 4] =
        [&[], &[("size", "5")], &[("capture", "orthogonal")], &[("size", "4"), ("rounds", "3")]];
    for (variant, moves_left) in
        variants.iter().flat_map(|variant| (0..=7).map(move |left| (variant, left)))
    {
        let game = play_at_random(opening(variant), moves_left, random);
        let solution = game.solve().unwrap();
        assert_eq!(solution.value, margin_by_brute_force(&game), "{}", game.notation());
        let kept =
            solution.best.map_or(solution.value, |best| -margin_by_brute_force(&game.after(best)));
        assert_eq!(kept, solution.value);
    }
}

#[portable_test]
fn small_boards_have_their_known_values() {
    assert_eq!(opening(&[("size", "4")]).solve().unwrap().value, -6);
    assert_eq!(opening(&[("size", "5")]).solve().unwrap().value, 11);
}

#[portable_test]
fn a_solve_that_is_too_deep_names_the_depth_that_is_not() {
    let error = opening(&[("rounds", "20")]).solve().unwrap_err().to_string();
    assert!(error.contains("8 moves ahead, not 40"), "{error}");
}

#[portable_test]
fn level_6_is_exact_from_22_empty_cells() {
    let random = &mut Random::new(2);
    let game = play_at_random(opening(&[]), 22, random);
    let choice = game.advise(Strategy::Level(6), &|| true, random).unwrap().choice;
    assert_eq!(-play(game, &choice).solve().unwrap().value, game.solve().unwrap().value);
}

#[portable_test]
fn level_6_never_loses_as_o_even_with_no_time_to_think() {
    let variants: [&[_]; 4] =
        [&[], &[("size", "6")], &[("capture", "orthogonal")], &[("rounds", "6")]];
    for (variant, opponent) in
        variants.iter().flat_map(|variant| [1, 3, 4].map(|level| (variant, level)))
    {
        let (mut game, random) = (opening(variant), &mut Random::new(opponent.into()));
        while let Some(advice) = game.advise(Strategy::Level(opponent), &|| false, random) {
            game = play(game, &advice.choice);
            game = play(game, &game.advise(Strategy::Level(6), &|| true, random).unwrap().choice);
        }
        assert_ne!(game.outcome().unwrap().verdict, Verdict::First, "{}", game.notation());
    }
}
