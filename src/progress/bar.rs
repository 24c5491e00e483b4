//! A progress bar, on a terminal only.

use std::io::IsTerminal;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::lang::{Lang, message};

/// Whether a bar may be drawn now. The outermost task takes it, so a sweep shows games, not heaps.
static LINE_IS_FREE: AtomicBool = AtomicBool::new(false);

static LANG: OnceLock<Lang> = OnceLock::new();

/// Quick work shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);

/// Allows bars if a person is watching. A program that uses the library gets none.
pub fn enable(lang: Lang) {
    LANG.get_or_init(|| lang);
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
            let count = message!("notice-progress", unit = unit, done = "{human_pos}", total = "{human_len}");
            let count = count.worded(LANG.get().copied().unwrap_or_default());
            let style = ProgressStyle::with_template(&format!("{{wide_bar}} {count}, {{elapsed}}"))
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            (ProgressBar::new(total).with_style(style), Instant::now())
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
