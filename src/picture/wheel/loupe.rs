//! The names at the pointer of a crowded wheel, large enough to read, as SVG.

use super::scene::Scene;
use super::style::{Area, BANNER, GROUND, WHITE, WIDTH};

const ROW: usize = 30;
/// How many names show on each side of the one at the pointer.
const REACH: usize = 2;
const HEIGHT: usize = (2 * REACH + 1) * ROW;
/// From the hub to the pointer's tip.
pub const AREA: Area = Area {
    left: 270,
    top: BANNER + (WIDTH - HEIGHT) / 2,
    size: (168, HEIGHT),
};

/// `slice` between its neighbors. Nothing, if the wheel's own labels can be read.
pub fn around(scene: &Scene, slice: usize) -> String {
    if !scene.is_crowded() {
        return String::new();
    }
    let Area {
        left,
        top,
        size: (width, height),
    } = AREA;
    let count = scene.layout.slice_count();
    let row = |row: usize| {
        let name = scene.name(
            (slice + count + row - REACH) % count,
            width as f64 - 14.0,
            15.0..=19.0,
        );
        let center = (
            (left + width / 2) as f64,
            (top + row * ROW + ROW / 2) as f64,
        );
        name.centered(center, if row == REACH { GROUND } else { WHITE })
    };
    let names: String = (0..=2 * REACH).map(row).collect();
    let lit = top + REACH * ROW;
    format!(
        r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="10" fill="{GROUND}"/>
        <rect x="{left}" y="{lit}" width="{width}" height="{ROW}" fill="{WHITE}"/>{names}"#
    )
}
