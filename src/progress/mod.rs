//! Shows how far long work has come. Without the feature `cli` there is no terminal, and nothing is shown.

#[cfg(feature = "cli")]
mod bar;
#[cfg(not(feature = "cli"))]
mod silent;

#[cfg(feature = "cli")]
pub use bar::{Progress, enable};
#[cfg(not(feature = "cli"))]
pub use silent::Progress;
