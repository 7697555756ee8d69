//! The sheet of names in an xlsx workbook.

use std::io::Cursor;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::file::{Contents, Opened, damaged};
use super::grid::{Grid, Source};
use super::problem::Problem;
use super::{LARGEST_WORKBOOK, Options, header, trim};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Only this many of a workbook's sheets are looked at.
const MOST_SHEETS: usize = 20;

pub fn open(bytes: &[u8]) -> Result<Opened, Problem> {
    // The parser indexes by numbers that it finds in the file.
    std::panic::catch_unwind(|| best_sheet(bytes))
        .unwrap_or_else(|_| Err(damaged("malformed workbook")))
}

/// The first visible sheet with a known header, or else the first with anything on it.
fn best_sheet(bytes: &[u8]) -> Result<Opened, Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names: Vec<_> = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut best = None;
    for (number, name) in (1..).zip(&names).take(MOST_SHEETS) {
        let grid = sheet(&mut workbook, name)?;
        if header::by_words(&grid, &Options::default()).is_some() {
            best = Some((number, grid));
            break;
        }
        if best.is_none() && !grid.rows.is_empty() {
            best = Some((number, grid));
        }
    }
    let (number, grid) = best.ok_or(Problem::Empty)?;
    let note = (names.len() > 1).then(|| {
        format!(
            "Only sheet {number} of {} was read. To use another, save it as a file of its own.",
            names.len()
        )
    });
    Ok((Contents::Sheet(grid), note))
}

/// Reads cell by cell: a whole range would reserve room for every empty cell up to the last.
fn sheet(workbook: &mut Workbook, name: &str) -> Result<Grid<'static>, Problem> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut grid = Grid::new(Source::Workbook);
    // Any number of cells can share one long string.
    let mut room = LARGEST_WORKBOOK;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        let text = shown(cell.get_value());
        room = room
            .checked_sub(text.len())
            .ok_or(Problem::WorkbookTooLarge)?;
        grid.push(
            row as usize + 1,
            column as usize,
            trim(&text.replace('\0', "")).to_owned().into(),
        )?;
    }
    Ok(grid)
}

fn shown(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Int(number) => number.to_string(),
        // Excel keeps 15 digits, which hides the noise in a sum such as 0.1 + 0.2.
        DataRef::Float(number) => format!("{number:.14e}")
            .parse()
            .unwrap_or(*number)
            .to_string(),
        DataRef::Bool(value) => value.to_string().to_uppercase(),
        DataRef::DateTime(moment) => date_and_time(moment),
        DataRef::Error(error) => error.to_string(),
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
