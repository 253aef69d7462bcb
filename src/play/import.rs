//! Finds the games in a text: records, and whatever else the game reads.

use super::{Session, record};
use crate::game::text::quote;
use crate::game::{Options, Pending, Result, Transcript, refuse};
use crate::games::Game;

/// One game of a file. A bad one says where it is, and does not stop the others.
pub struct Imported {
    pub title: Option<String>,
    pub recorded_result: Option<String>,
    pub session: Result<Session>,
}

/// Reads [`plain`](crate::game::text::plain) text, one game at a time.
pub fn import<'a>(
    game: &'static Game,
    options: &'a Options,
    start: &'a str,
    text: &'a str,
) -> impl Iterator<Item = Imported> + 'a {
    let found = passages(text).flat_map(move |passage| -> Box<dyn Iterator<Item = _>> {
        if passage.is_record {
            let session = Session::from_record(passage.text);
            return Box::new(
                [(passage.line, Imported { title: None, recorded_result: None, session })]
                    .into_iter(),
            );
        }
        Box::new((game.read_games)(passage.text).map(move |(line, transcript)| {
            (passage.line + line - 1, replay(game, options, start, transcript))
        }))
    });

    let mut lines = (1..).zip(text.lines()).peekable();
    (1..).zip(found).map(move |(number, (line, imported)): (usize, (usize, Imported))| {
        let session = imported.session.map_err(|error| {
            while lines.next_if(|&(passed, _)| passed < line).is_some() {}
            let excerpt = quote(lines.peek().map_or("", |(_, text)| text.trim()));
            error.at(format_args!("Game {number}, line {line}, {excerpt}"))
        });
        Imported { session, ..imported }
    })
}

fn replay(
    game: &'static Game,
    options: &Options,
    start: &str,
    transcript: Result<Transcript>,
) -> Imported {
    let session = transcript.as_ref().map_err(Clone::clone).and_then(|transcript| {
        let start = transcript.start.as_deref().unwrap_or(start);
        let mut session = Session::begin(game, options.clone(), start, 0)?;
        if session.pending() == Some(Pending::Deal)
            || session.pending() == Some(Pending::DealAtFirstMove)
        {
            refuse!("Moves need a puzzle to be played on: give its start too.");
        }
        session.play_all(&transcript.moves)?;
        Ok(session)
    });
    let Transcript { title, recorded_result, .. } = transcript.unwrap_or_default();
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
        let (line, mut length) = (next_line, last.len());
        next_line += 1;
        for following in lines {
            if record::opens(following) || is_record && record::closes(last) {
                break;
            }
            (last, length, next_line) = (following, length + following.len(), next_line + 1);
        }
        let text;
        (text, rest) = rest.split_at(length);
        Some(Passage { line, is_record, text })
    })
}
