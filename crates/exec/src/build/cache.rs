//! Finished builds, by key.
//!
//! A build is made in a folder of its own and renamed into place when it is whole, so two runs at
//! once never see half of one. The compiler writes the executable itself, because one that a
//! threaded process has just written may be refused as "text file busy".

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sharkfuzz_engine::{Error, Result};
use tempfile::TempDir;

use crate::cubicle::temporary_folder;

const RECORD: &str = "build.toml";

/// What compiling found out.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Record {
    /// The name that the compiler knew the source by.
    pub source_name: String,
    /// The class with `main`, for Java.
    pub main: String,
    pub notes: Vec<String>,
}

pub(super) enum Folder {
    Kept(PathBuf),
    Temporary(TempDir),
}

impl Folder {
    pub(super) fn path(&self) -> &Path {
        match self {
            Self::Kept(path) => path,
            Self::Temporary(folder) => folder.path(),
        }
    }
}

/// The place of one build in the cache, if there is a cache.
pub(super) struct Slot(Option<PathBuf>);

impl Slot {
    pub(super) fn new(cache: Option<&Path>, key: &str) -> Self {
        Self(cache.and_then(|cache| std::path::absolute(cache.join(&key[..32])).ok()))
    }

    pub(super) fn get(&self) -> Option<(Folder, Record)> {
        let path = self.0.as_ref()?;
        let record = toml::from_str(&fs::read_to_string(path.join(RECORD)).ok()?).ok()?;
        Some((Folder::Kept(path.clone()), record))
    }

    /// An empty folder to build in.
    pub(super) fn stage(&self) -> Result<TempDir> {
        let cache = self
            .0
            .as_ref()
            .and_then(|path| path.parent())
            .filter(|cache| fs::create_dir_all(cache).is_ok());
        temporary_folder(cache).map_err(Error::io("make a folder in", &std::env::temp_dir()))
    }

    /// If another run was quicker, or the cache cannot be written, the build stays where it is.
    pub(super) fn put(&self, mut staged: TempDir, record: &Record) -> Folder {
        let written = toml::to_string(record)
            .is_ok_and(|text| fs::write(staged.path().join(RECORD), text).is_ok());
        match &self.0 {
            Some(path) if written && fs::rename(staged.path(), path).is_ok() => {
                staged.disable_cleanup(true);
                Folder::Kept(path.clone())
            }
            _ => Folder::Temporary(staged),
        }
    }
}
