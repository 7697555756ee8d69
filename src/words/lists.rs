//! How a list was read, or why it was not, as plain text.

use super::{Words, say};
use crate::engine::wheel::Weight;
use crate::input::list::{
    Answer, BadList, Columns, Flaw, Item, LARGEST_FILE, LONGEST_LABEL, List, MOST_ENTRIES, Note,
    Passed, Place, Problem, Quote, Sample, letters,
};
use crate::text;

impl Words {
    pub fn list_notes(self, list: &List) -> Vec<String> {
        list.notes.iter().map(|note| self.list_note(note)).collect()
    }

    pub fn list_note(self, note: &Note) -> String {
        match note {
            Note::LegacyEncoding(name) => say!(self, lists_legacy_encoding, encoding = name),
            Note::OneSheet { number, of } => {
                say!(self, lists_one_sheet, number = *number, of = *of)
            }
            Note::Columns { names, weights } => {
                let all = self.list(names.iter().copied().map(letters));
                let names = say!(self, lists_columns, count = names.len(), letters = all);
                match weights.map(letters) {
                    Some(it) => say!(
                        self,
                        lists_names_and_weights_from,
                        names = names,
                        weights = it
                    ),
                    None => say!(self, lists_names_from, names = names),
                }
            }
            Note::UnusedNumbers => say!(self, lists_unused_numbers),
            Note::NoHeader => say!(self, lists_no_header),
            Note::PassedOver(passed) => {
                let things = self.list(passed.iter().map(|&it| self.passed(it)));
                say!(self, lists_passed_over, things = things)
            }
            Note::CommasInNames => say!(self, lists_commas_in_names),
            Note::BothSeparators => say!(self, lists_both_separators),
            Note::Conjunction(word) => say!(self, lists_conjunction, word = self.quote(word)),
            Note::Markers => say!(self, lists_markers),
            Note::Addresses(count) => say!(self, lists_addresses, count = *count),
            Note::Senders => say!(self, lists_senders),
            Note::Rejoined(count) => say!(self, lists_rejoined, count = *count),
            Note::Weightless(tally) => {
                let (entries, place) = (self.list_entries(tally.count), self.place(tally.first));
                say!(self, lists_weightless, entries = entries, place = place)
            }
            Note::Duplicates {
                extra,
                names,
                dropped,
            } => {
                let count = say!(self, lists_duplicates, count = *extra);
                let names = self.some_of(names.iter().map(|name| self.quote(name)), 3);
                match dropped {
                    true => say!(
                        self,
                        lists_duplicates_dropped,
                        duplicates = count,
                        names = names
                    ),
                    false => say!(
                        self,
                        lists_duplicates_found,
                        duplicates = count,
                        names = names
                    ),
                }
            }
        }
    }

    fn passed(self, passed: Passed) -> String {
        macro_rules! tallied {
            ($id:ident, $tally:ident) => {
                say!(
                    self,
                    $id,
                    count = $tally.count,
                    place = self.place($tally.first)
                )
            };
        }
        match passed {
            Passed::Title => say!(self, lists_passed_title),
            Passed::AroundTable => say!(self, lists_passed_around),
            Passed::Header(at) => say!(self, lists_passed_header, place = self.place(at)),
            Passed::Total(at) => say!(self, lists_passed_total, place = self.place(at)),
            Passed::Headings(tally) => tallied!(lists_passed_headings, tally),
            Passed::Unnamed(tally) => tallied!(lists_passed_unnamed, tally),
            Passed::NoPeople(tally) => tallied!(lists_passed_no_people, tally),
            Passed::Absent(tally) => tallied!(lists_passed_absent, tally),
        }
    }

    /// It may quote any cell, so it is for the list's sender alone.
    pub fn list_problem(self, bad: &BadList) -> String {
        use Problem::*;
        macro_rules! about {
            ($id:ident, $place:ident, $value:ident $(, $name:ident = $more:expr)?) => {
                say!(self, $id, place = self.place(*$place), value = self.quote($value) $(, $name = $more)?)
            };
        }
        let workbook =
            |what: &str, limit: usize| say!(self, lists_workbook_limit, what = what, limit = limit);
        let menu =
            |columns: &[usize]| self.some_of(columns.iter().map(|&it| title(&bad.columns, it)), 12);
        match &*bad.problem {
            TooLarge => say!(self, lists_too_large, limit = LARGEST_FILE >> 20),
            WorkbookTooLarge(bytes) => workbook("size", bytes >> 20),
            TooMuchXml(limit) => workbook("xml", *limit),
            TooManyStrings(limit) => workbook("strings", *limit),
            TooManyStyles(bytes) => workbook("styles", bytes >> 20),
            LongCell(bytes) => workbook("cell", (bytes >> 20) as usize),
            DeepXml(limit) => workbook("depth", *limit),
            TooManyEntries => say!(self, lists_too_many_entries, limit = MOST_ENTRIES),
            TooManyCells { columns, cells } => say!(
                self,
                lists_too_many_cells,
                columns = *columns,
                cells = *cells
            ),
            LongLabel(at, it) => about!(lists_long_label, at, it, limit = LONGEST_LABEL),
            Empty => say!(self, lists_empty),
            Weightless => say!(self, lists_all_weightless),
            WrongKind(kind) => say!(self, lists_wrong_kind, kind = *kind),
            Binary => say!(self, lists_wrong_kind, kind = "binary"),
            NestedZip => say!(self, lists_wrong_kind, kind = "nested"),
            Damaged => say!(self, lists_damaged),
            NotOneFile(count) => say!(self, lists_not_one_file, count = *count),
            DamagedText(at) => say!(self, lists_damaged_text, place = self.place(*at)),
            BadWeight(at, it, flaw) => about!(lists_bad_weight, at, it, flaw = self.flaw(*flaw)),
            BadSuffix(at, it, flaw) => about!(lists_bad_suffix, at, it, flaw = self.flaw(*flaw)),
            NoWeight(at, it) => about!(lists_no_weight, at, it),
            ExtraCell(at, it) => about!(lists_extra_cell, at, it),
            FormulaError(at, it) => about!(lists_formula_error, at, it),
            CommaInWeight(at, it) => about!(lists_comma_in_weight, at, it),
            NumberAfterColon(at, it) => about!(lists_number_after_colon, at, it),
            TextAndNumber(at, it) => about!(lists_text_and_number, at, it),
            HeadingOrName(at, it) => about!(lists_heading_or_name, at, it),
            NumberingOrName(at, it) => about!(lists_numbering_or_name, at, it),
            ChatLog(at, it) => about!(lists_chat_log, at, it),
            CommaInName(it) => say!(self, lists_comma_in_name, value = self.quote(it)),
            Conjunction(it) => say!(self, lists_one_or_two, value = self.quote(it)),
            WhichNames(columns, _) => say!(self, lists_which_names, columns = menu(columns)),
            WhichWeights(columns) => say!(self, lists_which_weights, columns = menu(columns)),
            PerhapsWeights(column) => {
                let column = self.quote(&Quote(title(&bad.columns, *column)));
                say!(self, lists_perhaps_weights, column = column)
            }
            NoSuchColumn(it, columns) => say!(
                self,
                lists_no_such_column,
                value = self.quote(it),
                columns = menu(columns)
            ),
            SharedHeader(it, number) => say!(
                self,
                lists_shared_header,
                value = self.quote(it),
                number = number.to_string()
            ),
            SameColumn => say!(self, lists_same_column),
            NoNames(header) => say!(self, lists_no_names, value = self.quote(header)),
        }
    }

    fn flaw(self, flaw: Flaw) -> String {
        let flaw = match flaw {
            Flaw::NotANumber => "other",
            Flaw::Ambiguous => "ambiguous",
            Flaw::Comma => "comma",
            Flaw::TooFine => "fine",
            Flaw::TooLarge => "large",
        };
        say!(self, lists_flaw, flaw = flaw)
    }

    /// Short enough for a button.
    pub fn list_answer(self, answer: Answer, columns: &Columns) -> String {
        let column = |column| text::shorten(&title(columns, column), 30);
        match answer {
            Answer::NameColumn(at) => say!(self, lists_answer_names, column = column(at)),
            Answer::WeightColumn(at) => say!(self, lists_answer_weights, column = column(at)),
            Answer::NoWeights => say!(self, lists_answer_no_weights),
            Answer::As(way) => say!(self, lists_answer, way = way.word()),
        }
    }

    pub fn list_sample(self, sample: Option<&Sample>) -> String {
        let Some(Sample {
            entries,
            items,
            skipped,
        }) = sample
        else {
            return say!(self, lists_sample_unknown);
        };
        let name = |item: &Item| {
            let name = self.quote(&Quote(text::printable(&text::shorten(&item.label, 30))));
            match item.weight {
                Weight::ONE => name,
                weight => say!(
                    self,
                    lists_weighted_name,
                    name = name,
                    weight = self.figure(weight)
                ),
            }
        };
        let gap = |is_there: bool| is_there.then(|| "…".to_owned());
        let names = gap(*skipped > 0).into_iter().chain(items.iter().map(name));
        let names = self.series(names.chain(gap(skipped + items.len() < *entries)));
        say!(
            self,
            lists_sample,
            entries = self.list_entries(*entries),
            names = names
        )
    }

    pub fn list_entries(self, count: usize) -> String {
        say!(self, lists_entries, count = count)
    }

    fn place(self, place: Place) -> String {
        // As an editor shows it, with no mark between thousands.
        match place {
            Place::Line(number) => say!(self, lists_line, number = number.to_string()),
            Place::Row(number) => say!(self, lists_row, number = number.to_string()),
        }
    }

    fn quote(self, Quote(text): &Quote) -> String {
        say!(self, lists_quote, text = text.as_str())
    }

    /// The first few of `items`, and how many more there are.
    pub fn some_of(self, items: impl ExactSizeIterator<Item = String>, shown: usize) -> String {
        let more = items.len().saturating_sub(shown);
        let first = self.series(items.take(shown));
        match more {
            0 => first,
            _ => say!(self, lists_and_more, first = first, more = more),
        }
    }
}

fn title(columns: &Columns, column: usize) -> String {
    let header = columns.headers.get(column).cloned();
    header.unwrap_or_else(|| letters(column))
}
