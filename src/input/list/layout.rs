//! Which of a table's columns hold the names and the weights.

use super::grid::{Content, Row};
use super::header::Parts;
use super::problem::{Problem, Quote, excerpt, some_of};
use super::vocabulary::{self, Heading};
use super::{Columns, Options};

pub struct Layout<'t> {
    header: Option<&'t Row<'t>>,
    contents: Vec<Option<Content>>,
    pub columns: Columns,
}

impl<'t> Layout<'t> {
    pub fn new(parts: &Parts<'t>, width: usize) -> Self {
        let headers = (0..width).map(|column| title(parts, column)).collect();
        Self {
            header: parts.header,
            contents: Content::of_columns(parts.body, width),
            columns: Columns {
                headers,
                name: None,
                weight: None,
            },
        }
    }

    /// Settles `columns`, as far as it can, and gives the names' column.
    pub fn choose(&mut self, options: &Options) -> Result<usize, Problem> {
        let chosen = |choice: Option<&str>| choice.map(|choice| self.find(choice)).transpose();
        let (name, weight) = (
            chosen(options.column.as_deref())?,
            chosen(options.chosen_weight_column())?,
        );
        self.columns.weight = weight;
        let name = name.or_else(|| self.names(options));
        let name = name.ok_or_else(|| Problem::WhichNames(self.menu(&self.all_filled())))?;
        self.columns.name = Some(name);
        if weight == Some(name) {
            return Err(Problem::SameColumn);
        }
        if options.weight_column.is_none() {
            self.columns.weight = self.weights(name)?;
        }
        Ok(name)
    }

    fn all_filled(&self) -> Vec<usize> {
        self.those(|column| self.contents[column].is_some())
    }

    pub fn holding(&self, content: Content) -> Vec<usize> {
        self.those(|column| self.contents[column] == Some(content))
    }

    fn headed(&self, heading: Heading) -> Vec<usize> {
        let meaning = |column| vocabulary::meaning(self.header?.cell(column));
        self.those(|column| self.contents[column].is_some() && meaning(column) == Some(heading))
    }

    fn those(&self, fits: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.contents.len())
            .filter(|&column| fits(column))
            .collect()
    }

    fn find(&self, choice: &str) -> Result<usize, Problem> {
        let choice = choice.trim();
        let numbered = |digits: &str| digits.parse::<usize>().ok()?.checked_sub(1);
        let is_headed = |column| {
            self.header
                .is_some_and(|row| vocabulary::matches(row.cell(column), choice))
        };
        let lettered = || {
            self.those(|column| letters(column).eq_ignore_ascii_case(choice))
                .pop()
        };
        let found = match (
            choice.strip_prefix('#').and_then(numbered),
            &self.those(is_headed)[..],
        ) {
            (Some(column), _) | (None, &[column]) => Some(column),
            (None, []) => numbered(choice).or_else(lettered),
            (None, [first, ..]) => return Err(Problem::SharedHeader(Quote::of(choice), first + 1)),
        };
        found
            .filter(|&column| column < self.contents.len())
            .ok_or_else(|| Problem::NoSuchColumn(Quote::of(choice), self.menu(&self.all_filled())))
    }

    fn names(&self, options: &Options) -> Option<usize> {
        let (mut text, mut filled) = (self.holding(Content::Text), self.all_filled());
        let other = self.headed(Heading::Other);
        text.retain(|column| !other.contains(column));
        if let Some(header) = self.header {
            let is_weighted =
                options.weight_column.is_some() || !self.headed(Heading::Weights).is_empty();
            if !is_weighted && !self.holding(Content::Numbers).is_empty() {
                // Nothing says that this is a header, nor whether the numbers below it are weights.
                text.clear();
            }
            if header.filled().len() > 1 && !is_weighted {
                filled.clear();
            }
        }
        let ranks = [
            self.headed(Heading::Names),
            self.headed(Heading::PerhapsNames),
            text,
            filled,
        ];
        let best = ranks.into_iter().find_map(|mut rank| {
            rank.retain(|&column| Some(column) != self.columns.weight);
            (!rank.is_empty()).then_some(rank)
        })?;
        (best.len() == 1).then(|| best[0])
    }

    fn weights(&self, name: usize) -> Result<Option<usize>, Problem> {
        let mut found = match self.header {
            Some(_) => self.headed(Heading::Weights),
            None => self.holding(Content::Numbers),
        };
        found.retain(|&column| column > name || (column < name && self.header.is_some()));
        let is_next = |column| self.contents[name + 1..column].iter().all(Option::is_none);
        match found[..] {
            [] => Ok(None),
            [column] if self.header.is_some() || is_next(column) => Ok(Some(column)),
            _ => Err(Problem::WhichWeights(self.menu(&found))),
        }
    }

    fn menu(&self, columns: &[usize]) -> String {
        some_of(
            columns.iter().map(|&column| &self.columns.headers[column]),
            12,
        )
    }
}

/// A column's header, or else its letter and first cells.
fn title(parts: &Parts, column: usize) -> String {
    if let Some(header) = parts
        .header
        .map(|row| row.cell(column))
        .filter(|cell| !cell.is_empty())
    {
        return excerpt(header, 80);
    }
    let cells = parts.body.iter().take(20).map(|row| row.cell(column));
    let mut cells = cells.filter(|cell| !cell.is_empty());
    let mut shown: Vec<_> = cells
        .by_ref()
        .take(2)
        .map(|cell| excerpt(cell, 20))
        .collect();
    shown.extend(cells.next().map(|_| "…".into()));
    match shown.is_empty() {
        true => letters(column),
        false => format!("{} ({})", letters(column), shown.join(", ")),
    }
}

/// A spreadsheet's name for a column: A to Z, then AA.
pub fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.into(),
        before => format!("{}{last}", letters(before - 1)),
    }
}
