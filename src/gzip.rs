//! Packing a file that would be too large to upload.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

/// The bytes as a gzip file.
pub fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::new(3));
    packer
        .write_all(bytes)
        .and_then(|()| packer.finish())
        .expect("writing to memory cannot fail")
}
