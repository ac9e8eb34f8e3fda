//! Writes a file that the user names. A slip such as `--report solution.py` must not cost a file.
//!
//! The cache keeps a receipt for each file that we write: a digest of its content. A file is
//! replaced only while it still matches its receipt, or under `--force`.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use sharkfuzz_core::{Error, Result, digest, write_atomically};
use sharkfuzz_messages::say;
use sharkfuzz_process::platform;

use crate::folders;

#[derive(Clone, Copy)]
pub(crate) struct OutputFile<'a> {
    /// The option that names it.
    option: &'static str,
    pub path: &'a Path,
    force: bool,
}

impl<'a> OutputFile<'a> {
    pub(crate) fn new(option: &'static str, path: &'a Path, force: bool) -> Self {
        Self { option, path, force }
    }

    /// Refuses a file that may not be replaced.
    pub(crate) fn check(self) -> Result<()> {
        let Self { option, path, force } = self;
        if path.is_dir() {
            return Err(Error::writing(path)(ErrorKind::IsADirectory.into()));
        }
        let holds_something = path.metadata().is_ok_and(|file| file.len() > 0);
        if force || !holds_something || self.is_a_stream() || self.is_as_we_left_it() {
            return Ok(());
        }
        Err(Error::broken(say::NotOverwritten { option, path }))
    }

    /// Checks again first, since the user may have edited the file during the run.
    pub(crate) fn write(self, content: impl AsRef<[u8]>) -> Result<()> {
        let (path, content) = (self.path, content.as_ref());
        if self.is_a_stream() {
            return append(path, content).map_err(Error::writing(path));
        }
        self.check()?;
        write_with_folder(path, content)?;
        if let Some(receipt) = self.receipt() {
            // Without its receipt, the file is only safer.
            let _ = write_with_folder(&receipt, digest([content]).as_bytes());
        }
        Ok(())
    }

    /// A pipe or a device has no content to lose, and cannot be renamed over.
    fn is_a_stream(self) -> bool {
        let is_special = self.path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
        is_special || platform::standard_stream(self.path).is_some()
    }

    fn is_as_we_left_it(self) -> bool {
        let written = self.receipt().and_then(|receipt| fs::read_to_string(receipt).ok());
        written.is_some_and(|written| fs::read(self.path).is_ok_and(|now| digest([now]) == written))
    }

    /// Each option has its own receipts, so that `--csv` does not replace a fixed solution.
    fn receipt(self) -> Option<PathBuf> {
        let path = self.path.canonicalize().ok()?;
        let name = digest([self.option.as_bytes(), path.as_os_str().as_encoded_bytes()]);
        Some(folders::cache()?.join("written").join(name))
    }
}

/// Standard output may lead to a file, as after `>> marks.csv`, which opening it again would empty.
fn append(stream: &Path, content: &[u8]) -> io::Result<()> {
    match platform::standard_stream(stream) {
        Some(mut ours) => ours.write_all(content),
        None => fs::File::options().append(true).open(stream)?.write_all(content),
    }
}

fn write_with_folder(path: &Path, content: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(Error::writing(path))?;
    }
    write_atomically(path, content)
}
