//! What differs between systems in files and their paths.
#![allow(unsafe_code)]

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::AsRawHandle;
use std::path::{Path, PathBuf};
use std::ptr::{null, null_mut};
use std::time::{Duration, SystemTime};
use std::{env, path};

use regex::Captures;
use windows_sys::Win32::Globalization::{CP_ACP, WideCharToMultiByte};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_BACKUP_SEMANTICS, FILE_WRITE_ATTRIBUTES, GetFileAttributesExW, GetFileExInfoStandard,
    GetFileSizeEx, GetShortPathNameW, WIN32_FILE_ATTRIBUTE_DATA,
};

use super::duration;
use super::tools::text_of;
use crate::pattern;

pub(crate) const EXECUTABLE_STARTS: [&[u8]; 1] = [b"MZ"];
pub(crate) const DEVICES: &[(&str, &str)] = &[("CON", "/dev/stdout"), ("NUL", "/dev/null")];

/// Files have no such mark here.
pub fn make_executable(_file: &File) -> io::Result<()> {
    Ok(())
}

pub(crate) fn may_execute(_path: &Path) -> bool {
    true
}

pub(crate) fn is_writable(folder: &Path) -> bool {
    tempfile::tempfile_in(folder).is_ok()
}

/// Gives us back a folder that a program has locked.
pub(crate) fn unlock(folder: &Path) -> io::Result<()> {
    let mut permissions = fs::metadata(folder)?.permissions();
    #[expect(clippy::permissions_set_readonly_false, reason = "here it clears only that mark")]
    permissions.set_readonly(false);
    fs::set_permissions(folder, permissions)
}

pub(crate) fn set_folder_date(folder: &Path, date: SystemTime) -> io::Result<()> {
    let mut options = File::options();
    options.access_mode(FILE_WRITE_ATTRIBUTES).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
    options.open(folder)?.set_modified(date)
}

/// `metadata` would open the file and ask after its disk, which takes longer than a small case.
pub(crate) fn modified(path: &Path) -> io::Result<SystemTime> {
    /// Dates count from 1601.
    const BEFORE_THE_EPOCH: Duration = Duration::from_secs(11_644_473_600);
    let mut data = WIN32_FILE_ATTRIBUTE_DATA::default();
    let (name, place) = (wide(path), (&raw mut data).cast());
    // SAFETY: the name ends in a zero, and the pointer is to a live local of this level's type.
    match unsafe { GetFileAttributesExW(name.as_ptr(), GetFileExInfoStandard, place) } {
        // The path may only be too long for this call.
        0 => fs::metadata(path)?.modified(),
        _ => Ok(SystemTime::UNIX_EPOCH - BEFORE_THE_EPOCH + duration(data.ftLastWriteTime)),
    }
}

pub(crate) fn length(file: &File) -> io::Result<u64> {
    let mut length = 0;
    // SAFETY: the handle is open, and the pointer is to a live local.
    match unsafe { GetFileSizeEx(file.as_raw_handle(), &raw mut length) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(length as u64),
    }
}

/// Fills `bytes` from a file that no case is using.
pub(crate) fn read_at(mut file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(bytes)
}

/// The absolute path without links, as the user would write it.
pub fn canonical(path: &Path) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

/// A command or flags that the user typed, with `/` for each `\` that parts a path. Splitting the
/// text into words would take those for escapes.
pub fn with_slashes(text: &str) -> Cow<'_, str> {
    let unless_an_escape =
        |found: &Captures<'_>| found.get(1).map_or("/", |it| it.as_str()).to_owned();
    pattern(r#"(\\["' ])|\\"#).replace_all(text, unless_an_escape)
}

/// An absolute path that compilers and runtimes can take as an argument. They read only the letters
/// of the system's code page, so a path with others goes by its short name, if it has one.
pub(crate) fn for_tools(path: &Path) -> PathBuf {
    let path = dunce::simplified(path);
    if is_in_code_page(path) {
        return path.to_owned();
    }
    let mut short = [0; 1024];
    // SAFETY: the name ends in a zero, and the buffer has the length that is given.
    let length = unsafe { GetShortPathNameW(wide(path).as_ptr(), short.as_mut_ptr(), 1024) };
    let short = short.get(..length as usize).filter(|short| !short.is_empty());
    short.map_or_else(|| path.to_owned(), |short| OsString::from_wide(short).into())
}

/// A class path has no way to hold its own separator, or a letter that the code page lacks.
pub(crate) fn fits_a_class_path(path: &Path) -> bool {
    !path.to_string_lossy().contains(';') && is_in_code_page(&for_tools(path))
}

/// Where to make temporary folders, from the best place to the last resort.
pub(crate) fn spare_folders() -> [PathBuf; 2] {
    let system = env::var_os("SYSTEMROOT").map(|root| Path::new(&root).join("Temp"));
    let usual = path::absolute(env::temp_dir()).ok().filter(|usual| fits_a_class_path(usual));
    [usual.or(system.clone()), system].map(|folder| folder.unwrap_or_else(env::temp_dir))
}

/// As the system's calls take it.
pub(super) fn wide(path: &Path) -> Vec<u16> {
    path.as_os_str().encode_wide().chain([0]).collect()
}

fn is_in_code_page(path: &Path) -> bool {
    let name = wide(path);
    let mut bytes = vec![0; 4 * name.len()];
    let (start, room) = (bytes.as_mut_ptr(), bytes.len() as i32);
    // SAFETY: the name ends in a zero, and the buffer has the length that is given.
    let length = unsafe {
        WideCharToMultiByte(CP_ACP, 0, name.as_ptr(), -1, start, room, null(), null_mut())
    };
    bytes.truncate((length as usize).saturating_sub(1));
    *path == *text_of(&bytes)
}
