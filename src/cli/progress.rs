//! A progress bar on stderr, for work that turns out to be long.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_millis(500);
const STEPS: f64 = 1e6;

pub struct Progress {
    label: &'static str,
    started: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(label: &'static str) -> Progress {
        Progress { label, started: Instant::now(), bar: OnceLock::new() }
    }

    pub fn set(&self, fraction: f64) {
        let elapsed = self.started.elapsed();
        if elapsed < DELAY || fraction <= 0.0 {
            return;
        }
        let bar = self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent:>3}% {msg:18}");
            ProgressBar::new(STEPS as u64)
                .with_style(style.unwrap_or(ProgressStyle::default_bar()))
                .with_prefix(self.label)
        });
        let left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - fraction) / fraction).unwrap_or_default();
        bar.set_message(format!("{} left", indicatif::HumanDuration(left)));
        bar.set_position((fraction * STEPS) as u64);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.get().map(ProgressBar::finish_and_clear);
    }
}
