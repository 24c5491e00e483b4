//! Ctrl-C ends the program at once, except while it has temporary files to clear away.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// As a shell reports an end by Ctrl-C.
const EXIT_STATUS: i32 = 130;

struct State {
    deferrals: usize,
    is_requested: bool,
}

static STATE: Mutex<State> = Mutex::new(State { deferrals: 0, is_requested: false });

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn exit_if_due(state: &State) {
    if state.is_requested && state.deferrals == 0 {
        std::process::exit(EXIT_STATUS);
    }
}

/// For the command line only: a program that uses the library keeps its own handler.
pub fn install() {
    // Without a handler the program just dies, which the record survives too.
    let _optional = ctrlc::set_handler(|| {
        let mut state = state();
        state.is_requested = true;
        exit_if_due(&state);
    });
}

/// Whether long work under a [`Deferral`] should give up.
pub fn is_requested() -> bool {
    state().is_requested
}

/// Holds Ctrl-C back until it is dropped. Declare it before what it protects.
pub struct Deferral(());

pub fn defer() -> Deferral {
    state().deferrals += 1;
    Deferral(())
}

impl Drop for Deferral {
    fn drop(&mut self) {
        let mut state = state();
        state.deferrals -= 1;
        exit_if_due(&state);
    }
}
