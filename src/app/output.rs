//! The files that a draw or a study is saved to.

use std::fs::{self, File};
use std::path::Path;

use super::Failure;

/// A file that is opened before the work, so that a bad path costs none, and changed after it.
pub struct Output<'a> {
    pub path: &'a Path,
    file: File,
    /// Made by this run, and so far of no use.
    is_placeholder: bool,
}

impl<'a> Output<'a> {
    pub fn open(path: Option<&'a Path>, taken: &[&Path]) -> Result<Option<Self>, Failure> {
        let Some(path) = path else { return Ok(None) };
        let refused = |cause: &dyn std::fmt::Display| {
            Failure::input(format!(
                "cannot write {}: {cause}; nothing was done",
                path.display()
            ))
        };
        let real = fs::canonicalize(path).ok();
        if real.is_some()
            && taken
                .iter()
                .any(|other| fs::canonicalize(other).ok() == real)
        {
            return Err(refused(
                &"the input and each output need a file of their own",
            ));
        }
        if path.as_os_str() == "-" {
            return Err(refused(
                &"standard output is for the result, so name a file",
            ));
        }
        let is_placeholder = fs::symlink_metadata(path).is_err();
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path);
        Ok(Some(Self {
            path,
            file: file.map_err(|cause| refused(&cause))?,
            is_placeholder,
        }))
    }

    pub fn save(
        mut self,
        write: impl FnOnce(&mut File) -> std::io::Result<()>,
    ) -> Result<(), Failure> {
        // A pipe or a device has no length to cut.
        let emptied = match self.file.metadata() {
            Ok(found) if !found.is_file() => Ok(()),
            _ => self.file.set_len(0),
        };
        emptied
            .and_then(|()| write(&mut self.file))
            .map_err(|cause| {
                Failure::fault(format!(
                    "the result stands, but {} was not saved: {cause}",
                    self.path.display()
                ))
            })?;
        self.is_placeholder = false;
        Ok(())
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        if self.is_placeholder {
            fs::remove_file(self.path).ok();
        }
    }
}
