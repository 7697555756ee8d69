//! One line of anyone's text: cleaned, given fonts, measured and fitted.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{self, Face};
use super::svg::{self, Color};
use crate::text;

/// No picture has room for more, in UTF-16 units.
const LONGEST: usize = 80;
/// In ems.
const SPACE: f64 = 0.33;
/// How far the baseline lies below the middle of a line, in ems.
const BASELINE: f64 = 0.36;
/// The font size at which runs are laid out, before they are scaled.
const EM: f64 = 100.0;

/// Finds a face that has every letter of a text.
type FindFace = fn(&str) -> Option<Face>;

/// Text that is ready to draw.
pub struct Line {
    /// From left to right, each with its offset in ems.
    runs: Vec<(f64, Run)>,
    ems: f64,
    size: f64,
}

impl Line {
    /// `text` at the largest of `sizes` that fits `width`, and cut short if none does.
    /// `None` if no font has one of its letters, or if there is nothing to see.
    pub fn fit(text: &str, width: f64, sizes: RangeInclusive<f64>) -> Option<Self> {
        Self::fit_with(Face::any_for, text, width, sizes)
    }

    fn fit_with(
        find: FindFace,
        text: &str,
        width: f64,
        sizes: RangeInclusive<f64>,
    ) -> Option<Self> {
        let text = clean(text);
        let letters: Vec<_> = text.graphemes(true).collect();
        let room = width / sizes.start();
        let mut widths = HashMap::new();
        let mut line = Self::set(find, &text, &mut widths)?;
        let mut kept = letters.len();
        while line.ems > room && kept > 1 {
            kept = ((kept as f64 * room / line.ems) as usize).clamp(1, kept - 1);
            let shorter = format!("{}…", letters[..kept].concat().trim_end());
            line = Self::set(find, &shorter, &mut widths)?;
        }
        line.size = sizes.end().min(width / line.ems);
        Some(line)
    }

    /// Measuring is slow, so `widths` remembers the runs of earlier tries.
    fn set(find: FindFace, text: &str, widths: &mut HashMap<String, Option<f64>>) -> Option<Self> {
        let (mut runs, mut ems) = (Vec::new(), 0.0);
        for run in runs_of(find, text)? {
            if run.text == " " {
                ems += SPACE;
            } else if let Some(width) = *widths.entry(run.svg(0.0)).or_insert_with(|| run.ems()) {
                runs.push((ems, run));
                ems += width;
            }
        }
        let size = 1.0;
        (!runs.is_empty()).then_some(Self { runs, ems, size })
    }

    /// `text` on two lines, broken at the space nearest its middle, or at the middle if it has none.
    pub fn fit_two(text: &str, width: f64, sizes: RangeInclusive<f64>) -> Option<[Self; 2]> {
        let text = clean(text);
        let starts = text.grapheme_indices(true);
        let awkwardness =
            |&(at, letter): &(usize, &str)| (letter != " ", at.abs_diff(text.len() / 2));
        let (top, bottom) = text.split_at(starts.min_by_key(awkwardness)?.0);
        let mut lines = [
            Self::fit(top, width, sizes.clone())?,
            Self::fit(bottom, width, sizes)?,
        ];
        let size = lines[0].size.min(lines[1].size);
        for line in &mut lines {
            line.size = size;
        }
        Some(lines)
    }

    pub fn size(&self) -> f64 {
        self.size
    }

    pub fn width(&self) -> f64 {
        self.ems * self.size
    }

    /// The line as SVG, with its center at `(x, y)`.
    pub fn centered(&self, (x, y): (f64, f64), color: Color) -> String {
        let (left, baseline) = (x - self.width() / 2.0, y + BASELINE * self.size);
        let scale = self.size / EM;
        let runs: String = self.runs.iter().map(|(at, run)| run.svg(*at)).collect();
        format!(
            r#"<g fill="{color}" transform="translate({left} {baseline}) scale({scale})">{runs}</g>"#
        )
    }
}

/// Letters of one script, one direction and one face, which are shaped together.
struct Run {
    text: String,
    face: Face,
    right_to_left: bool,
}

impl Run {
    fn svg(&self, offset: f64) -> String {
        let (x, face, text) = (offset * EM, self.face, svg::escape(&self.text));
        // The marks keep punctuation on its side, now that the run stands alone.
        let mark = if self.right_to_left { "\u{200F}" } else { "" };
        format!(r#"<text x="{x}" font-size="{EM}" font-family="{face}">{mark}{text}{mark}</text>"#)
    }

    /// The run's width, if it leaves any ink.
    fn ems(&self) -> Option<f64> {
        let tree = svg::parse(&self.svg(0.0));
        let width = tree.root().children().first()?.bounding_box()?.width();
        Some(f64::from(width) / EM)
    }
}

/// The runs of `text` from left to right.
fn runs_of(find: FindFace, text: &str) -> Option<Vec<Run>> {
    if text.is_empty() {
        return None;
    }
    let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let mut runs = Vec::new();
    for stretch in stretches {
        let right_to_left = levels[stretch.start].is_rtl();
        let first = runs.len();
        for word in words(&text[stretch]) {
            let parts = match find(&word) {
                Some(face) => vec![(word.as_str(), face)],
                None => (word.graphemes(true))
                    .map(|letter| Some((letter, find(letter)?)))
                    .collect::<Option<_>>()?,
            };
            runs.extend(parts.into_iter().map(|(text, face)| Run {
                text: text.to_owned(),
                face,
                right_to_left,
            }));
        }
        if right_to_left {
            runs[first..].reverse();
        }
    }
    Some(runs)
}

/// Splits `text` where its script changes. Each space, digit, sign and emoji stands alone.
fn words(text: &str) -> Vec<String> {
    let script = |letter: &str| match letter.chars().next() {
        // The tatweel stretches an Arabic word, but Unicode gives it to no one script.
        Some('\u{0640}') => Script::Arabic,
        first => first.map_or(Script::Common, |c| c.script()),
    };
    let letters: Vec<_> = text.graphemes(true).collect();
    letters
        .chunk_by(|a, b| script(a) == script(b) && script(a) != Script::Common)
        .map(<[_]>::concat)
        .collect()
}

/// `text` without what would steer the line or spill out of it.
fn clean(text: &str) -> String {
    let unseen = |c: &char| {
        matches!(
            c,
            '\u{AD}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}'
                ..='\u{206F}' | '\u{FEFF}'
        )
    };
    let mut marks = Vec::new();
    let not_piled_up = |&c: &char| {
        if !is_combining_mark(c) {
            if !fonts::steers_shaping(c) {
                marks.clear();
            }
            return true;
        }
        // Accents pile upward without end, while a Burmese syllable needs five marks.
        let accent = matches!(c.script(), Script::Inherited | Script::Cyrillic);
        let fits = marks.len() < if accent { 2 } else { 5 } && !marks.contains(&c);
        marks.push(c);
        fits
    };
    let printable = text::printable(text);
    let kept: String = (printable.nfc().filter(|c| !unseen(c)))
        .filter(not_piled_up)
        .collect();
    let words: Vec<_> = kept.split_whitespace().collect();
    text::shorten(&words.join(" "), LONGEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn built_in(text: &str) -> Option<Line> {
        Line::fit_with(Face::built_in_for, text, 400.0, 20.0..=40.0)
    }

    fn runs(text: &str) -> Vec<String> {
        let runs = built_in(text).unwrap().runs;
        runs.into_iter().map(|(_, run)| run.text).collect()
    }

    #[test]
    fn a_line_with_a_missing_letter_or_no_ink_is_refused() {
        for text in ["สมชาย", "Li 李", "", " \n", "\u{200B}", "\u{200D}"] {
            assert!(built_in(text).is_none(), "{text:?}");
        }
    }

    #[test]
    fn runs_split_by_script_and_stand_in_reading_order() {
        assert_eq!(runs("AnnЯна"), ["Ann", "Яна"]);
        assert_eq!(runs("Al محمد علي"), ["Al", "علي", "محمد"]);
        assert_eq!(runs("שרה 12"), ["1", "2", "שרה"]);
    }

    #[test]
    fn markup_and_steering_characters_stay_text() {
        assert_eq!(runs("</svg>&\"").concat(), "</svg>&\"");
        assert_eq!(runs("a\u{202E}bc\0d"), ["abc", "d"]);
    }

    #[test]
    fn piles_of_marks_are_cut_and_real_ones_kept() {
        let pile: String = ('\u{300}'..'\u{315}').collect();
        assert_eq!(clean(&format!("q{pile}")), "q\u{300}\u{301}");
        for name in ["Nguyễn", "น้ำผึ้ง", "श्रीकृष्ण", "ကျော်", "مُحَمَّد", "👨‍👩‍👧"]
        {
            assert_eq!(clean(name), name.nfc().collect::<String>());
        }
    }

    #[test]
    fn two_lines_break_near_the_middle_and_share_a_size() {
        for (text, halves) in [
            ("Al Bo Christopher", ["AlBo", "Christopher"]),
            ("abcdef", ["abc", "def"]),
        ] {
            let lines = Line::fit_two(text, 200.0, 20.0..=40.0).unwrap();
            assert_eq!(lines[0].size, lines[1].size);
            let letters = |line: Line| String::from_iter(line.runs.into_iter().map(|it| it.1.text));
            assert_eq!(lines.map(letters), halves);
        }
    }

    #[test]
    fn a_line_shrinks_before_it_is_cut() {
        let [short, long, endless] = [3, 14, 200].map(|n| built_in(&"W".repeat(n)).unwrap());
        assert_eq!(short.size, 40.0);
        assert!(long.size < 40.0 && long.runs.len() == 1);
        assert_eq!(endless.runs[1].1.text, "…");
        assert!(endless.size >= 20.0 && endless.width() < 400.001);
    }
}
