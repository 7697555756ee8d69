//! Our own cards: a flat color, a shape that says the same, and a large sign.

use super::canvas::{Align, Canvas, Ink, Point};
use super::svg::Color;
use crate::engine::uno::{self, Card, Rank};

const WIDTH: f64 = 480.0;
const MARGIN: f64 = 12.0;
const CARD: Point = (60.0, 84.0);
/// How far a playable card stands out of its row.
const LIFT: f64 = 8.0;
const BACKGROUND: Color = Color::hex(0x2B_2D_31);
const WHITE: Color = Color::hex(0xFF_FF_FF);
const BLACK: Color = Color::hex(0x16_17_1A);
const LABEL: Ink = Ink::new(Color::hex(0xF2_F3_F5), 19.0);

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
    /// None when the player has no move to make, so that no card is singled out.
    pub playable: Option<bool>,
}

fn paint(color: uno::Color) -> Color {
    [0xD9_3B_30, 0xF5_C5_18, 0x0E_8A_5A, 0x2F_6F_E0].map(Color::hex)[color as usize]
}

/// The top card beside a hand of any size, as a PNG file.
pub fn hand(spread: &Spread) -> Vec<u8> {
    const PILE: f64 = 92.0;
    let mut canvas = Canvas::default();
    let left = MARGIN + PILE;
    canvas.text(
        "Top card",
        (MARGIN + PILE / 2.0 - 6.0, 20.0),
        Align::Center,
        LABEL.sized(17.0),
        PILE,
    );
    card(
        &mut canvas,
        spread.top,
        spread.color,
        (MARGIN + 10.0, 44.0),
        1.0,
    );
    let total: u32 = spread.held.iter().map(|held| held.copies).sum();
    canvas.text(
        &format!("Your {}", crate::text::count(total, "card")),
        (left + 4.0, 20.0),
        Align::Left,
        LABEL.sized(17.0),
        200.0,
    );

    let columns = match spread.held.len() {
        0..=10 => 5,
        11..=21 => 7,
        _ => 9,
    };
    let pitch = (WIDTH - MARGIN - left) / columns as f64;
    let scale = (pitch - 6.0).min(CARD.0) / CARD.0;
    let row = scale * CARD.1 + LIFT + 8.0;
    for (at, held) in spread.held.iter().enumerate() {
        let lift = if held.playable == Some(true) {
            LIFT
        } else {
            0.0
        };
        let corner = (
            left + 4.0 + (at % columns) as f64 * pitch,
            44.0 + (at / columns) as f64 * row - lift,
        );
        canvas.add(format!(
            r#"<g opacity="{}">"#,
            if held.playable == Some(false) {
                0.45
            } else {
                1.0
            }
        ));
        card(&mut canvas, held.card, held.card.color(), corner, scale);
        if held.copies > 1 {
            let badge = (corner.0 + scale * CARD.0 - 8.0, corner.1 + 6.0);
            canvas.shape(0, badge, 12.0, WHITE);
            canvas.text(
                &format!("×{}", held.copies),
                badge,
                Align::Center,
                Ink::new(BLACK, 14.0),
                22.0,
            );
        }
        canvas.add("</g>");
    }
    let bottom =
        44.0 + (spread.held.len().div_ceil(columns) as f64 * row - LIFT).max(CARD.1 + 10.0);
    canvas.line(
        &[(left - 6.0, 10.0), (left - 6.0, bottom - 6.0)],
        Color::hex(0x45_48_4F),
        1.5,
    );
    canvas.png((WIDTH, bottom + 4.0), BACKGROUND)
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
