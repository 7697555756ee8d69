//! A GIF that plays once, and stores of each frame only what differs from the one before.

use std::borrow::Cow;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame};

use super::indexed::{CLEAR, Palette};

/// A shorter run of unchanged pixels compresses better in its own colors than as a gap.
const SHORTEST_GAP: usize = 12;

pub struct Reel {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    /// What a viewer shows after the frames so far.
    shown: Vec<u8>,
}

impl Reel {
    pub fn new((width, height): (usize, usize), palette: &Palette) -> Self {
        let encoder = Encoder::new(Vec::new(), width as u16, height as u16, &palette.table());
        Self {
            encoder: encoder.expect("a palette has at most 256 colors"),
            width,
            shown: vec![CLEAR; width * height],
        }
    }

    /// Shows `pixels`, the whole picture row by row, for `delay` hundredths of a second.
    pub fn add(&mut self, pixels: &[u8], delay: u16) {
        // A frame that changes nothing still needs a pixel to carry its delay.
        let (columns, rows) = self.changed(pixels).unwrap_or((0..1, 0..1));
        let mut buffer = Vec::with_capacity(columns.len() * rows.len());
        for row in rows.clone() {
            let span = row * self.width + columns.start..row * self.width + columns.end;
            append_with_gaps(&mut buffer, &pixels[span.clone()], &self.shown[span]);
        }
        self.shown.copy_from_slice(pixels);
        let frame = Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(CLEAR),
            buffer: Cow::Owned(buffer),
            ..Frame::default()
        };
        let written = self.encoder.write_frame(&frame);
        written.expect("writing to memory cannot fail");
    }

    pub fn bytes_so_far(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(self) -> Vec<u8> {
        let gif = self.encoder.into_inner();
        gif.expect("writing to memory cannot fail")
    }

    /// The columns and the rows that hold every change.
    fn changed(&self, pixels: &[u8]) -> Option<(Range<usize>, Range<usize>)> {
        let (mut columns, mut rows) = (None::<Range<usize>>, None::<Range<usize>>);
        let pairs = pixels.chunks(self.width).zip(self.shown.chunks(self.width));
        for (row, (new, old)) in pairs.enumerate().filter(|(_, (new, old))| new != old) {
            let Range { start, end } = columns.unwrap_or(Range {
                start: self.width,
                end: 0,
            });
            let differs = |&column: &usize| new[column] != old[column];
            let first = (0..start).find(differs).unwrap_or(start);
            let last = (end..self.width).rfind(differs);
            columns = Some(first..last.map_or(end, |last| last + 1));
            rows = Some(rows.map_or(row, |rows| rows.start)..row + 1);
        }
        columns.zip(rows)
    }
}

/// Appends the row `new`, with gaps through which `old` shows.
fn append_with_gaps(buffer: &mut Vec<u8>, new: &[u8], old: &[u8]) {
    let start = buffer.len();
    buffer.extend_from_slice(new);
    let row = &mut buffer[start..];
    // Every gap holds a whole block of half its length, so only blocks need comparing.
    const BLOCK: usize = SHORTEST_GAP / 2;
    let mut at = 0;
    while at + BLOCK <= new.len() {
        if new[at..at + BLOCK] != old[at..at + BLOCK] {
            at += BLOCK;
            continue;
        }
        let (mut from, mut to) = (at, at + BLOCK);
        while from > 0 && new[from - 1] == old[from - 1] {
            from -= 1;
        }
        while to < new.len() && new[to] == old[to] {
            to += 1;
        }
        if to - from >= SHORTEST_GAP {
            row[from..to].fill(CLEAR);
        }
        at = to;
    }
}
