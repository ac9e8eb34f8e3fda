//! Looking into a problem's folder, and telling its files from the stray ones.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use sharkfuzz_core::{Error, Result, decode};
use sharkfuzz_messages::say;
use sharkfuzz_process::LARGEST_FILE;

use crate::pattern;

/// What editors, patches and people add to the name of a file that is not in use.
const SET_ASIDE: [&str; 9] = ["bak", "disabled", "old", "orig", "rej", "save", "swo", "swp", "tmp"];

/// Files that lie beside programs, and often share their names.
const NOT_PROGRAMS: [&str; 26] = [
    "a", "ans", "class", "d", "desc", "exe", "gch", "h", "hpp", "html", "in", "info", "ini",
    "json", "log", "md", "o", "out", "pdf", "pyc", "spec", "toml", "txt", "yaml", "yml", "zip",
];

/// The usual extensions of sources, with those that run fastest first.
pub(crate) const SOURCES: [&str; 15] = [
    "cpp", "cc", "cxx", "c++", "c", "rs", "go", "java", "py", "py3", "js", "kt", "cs", "sh", "bash",
];

/// What is in a folder, by name, without what is hidden or set aside. A missing folder is empty.
pub(crate) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    // The empty path is the current folder.
    let listed = folder.join(".");
    if !listed.is_dir() {
        return Ok(Vec::new());
    }
    let entries = fs::read_dir(listed).map_err(Error::reading(folder))?;
    let is_in_use = |path: &PathBuf| {
        let name = file_name(path);
        let is_hidden = name.starts_with(['.', '#']) || name.ends_with(":Zone.Identifier");
        !(is_hidden || name.ends_with('~') || SET_ASIDE.contains(&&*extension(path)))
    };
    let paths = entries.flatten().map(|entry| folder.join(entry.file_name()));
    let mut paths: Vec<_> = paths.filter(is_in_use).collect();
    paths.sort();
    Ok(paths)
}

/// The [`entries`] that are files.
pub(crate) fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(entries(folder)?.into_iter().filter(|path| path.is_file()).collect())
}

/// The files in a folder and its subfolders, as paths inside it, the shallowest first.
pub(crate) fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::from_iter(files_in(folder)?.iter().map(|it| PathBuf::from(file_name(it))));
    // A link may lead to a folder above.
    for inner in entries(folder)?.iter().filter(|path| path.is_dir() && !path.is_symlink()) {
        files.extend(files_under(inner)?.iter().map(|it| Path::new(&file_name(inner)).join(it)));
    }
    Ok(files)
}

/// Users can add languages, so any extension counts that is not known to mean something else.
pub(crate) fn is_program(path: &Path) -> bool {
    let inner = path.with_extension("");
    let is_a_copy = (is_source(&inner) || is_checktestdata(&inner)) && !is_source(path);
    let is_built = path.extension().is_none()
        && SOURCES.iter().any(|source| path.with_extension(source).is_file());
    !(NOT_PROGRAMS.contains(&&*extension(path)) || is_a_copy || is_built)
}

pub(crate) fn is_source(path: &Path) -> bool {
    SOURCES.contains(&&*extension(path))
}

/// Whether it is a script in the language of checktestdata, and not a program.
pub(crate) fn is_checktestdata(path: &Path) -> bool {
    extension(path) == "ctd"
}

/// In lower case, and empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A file's name without its last extension.
pub(crate) fn stem(path: impl AsRef<Path>) -> String {
    file_name(&path.as_ref().with_extension(""))
}

/// The path, or an error if no file is there.
pub(crate) fn existing(path: PathBuf) -> Result<PathBuf> {
    if path.is_file() { Ok(path) } else { Err(Error::broken(say::ProblemNoFile { path })) }
}

/// A path that a package gives, which must stay inside the package.
pub(crate) fn inside(folder: &Path, path: &str) -> Result<PathBuf> {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if !Path::new(path).components().all(is_plain) {
        return Err(Error::broken(say::ProblemPathOutside { path }));
    }
    Ok(folder.join(path))
}

/// A file [`inside`] a package, which must be there.
pub(crate) fn file_inside(folder: &Path, path: &str) -> Result<PathBuf> {
    existing(inside(folder, path)?)
}

/// Stops one byte past the most that any file may take, which is enough to refuse it.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let mut content = Vec::new();
    let file = File::open(path).map_err(Error::reading(path))?;
    file.take(LARGEST_FILE + 1).read_to_end(&mut content).map_err(Error::reading(path))?;
    Ok(content)
}

pub(crate) fn is_blank(path: &Path) -> bool {
    read(path).is_ok_and(|file| file.trim_ascii().is_empty())
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    Ok(decode(&read(path)?).into_owned())
}

/// Whether two paths lead to one file.
pub fn are_the_same(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// The files beside a program that it imports, includes or requires.
pub(crate) fn imported_by(program: &Path) -> Vec<PathBuf> {
    static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"(?:\b(?:from|import)\s+["']?|#\s*include\s*"|require\(\s*["'])([\w./-]+)"#)
    });
    let text = read_text(program).unwrap_or_default();
    let named = IMPORT.captures_iter(&text).map(|found| program.with_file_name(&found[1]));
    let spellings = named.flat_map(|path| [path.with_extension(extension(program)), path]);
    spellings.filter(|path| path.is_file()).collect()
}
