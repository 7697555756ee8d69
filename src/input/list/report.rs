//! What meetings' reports and gradebooks hold besides one row for each person.

use std::collections::HashSet;

use super::grid::{Content, Row};
use super::header::Parts;
use super::{contact, vocabulary};

/// Whether a table tells who came to a meeting, with a row for each time that they joined.
pub fn is_attendance(parts: &Parts<'_>) -> bool {
    let (Some(header), Some(first)) = (parts.header, parts.body.first()) else {
        return false;
    };
    let headers = || header.filled().map(|(_, cell)| cell);
    let is_time = |cell: &str| Content::of(cell) == Content::Data && cell.contains(':');
    let times = first.filled().filter(|(_, cell)| is_time(cell)).count();
    let has_summary = !parts.title.is_empty() && times > 1;
    let has_duration = headers().any(vocabulary::mentions_duration);
    headers().any(vocabulary::is_about_joining)
        || has_duration && (has_summary || times > 1 || headers().any(vocabulary::mentions_email))
        || has_summary && header.filled().len() > 4 && parts.title.len() > 1
}

/// Those who have been seen at a meeting. Two of one name differ by their addresses.
#[derive(Default)]
pub struct Attendees {
    addresses: HashSet<String>,
    names: HashSet<String>,
    names_without_address: HashSet<String>,
}

impl Attendees {
    pub fn is_new(&mut self, name: &str, row: &Row<'_>) -> bool {
        let name = Vec::from_iter(name.split_whitespace())
            .join(" ")
            .to_lowercase();
        let is_new_name = self.names.insert(name.clone());

        match row.filled().find(|(_, cell)| contact::is_address(cell)) {
            Some((_, address)) => {
                let is_new = self
                    .addresses
                    .insert(format!("{name} {}", address.to_lowercase()));
                is_new && !self.names_without_address.remove(&name)
            }
            None => is_new_name && self.names_without_address.insert(name),
        }
    }
}

/// The columns that tell a section's rows apart.
#[derive(Default)]
pub struct Signs {
    /// Canvas gives each pupil an id, and none to its own rows, in whichever language.
    canvas_id: Option<usize>,
    /// A webinar's report also lists those who only registered.
    attended: Option<usize>,
    width: usize,
}

impl Signs {
    pub fn of(header: &Row<'_>) -> Self {
        let column = |word: &str| {
            let found = header
                .filled()
                .find(|(_, cell)| cell.eq_ignore_ascii_case(word));
            found.map(|(column, _)| column)
        };
        let is_canvas = header.filled().any(|(_, cell)| cell.contains("SIS"));
        Self {
            canvas_id: column("id").filter(|_| is_canvas),
            attended: column("attended"),
            width: header.filled().len(),
        }
    }

    pub fn is_no_person(&self, name: &str, row: &Row<'_>) -> bool {
        // Mean and Sum are also people's names, and a person's row says more about them.
        let is_bare = || {
            let numbers = row
                .filled()
                .filter(|(_, it)| Content::of(it) == Content::Numbers);
            let has_gaps = row.filled().len() < self.width;
            !row.filled().any(|(_, cell)| contact::is_address(cell))
                && (has_gaps || numbers.count() + 1 == self.width)
        };
        self.canvas_id.is_some_and(|id| row.cell(id).is_empty())
            || vocabulary::is_no_pupil(name, || self.width > 2 && is_bare())
    }

    pub fn is_absent(&self, row: &Row<'_>) -> bool {
        self.attended
            .is_some_and(|at| row.cell(at).eq_ignore_ascii_case("no"))
    }
}
