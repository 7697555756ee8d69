//! Unpacking gzip a block at a time. A block that yields nothing still takes time to set up, so
//! the size of the output alone does not bound the work.

use std::io::{self, BufRead, Read};

use zlib_rs::{Inflate, InflateFlush, Status};

use super::limits::{Excess, MOST_BLOCKS};

/// zlib's code for the largest window with a gzip header.
const GZIP_WINDOW: u8 = 15 + 16;

/// The first member of a gzip file. One with too many blocks fails with [`Excess::Blocks`].
pub struct Gunzip<R> {
    packed: R,
    /// None once the member has ended.
    inflate: Option<Inflate>,
    blocks: usize,
}

impl<R> Gunzip<R> {
    pub fn new(packed: R) -> Self {
        Self {
            packed,
            inflate: Some(Inflate::new(true, GZIP_WINDOW)),
            blocks: 0,
        }
    }
}

impl<R: BufRead> Read for Gunzip<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        while let Some(inflate) = &mut self.inflate {
            let packed = self.packed.fill_buf()?;
            let before = (inflate.total_in(), inflate.total_out());
            let status = inflate.decompress(packed, bytes, InflateFlush::Block);
            let status = status.map_err(|cause| {
                io::Error::other(inflate.error_message().unwrap_or(cause.as_str()))
            })?;
            let read = (inflate.total_in() - before.0) as usize;
            let written = (inflate.total_out() - before.1) as usize;
            // With input and room to spare, only the end of a block stops it.
            self.blocks += usize::from(read < packed.len() && written < bytes.len());
            let is_cut_short = packed.is_empty() && written == 0;
            self.packed.consume(read);
            if status == Status::StreamEnd {
                self.inflate = None;
            } else if self.blocks > MOST_BLOCKS {
                return Err(io::Error::other(Excess::Blocks));
            } else if is_cut_short {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}
