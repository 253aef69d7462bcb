//! The keypad and the keys, and the words that tell a player what happened.

use super::drawing::Picture;
use super::grid::{self, Cell, bit};
use super::rules::Sudoku;
use super::sheet::{Move, Sheet};
use super::words::house_name;
use crate::contracts::{
    Gauge, Input, Label, Message, Narration, Result, Rules, Scene, SceneContext, Sound, Tool,
    UiState, View, message, refuse,
};

const NOTES: &str = "notes";
const ERASE: &str = "erase";
const FILL: &str = "fill";
const CHECK: &str = "check";
const REVEAL: &str = "reveal";

/// Each with its name, its text and its icon. The last two are help.
const TOOLS: [(&str, Label, &str); 5] = [
    (NOTES, Label("sudoku-notes"), "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"),
    (ERASE, Label("sudoku-erase"), "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5"),
    (
        FILL,
        Label("sudoku-fill"),
        "M3 3h18v18H3zM8 8h.1M12 8h.1M16 8h.1M8 12h.1M16 12h.1M8 16h.1M12 16h.1",
    ),
    (CHECK, Label("sudoku-check"), "M4 13l5 5L20 6"),
    (REVEAL, Label("sudoku-reveal"), "M2 12q10-14 20 0q-10 14-20 0M12 9.5a2.5 2.5 0 1 0 .1 0"),
];

impl View for Sudoku {
    fn scene(&self, context: &SceneContext<Self>) -> Scene {
        let ui = context.ui;
        let mistakes = if is_checking(ui) { self.mistakes() } else { 0 };
        let level = self.difficulty.map_or(Message::verbatim("-"), |level| level.title().into());
        let blanks = self.sheet.blanks().count_ones();
        let mut scene = Picture::new(&self.sheet, context, mistakes).scene();
        scene.tools = self.tools(ui);
        scene.gauges = vec![
            Gauge { label: Label("sudoku-level"), value: level },
            Gauge { label: Label("sudoku-empty"), value: Message::verbatim(blanks) },
        ];
        scene.keys = "1 2 3 4 5 6 7 8 9 0 backspace delete n";
        scene
    }

    fn respond(&self, ui: &mut UiState, input: Input) -> Result<Option<Move>> {
        // The switch outlasts a game, and helps in the next one too.
        ui.was_helped |= is_checking(ui);
        let (Input::Key(command) | Input::Tool(command)) = input else { return Ok(None) };
        let wanted = match command {
            NOTES | "n" => {
                ui.toggle(NOTES);
                return Ok(None);
            }
            CHECK | REVEAL if !ui.may_help => refuse!("sudoku-help-off"),
            CHECK => {
                if !ui.is_on(CHECK) {
                    self.solutions.unique()?;
                    ui.was_helped = true;
                }
                ui.toggle(CHECK);
                return Ok(None);
            }
            REVEAL => {
                let cell = chosen_cell(ui)?;
                let digit = self.solutions.unique()?[cell];
                let answer = self.allow(Move::Put(cell, digit))?;
                ui.was_helped = true;
                if self.sheet.grid[cell] == digit {
                    refuse!("sudoku-already-right", cell = grid::name(cell));
                }
                answer
            }
            FILL => Move::Fill,
            ERASE | "0" | "backspace" | "delete" => Move::Clear(chosen_cell(ui)?),
            _ => {
                let &[key @ b'1'..=b'9'] = command.as_bytes() else { return Ok(None) };
                let write = if ui.is_on(NOTES) { Move::Note } else { Move::Put };
                write(chosen_cell(ui)?, key - b'0')
            }
        };
        // A key that changes nothing should leave nothing to undo.
        let legal = self.allow(wanted)?;
        Ok((self.after(legal).sheet != self.sheet).then_some(legal))
    }

    fn narrate(&self, legal: Move) -> Narration {
        let sheet = &self.sheet;
        let (action, cell, digit) = match legal {
            Move::Put(cell, _) => return narrate_digit(&self.after(legal).sheet, cell),
            Move::Clear(cell) if sheet.grid[cell] == 0 => ("clear", cell, 0),
            Move::Clear(cell) => ("erase", cell, sheet.grid[cell]),
            Move::Note(cell, digit) if sheet.notes(cell) & bit(digit) == 0 => ("note", cell, digit),
            Move::Note(cell, digit) => ("unnote", cell, digit),
            Move::Fill => ("fill", 0, 0),
        };
        let text = message!("sudoku-edited", action, cell = grid::name(cell), digit);
        Narration::new(text, Sound::Move)
    }

    fn remark(&self, ui: &UiState) -> Option<Message> {
        let sheet = &self.sheet;
        if !sheet.is_dealt() || sheet.is_solved() {
            None
        } else if let Err(flaw) = self.solutions.unique() {
            Some(flaw.message())
        } else if is_checking(ui) {
            Some(message!("sudoku-mistakes", count = self.mistakes().count_ones()))
        } else if sheet.blanks() == 0 {
            Some(message!("sudoku-full"))
        } else {
            (*sheet == Sheet::new(sheet.clues)).then(|| message!("sudoku-goal"))
        }
    }
}

impl Sudoku {
    fn tools(&self, ui: &UiState) -> Vec<Tool> {
        let mut tools = Vec::new();
        let conflicts = self.sheet.conflicts();
        for digit in 1..10 {
            let left = 9 - (grid::holding(&self.sheet.grid, digit) & !conflicts).count_ones();
            let mut key = Tool::new(0, &digit.to_string(), Message::verbatim(digit));
            key.label = message!("sudoku-key", digit, left);
            key.is_enabled = ui.can_move && left > 0;
            tools.push(key);
        }
        for &(name, text, icon) in &TOOLS {
            if ui.may_help || !matches!(name, CHECK | REVEAL) {
                let mut tool = Tool::new(1, name, text.into());
                tool.label = message!("sudoku-tool-described", tool = name);
                tool.icon = Some(icon);
                tool.is_on = matches!(name, NOTES | CHECK).then(|| ui.is_on(name));
                tool.is_enabled = ui.can_move;
                tools.push(tool);
            }
        }
        tools
    }
}

fn is_checking(ui: &UiState) -> bool {
    ui.may_help && ui.is_on(CHECK)
}

fn chosen_cell(ui: &UiState) -> Result<Cell> {
    match ui.cursor.as_ref().and_then(|name| grid::named(name.as_bytes())) {
        Some(cell) => Ok(cell),
        None => refuse!("sudoku-no-cell-chosen"),
    }
}

/// Tells of the digit that has just been put in `cell`, and of any conflict or full house.
fn narrate_digit(after: &Sheet, cell: Cell) -> Narration {
    let finished = grid::members(after.finished_houses(cell).into()).next();
    let (effect, other, sound) = match (grid::conflicting_peer(&after.grid, cell), finished) {
        (Some(peer), _) => ("conflict", Message::verbatim(grid::name(peer)), Sound::Refusal),
        (None, Some(house)) if !after.is_solved() => ("fills", house_name(house), Sound::Capture),
        _ => ("none", Message::verbatim(""), Sound::Move),
    };
    let digit = after.grid[cell];
    Narration::new(message!("sudoku-put", digit, cell = grid::name(cell), effect, other), sound)
}
