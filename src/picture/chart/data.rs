//! A chart as data.

/// One panel under a title, which is all that a phone has room for.
#[derive(Clone, Debug)]
pub struct Chart {
    pub title: String,
    pub panel: Panel,
}

#[derive(Clone, Debug)]
pub enum Panel {
    Plot(Plot),
    Bars(Bars),
}

/// Series over a numeric axis.
#[derive(Clone, Debug, Default)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    /// At most twelve. A legend names them when there are several.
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
    /// Linear, with no tick between two whole numbers.
    Count,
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

/// Up to a dozen labelled bars, running sideways from 0.
#[derive(Clone, Debug)]
pub struct Bars {
    /// A value to hold them against, such as a fair share, and its name.
    pub reference: Option<(f64, String)>,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub label: String,
    pub value: f64,
    /// The value as it is written.
    pub figure: String,
    /// Whether it is the one that the answer is about.
    pub is_main: bool,
}

impl Chart {
    pub(super) fn texts(&self) -> Vec<&str> {
        let mut texts = vec![&self.title];
        match &self.panel {
            Panel::Plot(plot) => {
                texts.extend([&plot.x.label, &plot.y.label]);
                texts.extend(plot.series.iter().map(|it| &it.name));
                texts.extend(
                    plot.guides
                        .iter()
                        .map(|(Guide::AtX(_, it) | Guide::AtY(_, it))| it),
                );
            }
            Panel::Bars(Bars { reference, bars }) => {
                texts.extend(reference.iter().map(|(_, name)| name));
                texts.extend(bars.iter().flat_map(|it| [&it.label, &it.figure]));
            }
        }
        texts.into_iter().map(String::as_str).collect()
    }
}

impl Axis {
    pub fn new(label: impl Into<String>, scale: Scale) -> Self {
        Self {
            label: label.into(),
            scale,
        }
    }
}
