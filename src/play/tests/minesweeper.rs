//! A board that is dealt at the first move.

use crate::play::Session;
use crate::portable_test;

#[portable_test]
fn the_first_click_opens_an_area_and_keeps_earlier_flags() {
    for (place, cell) in [(0, "r1c1"), (44, "r5c5"), (88, "r9c9")] {
        for no_guess in ["on", "off"] {
            let given = [("mines", "30"), ("no-guess", no_guess)];
            let mut session = Session::new("minesweeper", &given).unwrap();
            session.play("r1c9!").unwrap();
            session.play(cell).unwrap();
            let position = session.position().notation();
            assert_eq!((position.as_bytes()[place], position.as_bytes()[8]), (b'0', b'F'));
        }
    }
}

#[portable_test]
fn a_board_past_the_limit_is_refused() {
    let too_wide = Session::new("minesweeper", &[("columns", "101")]).unwrap_err();
    assert!(too_wide.to_string().contains("from 1 to 100"));
}
