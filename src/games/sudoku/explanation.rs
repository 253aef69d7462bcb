//! Puts the solver's steps in words, for hints and for `boardlet explain`.

use super::exact;
use super::grid::{self, FIRST_BOX, FIRST_COLUMN, Grid, HOUSES, bit, members};
use super::logic::{
    self, Candidate, Candidates, Claim, Difficulty, Link, Pattern, Step, Technique, extent,
};
use super::words::{cell_names, digit_names, house_name};
use crate::contracts::{ExplainedStep, Explanation, Label, Message, Result, message};

/// A sentence that named more cells than this would not fit under the board.
const MOST_CELLS_NAMED: u32 = 3;
/// About how many characters it takes to state a claim about one, two or three cells.
const CLAIM_WIDTHS: [usize; 3] = [11, 19, 25];
/// A chain whose claims would take more is told by its ends. The board shows the rest.
const WIDEST_CHAIN: usize = 67;

pub fn explain(clues: &Grid) -> Result<Explanation> {
    let solution = *exact::solve(clues)?.unique()?;
    let write = |sign: char, &Candidate { cell, digit }: &Candidate| {
        format!("{}{sign}{digit}", grid::name(cell))
    };
    let mut board = Candidates::new(clues, true);
    let mut steps = Vec::new();
    let mut hardest = Difficulty::Easy;
    while !board.is_solved() {
        let (difficulty, step) = logic::next_step(&board, Difficulty::Expert)
            .unwrap_or_else(|| (Difficulty::Expert, logic::trial(&board, &solution)));
        steps.push(ExplainedStep {
            technique: technique_name(&step.pattern),
            text: describe(&step),
            place: step.placed.iter().map(|placed| write('=', placed)).collect(),
            eliminate: step.ruled_out.iter().map(|gone| write('-', gone)).collect(),
        });
        hardest = hardest.max(difficulty);
        board.apply(&step);
    }
    Ok(Explanation { difficulty: hardest.id(), steps })
}

/// Why a step works, and then what it rules out.
pub fn describe(step: &Step) -> Message {
    let mut sentences = vec![reason(&step.pattern)];
    if step.placed.is_none() {
        let (cells, digits) = extent(&step.ruled_out);
        let count = cells.count_ones();
        let digits = Message::or(digit_names(digits));
        sentences.push(if count > MOST_CELLS_NAMED {
            message!("sudoku-so-marked-cells", count, digits)
        } else {
            message!("sudoku-so-cells", cells = Message::and(cell_names(cells)), digits)
        });
    }
    Message::sentences(sentences)
}

fn reason(pattern: &Pattern) -> Message {
    let all_cells = |cells| Message::and(cell_names(cells));
    let all_digits = |digits| Message::and(digit_names(digits));
    let any_digit = |digits| Message::or(digit_names(digits));
    let first_house = members(pattern.houses.into()).next().unwrap_or(0);
    let house = house_name(first_house);
    let cells = all_cells(pattern.cells);
    let digits = all_digits(pattern.digits);
    let size = pattern.digits.count_ones();
    match pattern.technique {
        Technique::HiddenSingle => {
            message!("sudoku-why-hidden-single", house, digit = digits, cell = cells)
        }
        Technique::NakedSingle { is_direct } => {
            message!("sudoku-why-naked-single", cell = cells, digit = digits, is_direct)
        }
        Technique::Trial { is_unique, others } => {
            let others = any_digit(others);
            message!("sudoku-why-trial", cell = cells, digit = digits, others, is_unique)
        }
        Technique::LockedCandidates { within } => {
            message!("sudoku-why-locked", house, digit = digits, within = house_name(within))
        }
        Technique::NakedSubset { house } => {
            message!("sudoku-why-naked-subset", size, cells, digits, house = house_name(house))
        }
        Technique::HiddenSubset => message!("sudoku-why-hidden-subset", size, house, digits, cells),
        Technique::Fish { crossing } => {
            let in_rows = first_house < FIRST_COLUMN;
            // Lines are numbered 1 to 9, so a set of them is written like a set of digits.
            let lines = all_digits((pattern.houses >> (first_house / 9 * 9)) as u16);
            let size = crossing.count_ones();
            let crossing = all_digits(crossing);
            message!("sudoku-why-fish", size, in_rows, lines, digit = digits, crossing)
        }
        Technique::Wing { pivot, options, holders, shared } => {
            let size = holders.count_ones();
            let pivot = grid::name(pivot);
            let options = any_digit(options);
            let digit = any_digit(shared);
            message!("sudoku-why-wing", size, pivot, options, cells = all_cells(holders), digit)
        }
        Technique::WWing { wings, digit } => {
            let other = any_digit(pattern.digits ^ bit(digit));
            message!("sudoku-why-w-wing", wings = all_cells(wings), digit, house, other)
        }
        Technique::UniqueRectangle { kind, pair, needed } => {
            let pair = all_digits(pair);
            message!("sudoku-why-rectangle", kind, pair, cells, digit = any_digit(needed), house)
        }
        Technique::Chain(ref chain) => {
            let title = message!("sudoku-chain-title", technique = chain_name(chain).0);
            two_house_reason(&title, chain).unwrap_or_else(|| chain_reason(&title, chain))
        }
    }
}

/// Two links on one digit are easier to see as two houses that compete for a third.
fn two_house_reason(title: &Message, chain: &[Link]) -> Option<Message> {
    let [one, other] = chain else { return None };
    let inner = one.to.cells | other.from.cells;
    let ends = one.from.cells | other.to.cells;
    let shared = house_name(HOUSES.iter().position(|house| (inner | ends) & house == inner)?);
    let (first, second) = (house_name(one.house?), house_name(other.house?));
    let cells = Message::or(cell_names(ends));
    let digit = one.to.digit;
    (digit == other.from.digit)
        .then(|| message!("sudoku-why-two-houses", title, first, second, digit, shared, cells))
}

fn chain_reason(title: &Message, chain: &[Link]) -> Message {
    let state = |claim: Claim| {
        message!("sudoku-claim", cells = Message::or(cell_names(claim.cells)), digit = claim.digit)
    };
    let width = |claim: Claim| CLAIM_WIDTHS[claim.cells.count_ones() as usize - 1];
    let first = state(chain[0].from);
    let last = state(chain[chain.len() - 1].to);
    let mut between = Vec::new();
    let mut total_width = width(chain[0].from);
    for link in &chain[..chain.len() - 1] {
        between.push(state(link.to));
        total_width += width(link.to);
    }
    if total_width > WIDEST_CHAIN {
        return message!("sudoku-why-long-chain", title, first, count = chain.len(), last);
    }
    message!("sudoku-why-chain", title, first, between = Message::commas(between), last)
}

pub fn technique_name(pattern: &Pattern) -> Label {
    match (&pattern.technique, pattern.digits.count_ones()) {
        (Technique::HiddenSingle, _) => Label("sudoku-hidden-single"),
        (Technique::NakedSingle { .. }, _) => Label("sudoku-naked-single"),
        (Technique::Trial { .. }, _) => Label("sudoku-trial"),
        (Technique::LockedCandidates { .. }, _) => Label("sudoku-locked-candidates"),
        (Technique::NakedSubset { .. }, 2) => Label("sudoku-naked-pair"),
        (Technique::NakedSubset { .. }, 3) => Label("sudoku-naked-triple"),
        (Technique::NakedSubset { .. }, _) => Label("sudoku-naked-quad"),
        (Technique::HiddenSubset, 2) => Label("sudoku-hidden-pair"),
        (Technique::HiddenSubset, 3) => Label("sudoku-hidden-triple"),
        (Technique::HiddenSubset, _) => Label("sudoku-hidden-quad"),
        (Technique::Fish { crossing }, _) => match crossing.count_ones() {
            2 => Label("sudoku-x-wing"),
            3 => Label("sudoku-swordfish"),
            _ => Label("sudoku-jellyfish"),
        },
        (Technique::Wing { holders, .. }, _) if holders.count_ones() == 2 => {
            Label("sudoku-xy-wing")
        }
        (Technique::Wing { .. }, _) => Label("sudoku-xyz-wing"),
        (Technique::WWing { .. }, _) => Label("sudoku-w-wing"),
        (Technique::UniqueRectangle { .. }, _) => Label("sudoku-unique-rectangle"),
        (Technique::Chain(chain), _) => chain_name(chain),
    }
}

fn chain_name(chain: &[Link]) -> Label {
    let digit = chain[0].from.digit;
    let is_one_digit = chain.iter().all(|link| link.from.digit == digit && link.to.digit == digit);
    let is_grouped = |link: &Link| !link.from.is_single() || !link.to.is_single();
    let is_in_box = |link: &Link| link.house >= Some(FIRST_BOX);
    let direction = |link: &Link| link.house.map(|house| house / 9);
    match chain {
        [one, other] if is_one_digit => {
            if chain.iter().any(|link| is_in_box(link) && is_grouped(link)) {
                Label("sudoku-empty-rectangle")
            } else if chain.iter().any(is_in_box) {
                Label("sudoku-turbot-fish")
            } else if direction(one) != direction(other) {
                Label("sudoku-two-string-kite")
            } else if chain.iter().any(is_grouped) {
                Label("sudoku-finned-x-wing")
            } else {
                Label("sudoku-skyscraper")
            }
        }
        _ if is_one_digit => Label("sudoku-x-chain"),
        _ if chain.iter().all(|link| link.house.is_none()) => Label("sudoku-xy-chain"),
        _ => Label("sudoku-alternating-chain"),
    }
}
