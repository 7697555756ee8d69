//! The built-in font, and the system's fonts for what it lacks.

use std::fmt;
use std::sync::LazyLock;

use resvg::usvg::{self, FontData, FontKey, fontdb};
use skrifa::{FontRef, MetadataProvider};

/// Loaded by the first text that the built-in font does not cover.
static SYSTEM: LazyLock<Vec<FontData>> = LazyLock::new(system_faces);

/// One font face. It displays as the `font-family` that selects it in an SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(usize);

impl Face {
    pub const BUILT_IN: Self = Self(0);

    /// The built-in face, if it has every letter of `text`.
    pub fn built_in_for(text: &str) -> Option<Self> {
        covers(dejavu::sans::bold(), 0, text).then_some(Self::BUILT_IN)
    }

    /// The best face that has every letter of `text`.
    pub fn any_for(text: &str) -> Option<Self> {
        Self::built_in_for(text).or_else(|| {
            let fits = |face: &FontData| covers(face.as_bytes(), face.index, text);
            SYSTEM.iter().position(fits).map(|at| Self(at + 1))
        })
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "face{}", self.0)
    }
}

/// Joiners, variation selectors and flag tags steer shaping, and need no glyph.
pub fn steers_shaping(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0020}'..='\u{E01EF}')
}

fn covers(file: &[u8], index: u32, text: &str) -> bool {
    FontRef::from_index(file, index).is_ok_and(|font| {
        let glyphs = font.charmap();
        let has = |c| glyphs.map(c).is_some_and(|glyph| glyph.to_u32() != 0);
        text.chars().all(|c| steers_shaping(c) || has(c))
    })
}

/// Upright faces, the likeliest match for the built-in one first.
fn system_faces() -> Vec<FontData> {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().cloned().collect();
    // A last-resort font covers everything, with boxes.
    faces.retain(|face| {
        face.style == fontdb::Style::Normal && !face.post_script_name.contains("LastResort")
    });
    faces.sort_by_cached_key(|face| {
        let name = face.post_script_name.clone();
        let family = ["Emoji", "NotoSans", "Sans", ""].map(|wanted| !name.contains(wanted));
        (family, face.weight.0.abs_diff(700), face.index, name)
    });
    let mapped = faces.iter().filter_map(|face| {
        // SAFETY: the mapping is only read, and installers replace font files, not rewrite them.
        // A copy would keep tens of megabytes in memory for one Chinese name.
        unsafe { database.make_shared_face_data(face.id) }
    });
    mapped
        .map(|(data, index)| FontData { data, index })
        .collect()
}

/// Gives an SVG's text the [`Face`] that it names, or else the built-in one.
pub struct Resolver;

impl usvg::FontResolver for Resolver {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        let named = match font.families().first() {
            Some(usvg::FontFamily::Named(name)) => name.strip_prefix("face"),
            _ => None,
        };
        Some(FontKey(named.and_then(|key| key.parse().ok()).unwrap_or(0)))
    }

    /// usvg's fallback swaps glyphs one for one, which garbles ligatures. `Line` picks the faces.
    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        match key.0.checked_sub(1) {
            None => Some(FontData::new(dejavu::sans::bold(), 0)),
            Some(at) => SYSTEM.get(at as usize).cloned(),
        }
    }
}
