//! The private folder that a program runs in. Each run finds it as new.

use std::fs::{self, File, FileTimes};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use tempfile::TempDir;

use crate::platform;

/// How the names of our temporary folders begin.
pub(crate) const STAGING_PREFIX: &str = "sharkfuzz-tmp-";

/// Programs open `../input.txt`, so the work directory has private parents too.
const NESTING: &str = "up/up/here";

/// Folders and placed files are dated this. Any other date shows that a program touched them.
const UNTOUCHED: SystemTime = SystemTime::UNIX_EPOCH;

pub(crate) struct WorkDirectory {
    root: TempDir,
    path: PathBuf,
    /// The names and texts of the sources that an interpreter runs.
    scripts: Vec<(String, String)>,
}

impl WorkDirectory {
    pub(crate) fn new(scripts: Vec<(String, String)>) -> io::Result<Self> {
        let root = temporary_folder(None)?;
        // With the system's own separator, as a stack trace has it.
        let path: PathBuf = root.path().join(NESTING).components().collect();
        fs::create_dir_all(&path)?;
        let directory = Self { root, path, scripts };
        directory.reset()?;
        Ok(directory)
    }

    pub(crate) fn set_scripts(&mut self, scripts: &[(String, String)]) -> io::Result<()> {
        if self.scripts == scripts {
            return Ok(());
        }
        let old = std::mem::replace(&mut self.scripts, scripts.to_vec());
        old.iter().try_for_each(|(name, _)| remove(&self.path.join(name)))?;
        self.scripts.iter().try_for_each(|(name, text)| self.place(name, text.as_bytes()))?;
        self.reset()
    }

    /// The outermost of its private parents.
    pub(crate) fn root(&self) -> &Path {
        self.root.path()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether a relative path names a file inside any work directory or its private parents.
    pub(crate) fn can_hold(name: &str) -> bool {
        let step = |depth: usize, part| match part {
            Component::Normal(_) => Some(depth + 1),
            Component::CurDir => Some(depth),
            Component::ParentDir => depth.checked_sub(1),
            _ => None,
        };
        let name = Path::new(name);
        name.file_name().is_some()
            && name.components().try_fold(NESTING.split('/').count(), step).is_some()
    }

    /// Writes a file, or makes a folder if the name ends in `/`.
    pub(crate) fn place(&self, name: &str, content: &[u8]) -> io::Result<()> {
        if !Self::can_hold(name) {
            return Err(io::ErrorKind::InvalidFilename.into());
        }
        let path = self.path.join(name);
        if let Some((folder, file)) = name.rsplit_once('/') {
            fs::create_dir_all(self.path.join(folder))?;
            if file.is_empty() {
                return Ok(());
            }
        }
        let mut file = File::create(path)?;
        file.write_all(content)?;
        file.set_times(FileTimes::new().set_accessed(UNTOUCHED).set_modified(UNTOUCHED))
    }

    /// Whether a placed file has been read. Never true on a disk that keeps no access times.
    pub(crate) fn was_read(&self, name: &str) -> bool {
        let accessed = fs::metadata(self.path.join(name)).and_then(|file| file.accessed());
        accessed.is_ok_and(|at| at != UNTOUCHED)
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.folders().all(is_untouched)
            && self.scripts.iter().all(|(name, _)| is_untouched(&self.path.join(name)))
    }

    /// The files that the program wrote to, in order of their paths.
    pub(crate) fn written_files(&self) -> Vec<PathBuf> {
        files_under(self.root()).into_iter().filter(|file| !is_untouched(file)).collect()
    }

    pub(crate) fn reset(&self) -> io::Result<()> {
        let touched: Vec<_> = self.folders().filter(|folder| !is_untouched(folder)).collect();
        for folder in &touched {
            for entry in fs::read_dir(folder)? {
                let entry = entry?.path();
                if !self.path.starts_with(&entry) {
                    remove(&entry)?;
                }
            }
        }
        self.scripts.iter().try_for_each(|(name, text)| self.place(name, text.as_bytes()))?;
        touched.iter().try_for_each(|folder| platform::set_folder_date(folder, UNTOUCHED))
    }

    fn folders(&self) -> impl Iterator<Item = &Path> {
        self.path.ancestors().take(NESTING.split('/').count() + 1)
    }
}

impl Drop for WorkDirectory {
    fn drop(&mut self) {
        let _ = remove(self.root());
    }
}

/// A new folder in the first place that has room: `preferred`, the usual one, or memory.
pub(crate) fn temporary_folder(preferred: Option<&Path>) -> io::Result<TempDir> {
    let try_in = |place: &Path| -> io::Result<TempDir> {
        let place = platform::for_tools(&platform::canonical(place)?);
        let folder = tempfile::Builder::new().prefix(STAGING_PREFIX).tempdir_in(place)?;
        tempfile::tempfile_in(folder.path())?.write_all(&[0; 1 << 16])?;
        Ok(folder)
    };
    let [usual, last_resort] = platform::spare_folders();
    let otherwise = || try_in(&usual).or_else(|error| try_in(&last_resort).or(Err(error)));
    preferred.and_then(|place| try_in(place).ok()).map_or_else(otherwise, Ok)
}

/// The plain files at any depth, in order of their paths.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let (mut files, mut unread) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = unread.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            match entry.file_type() {
                Ok(kind) if kind.is_dir() => unread.push(entry.path()),
                Ok(kind) if kind.is_file() => files.push(entry.path()),
                _ => {}
            }
        }
    }
    files.sort();
    files
}

fn is_untouched(path: &Path) -> bool {
    platform::modified(path).is_ok_and(|at| at == UNTOUCHED)
}

/// Unlike `remove_dir_all`, this gets into a folder that the program has locked.
fn remove(path: &Path) -> io::Result<()> {
    if !path.symlink_metadata()?.is_dir() {
        return fs::remove_file(path);
    }
    platform::unlock(path)?;
    // Listed first, so that a deep tree does not hold a descriptor for each level.
    let entries: Vec<_> = fs::read_dir(path)?.flatten().map(|entry| entry.path()).collect();
    entries.iter().try_for_each(|entry| remove(entry))?;
    fs::remove_dir(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_out_of_the_work_directory() {
        let inside = ["input.txt", "./dev/stdin", "../../../in.txt", "a/../b.txt"];
        assert!(inside.into_iter().all(WorkDirectory::can_hold));
        let outside = ["/etc/in.txt", "../../../../in.txt", "a/../../../../../b", "..", ""];
        assert!(!outside.into_iter().any(WorkDirectory::can_hold));
    }
}
