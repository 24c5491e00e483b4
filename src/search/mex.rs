//! The least number that is missing.

/// Finds the least number that is not among some ranks, again and again without clearing.
#[derive(Debug, Default)]
pub struct Mex {
    /// The round in which each rank was last marked.
    marked_in: Vec<u32>,
    round: u32,
}

impl Mex {
    /// Starts a round whose answer is at most `largest`.
    pub fn begin(&mut self, largest: usize) {
        self.round += 1;
        if self.marked_in.len() <= largest {
            self.marked_in.resize(largest + 1, 0);
        }
    }

    pub fn mark(&mut self, rank: u32) {
        if let Some(slot) = self.marked_in.get_mut(rank as usize) {
            *slot = self.round;
        }
    }

    pub fn least_unmarked(&self) -> u32 {
        self.marked_in.iter().take_while(|&&round| round == self.round).count() as u32
    }
}
