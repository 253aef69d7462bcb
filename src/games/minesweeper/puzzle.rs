use super::field::{Cell, Field};
use super::generator::generate;
use super::hint::{cell_to_open, hint};
use super::odds::Odds;
use super::rules::{Minesweeper, Move};
use super::settings::Settings;
use crate::contracts::{Budget, Hint, Options, Pending, Puzzle, Random, Result, Rules};

impl Puzzle for Minesweeper {
    type Visible = Field;

    fn visible(&self) -> &Field {
        &self.field
    }

    fn read_visible(options: &Options, position: &str) -> Result<Field> {
        if position.eq_ignore_ascii_case("start") {
            return Field::read(&Self::opening(options, &mut Random::new(0))?);
        }
        Field::read(position)
    }

    fn deal(options: &Options, first: Option<Move>, random: &mut Random) -> Result<String> {
        Ok(generate(Settings::read(options)?, first.map(Move::cell), random)?.start())
    }

    fn deal_to_fit(
        &self,
        options: &Options,
        first: Option<Move>,
        random: &mut Random,
    ) -> Result<String> {
        let settings = Settings::new(self.field.grid, self.field.mines, options)?;
        Ok(generate(settings, first.map(Move::cell), random)?.start())
    }

    fn pending(&self) -> Option<Pending> {
        self.layout.is_none().then_some(Pending::DealAtFirstMove)
    }

    fn needs_deal(&self, legal: Move) -> bool {
        matches!(legal, Move::Open(_))
    }

    fn hint(field: &Field, given: u32, budget: &mut Budget) -> Result<Hint> {
        hint(field, given, budget)
    }

    fn best_move(field: &Field, budget: &mut Budget) -> Result<String> {
        let cell = cell_to_open(field, &Odds::new(field, budget)?, budget)?;
        let is_flagged = field.cells[cell] == Cell::Flagged;
        Ok(if is_flagged { field.flag_move(cell) } else { field.grid.name(cell) })
    }

    /// Each cell's chance of a mine, with spaces between: `25%`, or `~25%` for an estimate.
    fn study(field: &Field, budget: &mut Budget) -> String {
        let mut study = String::new();
        if let Ok(odds) = Odds::new(field, budget) {
            for percent in field.grid.cells().map(|cell| odds.percent(cell)) {
                let is_sure = odds.is_exact || percent.is_multiple_of(100);
                study += &format!("{}{percent}% ", if is_sure { "" } else { "~" });
            }
        }
        study
    }
}
