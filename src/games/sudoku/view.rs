//! The keypad and the keys, and the words that tell a player what happened.

use super::drawing::Picture;
use super::grid::{self, Cell, bit};
use super::rules::Sudoku;
use super::sheet::{Move, Sheet};
use super::words::Term::{Count, InHouse, Numeral, Place};
use super::words::{Term, append, phrase, refusal};
use crate::contracts::{
    Gauge, Input, Narration, Result, Rules, Scene, SceneContext, Sound, Tool, UiState, View, refuse,
};

const NOTES: &str = "notes";
const ERASE: &str = "erase";
const FILL: &str = "fill";
const CHECK: &str = "check";
const REVEAL: &str = "reveal";

/// Each with its word, its label and its icon. The last two are help.
const TOOLS: [[&str; 4]; 5] = [
    [NOTES, "Notes", "Notes", "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"],
    [ERASE, "Erase", "Erase", "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5"],
    [
        FILL,
        "Fill",
        "Fill in all notes",
        "M3 3h18v18H3zM8 8h.1M12 8h.1M16 8h.1M8 12h.1M16 12h.1M8 16h.1M12 16h.1",
    ],
    [CHECK, "Check", "Check for wrong digits", "M4 13l5 5L20 6"],
    [
        REVEAL,
        "Reveal",
        "Reveal this cell",
        "M2 12q10-14 20 0q-10 14-20 0M12 9.5a2.5 2.5 0 1 0 .1 0",
    ],
];

impl View for Sudoku {
    fn scene(&self, context: &SceneContext<Self>) -> Scene {
        let ui = context.ui;
        let mistakes = if is_checking(ui) { self.mistakes() } else { 0 };
        let level = self.difficulty.map_or("-", |difficulty| difficulty.title());
        let mut scene = Picture::new(&self.sheet, context, mistakes).scene();
        scene.tools = self.tools(ui);
        scene.gauges = vec![
            Gauge { label: "Level", value: level.into() },
            Gauge {
                label: "Empty",
                value: phrase("%", &[Count(self.sheet.blanks().count_ones() as usize)]),
            },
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
            CHECK | REVEAL if !ui.may_help => refuse!("Help is off for this board."),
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
                let answer = self.allow(Move::Put(cell, self.solutions.unique()?[cell]))?;
                ui.was_helped = true;
                if self.sheet.grid[cell] == self.solutions.unique()?[cell] {
                    return Err(refusal("% is already right.", &[Place(cell)]));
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
        let (template, cell, digit) = match legal {
            Move::Put(cell, digit) => ("Put % in %", cell, digit),
            Move::Clear(cell) if self.sheet.grid[cell] == 0 => ("Cleared %", cell, 0),
            Move::Clear(cell) => ("Erased the % in %", cell, self.sheet.grid[cell]),
            Move::Note(cell, digit) if self.sheet.notes(cell) & bit(digit) == 0 => {
                ("Noted % in %", cell, digit)
            }
            Move::Note(cell, digit) => ("Removed the note % from %", cell, digit),
            Move::Fill => ("Noted every digit that fits", 0, 0),
        };
        let terms = [Numeral(digit), Place(cell)];
        let mut text = phrase(template, &terms[usize::from(digit == 0)..]);
        let (sequel, term, sound) = match legal {
            Move::Put(..) => consequence(&self.after(legal).sheet, cell),
            _ => (".", Count(0), Sound::Move),
        };
        append(&mut text, sequel, &[term]);
        Narration::new(text, sound)
    }

    fn remark(&self, ui: &UiState) -> Option<String> {
        let sheet = &self.sheet;
        let mistakes = self.mistakes().count_ones() as usize;
        let template = if !sheet.is_dealt() || sheet.is_solved() {
            return None;
        } else if let Some(flaw) = self.solutions.flaw() {
            flaw
        } else if is_checking(ui) {
            ["No mistakes so far.", "1 digit is wrong.", "% digits are wrong."][mistakes.min(2)]
        } else if sheet.blanks() == 0 {
            "The grid is full, but has conflicts."
        } else if *sheet == Sheet::new(sheet.clues) {
            "Fill each row, column and box with 1 to 9."
        } else {
            return None;
        };
        Some(phrase(template, &[Count(mistakes)]))
    }
}

impl Sudoku {
    fn tools(&self, ui: &UiState) -> Vec<Tool> {
        let (mut tools, conflicts) = (Vec::new(), self.sheet.conflicts());
        for digit in 1..10 {
            let left = 9 - (grid::holding(&self.sheet.grid, digit) & !conflicts).count_ones();
            let terms = [Numeral(digit), Count(left as usize)];
            let text = phrase("%", &terms);
            let mut key = Tool::new(0, &text, &text);
            key.label = phrase("%, % left", &terms);
            key.is_enabled = ui.can_move && left > 0;
            tools.push(key);
        }
        for &[name, word, label, icon] in &TOOLS {
            if ui.may_help || !matches!(name, CHECK | REVEAL) {
                let mut tool = Tool::new(1, name, word);
                (tool.label, tool.icon) = (label.into(), Some(icon));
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
        None => refuse!("Choose a cell first."),
    }
}

/// How the sentence about a new digit ends, and how it sounds.
fn consequence(after: &Sheet, cell: Cell) -> (&'static str, Term<'static>, Sound) {
    let finished = grid::members(after.finished_houses(cell).into()).next();
    match (grid::rival(&after.grid, cell), finished.filter(|_| !after.is_solved())) {
        (Some(rival), _) => (", in conflict with %.", Place(rival), Sound::Refusal),
        (None, Some(house)) => (", filling %.", InHouse(house), Sound::Capture),
        (None, None) => (".", Place(cell), Sound::Move),
    }
}
