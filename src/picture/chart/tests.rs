use resvg::tiny_skia::Pixmap;

use super::ruler::Ruler;
use super::*;

fn labels(values: [f64; 2], scale: Scale) -> Vec<String> {
    Ruler::fitting(values.into_iter(), scale, 0.0)
        .ticks()
        .into_iter()
        .map(|(_, label)| label)
        .collect()
}

/// How many pixels of the chart have each of the first two series' colors.
fn inked(panel: Panel) -> [usize; 2] {
    let title = "</svg>".into();
    let picture = Pixmap::decode_png(&Chart { title, panel }.png(&|it| it)).unwrap();
    [0, 1].map(|series| {
        picture
            .pixels()
            .iter()
            .filter(|it| Color([it.red(), it.green(), it.blue()]) == SERIES[series])
            .count()
    })
}

#[test]
fn ticks_are_round_numbers() {
    assert_eq!(labels([7.0, 163.0], Scale::Linear), ["50", "100", "150"]);
    assert_eq!(labels([0.0, 2.0], Scale::Count), ["0", "1", "2"]);
    assert_eq!(labels([1.11, 1.49], Scale::Linear), ["1.2", "1.3", "1.4"]);
    assert_eq!(
        labels([0.0, 0.021], Scale::Percent),
        ["0.0%", "0.5%", "1.0%", "1.5%", "2.0%"]
    );
    assert_eq!(
        labels([8.0, 1e6], Scale::Log),
        ["10", "100", "1k", "10k", "100k", "1M"]
    );
}

#[test]
fn a_bar_is_as_long_as_its_value() {
    let bar = |value, is_main| Bar {
        label: "Seat".into(),
        value,
        figure: "1".into(),
        is_main,
    };
    let [other, main] = inked(Panel::Bars(Bars {
        reference: None,
        bars: vec![bar(3.0, true), bar(1.0, false)],
    }));
    assert!(
        (main as f64 / other as f64 - 3.0).abs() < 0.1,
        "{main} and {other}"
    );
}

#[test]
fn a_lone_point_shows_and_points_that_have_no_place_do_not() {
    let plot = |points: &[(f64, f64)]| {
        let series = vec![Series {
            name: String::new(),
            mark: Mark::Line,
            points: points.to_vec(),
        }];
        Panel::Plot(Plot {
            x: Axis::new("", Scale::Log),
            series,
            guides: vec![Guide::AtX(f64::NAN, "x".into())],
            ..Plot::default()
        })
    };
    assert!(inked(plot(&[(5.0, 5.0)]))[0] > 0);
    assert_eq!(
        inked(plot(&[(0.0, 1.0), (1.0, f64::NAN), (f64::INFINITY, 1.0)])),
        [0, 0]
    );
}
