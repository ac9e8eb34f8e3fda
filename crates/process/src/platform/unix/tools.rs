//! Compilers and runtimes as they come here.

use std::io;
use std::path::{Path, PathBuf};

use crate::MEGABYTE;

/// Where the tool is that the table of languages calls `name`.
pub fn find_tool(name: &str) -> Option<PathBuf> {
    which::which(name).ok()
}

/// What a tool has written.
pub(crate) fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// What C and C++ need to have a `stack` of so many bytes. A Mac lets no limit on it exceed 64 MB,
/// but its linker gives up to 512 MB.
pub(crate) fn native_flags(stack: u64) -> Vec<String> {
    let size = (stack / MEGABYTE).min(512) * MEGABYTE;
    Vec::from_iter(cfg!(target_vendor = "apple").then(|| format!("-Wl,-stack_size,{size:#x}")))
}

/// Gives an executable of ours a stack of so many bytes. Here its limits do that.
pub(crate) fn set_stack(_executable: &Path, _stack: u64) -> io::Result<()> {
    Ok(())
}
