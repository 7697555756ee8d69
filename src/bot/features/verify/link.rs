//! A link that carries a record to the verifying page. A browser sends no server what follows `#`.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::DeflateEncoder;

/// No record that is longer shrinks enough for a message.
const LONGEST_FILE: usize = 64 << 10;

pub fn to_record(page: &str, file: &str) -> Option<String> {
    if file.len() > LONGEST_FILE {
        return None;
    }
    let mut packed = Vec::new();
    let mut packer = DeflateEncoder::new(file.as_bytes(), Compression::best());
    packer.read_to_end(&mut packed).ok()?;
    Some(format!("{page}#{}", BASE64_URL_SAFE_NO_PAD.encode(packed)))
}
