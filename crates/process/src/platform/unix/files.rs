//! What differs between systems in files and their paths.

use std::borrow::Cow;
use std::env;
use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// How executables begin: ELF, a script, and the two kinds of Mach-O.
pub(crate) const EXECUTABLE_STARTS: [&[u8]; 4] =
    [b"\x7fELF", b"#!", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// This system's own names for `/dev/stdout` and its kin.
pub(crate) const DEVICES: &[(&str, &str)] = &[];

/// Lets its owner run the file.
pub fn make_executable(file: &File) -> io::Result<()> {
    file.set_permissions(Permissions::from_mode(0o700))
}

pub(crate) fn may_execute(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
}

pub(crate) fn is_writable(folder: &Path) -> bool {
    folder.is_dir() && rustix::fs::access(folder, rustix::fs::Access::WRITE_OK).is_ok()
}

/// Gives us back a folder that a program has locked.
pub(crate) fn unlock(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, Permissions::from_mode(0o700))
}

pub(crate) fn set_folder_date(folder: &Path, date: SystemTime) -> io::Result<()> {
    File::open(folder)?.set_modified(date)
}

/// This and [`length`] are asked after every batch.
pub(crate) fn modified(path: &Path) -> io::Result<SystemTime> {
    fs::metadata(path)?.modified()
}

pub(crate) fn length(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.len())
}

/// Fills `bytes` from a file, and leaves alone its offset, which a server shares.
pub(crate) fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    file.read_exact_at(bytes, offset)
}

/// A class path has no way to hold its own separator.
pub(crate) fn fits_a_class_path(path: &Path) -> bool {
    !path.to_string_lossy().contains(':')
}

/// Where to make temporary folders, from the best place to the last resort, which is memory.
pub(crate) fn spare_folders() -> [PathBuf; 2] {
    let usual = Some(env::temp_dir()).filter(|usual| fits_a_class_path(usual));
    [usual.unwrap_or_else(|| "/tmp".into()), "/dev/shm".into()]
}

/// The absolute path without links, as the user would write it.
pub fn canonical(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// A command or flags that the user typed, with paths that survive a split into words.
pub fn with_slashes(text: &str) -> Cow<'_, str> {
    text.into()
}

/// An absolute path, spelled so that compilers and runtimes can take it as an argument.
pub(crate) fn for_tools(path: &Path) -> PathBuf {
    path.to_owned()
}
