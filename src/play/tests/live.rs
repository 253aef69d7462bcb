use crate::contracts::{Input, Side, Sound};
use crate::play::{GameEvent, LiveGame, Permissions, Player, Reply, Setup, think};
use crate::portable_test;

fn live(attributes: &[(&str, &str)], players: [&str; 2]) -> LiveGame {
    let lookup = |name: &str| {
        attributes.iter().find(|given| given.0 == name).map(|given| given.1.to_owned())
    };
    LiveGame::new(Setup::read(&lookup).unwrap(), players.map(|player| player.parse().unwrap()), 1)
        .unwrap()
}

fn reply(live: &LiveGame) -> Reply {
    think(&live.pending_request().unwrap(), &|| false).unwrap()
}

fn let_computer_move(live: &mut LiveGame) {
    live.accept(live.revision(), reply(live)).unwrap();
}

#[portable_test]
fn a_late_answer_is_dropped_after_any_change() {
    let changes: [fn(&mut LiveGame); 3] = [
        LiveGame::undo,
        |live| live.new_game(live.session().options().clone(), 2).unwrap(),
        |live| live.seat(Side::Second, Player::Human),
    ];
    for change in changes {
        let mut live = live(&[("moves", "4,4")], ["human", "computer:1"]);
        let (revision, late) = (live.revision(), reply(&live));
        change(&mut live);
        let before = live.session().state();
        live.accept(revision, late).unwrap();
        assert_eq!(live.session().state(), before);
    }
}

#[portable_test]
fn undo_and_redo_stop_at_the_persons_turns() {
    let mut live = live(&[], ["computer:1", "human"]);
    let_computer_move(&mut live);
    assert!(!live.can_undo());
    live.play("1,8").unwrap();
    let_computer_move(&mut live);
    live.undo();
    assert_eq!(live.session().moves().len(), 1);
    live.redo();
    assert_eq!(live.session().moves().len(), 3);
}

#[portable_test]
fn the_computer_waits_while_an_earlier_position_is_shown() {
    let mut live = live(&[("moves", "4,4 5,5")], ["human", "computer"]);
    live.step(false);
    assert_eq!(live.pending_request(), None);
    assert!(live.status().to_string().ends_with("O is next. Redo goes on."));
}

#[portable_test]
fn a_refusal_is_shown_and_sounded_and_changes_nothing() {
    let mut live = live(&[], ["human", "computer"]);
    live.take_events();
    live.input(Input::Press("1,1"));
    assert_eq!(live.status(), "1,1 is already taken by X.");
    assert_eq!(live.take_events(), [GameEvent::Sound(Sound::Refusal)]);

    live.input(Input::Press("7,6"));
    assert_eq!(live.status(), "X played 7,6 and took 2. O is thinking…");
    live.input(Input::Press("4,4"));
    assert_eq!(live.status(), "Not your turn. O is thinking…");
    assert_eq!(live.session().moves(), ["7,6"]);
}

#[portable_test]
fn the_end_says_who_won_by_how_much_and_sounds_as_the_person_feels() {
    for (players, sound) in
        [(["human", "computer"], Sound::Win), (["computer", "human"], Sound::Loss)]
    {
        let mut live = live(&[("moves", "7,6 3,3")], players);
        live.give_up().unwrap();
        assert_eq!(live.status(), "X ended the game. X wins by 2, 6 to 4.");
        assert!(live.take_events().contains(&GameEvent::Sound(sound)));
    }
}

#[portable_test]
fn a_new_game_returns_to_the_pages_position_unless_that_is_finished() {
    for (moves, expected) in [("7,6", 1), ("7,6 0,0", 0)] {
        let mut live = live(&[("moves", moves)], ["human", "human"]);
        live.new_game(live.session().options().clone(), 2).unwrap();
        assert_eq!(live.session().moves().len(), expected);
        assert!(!live.can_redo());
    }
}

#[portable_test]
fn a_graded_game_takes_nothing_back_and_stopping_resigns() {
    let mut live = live(&[("moves", "7,6 3,3")], ["human", "human"]);
    live.permit(Permissions::NONE);
    live.undo();
    live.seek(0);
    assert!(!live.can_undo() && live.hint_request().is_err());
    live.play("(0, 0)").unwrap();
    assert_eq!(live.session().moves(), ["7,6", "3,3", "resign"]);
    assert_eq!(live.status(), "X resigned. O wins.");
}

#[portable_test]
fn nobody_resigns_for_the_computer() {
    let mut live = live(&[("moves", "7,6")], ["human", "computer"]);
    assert!(live.play("resign").unwrap_err().to_string().contains("for the computer"));
}

#[portable_test]
fn after_a_record_of_another_game_a_new_one_is_the_pages_again() {
    let mut live = live(&[("game", "tic-tac-toe")], ["human", "human"]);
    live.open(super::session("othello", &["f5"]), 0);
    live.new_game(live.session().options().clone(), 0).unwrap();
    assert_eq!(live.session().state().game, "tic-tac-toe");
}

#[portable_test]
fn games_vary_unless_a_seed_is_set() {
    let openings = |attributes| {
        let mut live = live(attributes, ["computer:1", "human"]);
        let choices = (0..8).map(|chance| {
            live.new_game(live.session().options().clone(), chance).unwrap();
            format!("{:?}", reply(&live))
        });
        choices.collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(openings(&[("seed", "week 3")]), 1);
    assert!(openings(&[]) > 1);
}
