//! A progress bar for long work, on a terminal only. Without the feature `cli`, `silence` stands in for this.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Whether a bar may be drawn now. The outermost task takes it, so a sweep shows games, not heaps.
static LINE_IS_FREE: AtomicBool = AtomicBool::new(false);

/// Quick work shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);

/// Allows bars if a person is watching. A program that uses the library gets none.
pub fn enable() {
    LINE_IS_FREE.store(std::io::stderr().is_terminal(), Ordering::Relaxed);
}

pub struct Progress {
    bar: Option<(ProgressBar, Instant)>,
    done: AtomicU64,
}

impl Progress {
    /// A task of `total` things called `unit`. One thing alone leaves the line to its parts.
    pub fn new(total: u64, unit: &'static str) -> Self {
        let shown = total > 1 && LINE_IS_FREE.swap(false, Ordering::Relaxed);
        let bar = shown.then(|| {
            let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} {msg}, {elapsed}")
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            (ProgressBar::new(total).with_style(style).with_message(unit), Instant::now())
        });
        Self { bar, done: AtomicU64::new(0) }
    }

    pub fn set(&self, done: u64) {
        if let Some((bar, started)) = &self.bar
            && started.elapsed() > PATIENCE
        {
            bar.set_position(done);
        }
    }

    pub fn advance(&self) {
        self.set(self.done.fetch_add(1, Ordering::Relaxed) + 1);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((bar, _)) = &self.bar {
            bar.finish_and_clear();
            LINE_IS_FREE.store(true, Ordering::Relaxed);
        }
    }
}
