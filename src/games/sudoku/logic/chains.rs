//! Alternating inference chains.
//!
//! A strong link joins two claims that cannot both be false. In a chain, the end of each link and
//! the start of the next cannot both be true. So if the first claim is false, the second is true,
//! the third false, and so on to the last, which is true. One end of the chain is therefore true,
//! and any candidate that clashes with both ends can go.

use super::links::{self, Link};
use super::{Candidates, Pattern, Step, Technique};

/// Longer chains than this are rare, and no help to a person.
const MOST_LINKS: usize = 16;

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
    let mut followers = Vec::new();
    let mut bounds = vec![0];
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
        let mut lengths = vec![0; links.len()];
        let mut parents = vec![0; links.len()];
        let mut queue = vec![start];
        let mut head = 0;
        lengths[start] = 1;
        while let Some(&end) = queue.get(head)
            && lengths[end] <= most_links
        {
            if let Some((cells, digits)) = links[start].from.excluded_with(&links[end].to)
                && !board.among(cells, digits).is_empty()
            {
                best =
                    trace_back(links, &parents, end, lengths[end]).rule_out(board, cells, digits);
                most_links = lengths[end] - 1;
            }
            for &next in &followers[bounds[end]..bounds[end + 1]] {
                if lengths[next] == 0 {
                    lengths[next] = lengths[end] + 1;
                    parents[next] = end;
                    queue.push(next);
                }
            }
            head += 1;
        }
    }
    best
}

/// The chain of `length` links that the search followed to the `last`.
fn trace_back(links: &[Link], parents: &[usize], mut last: usize, length: usize) -> Pattern {
    let mut chain = vec![links[last]; length];
    let mut houses = 0;
    for link in chain.iter_mut().rev() {
        *link = links[last];
        houses |= link.house.map_or(0, |house| 1 << house);
        last = parents[last];
    }
    Pattern { technique: Technique::Chain(chain), cells: 0, digits: 0, houses }
}
