//! What stands still around the wheel, as SVG.

use super::layout::{point, scatter};
use super::style::{BANNER, COLORS, GOLD, GROUND, HUB, MIDDLE, PANEL, RADIUS, SIZE, WHITE};

pub fn ground() -> String {
    let (width, height) = SIZE;
    format!(r#"<rect width="{width}" height="{height}" fill="{GROUND}"/>"#)
}

/// `face`, which is drawn about the origin, in its place under the rim, the hub and the pointer.
pub fn around(face: &str) -> String {
    let parts = [face, &rim_and_hub(), &lights(), &pointer()].concat();
    let center = BANNER as f64 + MIDDLE;
    format!(r#"<g transform="translate({MIDDLE} {center})">{parts}</g>"#)
}

fn rim_and_hub() -> String {
    format!(
        r#"<circle r="{}" fill="none" stroke="{PANEL}" stroke-width="14"/>
        <circle r="{HUB}" fill="{GROUND}"/><circle r="{}" fill="{PANEL}"/><circle r="7" fill="{WHITE}"/>"#,
        RADIUS + 6.0,
        HUB - 6.0,
    )
}

fn lights() -> String {
    let light = |n: u8| {
        let (x, y) = point(f64::from(n) / 24.0, RADIUS + 6.0);
        let color = [GOLD, WHITE][usize::from(n % 2)];
        format!(r#"<circle cx="{x}" cy="{y}" r="3" fill="{color}"/>"#)
    };
    (0..24).map(light).collect()
}

/// It stands at the right, where the label that it points at is level.
fn pointer() -> String {
    format!(
        r#"<path d="M{} 0l32 -17v34Z" fill="{WHITE}" stroke="{GROUND}" stroke-width="6" stroke-linejoin="round" paint-order="stroke"/>"#,
        RADIUS - 11.0
    )
}

/// Strewn over the corners of the wheel's square.
pub fn confetti() -> String {
    let piece = |n: usize| {
        // One piece to each cell of a grid, so that none lie in a heap.
        let place =
            |cell: usize, salt| 14.0 + 28.3 * (cell as f64 + 0.15 + 0.7 * scatter(3 * n + salt));
        let (x, y) = (place(n % 16, 0), place(n / 16, 1));
        let (degrees, color) = (
            180.0 * scatter(3 * n + 2),
            COLORS[(n + n / 16 * 3) % COLORS.len()],
        );
        ((x - MIDDLE).hypot(y - MIDDLE) > RADIUS + 22.0).then(|| {
            format!(r#"<rect x="-6" y="-2.5" width="12" height="5" rx="1.5" fill="{color}" transform="translate({x} {y}) rotate({degrees})"/>"#)
        })
    };
    let pieces: String = (0..16 * 16).filter_map(piece).collect();
    format!(r#"<g transform="translate(0 {BANNER})">{pieces}</g>"#)
}
