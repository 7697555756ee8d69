//! What a workbook's XML would cost its parser, which sets itself no limits.

use std::io::{self, BufReader, Read};

use quick_xml::errors::{Error, IllFormedError};
use quick_xml::events::{BytesStart, Event};

use super::archive::damaged;
use super::problem::Problem;
use super::{LARGEST_FILE, LARGEST_WORKBOOK};

/// Elements and runs of text. A filled cell is three of them.
const MOST_NODES: usize = 10_000_000;
const MOST_SHARED_STRINGS: usize = 2_000_000;
/// In bytes of XML, for a cell, a string or a tag. Excel's longest cell has 32,767 characters.
const LONGEST_PIECE: u64 = 1 << 20;
const DEEPEST: usize = 100;
/// In bytes of the parser's memory, for styles, names and the list of sheets.
const LARGEST_DEFINITIONS: usize = 64 << 20;
/// About what the parser keeps for one of those, apart from its text.
const DEFINITION: usize = 300;

/// The sums over all parts so far.
#[derive(Default)]
pub struct Survey {
    packed: u64,
    unpacked: u64,
    nodes: usize,
    shared_strings: usize,
    definitions: usize,
    /// The parser copies a number format and a font's name into each cell style that cites them.
    longest_format: usize,
    longest_font_name: usize,
    /// Likewise a path, into each sheet.
    longest_relationship: usize,
}

/// How far a part has been read.
#[derive(Default)]
struct Position {
    depth: usize,
    /// The depth and the offset of the open cell or string, whose text the parser gathers.
    gathering: Option<(usize, u64)>,
    has_cell_styles: bool,
}

impl Survey {
    /// Counts what `part` really unpacks to, because the size that a zip states can be false.
    pub fn add(&mut self, packed_size: u64, part: impl Read) -> Result<(), Problem> {
        // Only a part that is opened again can take this past the size of the file.
        self.packed = self.packed.saturating_add(packed_size);
        if self.packed > LARGEST_FILE as u64 {
            return Err(Problem::TooLarge);
        }
        let room = LARGEST_WORKBOOK as u64 - self.unpacked;
        let mut part = part.take(room + 1);
        let counted = self.count(&mut part);
        // Reading to the end is what has the zip check its sum.
        let counted = counted.and_then(|()| io::copy(&mut part, &mut io::sink()).map_err(damaged));
        if part.limit() == 0 {
            return Err(Problem::WorkbookTooLarge(LARGEST_WORKBOOK));
        }
        self.unpacked += counted.map(|_| room + 1 - part.limit())?;
        Ok(())
    }

    fn count(&mut self, part: impl Read) -> Result<(), Problem> {
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(part).take(0));
        let (mut buffer, mut at) = (Vec::new(), Position::default());
        loop {
            buffer.clear();
            let offset = xml.buffer_position();
            xml.get_mut().set_limit(LONGEST_PIECE + 1);
            let event = xml.read_event_into(&mut buffer);
            let start = at.gathering.map_or(offset, |(_, start)| start);
            let size = xml.buffer_position().saturating_sub(start);
            if size > LONGEST_PIECE || xml.get_ref().limit() == 0 {
                return Err(Problem::LongCell(LONGEST_PIECE));
            }
            match event {
                Ok(Event::Start(tag)) => {
                    self.count_element(&tag, &mut at)?;
                    at.open(&tag, offset)?;
                }
                Ok(Event::Empty(tag)) => self.count_element(&tag, &mut at)?,
                Ok(Event::End(_)) => at.close(),
                Ok(Event::Eof) => return Ok(()),
                Ok(_) => self.count_node()?,
                // The parser would read on after this flaw. Any other stops it too, if it matters.
                Err(
                    cause @ (Error::Io(_)
                    | Error::IllFormed(IllFormedError::MismatchedEndTag { .. })),
                ) => {
                    return Err(damaged(cause));
                }
                Err(_) => return Ok(()),
            }
        }
    }

    fn count_node(&mut self) -> Result<(), Problem> {
        self.nodes += 1;
        match self.nodes {
            ..=MOST_NODES => Ok(()),
            _ => Err(Problem::TooMuchXml(MOST_NODES)),
        }
    }

    fn count_element(&mut self, tag: &BytesStart, at: &mut Position) -> Result<(), Problem> {
        let lengthen = |longest: &mut usize| *longest = tag.len().max(*longest);
        match tag.local_name().as_ref() {
            "si" => self.shared_strings += 1,
            "cellXfs" => at.has_cell_styles = true,
            "name" => lengthen(&mut self.longest_font_name),
            "font" | "fill" | "border" | "definedName" => self.definitions += DEFINITION,
            "numFmt" => {
                lengthen(&mut self.longest_format);
                self.definitions += DEFINITION;
            }
            "Relationship" => {
                lengthen(&mut self.longest_relationship);
                self.definitions += DEFINITION;
            }
            "xf" if at.has_cell_styles => {
                self.definitions += DEFINITION + self.longest_format + self.longest_font_name;
            }
            "sheet" => self.definitions += DEFINITION + 2 * self.longest_relationship + tag.len(),
            _ => {}
        }
        if self.shared_strings > MOST_SHARED_STRINGS {
            Err(Problem::TooManyStrings(MOST_SHARED_STRINGS))
        } else if self.definitions > LARGEST_DEFINITIONS {
            Err(Problem::TooManyStyles(LARGEST_DEFINITIONS))
        } else {
            self.count_node()
        }
    }
}

impl Position {
    fn open(&mut self, tag: &BytesStart, offset: u64) -> Result<(), Problem> {
        self.depth += 1;
        if matches!(tag.local_name().as_ref(), "c" | "si" | "definedName") {
            self.gathering.get_or_insert((self.depth, offset));
        }
        match self.depth {
            ..=DEEPEST => Ok(()),
            _ => Err(Problem::DeepXml(DEEPEST)),
        }
    }

    fn close(&mut self) {
        self.gathering
            .take_if(|&mut (depth, _)| depth == self.depth);
        self.depth = self.depth.saturating_sub(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn empty_cells_add_up_over_the_parts() {
        let mut survey = Survey {
            nodes: MOST_NODES - 3,
            ..Survey::default()
        };
        let mut add_sheet = || survey.add(0, &b"<row><c/></row>"[..]);
        add_sheet().unwrap();
        assert!(matches!(add_sheet(), Err(Problem::TooMuchXml(10_000_000))));
    }
}
