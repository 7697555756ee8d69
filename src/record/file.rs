//! A record as a file: plain or gzipped JSON, perhaps saved again by an editor.

use std::io::{Read, Write};

use flate2::Compression;
use serde_json::{Map, Value};

/// More than the largest record that the limits on lists allow.
pub const LARGEST_FILE: u64 = 256 << 20;

/// Above this size, a file is gzipped. Below it, it stays open to any text viewer.
const LARGEST_PLAIN: usize = 1 << 20;

/// Why a file is no record.
#[derive(Debug, thiserror::Error)]
#[error("this is not a croupier record: {0}")]
pub struct Unreadable(String);

pub fn read(file: &[u8]) -> Result<Map<String, Value>, Unreadable> {
    let mut unpacked = Vec::new();
    let bytes = if file.starts_with(&[0x1f, 0x8b]) {
        flate2::read::GzDecoder::new(file)
            .take(LARGEST_FILE + 1)
            .read_to_end(&mut unpacked)
            .map_err(|cause| Unreadable(format!("its gzip data is damaged ({cause})")))?;
        &unpacked
    } else {
        file
    };
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(Unreadable(format!(
            "it is larger than {} MiB",
            LARGEST_FILE >> 20
        )));
    }
    // A byte order mark is honored, since Notepad and PowerShell add one.
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        return Err(Unreadable(
            "it is not UTF-8 text; use the file as the bot sent it".into(),
        ));
    }
    match serde_json::from_str(&text) {
        Ok(Value::Object(fields)) if fields.contains_key("game") || fields.contains_key("hash") => {
            Ok(fields)
        }
        Ok(_) => Err(Unreadable(
            "it is JSON, but holds no game and no hash".into(),
        )),
        Err(cause) => Err(Unreadable(format!("it is not JSON ({cause})"))),
    }
}

/// A name and the bytes to send a record's `json` under.
pub fn pack(stem: &str, json: String) -> (String, Vec<u8>) {
    if json.len() <= LARGEST_PLAIN {
        return (format!("{stem}.json"), json.into_bytes());
    }
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), Compression::new(3));
    let packed = packer
        .write_all(json.as_bytes())
        .and_then(|()| packer.finish());
    (
        format!("{stem}.json.gz"),
        packed.expect("writing to memory cannot fail"),
    )
}
