//! Finished builds, by key.
//!
//! A build is made in a folder of its own and renamed into place when it is whole, so two runs at
//! once never see half of one. The compiler writes the executable itself, because one that a
//! threaded process has just written may be refused as "text file busy".

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::Message;
use tempfile::TempDir;

use super::dependencies::{Dependency, Stamp};
use crate::limits::MEGABYTE;
use crate::platform;
use crate::run::work_directory::{STAGING_PREFIX, files_under, temporary_folder};

const RECORD: &str = "build.json";
const KEY_LENGTH: usize = 32;
/// So many builds of one key are kept, each for other contents of its headers.
const VERSIONS: usize = 4;
/// Beyond this, the builds that have gone unused for longest are removed.
const SIZE_LIMIT: u64 = 2048 * MEGABYTE;
/// A build that was used this lately may belong to a run that is still going.
const IN_USE: Duration = Duration::from_secs(600);

/// What compiling found out.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Record {
    /// The name that the compiler knew the source by.
    pub source_name: String,
    /// What `{main}` stands for.
    pub main: String,
    /// Whether our servers are linked into the program.
    pub has_server: bool,
    /// The flags of the standard that C or C++ was compiled in.
    pub standard: Option<Vec<String>>,
    pub notes: Vec<Message>,
    pub dependencies: Vec<Dependency>,
    /// The build's own files, by which damage is noticed.
    files: Vec<(PathBuf, Stamp)>,
}

/// A finished build.
pub(crate) struct Compiled {
    pub folder: PathBuf,
    pub record: Record,
    /// Removes the folder of a build that is not in the cache.
    _temporary: Option<TempDir>,
}

/// The place of one build in the cache, if there is a cache.
pub(crate) struct Slot {
    cache: Option<PathBuf>,
    key: String,
}

impl Compiled {
    /// Keeps it from being pruned for a while.
    pub(crate) fn mark_used(&self) {
        let _ = platform::set_folder_date(&self.folder, SystemTime::now());
    }
}

impl Slot {
    pub(crate) fn new(cache: Option<&Path>, key: &str) -> Self {
        let cache = cache.and_then(|cache| std::path::absolute(cache).ok());
        Self { cache, key: key[..KEY_LENGTH].to_owned() }
    }

    /// A whole build whose dependencies are unchanged; see [`Dependency`] for `places`.
    pub(crate) fn get(&self, places: &[PathBuf]) -> Option<Compiled> {
        let is_current = |record: &Record| record.dependencies.iter().all(|it| it.holds(places));
        let mut whole = self.versions().filter_map(|folder| Some((whole(&folder)?, folder)));
        let (record, folder) = whole.find(|(record, _)| is_current(record))?;
        let compiled = Compiled { folder, record, _temporary: None };
        compiled.mark_used();
        Some(compiled)
    }

    /// Whether it has any build, current or not.
    pub(crate) fn is_filled(&self) -> bool {
        self.versions().any(|folder| folder.exists())
    }

    /// Leaves a mark, and returns whether there was one.
    pub(crate) fn was_wanted_before(&self) -> bool {
        self.cache.as_ref().is_some_and(|cache| {
            let mark = File::create_new(cache.join(format!("{}.wanted", self.key)));
            mark.is_err_and(|error| error.kind() == std::io::ErrorKind::AlreadyExists)
        })
    }

    /// An empty folder to build in.
    pub(crate) fn stage(&self) -> Result<TempDir> {
        let cache = self.cache.as_deref().filter(|cache| fs::create_dir_all(cache).is_ok());
        temporary_folder(cache).map_err(Error::creating(&std::env::temp_dir()))
    }

    /// If the cache cannot take it, the build stays where it is.
    pub(crate) fn put(&self, mut staged: TempDir, mut record: Record) -> Compiled {
        let stamped = |path: PathBuf| {
            Some((path.strip_prefix(staged.path()).ok()?.to_owned(), Stamp::of(&path)?))
        };
        record.files = files_under(staged.path()).into_iter().filter_map(stamped).collect();
        let written = serde_json::to_vec(&record)
            .is_ok_and(|text| fs::write(staged.path().join(RECORD), text).is_ok());
        let vacancy = written.then(|| self.vacancy(&record)).flatten();
        match vacancy.filter(|folder| fs::rename(staged.path(), folder).is_ok()) {
            Some(folder) => {
                staged.disable_cleanup(true);
                self.prune_now_and_then(record.files.iter().map(|(_, stamp)| stamp.0).sum());
                Compiled { folder, record, _temporary: None }
            }
            None => Compiled { folder: staged.path().to_owned(), record, _temporary: Some(staged) },
        }
    }

    fn versions(&self) -> impl Iterator<Item = PathBuf> {
        let of = |cache: &PathBuf, version| cache.join(format!("{}-{version}", self.key));
        self.cache
            .iter()
            .flat_map(move |cache| (0..VERSIONS).map(move |version| of(cache, version)))
    }

    /// An empty place for `record`'s build, unless another run has just put the same one.
    fn vacancy(&self, record: &Record) -> Option<PathBuf> {
        for folder in self.versions() {
            match whole(&folder) {
                Some(other) if other.dependencies == record.dependencies => return None,
                Some(_) => continue,
                // Only what is there and damaged: a build may arrive in an empty place at any time.
                None if folder.exists() && whole(&folder).is_none() => {
                    let _ = fs::remove_dir_all(&folder).or_else(|_| fs::remove_file(&folder));
                }
                None => {}
            }
            return Some(folder);
        }
        let oldest = self.versions().max_by_key(|folder| unused_for(folder))?;
        (unused_for(&oldest) > IN_USE && fs::remove_dir_all(&oldest).is_ok()).then_some(oldest)
    }

    /// Measuring the cache takes a while. So it is done with a chance that grows with what has
    /// been added, which the key draws.
    fn prune_now_and_then(&self, added: u64) {
        const BYTES_BETWEEN: u64 = SIZE_LIMIT / 16;
        let drawn = u64::from_str_radix(&self.key[..16], 16).unwrap_or(0) % BYTES_BETWEEN;
        if let Some(cache) = self.cache.as_ref().filter(|_| drawn < added) {
            prune(cache, SIZE_LIMIT);
        }
    }
}

/// The record of a build, if none of its files is missing or changed.
fn whole(folder: &Path) -> Option<Record> {
    let record: Record = serde_json::from_slice(&fs::read(folder.join(RECORD)).ok()?).ok()?;
    let is_intact =
        |(name, stamp): &(PathBuf, Stamp)| Stamp::of(&folder.join(name)) == Some(*stamp);
    record.files.iter().all(is_intact).then_some(record)
}

fn unused_for(folder: &Path) -> Duration {
    let used = fs::metadata(folder).and_then(|folder| folder.modified());
    used.ok().and_then(|used| used.elapsed().ok()).unwrap_or_default()
}

/// The user may have named a folder that holds other things too, so only ours are looked at.
fn prune(cache: &Path, limit: u64) {
    let is_ours = |folder: &PathBuf| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let is_key = name.bytes().take_while(u8::is_ascii_hexdigit).count() == KEY_LENGTH;
        // Release 0.1.0 called its records `build.toml`.
        let has_record = || [RECORD, "build.toml"].iter().any(|name| folder.join(name).exists());
        (is_key && has_record()) || name.starts_with(STAGING_PREFIX)
    };
    let folders = fs::read_dir(cache).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut builds: Vec<_> = folders.filter(is_ours).map(|it| (unused_for(&it), it)).collect();
    builds.sort();
    let mut total = 0;
    for (unused, folder) in builds {
        total += files_under(&folder).iter().filter_map(|it| Some(Stamp::of(it)?.0)).sum::<u64>();
        if total > limit && unused > IN_USE {
            let _ = fs::remove_dir_all(folder);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pruning_takes_the_oldest_builds_and_nothing_else() {
        let cache = tempfile::tempdir().unwrap();
        let hours_old = [("a", 0), ("b", 0), ("c", 0), ("d", 1), ("e", 2), ("thesis", 9)];
        let folders = hours_old.map(|(name, hours)| {
            let folder = cache.path().join(name.repeat(KEY_LENGTH));
            fs::create_dir(&folder).unwrap();
            fs::write(folder.join(RECORD), [0; 100]).unwrap();
            let used = SystemTime::now() - Duration::from_secs(3600 * hours);
            platform::set_folder_date(&folder, used).unwrap();
            folder
        });
        prune(cache.path(), 400);
        assert_eq!(folders.each_ref().map(|it| it.exists()), [true, true, true, true, false, true]);
        prune(cache.path(), 100);
        assert_eq!(folders.map(|it| it.exists()), [true, true, true, false, false, true]);
    }
}
