//! The lines of a plain list that head its names and are none.

use super::answer::ReadAs;
use super::grid::Content;
use super::header::LONGEST_TITLE;
use super::marker::{Line, Marker};
use super::problem::{Place, Problem, Quote};
use super::{Options, number, trim, vocabulary};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Name,
    Doubtful,
    Heading,
}

/// Whether each of `lines` is a heading. A table's first row is likelier to be one than a text's.
pub fn find(lines: &[Line<'_>], is_table: bool, options: &Options) -> Result<Vec<bool>, Problem> {
    let mut verdicts = vec![Verdict::Name; lines.len()];
    if lines.len() > 1 {
        among_marked(lines, &mut verdicts);
        of_groups(lines, &mut verdicts);
        on_top(lines, is_table, &mut verdicts);
    }
    let settle = |(line, verdict): (&Line<'_>, Verdict)| match verdict {
        Verdict::Doubtful => options
            .either(ReadAs::Headings, ReadAs::Names)
            .ok_or_else(|| Problem::HeadingOrName(line.place, Quote::of(line.text))),
        sure => Ok(sure == Verdict::Heading),
    };
    lines.iter().zip(verdicts).map(settle).collect()
}

/// In a numbered or bulleted list, a line with no marker.
fn among_marked(lines: &[Line<'_>], verdicts: &mut [Verdict]) {
    let marked = lines.iter().filter(|line| line.marker.is_some()).count();
    let mut next = None;
    for (line, verdict) in lines.iter().zip(verdicts).rev() {
        next = line.marker.or(next);
        if line.marker.is_none() && 2 * (marked + LONGEST_TITLE) > lines.len() && marked > 0 {
            *verdict = match next {
                Some(Marker::Number(1)) => Verdict::Heading,
                _ => Verdict::Doubtful,
            };
        }
    }
}

/// `Team A:`, `## Reserves`, and a chat's `Moderators` or `Online — 3`.
fn of_groups(lines: &[Line<'_>], verdicts: &mut [Verdict]) {
    let is_spelled = |line: &Line<'_>| {
        let text = line.text.trim_matches(['*', '_']);
        let is_hashed = text.starts_with('#') && text.trim_start_matches('#').starts_with(' ');
        is_hashed || text.ends_with([':', '：']) && text.contains(char::is_alphabetic)
    };
    let is_known = Vec::from_iter(
        lines
            .iter()
            .map(|it| vocabulary::heads_group(counted(it.text).0)),
    );
    let is_apart =
        |at: usize| at == 0 || lines[at].place.number() > lines[at - 1].place.number() + 1;
    let fits = Vec::from_iter(
        lines
            .iter()
            .zip(&is_known)
            .map(|(line, &is_known)| line.marker.is_none() && (is_known || is_spelled(line))),
    );
    let counts = Vec::from_iter(lines.iter().map(|line| counted(line.text).1));
    let counts_its_group = |at: usize| {
        let group = counts[at + 1..].iter().take_while(|count| count.is_none());
        counts[at].is_some_and(|count| count == group.count())
    };
    let heads = |at: usize| fits[at] && fits.get(at + 1) == Some(&false);
    let known = (0..lines.len())
        .filter(|&at| heads(at) && is_known[at])
        .count();
    let numbered = (0..lines.len()).filter(|&at| counts_its_group(at)).count();
    let is_grouped = known > 0 && known + numbered > 1 || numbered > 1 && counts_its_group(0);
    let has_blocks = (1..lines.len()).any(|at| !is_apart(at));
    for (at, line) in lines.iter().enumerate() {
        let leads_block = is_apart(at) && at + 1 < lines.len() && !is_apart(at + 1);
        let is_set_off = counts[at].is_some() || leads_block;
        let verdict = if line.marker.is_some() {
            Verdict::Name
        } else if heads(at) && (is_spelled(line) || is_grouped || is_set_off && at > 0)
            || is_grouped && (counts_its_group(at) || fits[at] && is_apart(at) && has_blocks)
        {
            Verdict::Heading
        } else if at == 0 && heads(at) || known > 0 && leads_block {
            Verdict::Doubtful
        } else {
            Verdict::Name
        };
        verdicts[at] = verdicts[at].max(verdict);
    }
}

/// A heading's words, and the count in `Online — 3` or `Guests (3)`.
fn counted(text: &str) -> (&str, Option<usize>) {
    let parts = match text.strip_suffix(')') {
        Some(text) => text.rsplit_once('('),
        None => text
            .rsplit_once(['—', '–'])
            .or_else(|| text.rsplit_once(" - ")),
    };
    let read =
        |(words, count): (_, &str)| Some((words, crate::text::in_ascii(trim(count)).parse().ok()?));
    parts
        .and_then(read)
        .map_or((text, None), |(words, count)| (words, Some(count)))
}

/// A header, perhaps below a title.
fn on_top(lines: &[Line<'_>], is_table: bool, verdicts: &mut [Verdict]) {
    let (first, rest) = (&lines[0], &lines[1..]);
    if first.marker.is_some() {
        return;
    }
    let is_word =
        !first.text.contains(char::is_numeric) && Content::of(first.text) == Content::Text;
    let is_known = vocabulary::known(first.text).is_some();
    let are_codes = rest.iter().all(|line| line.text.contains(char::is_numeric));
    let are_numbers = rest.len() > 1 && rest.iter().all(|line| number::is_numeric(line.text));
    let is_column = is_table || matches!(first.place, Place::Row(_));
    if vocabulary::heads_names(first.text)
        || is_word && (is_known && are_codes && rest.len() > 1 || is_column && are_numbers)
    {
        verdicts[0] = Verdict::Heading;
    } else if is_word && are_numbers {
        verdicts[0] = verdicts[0].max(Verdict::Doubtful);
    } else if let Some(at) = (1..lines.len().min(LONGEST_TITLE + 1))
        .find(|&at| lines[at].marker.is_none() && vocabulary::is_just_name(lines[at].text))
    {
        let is_apart = lines[at].place.number() > lines[at - 1].place.number() + 1;
        let verdict = if is_apart {
            Verdict::Heading
        } else {
            Verdict::Doubtful
        };
        verdicts[..=at]
            .iter_mut()
            .for_each(|it| *it = verdict.max(*it));
    } else if vocabulary::mentions_names(first.text)
        && !vocabulary::is_also_a_name(first.text)
        && !rest
            .iter()
            .take(3)
            .any(|line| vocabulary::mentions_names(line.text))
    {
        verdicts[0] = verdicts[0].max(Verdict::Doubtful);
    }
}
