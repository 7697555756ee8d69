//! Our own cards: a flat color, a shape that says the same, and a large sign.

use super::canvas::{Align, Canvas, Ink, Point};
use super::svg::Color;
use crate::engine::uno::{self, Card, Rank};

const WIDTH: f64 = 480.0;
const MARGIN: f64 = 4.0;
const CARD: Point = (60.0, 84.0);
/// The panel that sets the top card apart from the hand.
const PILE: Point = (100.0, 134.0);
const BESIDE_PILE: f64 = PILE.0 + 22.0;
const FIRST_ROW: f64 = 40.0;
const GAP: f64 = 8.0;
/// How far a playable card stands out of its row.
const LIFT: f64 = 8.0;
const PANEL: Color = Color::hex(0x4A_4D_55);
const BACKGROUND: Color = Color::hex(0x2B_2D_31);
const WHITE: Color = Color::hex(0xFF_FF_FF);
const BLACK: Color = Color::hex(0x16_17_1A);
const LABEL: Ink = Ink::new(Color::hex(0xF2_F3_F5), 18.0);

/// What one player's picture shows.
#[derive(Debug)]
pub struct Spread {
    pub top: Card,
    /// The color to match.
    pub color: Option<uno::Color>,
    /// Each kind of card once, in order.
    pub held: Vec<Held>,
}

#[derive(Debug)]
pub struct Held {
    pub card: Card,
    pub copies: u32,
    /// None when no card can be played, so that none is singled out.
    pub playable: Option<bool>,
}

fn paint(color: uno::Color) -> Color {
    [0xD9_3B_30, 0xF5_C5_18, 0x0E_8A_5A, 0x2F_6F_E0].map(Color::hex)[color as usize]
}

/// The top card beside a hand of any size, as a PNG file.
pub fn hand(spread: &Spread) -> Vec<u8> {
    let mut canvas = Canvas::default();
    pile(&mut canvas, spread);
    let total: u32 = spread.held.iter().map(|held| held.copies).sum();
    let heading = format!("Your {}", crate::text::count(total, "card"));
    canvas.text(&heading, (BESIDE_PILE, 17.0), Align::Left, LABEL, 200.0);

    let scale = match spread.held.len() {
        0..=10 => 1.0,
        11..=20 => 0.85,
        _ => 0.64,
    };
    let mut bottom = PILE.1;
    for (held, corner) in spread.held.iter().zip(places(scale)) {
        held_card(&mut canvas, held, corner, scale);
        bottom = bottom.max(corner.1 + scale * CARD.1 + MARGIN);
    }
    canvas.png((WIDTH, bottom), BACKGROUND)
}

fn pile(canvas: &mut Canvas, spread: &Spread) {
    let (width, height) = PILE;
    canvas.add(format!(
        r#"<rect width="{width}" height="{height}" rx="10" fill="{PANEL}"/>"#
    ));
    canvas.text("Top card", (width / 2.0, 17.0), Align::Center, LABEL, width);
    let corner = ((width - CARD.0) / 2.0, FIRST_ROW);
    card(canvas, spread.top, spread.color, corner, 1.0);
}

/// The corners of the hand's cards, in two rows beside the pile and then in full rows under it.
fn places(scale: f64) -> impl Iterator<Item = Point> {
    let (across, down) = (scale * CARD.0 + GAP, scale * CARD.1 + GAP + LIFT);
    (0..).flat_map(move |row| {
        let y = FIRST_ROW + f64::from(row) * down;
        let left = if row < 2 { BESIDE_PILE } else { MARGIN };
        (0..((WIDTH - left) / across) as u32).map(move |at| (left + f64::from(at) * across, y))
    })
}

fn held_card(canvas: &mut Canvas, held: &Held, (x, y): Point, scale: f64) {
    let (y, opacity) = match held.playable {
        Some(true) => (y - LIFT, 1.0),
        Some(false) => (y, 0.55),
        None => (y, 1.0),
    };
    canvas.add(format!(r#"<g opacity="{opacity}">"#));
    card(canvas, held.card, held.card.color(), (x, y), scale);
    canvas.add("</g>");
    if held.copies > 1 {
        let (badge, copies) = ((x + scale * CARD.0 - 7.0, y + 5.0), held.copies);
        let ink = Ink::new(BLACK, 16.0);
        canvas.shape(0, badge, 13.0, WHITE);
        canvas.text(&format!("×{copies}"), badge, Align::Center, ink, 24.0);
    }
}

/// A wild that has been given a `color` is drawn in it.
fn card(canvas: &mut Canvas, card: Card, color: Option<uno::Color>, (x, y): Point, scale: f64) {
    let (width, height) = CARD;
    let (fill, ink) = (
        color.map_or(BLACK, paint),
        if color == Some(uno::Color::Yellow) {
            BLACK
        } else {
            WHITE
        },
    );
    canvas.add(format!(
        r#"<g transform="translate({x} {y}) scale({scale})"><rect width="{width}" height="{height}" rx="8" fill="{fill}" stroke="{WHITE}" stroke-width="2.5"/>"#
    ));
    let middle = (width / 2.0, height / 2.0 + 1.0);
    let mut sign = |text: &str, size| {
        canvas.text(
            text,
            middle,
            Align::Center,
            Ink::new(ink, size),
            width - 10.0,
        )
    };
    let outline = |path| {
        format!(
            r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/>"#
        )
    };
    match card.rank() {
        Rank::Number(number) => sign(&number.to_string(), 42.0),
        Rank::DrawTwo => sign("+2", 32.0),
        Rank::WildFour => sign("+4", 32.0),
        Rank::Wild => sign("W", 36.0),
        Rank::Skip => canvas.add(outline(
            "M15 43a15 15 0 1 0 30 0a15 15 0 1 0-30 0M20 53L40 33",
        )),
        Rank::Reverse => canvas.add(outline("M15 35H44l-8-8M45 51H16l8 8")),
    }
    match color {
        Some(color) => {
            canvas.shape(color as usize, (13.0, 14.0), 6.0, ink);
            canvas.text(
                &color.to_string(),
                (width - 12.0, height - 13.0),
                Align::Center,
                Ink::new(ink, 15.0),
                20.0,
            );
        }
        None => {
            for (at, color) in uno::Color::ALL.into_iter().enumerate() {
                canvas.shape(
                    at,
                    (10.5 + 13.0 * at as f64, height - 13.0),
                    4.8,
                    paint(color),
                );
            }
        }
    }
    canvas.add("</g>");
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Pixmap;

    use super::*;

    fn picture(cards: impl Iterator<Item = Card>, playable: Option<bool>) -> Vec<u8> {
        let held = cards
            .map(|card| Held {
                card,
                copies: 1,
                playable,
            })
            .collect();
        hand(&Spread {
            top: Card::WILD,
            color: None,
            held,
        })
    }

    #[test]
    fn no_two_cards_look_alike() {
        let pictures: std::collections::HashSet<_> = Card::all()
            .map(|card| picture([card].into_iter(), None))
            .collect();
        assert_eq!(pictures.len(), 54);
    }

    #[test]
    fn the_largest_hand_fits_a_phone() {
        let picture = Pixmap::decode_png(&picture(Card::all(), Some(true))).unwrap();
        assert!(picture.height() < picture.width());
    }
}
