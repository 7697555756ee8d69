//! The sheet of names in an xlsx workbook.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::archive::{Archive, damaged};
use super::grid::{Grid, Source};
use super::metered::Metered;
use super::note::Note;
use super::problem::Problem;
use super::{LARGEST_WORKBOOK, Options, header, trim};

type Workbook<'a> = Xlsx<Metered<'a>>;
/// With a note, if it is one of several.
type Sheet = (Grid<'static>, Option<Note>);

/// Only this many of a workbook's sheets are looked at.
const MOST_SHEETS: usize = 20;

pub fn open(bytes: &[u8], archive: Archive) -> Result<Sheet, Problem> {
    let refusal = OnceCell::new();
    let metered = Metered::new(bytes, archive, &refusal)?;
    // The parser indexes by numbers that it finds in the file.
    let opened = catch_unwind(AssertUnwindSafe(|| best_sheet(metered)))
        .unwrap_or_else(|_| Err(damaged("malformed workbook")));
    refusal.into_inner().map_or(opened, Err)
}

/// The first visible sheet with a known header, or else the first with anything on it.
fn best_sheet(bytes: Metered) -> Result<Sheet, Problem> {
    let mut workbook = Xlsx::new(bytes).map_err(damaged)?;
    let names: Vec<_> = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut best = None;
    // Any number of cells, on any number of sheets, can share one long string.
    let mut room = LARGEST_WORKBOOK;
    for (number, name) in (1..).zip(&names).take(MOST_SHEETS) {
        let grid = sheet(&mut workbook, name, &mut room)?;
        if header::by_words(&grid, &Options::default()).is_some() {
            best = Some((number, grid));
            break;
        }
        if best.is_none() && !grid.rows.is_empty() {
            best = Some((number, grid));
        }
    }
    let (number, grid) = best.ok_or(Problem::Empty)?;
    let of = names.len();
    let note = (of > 1).then_some(Note::OneSheet { number, of });
    Ok((grid, note))
}

/// Reads cell by cell: a whole range would reserve room for every empty cell up to the last.
fn sheet(workbook: &mut Workbook, name: &str, room: &mut usize) -> Result<Grid<'static>, Problem> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut grid = Grid::new(Source::Workbook);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        let text = shown(cell.get_value());
        if text.is_empty() {
            continue;
        }
        *room = room
            .checked_sub(text.len())
            .ok_or(Problem::WorkbookTooLarge(LARGEST_WORKBOOK))?;
        let text = trim(&text.replace('\0', "")).to_owned();
        grid.push(row as usize + 1, column as usize, text.into())?;
    }
    Ok(grid)
}

fn shown<'v>(value: &'v DataRef) -> Cow<'v, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::Int(number) => number.to_string().into(),
        // Excel keeps 15 digits, which hides the noise in a sum such as 0.1 + 0.2.
        DataRef::Float(number) => match number.to_string() {
            short if short.len() <= 15 => short.into(),
            _ => (format!("{number:.14e}")
                .parse()
                .unwrap_or(*number)
                .to_string())
            .into(),
        },
        DataRef::Bool(value) => value.to_string().to_uppercase().into(),
        DataRef::DateTime(moment) => date_and_time(moment).into(),
        DataRef::Error(error) => error.to_string().into(),
    }
}

fn date_and_time(moment: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    let time = match second {
        0 => format!("{hour:02}:{minute:02}"),
        _ => format!("{hour:02}:{minute:02}:{second:02}"),
    };
    match moment.as_f64() {
        days if days < 1.0 => time,
        days if days.fract() == 0.0 => date,
        _ => format!("{date} {time}"),
    }
}
