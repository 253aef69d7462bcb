//! Chains of strong links, each of which ends on a claim that excludes the start of the next.
//! If a chain's first claim is false then its last is true, so whatever both exclude can go.

use super::links::{self, Claim, Link};
use super::{Candidate, Candidates, Pattern, Step};
use crate::games::sudoku::grid::{Cells, Digits, FIRST_BOX, HOUSES, members};
use crate::games::sudoku::words::Term::{AnyCell, Count, InHouse, Numeral};
use crate::games::sudoku::words::{append, phrase};

/// Longer chains than this are rare, and no help to a person.
const MOST_LINKS: usize = 16;
/// A chain whose words would run longer is told by its ends; the board shows the rest.
const LONGEST_TELLING: usize = 82;

/// Skyscrapers, kites and their kin: two links on one digit.
pub fn single_digit_pattern(board: &Candidates) -> Option<Step> {
    (1..10).find_map(|digit| {
        let mut links = Vec::new();
        links::add_from_houses(&mut links, board, digit);
        shortest(board, &links, 2)
    })
}

pub fn alternating(board: &Candidates) -> Option<Step> {
    let mut links = Vec::new();
    links::add_from_cells(&mut links, board);
    for digit in 1..10 {
        links::add_from_houses(&mut links, board, digit);
    }
    shortest(board, &links, MOST_LINKS)
}

/// Searches breadth first from each link, only ever for a chain shorter than the best so far.
fn shortest(board: &Candidates, links: &[Link], mut most_links: usize) -> Option<Step> {
    // The links that can follow link `n` are `followers[bounds[n]..bounds[n + 1]]`.
    let (mut followers, mut bounds) = (Vec::new(), vec![0]);
    for link in links {
        for (index, next) in links.iter().enumerate() {
            if link.to.excludes(&next.from) {
                followers.push(index);
            }
        }
        bounds.push(followers.len());
    }

    let mut best = None;
    for start in 0..links.len() {
        // For each link, how long the chain to it is (0 if there is none), and the link before it.
        let (mut lengths, mut parents) = (vec![0; links.len()], vec![0; links.len()]);
        let (mut queue, mut head) = (vec![start], 0);
        lengths[start] = 1;
        while let Some(&end) = queue.get(head).filter(|&&end| lengths[end] <= most_links) {
            if let Some((cells, digits)) = links[start].from.excluded_with(&links[end].to)
                && !board.among(cells, digits).is_empty()
            {
                let (mut path, mut link) = ([&links[end]; MOST_LINKS], end);
                let chain = &mut path[..lengths[end]];
                for place in chain.iter_mut().rev() {
                    (*place, link) = (&links[link], parents[link]);
                }
                (best, most_links) = (conclude(board, chain, cells, digits), lengths[end] - 1);
            }
            for &next in &followers[bounds[end]..bounds[end + 1]] {
                if lengths[next] == 0 {
                    (lengths[next], parents[next]) = (lengths[end] + 1, end);
                    queue.push(next);
                }
            }
            head += 1;
        }
    }
    best
}

fn conclude(board: &Candidates, chain: &[&Link], cells: Cells, digits: Digits) -> Option<Step> {
    let reason = &tell_pattern(chain).unwrap_or_else(|| tell_links(chain));
    let technique = technique(chain);
    let pattern = Pattern { technique, cells: 0, digits: 0, houses: 0, reason, terms: &[] };
    let mut step = pattern.rule_out(board, cells, digits)?;
    for link in chain {
        for claim in &[&link.from, &link.to] {
            for cell in members(claim.cells) {
                step.keys.push(Candidate { cell, digit: claim.digit });
            }
            step.chain.push(claim.anchor());
        }
        step.houses |= link.house.map_or(0, |house| 1 << house);
    }
    Some(step)
}

/// Two links on one digit are easier to see as two houses that compete for a third.
fn tell_pattern(chain: &[&Link]) -> Option<String> {
    let [one, other] = chain else { return None };
    let (inner, ends) = (one.to.cells | other.from.cells, one.from.cells | other.to.cells);
    let shared = HOUSES.iter().position(|house| (inner | ends) & house == inner)?;
    let (first, second, digit) = (one.house?, other.house?, one.to.digit);
    let terms = [InHouse(first), InHouse(second), Numeral(digit), InHouse(shared), AnyCell(ends)];
    let reason = "% and % cannot both have their % in %, so it is in %";
    (digit == other.from.digit).then(|| phrase(reason, &terms))
}

fn tell_links(chain: &[&Link]) -> String {
    let terms = |claim: &Claim| [AnyCell(claim.cells), Numeral(claim.digit)];
    let mut text = phrase("either % is %, or else ", &terms(&chain[0].from));
    let opening = text.len();
    for link in &chain[..chain.len() - 1] {
        append(&mut text, "% is %, ", &terms(&link.to));
    }
    if text.len() > LONGEST_TELLING {
        text.truncate(opening);
        append(&mut text, "% links follow, ", &[Count(chain.len())]);
    }
    append(&mut text, "and so % is %", &terms(&chain[chain.len() - 1].to));
    text
}

fn technique(chain: &[&Link]) -> &'static str {
    let digit = chain[0].from.digit;
    let is_one_digit = chain.iter().all(|link| link.from.digit == digit && link.to.digit == digit);
    let is_grouped = |link: &&Link| !link.from.is_single() || !link.to.is_single();
    match chain {
        [one, other] if is_one_digit => {
            let is_in_box = |link: &&Link| link.house >= Some(FIRST_BOX);
            let direction = |link: &Link| link.house.map(|house| house / 9);
            if chain.iter().any(|link| is_in_box(link) && is_grouped(link)) {
                "empty rectangle"
            } else if chain.iter().any(is_in_box) {
                "turbot fish"
            } else if direction(one) != direction(other) {
                "two-string kite"
            } else if chain.iter().any(is_grouped) {
                "finned X-wing"
            } else {
                "skyscraper"
            }
        }
        _ if is_one_digit => "X-chain",
        _ if chain.iter().all(|link| link.house.is_none()) => "XY-chain",
        _ => "alternating chain",
    }
}
