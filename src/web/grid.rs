//! A transparent element over each target. They take the pointer as well as the focus, so the
//! browser does the hit testing, and it stays right however the page is scrolled or scaled.

use web_sys::{Element, HtmlElement};

use super::dom::{Dom, decimal};
use crate::contracts::{Scene, Target};

pub struct Grid {
    element: HtmlElement,
    cells: Vec<(Target, HtmlElement)>,
    /// The one cell that Tab stops at.
    cursor: String,
}

impl Grid {
    pub fn new(element: HtmlElement) -> Self {
        Self { element, cells: Vec::new(), cursor: String::new() }
    }

    pub fn render(&mut self, scene: &Scene) {
        self.element.flag("data-alternate", scene.takes_alternate);
        let shown = self.cells.iter().map(|(target, _)| (&target.name, target.area));
        if !shown.eq(scene.targets().map(|target| (&target.name, target.area))) {
            return self.rebuild(scene);
        }
        for ((shown, cell), target) in self.cells.iter_mut().zip(scene.targets()) {
            if shown != target {
                describe(cell, target);
                shown.clone_from(target);
            }
        }
    }

    fn rebuild(&mut self, scene: &Scene) {
        let had_focus = self.element.holds_focus();
        self.element.clear();
        self.cells.clear();
        for targets in &scene.rows {
            let row = self.element.add("div", "");
            row.set("role", "row");
            self.cells.extend(
                targets.iter().map(|target| (target.clone(), add_cell(&row, target, scene))),
            );
        }
        let cursor =
            scene.targets().find(|target| target.name == self.cursor).or(scene.targets().next());
        self.remember(cursor.map_or("", |target| &target.name));
        if had_focus {
            self.focus();
        }
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    fn cursor_cell(&self) -> Option<&HtmlElement> {
        self.cells.iter().find(|(target, _)| target.name == self.cursor).map(|(_, cell)| cell)
    }

    pub fn remember(&mut self, name: &str) {
        self.cursor_cell().inspect(|cell| cell.set("tabindex", "-1"));
        name.clone_into(&mut self.cursor);
        self.cursor_cell().inspect(|cell| cell.set("tabindex", "0"));
    }

    pub fn focus(&self) {
        self.cursor_cell().inspect(|cell| cell.take_focus());
    }

    /// Whether the focus came by the keyboard.
    pub fn shows_focus(&self) -> bool {
        self.cursor_cell().is_some_and(|cell| cell.matches(":focus-visible") == Ok(true))
    }
}

fn add_cell(row: &Element, target: &Target, scene: &Scene) -> HtmlElement {
    let (cell, area) = (row.add("div", "cell"), target.area);
    cell.set("role", "gridcell");
    cell.set("data-cell", &target.name);
    cell.set("tabindex", "-1");
    let shares = [
        area.x / scene.width,
        area.y / scene.height,
        area.width / scene.width,
        area.height / scene.height,
    ];
    for (property, share) in ["left", "top", "width", "height"].into_iter().zip(shares) {
        cell.set_style(property, &(decimal(f64::from(share) * 100.0) + "%"));
    }
    describe(&cell, target);
    cell
}

fn describe(cell: &Element, target: &Target) {
    cell.set("aria-label", &target.label);
    cell.flag("data-playable", target.playable);
    cell.flag("data-draggable", target.draggable);
}

/// The cell that a key leads to from `cell`; `None` if it is not a key for moving.
pub fn neighbour(cell: &Element, key: &str) -> Option<Element> {
    let row = cell.parent_element()?;
    let column =
        std::iter::successors(cell.previous_element_sibling(), Element::previous_element_sibling)
            .count();
    let same_column = |row: Option<Element>| {
        let row = row?;
        row.children().item(column as u32).or_else(|| row.last_element_child())
    };
    let found = match key {
        "ArrowLeft" => cell.previous_element_sibling(),
        "ArrowRight" => cell.next_element_sibling(),
        "ArrowUp" => same_column(row.previous_element_sibling()),
        "ArrowDown" => same_column(row.next_element_sibling()),
        "Home" => row.first_element_child(),
        "End" => row.last_element_child(),
        "PageUp" => same_column(row.parent_element()?.first_element_child()),
        "PageDown" => same_column(row.parent_element()?.last_element_child()),
        _ => return None,
    };
    Some(found.unwrap_or_else(|| cell.clone()))
}
