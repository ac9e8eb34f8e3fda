//! The files that commands read and write.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::{Argument, say};

/// `-` is standard input.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(Error::reading(path))?))
}

/// Stops one byte past `limit`, which is enough for the file to be refused.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut content = Vec::new();
    let read = open(path)?.take(limit.saturating_add(1)).read_to_end(&mut content);
    read.map_err(|cause| Error::broken(say::CannotRead { path: name(path), cause }))?;
    Ok(content)
}

/// What a message calls the file.
pub(crate) fn name(path: &Path) -> Argument {
    if path == "-" { say::StandardInput.into() } else { path.into() }
}

/// A slip such as `--report solution.py` must not cost the user a file. So a file with something in
/// it is replaced only if it has one of the `extensions`.
pub(crate) fn write_as(path: &Path, extensions: &[&str], content: impl AsRef<[u8]>) -> Result<()> {
    let is_ours =
        |end: &std::ffi::OsStr| extensions.iter().any(|ours| end.eq_ignore_ascii_case(ours));
    let holds_something = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    if holds_something && !path.extension().is_some_and(is_ours) {
        return Err(Error::broken(say::NotOverwritten { path, extension: extensions[0] }));
    }
    write(path, content)
}

pub(crate) fn write_page(path: &Path, html: &str) -> Result<()> {
    write_as(path, &["html", "htm"], html)
}

pub(crate) fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, content)).map_err(Error::writing(path))
}

/// Also through links, and however the paths are spelled.
pub(crate) fn are_the_same(one: &Path, other: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path: &Path| path.metadata().ok().map(|file| (file.dev(), file.ino()));
    identity(one).is_some_and(|one| Some(one) == identity(other))
}
