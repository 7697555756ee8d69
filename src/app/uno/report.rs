//! What every study does in a terminal: its progress, its answer, and its files.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::answers::{Answer, Told};
use crate::app::output::Output;
use crate::app::{Failure, print, print_json};
use crate::lab::Control;
use crate::words::Words;

#[derive(Debug, clap::Args)]
pub struct Reporting {
    /// Threads to use, which never changes the result [default: one a core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Save the chart as a PNG file
    #[arg(long, value_name = "OUT.png")]
    chart: Option<PathBuf>,
    /// Save the data as a table
    #[arg(long, value_name = "OUT.csv")]
    csv: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub struct Files<'a> {
    chart: Option<Output<'a>>,
    csv: Option<Output<'a>>,
}

impl Reporting {
    /// Before the work, so that a bad path costs none. Neither may overwrite `input`.
    pub fn open_files(&self, input: Option<&Path>) -> Result<Files<'_>, Failure> {
        let mut taken = Vec::from_iter(input);
        let chart = Output::open(self.chart.as_deref(), &taken)?;
        taken.extend(self.chart.as_deref());
        let csv = Output::open(self.csv.as_deref(), &taken)?;
        Ok(Files { chart, csv })
    }

    /// Does `work` of this `size`. Its bar goes to standard error, and only if that is a terminal.
    pub fn compute<T>(
        &self,
        size: u64,
        work: impl FnOnce(usize, &Control) -> T,
    ) -> Result<T, Failure> {
        let threads = self.threads.or(thread::available_parallelism().ok());
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
        let bar = &ProgressBar::new(size).with_style(style.map_err(Failure::fault)?);
        let (control, (running, ended)) = (&Control::default(), mpsc::channel::<()>());
        thread::scope(|scope| {
            scope.spawn(move || {
                while ended.recv_timeout(Duration::from_millis(100))
                    == Err(mpsc::RecvTimeoutError::Timeout)
                {
                    bar.set_position(control.done());
                }
                bar.finish_and_clear();
            });
            let _running = running;
            Ok(work(threads.map_or(1, NonZeroUsize::get), control))
        })
    }

    pub fn print(
        &self,
        told: &dyn Told,
        json: &impl Serialize,
        last_words: &str,
    ) -> Result<(), Failure> {
        match self.json {
            true => print_json(json),
            false => print(describe(told.answer(Words::english()), last_words)),
        }
    }
}

impl Files<'_> {
    pub fn save(self, told: &dyn Told, csv: &[u8]) -> Result<(), Failure> {
        if let Some(file) = self.csv {
            file.save(|file| file.write_all(csv))?;
        }
        let Some(file) = self.chart else {
            return Ok(());
        };
        let picture = told.picture(Words::english());
        let (_, png) = picture.ok_or(Failure::fault(
            "no round ended, so there is nothing to chart",
        ))?;
        file.save(|file| file.write_all(&png))
    }
}

fn describe(answer: Answer, last_words: &str) -> String {
    let under = |(heading, lines): (String, Vec<String>)| {
        lines
            .iter()
            .fold(heading, |text, line| format!("{text}\n  {line}"))
    };
    let mut paragraphs = vec![format!("{}\n{}", answer.title, answer.lead)];
    paragraphs.extend(answer.sections.into_iter().map(under));
    paragraphs.push(under(("Details".into(), answer.details)));
    paragraphs.extend([answer.appendix.join("\n"), last_words.into()]);
    paragraphs.retain(|it| !it.is_empty());
    paragraphs.join("\n\n")
}
