//! A workbook's bytes, as its parser gets them: each part is surveyed just before it is opened.
//!
//! So a part that many sheets share counts each time, and one that is never opened costs nothing.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use super::LARGEST_WORKBOOK;
use super::archive::{Archive, damaged};
use super::problem::Problem;
use super::survey::Survey;

pub struct Metered<'a> {
    bytes: Cursor<&'a [u8]>,
    archive: Archive<'a>,
    /// Each part's index in the archive, by where its data starts.
    parts: HashMap<u64, usize>,
    survey: Survey,
    /// Why reading failed, which the parser would not pass on.
    refusal: &'a OnceCell<Problem>,
}

impl<'a> Metered<'a> {
    pub fn new(
        bytes: &'a [u8],
        mut archive: Archive<'a>,
        refusal: &'a OnceCell<Problem>,
    ) -> Result<Self, Problem> {
        let (mut parts, mut room) = (HashMap::new(), LARGEST_WORKBOOK as u64);
        for index in 0..archive.len() {
            let part = archive.by_index_raw(index).map_err(damaged)?;
            room = (room.checked_sub(part.size()))
                .ok_or(Problem::WorkbookTooLarge(LARGEST_WORKBOOK))?;
            let start = part
                .data_start()
                .ok_or_else(|| damaged("a part has no data"))?;
            if part.compressed_size() > 0 && parts.insert(start, index).is_some() {
                return Err(damaged("its parts overlap"));
            }
        }
        Ok(Self {
            bytes: Cursor::new(bytes),
            archive,
            parts,
            survey: Survey::default(),
            refusal,
        })
    }

    fn survey_part(&mut self, index: usize) -> Result<(), Problem> {
        let part = self.archive.by_index(index).map_err(damaged)?;
        self.survey.add(part.compressed_size(), part)
    }
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(&index) = self.parts.get(&self.bytes.position())
            && self.refusal.get().is_none()
            && let Err(problem) = self.survey_part(index)
        {
            self.refusal.get_or_init(|| problem);
        }
        match self.refusal.get() {
            Some(_) => Err(io::ErrorKind::InvalidData.into()),
            None => self.bytes.read(buffer),
        }
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}
