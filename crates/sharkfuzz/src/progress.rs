//! The progress bar. It draws only when stderr is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sharkfuzz_engine::Progress;

use crate::terminal;

pub(crate) struct Meter {
    bar: ProgressBar,
    is_shown: bool,
}

impl Meter {
    pub(crate) fn new() -> Self {
        let bar = ProgressBar::new_spinner()
            .with_message("building")
            .with_finish(ProgressFinish::AndClear);
        let is_shown = !bar.is_hidden();
        if is_shown {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self { bar, is_shown }
    }

    /// The bar fills with the cases if their number is known, or else with the time.
    pub(crate) fn search(&self, cases: Option<u64>, time: Option<Duration>) {
        const WIDTH: usize = 30;
        let fill = move |state: &indicatif::ProgressState, out: &mut dyn std::fmt::Write| {
            let by_cases = cases.map(|cases| state.pos() as f64 / cases as f64);
            let by_time = time.map(|time| state.elapsed().div_duration_f64(time));
            let done = by_cases.into_iter().chain(by_time).fold(0.0, f64::max).min(1.0);
            let _ = write!(out, "{:WIDTH$}", "=".repeat((done * WIDTH as f64) as usize));
        };
        let style = ProgressStyle::with_template("{spinner} searching [{fill}] {human_pos} cases");
        self.bar.set_style(
            style.unwrap_or_else(|_| ProgressStyle::default_spinner()).with_key("fill", fill),
        );
        self.bar.reset_elapsed();
    }

    pub(crate) fn observe(&self, progress: Progress<'_>) {
        match progress {
            // Built-in solvers do a million cases a second, and must not queue up for the bar.
            Progress::Tried(cases) if self.is_shown && (cases < 100_000 || cases % 1024 == 0) => {
                self.bar.set_position(cases)
            }
            Progress::Shrinking(_) => {
                self.bar.set_style(ProgressStyle::default_spinner());
                self.bar.set_message("found a failure; shrinking it");
            }
            Progress::Warning(warning) => self.bar.suspend(|| terminal::warning(warning)),
            _ => {}
        }
    }
}
