//! Which buttons there are, and which of them can be pressed.

use web_sys::HtmlElement;

use crate::web::app::App;
use crate::web::dom::Dom;

const FLAG_ICON: &str = "M5.5 21V4h13l-3 4.5 3 4.5h-13";
/// In a puzzle, a flag may mean something else.
const STOP_ICON: &str = "M12 3.5a8.5 8.5 0 1 0 .01 0M9.5 9.5h5v5h-5z";
const PAUSE_ICON: &str = "M8.5 5v14M15.5 5v14";
const PLAY_ICON: &str = "M8 5l11 7-11 7z";

pub fn render(card: &HtmlElement, app: &App) {
    let (table, attributes) = (&app.table, &app.attributes);
    let button = |action| card.find(&format!(":is(.toolbar, .steps) [data-action={action}]"));
    let (can_step_back, can_move) = (table.can_step_back(), table.person_to_move());
    let (is_watched, is_over) = (table.is_watched(), table.session().to_move().is_none());
    let (is_online, is_contested) = (app.online.is_some(), app.is_contested());
    let is_seated = is_online && table.only_person().is_some();
    // Where no person plays, the buttons for watching take the place of those for playing.
    for (action, is_shown, is_enabled) in [
        ("undo", true, if is_contested { is_seated } else { table.can_undo() }),
        ("redo", !is_watched && !is_online, table.can_redo()),
        ("hint", !is_watched && !is_online && attributes.hints, can_move),
        ("give-up", !is_watched, if is_online { is_seated && is_contested } else { can_move }),
        ("pause", is_watched, !is_over),
        ("step", is_watched && attributes.hints, !is_over),
        ("speed", is_watched && attributes.hints, true),
        (
            "new",
            true,
            if is_online { is_seated && !is_contested } else { !attributes.graded || is_over },
        ),
        ("first", true, can_step_back),
        ("back", true, can_step_back),
        ("forward", true, table.can_redo()),
        ("last", true, table.can_redo()),
    ] {
        let button = button(action);
        button.flag("hidden", !is_shown);
        // A button that is really disabled would drop the keyboard's focus.
        button.set_truth("aria-disabled", !is_enabled);
    }

    let is_puzzle = table.session().game().info.is_puzzle();
    let invite = card.find(".toolbar [data-panel=online]");
    for button in [&invite, &card.find(".invite")] {
        button.flag("hidden", is_puzzle || attributes.graded);
    }
    invite.flag("data-online", is_online);
    invite.find("span").set_text(if is_online { "Online" } else { "Invite" });
    card.find(".again").set_text(if is_online { "Rematch" } else { "Play again" });

    let give_up = match table.early_end() {
        Some(_) => ["End", "End early", FLAG_ICON],
        None if is_puzzle => ["Quit", "Quit this puzzle", STOP_ICON],
        None => ["Resign", "Resign", FLAG_ICON],
    };
    let pause = match table.computer_to_move() {
        true => ["Pause", "Pause", PAUSE_ICON],
        false => ["Play", "Play", PLAY_ICON],
    };
    let speed = app.pace().name;
    for (action, [word, label, icon]) in [
        ("give-up", give_up),
        ("pause", pause),
        ("speed", [speed, &format!("Speed: {speed}"), app.pace().icon]),
    ] {
        let button = button(action);
        button.find("span").set_text(word);
        button.set("aria-label", label);
        button.find("path").set("d", icon);
    }
}
