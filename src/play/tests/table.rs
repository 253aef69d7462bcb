use crate::game::{Cue, Input, Side};
use crate::play::{Happening, Player, Reply, Setup, Table, Task, think};
use crate::portable_test;

fn table(attributes: &[(&str, &str)], players: [&str; 2]) -> Table {
    let lookup = |name: &str| {
        attributes.iter().find(|given| given.0 == name).map(|given| given.1.to_owned())
    };
    Table::new(Setup::read(&lookup).unwrap(), players.map(|player| player.parse().unwrap()), 1)
        .unwrap()
}

fn reply(table: &Table) -> Reply {
    think(&table.errand().unwrap(), &|| false).unwrap()
}

fn let_computer_move(table: &mut Table) {
    table.accept(Task::Move, reply(table)).unwrap();
}

#[portable_test]
fn a_late_answer_is_dropped_after_any_change() {
    let changes: [fn(&mut Table); 3] = [
        Table::undo,
        |table| table.new_game(table.session().options().clone(), 2).unwrap(),
        |table| table.seat(Side::Second, Player::Human),
    ];
    for change in changes {
        let mut table = table(&[("moves", "4,4")], ["human", "computer:1"]);
        let late = reply(&table);
        change(&mut table);
        let before = table.session().state();
        table.accept(Task::Move, late).unwrap();
        assert_eq!(table.session().state(), before);
    }
}

#[portable_test]
fn undo_and_redo_stop_at_the_persons_turns() {
    let mut table = table(&[], ["computer:1", "human"]);
    let_computer_move(&mut table);
    assert!(!table.can_undo());
    table.play("1,8").unwrap();
    let_computer_move(&mut table);
    table.undo();
    assert_eq!(table.session().moves().len(), 1);
    table.redo();
    assert_eq!(table.session().moves().len(), 3);
}

#[portable_test]
fn the_computer_waits_while_an_earlier_position_is_shown() {
    let mut table = table(&[("moves", "4,4 5,5")], ["human", "computer"]);
    table.step(false);
    assert_eq!(table.errand(), None);
    assert!(table.status().ends_with("O is next. Redo goes on."));
}

#[portable_test]
fn a_refusal_is_shown_and_sounded_and_changes_nothing() {
    let mut table = table(&[], ["human", "computer"]);
    table.take_happenings();
    table.input(Input::Press("1,1"));
    assert_eq!(table.status(), "1,1 is already taken by X.");
    assert_eq!(table.take_happenings(), [Happening::Sound(Cue::Refusal)]);

    table.input(Input::Press("7,6"));
    assert_eq!(table.status(), "X played 7,6 and took 2. O is thinking…");
    table.input(Input::Press("4,4"));
    assert_eq!(table.status(), "Not your turn. O is thinking…");
    assert_eq!(table.session().moves(), ["7,6"]);
}

#[portable_test]
fn the_end_says_who_won_by_how_much_and_sounds_as_the_person_feels() {
    for (players, cue) in [(["human", "computer"], Cue::Win), (["computer", "human"], Cue::Loss)] {
        let mut table = table(&[("moves", "7,6 3,3")], players);
        table.give_up().unwrap();
        assert_eq!(table.status(), "X ended the game. X wins by 2, 6 to 4.");
        assert!(table.take_happenings().contains(&Happening::Sound(cue)));
    }
}

#[portable_test]
fn a_new_game_returns_to_the_pages_position_unless_that_is_finished() {
    for (moves, expected) in [("7,6", 1), ("7,6 0,0", 0)] {
        let mut table = table(&[("moves", moves)], ["human", "human"]);
        table.new_game(table.session().options().clone(), 2).unwrap();
        assert_eq!(table.session().moves().len(), expected);
        assert!(!table.can_redo());
    }
}

#[portable_test]
fn a_graded_game_takes_nothing_back_and_stopping_resigns() {
    let mut table = table(&[("moves", "7,6 3,3")], ["human", "human"]);
    table.restrict(false, true);
    table.undo();
    table.seek(0);
    assert!(!table.can_undo() && table.ask_for_hint().is_err());
    table.play("(0, 0)").unwrap();
    assert_eq!(table.session().moves(), ["7,6", "3,3", "resign"]);
    assert_eq!(table.status(), "X resigned. O wins.");
}

#[portable_test]
fn nobody_resigns_for_the_computer() {
    let mut table = table(&[("moves", "7,6")], ["human", "computer"]);
    assert!(table.play("resign").unwrap_err().to_string().contains("for the computer"));
}

#[portable_test]
fn after_a_record_of_another_game_a_new_one_is_the_pages_again() {
    let mut table = table(&[("game", "tic-tac-toe")], ["human", "human"]);
    table.open(super::session("othello", &["f5"]), 0);
    table.new_game(table.session().options().clone(), 0).unwrap();
    assert_eq!(table.session().state().game, "tic-tac-toe");
}

#[portable_test]
fn games_vary_unless_a_seed_is_set() {
    let openings = |attributes| {
        let mut table = table(attributes, ["computer:1", "human"]);
        let choices = (0..8).map(|chance| {
            table.new_game(table.session().options().clone(), chance).unwrap();
            reply(&table).choice
        });
        choices.collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(openings(&[("seed", "week 3")]), 1);
    assert!(openings(&[]) > 1);
}
