//! The ways in which a run ends without a verdict.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

/// A result whose error is never the fault of the solution under test.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no verdict. A solution's crash is not an error but an [`Outcome`](crate::Outcome).
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An input breaks the problem's rules.
    #[error("{0}")]
    Illegal(String),
    /// The tool, its set-up, the generator, the reference or the checker failed.
    #[error("{0}")]
    Broken(String),
    /// [`interrupt`] was called.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// For `map_err`: says what could not be done to which file.
    pub fn io(action: &str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Broken(format!("cannot {action} {}: {cause}", path.display()))
    }

    /// Puts the place where the error arose in front of its message.
    #[must_use]
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        match self {
            Self::Illegal(why) => Self::Illegal(format!("{place}: {why}")),
            Self::Broken(why) => Self::Broken(format!("{place}: {why}")),
            Self::Interrupted => Self::Interrupted,
        }
    }
}

impl From<sharkfuzz_core::Error> for Error {
    fn from(error: sharkfuzz_core::Error) -> Self {
        match error {
            sharkfuzz_core::Error::Illegal(why) => Self::Illegal(why.to_string()),
            sharkfuzz_core::Error::Broken(why) => Self::Broken(why.to_string()),
            sharkfuzz_core::Error::Cancelled => Self::Interrupted,
        }
    }
}

pub(crate) static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Asks all work in this process to wind up and return what it has. Safe in a signal handler.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

/// Whether [`interrupt`] has been called.
pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
