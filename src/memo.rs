//! Results that all documents, languages and threads of a process share.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// The answers to the latest questions of one kind. Each is worked out once, however many ask for it.
///
/// Nothing may depend on who asked first. So the key holds all that the work reads, its limits too, and the work has
/// a budget and a solver of its own. Every asker then gets the same answer, and pays nothing from its own budget.
pub struct Memo<K, V> {
    capacity: usize,
    /// With the one asked last at the end.
    entries: Mutex<Vec<(K, Arc<OnceLock<V>>)>>,
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    /// Beyond `capacity` answers, it forgets the one that has gone unasked for longest.
    pub const fn new(capacity: usize) -> Self {
        Self { capacity, entries: Mutex::new(Vec::new()) }
    }

    /// The answer for `key`. If another thread is working it out, this waits for that.
    ///
    /// `work` must not use the thread pool, which could hand the thread a document that waits for this very answer.
    pub fn get(&self, key: K, work: impl FnOnce() -> V) -> V {
        self.slot(key).get_or_init(work).clone()
    }

    fn slot(&self, key: K) -> Arc<OnceLock<V>> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = match entries.iter().rposition(|(known, _)| *known == key) {
            Some(place) => entries.remove(place).1,
            None => Arc::default(),
        };
        if entries.len() == self.capacity {
            entries.remove(0);
        }
        entries.push((key, Arc::clone(&slot)));
        slot
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::Memo;

    #[test]
    fn threads_that_ask_at_once_share_one_piece_of_work() {
        let memo = Memo::new(4);
        let runs = AtomicUsize::new(0);
        let start = Barrier::new(8);
        let work = || {
            std::thread::sleep(std::time::Duration::from_millis(20));
            runs.fetch_add(1, Ordering::Relaxed)
        };
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    start.wait();
                    assert_eq!(memo.get("question", work), 0);
                });
            }
        });
        assert_eq!(runs.into_inner(), 1);
    }

    #[test]
    fn the_answer_that_has_gone_unasked_for_longest_is_forgotten() {
        let memo = Memo::new(2);
        let answers = ['a', 'b', 'a', 'c', 'a', 'b'].into_iter().zip(0..).map(|(key, turn)| memo.get(key, || turn));
        assert_eq!(answers.collect::<Vec<_>>(), [0, 1, 0, 3, 0, 5]);
    }
}
