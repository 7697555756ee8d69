//! SVG in, pixels out.

use std::fmt;

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{self, Group, ImageKind, Node, Tree};

use super::fonts;

/// Red, green and blue. It displays as in CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

impl Color {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// This color with a `share` of `other`, from 0 to 1.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let mix = |a: u8, b: u8| f64::from(a) * (1.0 - share) + f64::from(b) * share;
        Self([0, 1, 2].map(|at| mix(self.0[at], other.0[at]).round() as u8))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", hex::encode(self.0))
    }
}

/// `text` as an element's content or an attribute's value.
pub fn escape(text: &str) -> String {
    let allowed = |c: &char| !c.is_control() && !matches!(c, '\u{FFFE}' | '\u{FFFF}');
    text.chars()
        .filter(allowed)
        .map(|c| match c {
            '<' | '>' | '&' | '"' | '\'' => format!("&#{};", u32::from(c)),
            _ => c.to_string(),
        })
        .collect()
}

/// Lays out `body`, a series of SVG elements in which all outside text is escaped.
pub fn parse(body: &str) -> Tree {
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">{body}</svg>"#);
    let resolvers = usvg::Resolvers {
        font: &fonts::Resolver,
        image_href: usvg::ImageHrefResolver::default(),
    };
    Tree::from_str(&svg, &usvg::Options::default(), &resolvers).expect("our SVG is well formed")
}

/// Draws `body` from the origin to `(width, height)`, with `scale` pixels to the unit.
pub fn render(body: &str, size: (usize, usize), scale: usize) -> Pixmap {
    render_layers(&[body], size, scale)
}

/// [`render`] for several bodies, of which each covers those before it, and their emoji too.
pub fn render_layers(
    layers: &[impl AsRef<str>],
    (width, height): (usize, usize),
    scale: usize,
) -> Pixmap {
    let mut pixmap = Pixmap::new((width * scale) as u32, (height * scale) as u32)
        .expect("pictures are not empty");
    let zoom = Transform::from_scale(scale as f32, scale as f32);
    for body in layers {
        let tree = parse(body.as_ref());
        resvg::render(&tree, zoom, &mut pixmap.as_mut());
        draw_emoji(tree.root(), zoom, &mut pixmap);
    }
    pixmap
}

/// [`render`], as a PNG file.
pub fn png(body: &str, size: (usize, usize), scale: usize) -> Vec<u8> {
    let png = render(body, size, scale).encode_png();
    png.expect("writing to memory cannot fail")
}

/// Color emoji are PNGs inside their font, which resvg skips without its photo decoders.
/// They go on top of everything else in their layer.
fn draw_emoji(group: &Group, outer: Transform, pixmap: &mut Pixmap) {
    let transform = outer.pre_concat(group.transform());
    for node in group.children() {
        match node {
            Node::Group(inner) => draw_emoji(inner, transform, pixmap),
            Node::Text(text) => draw_emoji(text.flattened(), transform, pixmap),
            Node::Image(image) => {
                if let ImageKind::PNG(file) = image.kind()
                    && let Ok(emoji) = Pixmap::decode_png(file)
                {
                    let paint = PixmapPaint {
                        quality: FilterQuality::Bilinear,
                        ..PixmapPaint::default()
                    };
                    pixmap.draw_pixmap(0, 0, emoji.as_ref(), &paint, transform, None);
                }
            }
            Node::Path(_) => {}
        }
    }
}
