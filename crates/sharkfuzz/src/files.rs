//! The files that commands read and write, and where they are by default.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// `-` is standard input.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?))
}

/// Stops one byte past `limit`, which is enough for the file to be refused.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut content = Vec::new();
    let source = &mut open(path)?.take(limit.saturating_add(1));
    source.read_to_end(&mut content).with_context(|| format!("cannot read {}", name(path)))?;
    Ok(content)
}

/// What a message calls the file.
pub(crate) fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// A slip such as `--report solution.py` must not cost the user a file.
pub(crate) fn write_page(path: &Path, html: &str) -> Result<()> {
    let is_page = path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm"));
    let holds_something = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    ensure!(
        is_page || !holds_something,
        "{} is not an .html file, so it was not overwritten",
        path.display()
    );
    let write =
        || path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, html));
    write().with_context(|| format!("cannot write {}", path.display()))
}

pub(crate) fn corpus(given: Option<&Path>, problem: &str) -> PathBuf {
    given.map_or_else(|| Path::new("sharkfuzz-cases").join(problem), Path::to_owned)
}

pub(crate) fn build_cache() -> Option<PathBuf> {
    variable("SHARKFUZZ_CACHE").or_else(|| own_folder("XDG_CACHE_HOME", ".cache"))
}

pub(crate) fn language_table() -> Option<PathBuf> {
    Some(own_folder("XDG_CONFIG_HOME", ".config")?.join("languages.toml"))
        .filter(|path| path.is_file())
}

fn own_folder(xdg_variable: &str, in_home: &str) -> Option<PathBuf> {
    Some(
        variable(xdg_variable).or_else(|| Some(variable("HOME")?.join(in_home)))?.join("sharkfuzz"),
    )
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}
