//! A record as a file: plain or gzipped JSON, perhaps saved again by an editor.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use super::gunzip::Gunzip;
use super::json::{Json, Object};
use super::limits::{Excess, LARGEST_FILE};
use super::parse::{BadJson, parse};
use crate::gzip;

/// Above this size, a file is gzipped. Below it, it stays open to any text viewer.
const LARGEST_PLAIN: usize = 1 << 20;

/// Why a file is no record.
#[derive(Debug, thiserror::Error)]
#[error("this is not a croupier record: {0}")]
pub struct Unreadable(String);

/// Reads as a stream, so that the file's text is never held beside what it says.
pub fn read(file: impl Read) -> Result<Object, Unreadable> {
    let mut file = file.take(LARGEST_FILE + 1);
    let mut start = Vec::new();
    (&mut file)
        .take(2)
        .read_to_end(&mut start)
        .map_err(unread)?;
    let bytes = start.as_slice().chain(&mut file);
    let json = match start[..] {
        [0x1f, 0x8b] => read_json(Gunzip::new(BufReader::new(bytes)), not_unpacked),
        _ => read_json(bytes, unread),
    };
    if file.limit() == 0 {
        return Err(Excess::File.into());
    }
    match json? {
        Json::Object(fields) if fields.has("game") || fields.has("hash") => Ok(fields),
        _ => Err(Unreadable(
            "it is JSON, but holds no game and no hash".into(),
        )),
    }
}

fn unread(cause: io::Error) -> Unreadable {
    Unreadable(format!("it cannot be read ({cause})"))
}

fn not_unpacked(cause: io::Error) -> Unreadable {
    match cause.downcast::<Excess>() {
        Ok(excess) => excess.into(),
        Err(cause) => Unreadable(format!("its gzip data is damaged ({cause})")),
    }
}

impl From<Excess> for Unreadable {
    fn from(excess: Excess) -> Self {
        Self(excess.into())
    }
}

fn read_json(bytes: impl Read, failed: fn(io::Error) -> Unreadable) -> Result<Json, Unreadable> {
    let mut text = Decoded {
        bytes: BufReader::new(bytes.take(LARGEST_FILE + 1)),
        // A byte order mark is honored, since Notepad and PowerShell add one.
        decoder: Some(UTF_8.new_decoder()),
        is_malformed: false,
    };
    let json = match parse(&mut text) {
        Ok(json) => Ok(json),
        Err(BadJson::Over(excess)) => return Err(excess.into()),
        Err(BadJson::Improper(cause)) if cause.is_io() => return Err(failed(cause.into())),
        Err(BadJson::Improper(cause)) => Err(cause),
    };
    // Damage further on is the better explanation of text that makes no sense.
    io::copy(&mut text, &mut io::sink()).map_err(failed)?;
    io::copy(&mut text.bytes, &mut io::sink()).map_err(failed)?;
    if text.bytes.get_ref().limit() == 0 {
        Err(Excess::File.into())
    } else if text.is_malformed {
        Err(Unreadable(
            "it is not UTF-8 text; use the file as the bot sent it".into(),
        ))
    } else {
        json.map_err(|cause| Unreadable(format!("it is not proper JSON ({cause})")))
    }
}

/// Bytes as UTF-8, up to the first that are malformed. It needs room for a whole character.
struct Decoded<R> {
    bytes: BufReader<R>,
    /// None once the text has ended.
    decoder: Option<Decoder>,
    is_malformed: bool,
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let bytes = self.bytes.fill_buf()?;
            let is_last = bytes.is_empty();
            let (result, read, written) =
                decoder.decode_to_utf8_without_replacement(bytes, text, is_last);
            self.bytes.consume(read);
            self.is_malformed = matches!(result, DecoderResult::Malformed(..));
            if self.is_malformed || is_last {
                self.decoder = None;
            }
            if written > 0 || result == DecoderResult::OutputFull {
                return Ok(written);
            }
        }
        Ok(0)
    }
}

/// A name and the bytes to send a record's `json` under.
pub fn pack(stem: &str, json: String) -> (String, Vec<u8>) {
    if json.len() <= LARGEST_PLAIN {
        return (format!("{stem}.json"), json.into_bytes());
    }
    (format!("{stem}.json.gz"), gzip::pack(json.as_bytes()))
}
