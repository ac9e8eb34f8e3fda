//! What a build is asked for, and how it can be refused.

use std::path::PathBuf;

use sharkfuzz_core::Cancel;
use sharkfuzz_messages::Message;

use crate::{Call, Judge};

/// What holds for all the programs of one run.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// A TOML file of further languages.
    pub languages: Option<PathBuf>,
    /// Where builds are kept. Without it, or if it cannot be written, they last as long as their
    /// program.
    pub cache: Option<PathBuf>,
    /// Stops builds and runs.
    pub cancel: Cancel,
    /// Whose flags and allowances are used.
    pub judge: Judge,
    /// Decides what each [variant](sharkfuzz_core::Request::variant) of a run is.
    pub seed: u64,
    /// Where to look for headers such as `testlib.h`, after the source's own folder.
    pub include: Vec<PathBuf>,
    /// Whether every run gets a fresh process.
    pub plain: bool,
}

/// A file to build, and how.
#[derive(Clone, Debug, Default)]
pub struct BuildRequest {
    /// A source file or an executable. It is never changed.
    pub path: PathBuf,
    /// A source to build in place of the file's content.
    pub text: Option<String>,
    /// A language or dialect that overrides the extension.
    pub language: Option<String>,
    /// Whether C and C++ are built with ASan and UBSan.
    pub sanitize: bool,
    /// Whether its [twin](crate::Program::sanitized_program) is built beside it.
    pub twin_at_once: bool,
    /// Flags for the compiler, after its usual ones.
    pub flags: Vec<String>,
    /// Where to look for headers, before [`Settings::include`].
    pub include: Vec<PathBuf>,
    /// Files that are copied beside the source. Those of its language are compiled with it.
    pub extra_sources: Vec<PathBuf>,
    /// Whether a short build matters more than a quick program.
    pub quick: bool,
    /// Whether nobody will judge its speed, so that a runtime may spare the work of optimising it.
    pub untimed: bool,
    /// Whether it is a reference, generator, validator or checker, which no judge runs. It may
    /// import the files beside it, and its `long` keeps all its bits.
    pub helper: bool,
    /// Set if it is a solution or a reference of a problem whose solutions are functions.
    pub call: Option<Call>,
    /// Whether its runs can change nothing outside their own folder. Where
    /// [that cannot be had](crate::Builder::can_confine), every run is an error.
    pub confined: bool,
}

impl BuildRequest {
    /// The file in the language that its extension stands for.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }
}

/// A source that does not compile.
#[derive(Clone, Debug)]
pub struct CompileError {
    /// The compiler's words, with the user's own file name.
    pub message: Message,
    /// The likely cause, if we know it.
    pub notes: Vec<Message>,
}
