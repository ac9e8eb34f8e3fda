//! The ways in which a run ends without a verdict.

use std::io;
use std::path::Path;

use sharkfuzz_messages::{Argument, Message, Say, say};

/// A result whose error is never the fault of the solution under test.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no verdict. A solution's crash is not an error but an [`Outcome`](crate::Outcome).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// An input breaks the problem's rules.
    #[error("{0}")]
    Illegal(Message),
    /// The tool, its set-up, the generator, the reference or the checker failed.
    #[error("{0}")]
    Broken(Message),
    /// The run was [cancelled](crate::Cancel).
    #[error("{}", say::Interrupted.message())]
    Cancelled,
}

impl Error {
    /// See [`Error::Illegal`].
    pub fn illegal(rule: impl Say) -> Self {
        Self::Illegal(rule.message())
    }

    /// See [`Error::Broken`].
    pub fn broken(why: impl Say) -> Self {
        Self::Broken(why.message())
    }

    /// For `map_err`.
    pub fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::broken(say::CannotRead { path, cause })
    }

    /// For `map_err`.
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::broken(say::CannotWrite { path, cause })
    }

    /// For `map_err`.
    pub fn creating(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::broken(say::CannotCreate { path, cause })
    }

    /// Puts the place where the error arose in front of its message.
    #[must_use]
    pub fn at(self, place: impl Into<Argument>) -> Self {
        match self {
            Self::Illegal(what) => Self::illegal(say::At { place, what }),
            Self::Broken(what) => Self::broken(say::At { place, what }),
            Self::Cancelled => Self::Cancelled,
        }
    }
}

impl Say for Error {
    fn message(self) -> Message {
        match self {
            Self::Illegal(message) | Self::Broken(message) => message,
            Self::Cancelled => say::Interrupted.message(),
        }
    }
}
