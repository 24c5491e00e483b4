//! What `progress` offers, where there is no terminal.

pub struct Progress;

impl Progress {
    pub fn new(_total: u64, _unit: &str) -> Self {
        Self
    }

    pub fn set(&self, _done: u64) {}

    pub fn advance(&self) {}
}
