//! What a hint points at. It travels from the worker to the scene as text.

use super::grid::Digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A house to look in.
    House,
    /// A digit or candidate that the reasoning rests on.
    Key,
    /// The next point along a chain.
    Link,
    Answer,
    RuledOut,
}

const ROLES: [Role; 5] = [Role::House, Role::Key, Role::Link, Role::Answer, Role::RuledOut];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub role: Role,
    /// A cell, or a house.
    pub place: usize,
    pub digit: Digit,
}

/// Adds a mark as three characters: its role, its place and its digit, each counted from `!`.
pub fn write(text: &mut String, role: Role, place: usize, digit: Digit) {
    for number in [role as u8, place as u8, digit] {
        text.push(char::from(b'!' + number));
    }
}

pub fn read(text: &str) -> Vec<Mark> {
    let mut marks = Vec::new();
    for code in text.as_bytes().chunks_exact(3) {
        let number = |index: usize| code[index].wrapping_sub(b'!');
        let place = usize::from(number(1));
        let digit = number(2);
        match ROLES.get(usize::from(number(0))) {
            Some(Role::House) if place >= 27 => {}
            Some(&role) if place < 81 && (1..=9).contains(&digit) => {
                marks.push(Mark { role, place, digit });
            }
            _ => {}
        }
    }
    marks
}
