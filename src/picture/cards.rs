//! Our own cards, as emojis: a flat color, a shape and a letter that say the same, and a large sign.

use super::canvas::{Align, Canvas, Ink};
use super::svg::Color;
use crate::engine::uno::{self, Card, Rank};

/// Goes up with every change to the faces, since an uploaded emoji keeps its picture.
pub const VERSION: u32 = 1;

const WHITE: Color = Color::hex(0xFF_FF_FF);
const BLACK: Color = Color::hex(0x16_17_1A);
/// The height of the middle of the color's marks, and of the sign.
const MARKS: f64 = 13.0;
const SIGN: f64 = 41.0;

/// As `0xRRGGBB`.
pub fn paint(color: uno::Color) -> u32 {
    [0xD9_3B_30, 0xF5_C5_18, 0x0E_8A_5A, 0x2F_6F_E0][color as usize]
}

/// A PNG file of 128 by 128 pixels. It is read at a sixth of that, so the card is nearly square.
pub fn face(card: Card) -> Vec<u8> {
    let fill = card.color().map_or(BLACK, |it| Color::hex(paint(it)));
    let ink = match card.color() {
        Some(uno::Color::Yellow) => BLACK,
        _ => WHITE,
    };
    let mut canvas = Canvas::default();
    canvas.add(format!(
        r#"<rect x="5" y="1" width="54" height="62" rx="8" fill="{fill}" stroke="{WHITE}" stroke-width="2"/>"#
    ));
    sign(&mut canvas, card.rank(), ink);
    match card.color() {
        Some(color) => {
            canvas.shape(color as usize, (20.0, MARKS), 6.5, ink);
            let letter = Ink::new(ink, 20.0);
            canvas.text(
                &color.to_string(),
                (43.0, MARKS),
                Align::Center,
                letter,
                24.0,
            );
        }
        None => {
            for (at, color) in uno::Color::ALL.into_iter().enumerate() {
                let middle = (14.0 + 12.0 * at as f64, MARKS);
                canvas.shape(at, middle, 5.2, Color::hex(paint(color)));
            }
        }
    }
    canvas.emoji()
}

fn sign(canvas: &mut Canvas, rank: Rank, ink: Color) {
    let mut write = |text: &str, size| {
        canvas.text(text, (32.0, SIGN), Align::Center, Ink::new(ink, size), 50.0);
    };
    let outline = |path| {
        format!(
            r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="5.5" stroke-linecap="round" stroke-linejoin="round"/>"#
        )
    };
    match rank {
        Rank::Number(number) => write(&number.to_string(), 44.0),
        Rank::DrawTwo => write("+2", 33.0),
        Rank::WildFour => write("+4", 33.0),
        Rank::Wild => write("W", 38.0),
        Rank::Skip => canvas.add(outline(
            "M18 41a14 14 0 1 0 28 0a14 14 0 1 0-28 0M23 50L41 32",
        )),
        Rank::Reverse => canvas.add(outline("M16 36H47l-9-8M48 47H17l9 8")),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use resvg::tiny_skia::Pixmap;

    use super::*;

    #[test]
    fn no_two_cards_look_alike_and_each_is_an_emojis_size() {
        let faces = HashSet::<_>::from_iter(Card::all().map(face));
        assert_eq!(faces.len(), 54);
        for face in faces {
            let picture = Pixmap::decode_png(&face).unwrap();
            assert_eq!((picture.width(), picture.height()), (128, 128));
        }
    }
}
