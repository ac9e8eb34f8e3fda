//! Asks a run to wind up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A flag that all the work of one run shares. Clones are the same flag.
#[derive(Clone, Debug)]
pub struct Cancel(Flag);

#[derive(Clone, Debug)]
enum Flag {
    Own(Arc<AtomicBool>),
    Static(&'static AtomicBool),
}

impl Default for Cancel {
    fn default() -> Self {
        Self(Flag::Own(Arc::default()))
    }
}

impl Cancel {
    /// One that allocates nothing, and so can be reached from a signal handler.
    pub const fn of_static(flag: &'static AtomicBool) -> Self {
        Self(Flag::Static(flag))
    }

    /// Makes the work return what it has.
    pub fn cancel(&self) {
        self.flag().store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.flag().load(Relaxed)
    }

    fn flag(&self) -> &AtomicBool {
        match &self.0 {
            Flag::Own(flag) => flag,
            Flag::Static(flag) => flag,
        }
    }
}
