//! Finds the games in a text: records, and whatever else the game reads.

use super::{Session, Setup, record};
use crate::contracts::text::{line_quoter, printable};
use crate::contracts::{Message, Pending, Result, Transcript, message, refuse};

/// One game of a file. A bad one says where it is, and does not stop the others.
pub struct Imported {
    pub title: Option<Message>,
    pub recorded_result: Option<Message>,
    pub session: Result<Session>,
}

/// Reads [`plain`](crate::contracts::text::plain) text, one game at a time. Moves with no start of their
/// own follow those of `setup`.
pub fn import<'a>(setup: &'a Setup, text: &'a str) -> impl Iterator<Item = Imported> + 'a {
    let found =
        passages(text).flat_map(move |passage| -> Box<dyn Iterator<Item = _>> {
            if passage.is_record {
                let session = Session::from_record(passage.text);
                return Box::new(
                    [(passage.line, Imported { title: None, recorded_result: None, session })]
                        .into_iter(),
                );
            }
            Box::new((setup.game.read_games)(passage.text).map(move |(line, transcript)| {
                (passage.line + line - 1, replay(setup, transcript))
            }))
        });

    let mut quote_line = line_quoter(text);
    (1..).zip(found).map(move |(number, (line, imported)): (usize, (usize, Imported))| {
        let session = imported.session.map_err(|error| {
            error.at(message!("place-game", number, line, excerpt = quote_line(line)))
        });
        Imported { session, ..imported }
    })
}

fn is_start(word: &str) -> bool {
    word.eq_ignore_ascii_case("start")
}

fn replay(setup: &Setup, transcript: Result<Transcript>) -> Imported {
    let session = transcript.as_ref().map_err(Clone::clone).and_then(|transcript| {
        let setup = match transcript.start.clone() {
            Some(start) => &Setup { start, moves: Vec::new(), ..setup.clone() },
            None => setup,
        };
        let mut session = setup.opening(0, true)?;
        let is_left_to_chance =
            !setup.has_start() && setup.seed.is_none() && setup.game.info.is_puzzle();
        if is_left_to_chance && session.pending() != Some(Pending::ComputersMove) {
            // A lone word, with no puzzle to be played on, may be a start that looks like a move.
            if let [word] = &transcript.moves[..]
                && let Ok(session) = Session::begin(setup.game, setup.options.clone(), word, 0)
                && !is_start(word)
            {
                return Ok(session);
            }
            refuse!("moves-need-puzzle");
        }
        session.play_all(&setup.moves)?;
        let names_start = transcript.moves.first().is_some_and(|first| is_start(first));
        session.play_all(&transcript.moves[usize::from(names_start)..])?;
        Ok(session)
    });
    let Transcript { title, players, recorded_result, .. } = transcript.unwrap_or_default();
    let title = match (title.as_deref().map(printable), players) {
        (Some(title), Some(players)) => Some(message!("title-with-players", title, players)),
        (title, players) => title.map(Message::verbatim).or(players),
    };
    Imported { title, recorded_result, session }
}

/// One record, which mail may have wrapped over several lines, or all that lies between two.
#[derive(Clone, Copy)]
struct Passage<'a> {
    line: usize,
    is_record: bool,
    text: &'a str,
}

fn passages(mut rest: &str) -> impl Iterator<Item = Passage<'_>> {
    let mut next_line = 1;
    std::iter::from_fn(move || {
        let mut lines = rest.split_inclusive('\n');
        let mut last = lines.next()?;
        let is_record = record::opens(last);
        let line = next_line;
        let mut length = last.len();
        next_line += 1;
        for following in lines {
            if record::opens(following) || is_record && record::closes(last) {
                break;
            }
            last = following;
            length += following.len();
            next_line += 1;
        }
        let text;
        (text, rest) = rest.split_at(length);
        Some(Passage { line, is_record, text })
    })
}
