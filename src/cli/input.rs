//! The one place where bytes from a file or a pipe become lines of plain text.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::contracts::text::{check_length, plain};
use crate::contracts::{Error, Result};

const MOST_MEGABYTES: u64 = 64;
const BUFFER_BYTES: usize = 1 << 16;

/// Reads no further than it must, so that another program can converse through a pipe.
pub struct Lines {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    has_begun: bool,
    bytes_read: u64,
    limits_each_line: bool,
    after_carriage_return: bool,
}

impl Lines {
    /// No path, or `-`, means standard input.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let (name, reader): (_, Box<dyn Read>) = match path.filter(|path| *path != "-") {
            None => ("standard input".into(), Box::new(io::stdin().lock())),
            Some(path) => {
                let name = path.display().to_string();
                let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
                check_length(file.metadata().map_or(0, |metadata| metadata.len()), MOST_MEGABYTES)?;
                (name, Box::new(file))
            }
        };
        Ok(Self {
            name,
            reader: BufReader::with_capacity(BUFFER_BYTES, reader),
            has_begun: false,
            bytes_read: 0,
            limits_each_line: false,
            after_carriage_return: false,
        })
    }

    /// For a conversation, which may go on as long as it likes.
    pub fn without_total_limit(self) -> Self {
        Self { limits_each_line: true, ..self }
    }

    pub fn read_all(self) -> Result<String> {
        self.map(|line| Ok(line? + "\n")).collect()
    }

    /// Whether the next line is sure to come with no wait for input.
    pub fn has_line_ready(&self) -> bool {
        // The first byte may only complete the last line's CRLF.
        self.reader.buffer().get(1..).and_then(find_line_break).is_some()
    }

    /// The decoder waits for three bytes, so it is used only for what can be UTF-16: a text that
    /// opens with half a byte-order mark, or with a zero byte, which no other text has.
    fn decode_utf16(&mut self) -> io::Result<()> {
        let encoding = match self.reader.fill_buf()? {
            [0xfe | 0xff, ..] => None,
            [_, 0, ..] => Some(UTF_16LE),
            [0, _, ..] => Some(UTF_16BE),
            _ => return Ok(()),
        };
        let raw = std::mem::replace(&mut self.reader, BufReader::new(Box::new(io::empty())));
        let decoded = DecodeReaderBytesBuilder::new().encoding(encoding).build(raw);
        self.reader = BufReader::new(Box::new(decoded));
        Ok(())
    }

    /// The bytes up to a line break of any kind, or up to the limit.
    fn raw_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.decode_utf16()?;
        }
        if self.limits_each_line {
            self.bytes_read = 0;
        }
        let mut line = Vec::new();
        while self.bytes_read <= MOST_MEGABYTES << 20 {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let length = find_line_break(buffer).unwrap_or(buffer.len());
            let ending = buffer.get(length).copied();
            line.extend(&buffer[..length]);
            let used = length + usize::from(ending.is_some());
            self.reader.consume(used);
            self.bytes_read += used as u64;

            let completes_crlf = self.after_carriage_return && length == 0 && ending == Some(b'\n');
            self.after_carriage_return = ending == Some(b'\r');
            if ending.is_some() && !completes_crlf {
                break;
            }
        }
        Ok(Some(line))
    }
}

impl Iterator for Lines {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        let line = self.raw_line().map_err(|error| unreadable(&self.name, &error)).transpose()?;
        Some(line.and_then(|bytes| {
            check_length(self.bytes_read, MOST_MEGABYTES)?;
            Ok(match String::from_utf8(bytes) {
                Ok(text) if is_printable_ascii(&text) => text,
                Ok(text) => plain(&text),
                Err(error) => plain(&WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0),
            })
        }))
    }
}

fn find_line_break(bytes: &[u8]) -> Option<usize> {
    let is_break = |byte: &u8| matches!(byte, b'\r' | b'\n');
    // With no early exit, a block is tested as one vector.
    let is_unbroken =
        |block: &&[u8; 16]| !block.iter().fold(false, |any, byte| any | is_break(byte));
    let skipped = 16 * bytes.as_chunks().0.iter().take_while(is_unbroken).count();
    Some(skipped + bytes[skipped..].iter().position(is_break)?)
}

/// Such text is already [`plain`].
fn is_printable_ascii(text: &str) -> bool {
    text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'))
}

fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::untranslated(format!("Cannot read {name}: {error}"))
}
