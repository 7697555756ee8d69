//! What Markdown puts around a list: a code fence, or a table's pipes.

use super::grid::{Grid, Source};
use super::problem::Problem;
use super::{filled_lines, header, trim};

/// What is inside a code block, as copied from a chat. Its lines keep their numbers.
pub fn unfenced(text: &str) -> &str {
    let inside = text.trim_end().strip_prefix("```").and_then(|rest| {
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_lowercase());
        rest.strip_suffix("```")
            .filter(|rest| rest.starts_with('\n'))
    });
    inside.unwrap_or(text)
}

/// The table in `text`, if it has a rule such as `|---|---|` or a pipe at both ends of each line.
pub fn table(text: &str) -> Result<Option<Grid<'_>>, Problem> {
    let start = Vec::from_iter(filled_lines(text).take(header::LOWEST_ROW));
    let is_headed = |pair: &&[(usize, &str)]| is_row(pair[0].1) && is_rule(pair[1].1);
    let header = start.windows(2).find(is_headed).map(|pair| pair[0].0);
    let is_boxed = |&(_, line): &(usize, &str)| line.starts_with('|') && line.ends_with('|');
    if header.is_none() && (start.len() < 2 || !start.iter().all(is_boxed)) {
        return Ok(None);
    }
    let mut grid = Grid::new(Source::Markdown);
    grid.header_line = header;
    for (number, line) in filled_lines(text).filter(|(_, line)| !is_rule(line)) {
        if !is_row(line) {
            grid.has_text_around = true;
            continue;
        }
        let mut previous = ' ';
        let splits = |c| std::mem::replace(&mut previous, c) != '\\' && c == '|';
        let cells = line.strip_prefix('|').unwrap_or(line).split(splits);
        for (column, cell) in cells.map(without_emphasis).enumerate() {
            let cell = match cell.contains("\\|") {
                true => cell.replace("\\|", "|").into(),
                false => cell.into(),
            };
            grid.push(number, column, cell)?;
        }
    }
    Ok(Some(grid))
}

fn is_row(line: &str) -> bool {
    line.contains('|') && !is_rule(line)
}

/// Databases draw theirs as `+---+---+`.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "|+-:= ".contains(c)) && line.contains('-') && line.contains(['|', '+'])
}

fn without_emphasis(cell: &str) -> &str {
    let cell = trim(cell);
    let inside = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    ["**", "`"].into_iter().find_map(inside).map_or(cell, trim)
}
