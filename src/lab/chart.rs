//! A chart as data. `picture::chart` draws it.

/// One to three panels, one above the other, under a title.
#[derive(Clone, Debug)]
pub struct Chart {
    pub title: String,
    pub panels: Vec<Panel>,
}

#[derive(Clone, Debug)]
pub enum Panel {
    Plot(Plot),
    Bars(Bars),
    HeatMap(HeatMap),
}

/// Series over a numeric axis.
#[derive(Clone, Debug, Default)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    /// At most six. A legend names them when there are several.
    pub series: Vec<Series>,
    pub guides: Vec<Guide>,
}

/// Its range fits the data and the guides.
#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub label: String,
    pub scale: Scale,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scale {
    #[default]
    Linear,
    Log,
    /// Linear, with shares of 0 to 1 written as percentages.
    Percent,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub name: String,
    pub mark: Mark,
    /// In order of x.
    pub points: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// Columns of this width on the x axis, centered on each point and rising from 0.
    Columns(f64),
    Line,
    /// A line with a marker on each point.
    Points,
}

/// A labelled, dashed line, such as a bound or a limit from theory.
#[derive(Clone, Debug)]
pub enum Guide {
    AtX(f64, String),
    AtY(f64, String),
}

/// Up to a dozen labelled bars, running sideways from `baseline`.
#[derive(Clone, Debug)]
pub struct Bars {
    pub axis: Axis,
    /// Such as a fair share, or 0 for a difference.
    pub baseline: f64,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub label: String,
    pub value: f64,
    /// Half the width of the value's 95% interval.
    pub margin: f64,
}

/// A square of win rates, colored by how far each is from one half.
#[derive(Clone, Debug)]
pub struct HeatMap {
    pub caption: String,
    /// Each row's rate against each column. NaN where nothing was played.
    pub rates: Vec<Vec<f64>>,
    /// Short names for a few rows, by index, which also name those columns.
    pub labels: Vec<(usize, String)>,
}

impl Axis {
    pub fn new(label: impl Into<String>, scale: Scale) -> Self {
        Self {
            label: label.into(),
            scale,
        }
    }
}
