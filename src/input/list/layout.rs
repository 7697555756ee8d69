//! Which of a table's columns hold the names and the weights.

use super::answer::Answer;
use super::evidence::{self, Look};
use super::grid::{Content, Row};
use super::header::Parts;
use super::problem::{Problem, Quote, excerpt};
use super::vocabulary::{self, Heading};
use super::{Columns, Options, contact};

pub struct Layout<'t> {
    header: Option<&'t Row<'t>>,
    body: &'t [Row<'t>],
    contents: Vec<Option<Content>>,
    /// Of the filled columns' headers.
    meanings: Vec<Option<Heading>>,
    pub columns: Columns,
}

impl<'t> Layout<'t> {
    pub fn new(parts: &Parts<'t>, width: usize) -> Self {
        let headers = (0..width).map(|column| title(parts, column)).collect();
        let contents = Content::of_columns(parts.body, width);
        let meaning = |column: usize| {
            contents[column].and_then(|_| vocabulary::meaning(parts.header?.cell(column)))
        };
        Self {
            header: parts.header,
            body: parts.body,
            meanings: (0..width).map(meaning).collect(),
            contents,
            columns: Columns {
                headers,
                name: None,
                weight: None,
            },
        }
    }

    /// Settles `columns`, as far as it can, and gives the columns that make a name, in its order.
    pub fn choose(&mut self, options: &Options) -> Result<Vec<usize>, Problem> {
        let chosen = |choice: Option<&str>| choice.map(|choice| self.find(choice)).transpose();
        let (name, weight) = (
            chosen(options.column.as_deref())?,
            chosen(options.chosen_weight_column())?,
        );
        self.columns.weight = weight;
        let names = name.map_or_else(|| self.names(options), |name| Ok(vec![name]))?;
        self.columns.name = Some(names[0]);
        if weight == Some(names[0]) {
            return Err(Problem::SameColumn);
        }
        if options.weight_column.is_none() {
            self.columns.weight = self.weights(names[0])?;
        }
        Ok(names)
    }

    pub fn is_filled(&self, column: usize) -> bool {
        self.contents[column].is_some()
    }

    fn all_filled(&self) -> Vec<usize> {
        self.those(|column| self.is_filled(column))
    }

    pub fn holding(&self, content: Content) -> Vec<usize> {
        self.those(|column| self.contents[column] == Some(content))
    }

    fn headed(&self, headings: &[Heading]) -> Vec<usize> {
        self.those(|column| self.meanings[column].is_some_and(|it| headings.contains(&it)))
    }

    fn those(&self, fits: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.contents.len())
            .filter(|&column| fits(column))
            .collect()
    }

    fn find(&self, choice: &str) -> Result<usize, Problem> {
        let choice = choice.trim();
        let numbered = |digits: &str| crate::text::whole_number::<usize>(digits)?.checked_sub(1);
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
            .ok_or_else(|| Problem::NoSuchColumn(Quote::of(choice), self.all_filled()))
    }

    fn names(&self, options: &Options) -> Result<Vec<usize>, Problem> {
        use Heading::*;
        let free = |mut columns: Vec<usize>| {
            let is_tick =
                |column| self.mostly(column, |row| vocabulary::is_yes_or_no(row.cell(column)));
            // Zoom's `Guest` is a yes or a no, but a wheel of nothing else is a wheel too.
            columns.retain(|&column| {
                Some(column) != self.columns.weight && !(self.contents.len() > 2 && is_tick(column))
            });
            columns
        };
        let in_words = |headings: &[Heading]| {
            let mut columns = free(self.headed(headings));
            columns.retain(|&column| self.contents[column] == Some(Content::Text));
            columns
        };
        if in_words(&[FullName]).is_empty()
            && let Some(halves) = self.halves(in_words)
        {
            return Ok(halves);
        }
        let (mut text, mut filled) = (free(self.holding(Content::Text)), free(self.all_filled()));
        text.retain(|&column| self.meanings[column] != Some(Other));
        let any_names = [
            FullName,
            Name,
            People,
            FirstName,
            Surname,
            LeadingSurname,
            Username,
        ];
        let mut headed = free(self.headed(&any_names));
        // A form's `Username` is an address, and a question beside it may ask for the name.
        headed.retain(|&column| text.is_empty() || !self.holds_addresses(column));
        let ranks = [
            in_words(&[FullName]),
            in_words(&[Name, People]),
            in_words(&any_names),
            headed,
            in_words(&[PerhapsNames]),
            free(self.headed(&[PerhapsNames])),
        ];
        let ask = |answers| Problem::WhichNames(self.all_filled(), answers);
        let one_of = |columns: Vec<usize>| match columns.len() {
            1 => Ok(columns),
            _ => Err(ask(columns.into_iter().map(Answer::NameColumn).collect())),
        };
        if let Some(best) = ranks.into_iter().find(|rank| !rank.is_empty()) {
            return one_of(best);
        }
        if let Some(header) = self.header_of_no_names().filter(|_| text.is_empty()) {
            return Err(Problem::NoNames(Quote::of(header)));
        }
        let is_weighted = options.weight_column.is_some() || !self.headed(&[Weights]).is_empty();
        let Some(header) = self.header.filter(|_| !is_weighted) else {
            return one_of(if text.is_empty() { filled } else { text });
        };
        let mut numbers = self.holding(Content::Numbers);
        numbers.retain(|&column| evidence::look(self.body, column) != Look::Phones);
        if text.len() == 1 && !numbers.is_empty() {
            // Nothing says that this is a header, nor whether the numbers below it are weights.
            let weights = numbers.into_iter().take(3).map(Answer::WeightColumn);
            return Err(ask(weights.chain([Answer::NoWeights]).collect()));
        }
        if !text.is_empty() {
            return one_of(text);
        }
        if header.filled().len() == 1 {
            return one_of(filled);
        }
        filled.sort_by_key(|&column| self.contents[column] != Some(Content::Text));
        Err(ask(filled.into_iter().map(Answer::NameColumn).collect()))
    }

    fn header_of_no_names(&self) -> Option<&str> {
        let header = self.header?;
        let empty = self.those(|column| !self.is_filled(column));
        let mut headers = empty.into_iter().map(|column| header.cell(column));
        headers.find(|it| vocabulary::meaning(it).is_some_and(Heading::is_of_people))
    }

    /// A first name and its surnames. `Name` is whichever half the other headers leave to it.
    fn halves(&self, headed: impl Fn(&[Heading]) -> Vec<usize>) -> Option<Vec<usize>> {
        let (name, first) = (headed(&[Heading::Name]), headed(&[Heading::FirstName]));
        let last = headed(&[Heading::Surname, Heading::LeadingSurname]);
        let (first, last) = match (&name[..], &first[..], &last[..]) {
            ([], &[first], [_] | [_, _]) => (first, last),
            (&[name], [], &[other] | &[other, _]) if !self.contains(name, other) => (name, last),
            (&[name], &[first], []) if !self.contains(name, first) => (first, vec![name]),
            _ => return None,
        };
        Some(match self.meanings[last[0]] {
            Some(Heading::LeadingSurname) => [last, vec![first]].concat(),
            _ => [vec![first], last].concat(),
        })
    }

    /// Whether the names in `whole` have those in `part` in them already.
    fn contains(&self, whole: usize, part: usize) -> bool {
        self.mostly(part, |row| {
            let (whole, part) = (row.cell(whole), row.cell(part));
            whole.len() > part.len() && whole.contains(part)
        })
    }

    fn holds_addresses(&self, column: usize) -> bool {
        self.mostly(column, |row| contact::is_address(row.cell(column)))
    }

    /// Whether most of the first rows that fill `column` fit.
    fn mostly(&self, column: usize, fits: impl Fn(&Row) -> bool) -> bool {
        let rows = self
            .body
            .iter()
            .take(100)
            .filter(|row| !row.cell(column).is_empty());
        2 * rows.clone().filter(|row| fits(row)).count() > rows.count()
    }

    fn weights(&self, name: usize) -> Result<Option<usize>, Problem> {
        let look = |column| evidence::look(self.body, column);
        let mut numbers = self.holding(Content::Numbers);
        let (mut found, most_trusted) = match self.header {
            Some(_) => (self.headed(&[Heading::Weights]), Some(Look::PerhapsIds)),
            None => {
                numbers.retain(|&column| column > name && look(column) != Look::Phones);
                let is_next =
                    |&column: &usize| self.contents[name + 1..column].iter().all(Option::is_none);
                (
                    numbers.clone(),
                    numbers
                        .first()
                        .filter(|it| is_next(it))
                        .map(|_| Look::Amounts),
                )
            }
        };
        found.retain(|&column| column != name);
        let is_stated = !found.is_empty();
        if !is_stated {
            found = self.headed(&[Heading::PerhapsWeights]);
            found.retain(|column| *column != name && numbers.contains(column));
        }
        match found[..] {
            [] => Ok(None),
            [column] if is_stated && Some(look(column)) <= most_trusted => Ok(Some(column)),
            [column] => Err(Problem::PerhapsWeights(column)),
            _ => Err(Problem::WhichWeights(found)),
        }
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
