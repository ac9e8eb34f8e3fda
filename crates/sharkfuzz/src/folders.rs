//! Where things are kept unless the user says otherwise.

use std::env;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use etcetera::base_strategy::Xdg;
use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::say;
use sharkfuzz_problems::Libraries;

pub(crate) const CORPORA: &str = "sharkfuzz-cases";

pub(crate) fn corpus(given: Option<&Path>, problem: &str) -> PathBuf {
    given.map_or_else(|| Path::new(CORPORA).join(problem), Path::to_owned)
}

pub(crate) fn cache() -> Option<PathBuf> {
    let chosen = env::var_os("SHARKFUZZ_CACHE").filter(|value| !value.is_empty());
    chosen.map(PathBuf::from).or_else(|| ours(Xdg::cache_dir))
}

pub(crate) fn language_table() -> Option<PathBuf> {
    Some(ours(Xdg::config_dir)?.join("languages.toml")).filter(|path| path.is_file())
}

pub(crate) fn libraries() -> Result<Libraries> {
    let folders = ours(Xdg::config_dir).zip(ours(Xdg::data_dir));
    let (config, data) = folders.ok_or_else(|| Error::broken(say::LibraryNoHome))?;
    Ok(Libraries::new(&config, &data))
}

fn ours(kind: fn(&Xdg) -> PathBuf) -> Option<PathBuf> {
    Some(kind(&Xdg::new().ok()?).join("sharkfuzz"))
}
