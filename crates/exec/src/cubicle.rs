//! The private folder that a program runs in. Each run finds it as new.

use std::fs::{self, File, FileTimes, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use tempfile::TempDir;

/// Programs open `../input.txt`, so the working folder has private parents too.
const WORKING_FOLDER: &str = "up/up/here";

/// Folders and placed files are dated this. Any other date shows that a program touched them.
const UNTOUCHED: SystemTime = SystemTime::UNIX_EPOCH;

pub(crate) struct Cubicle {
    root: TempDir,
    /// The working folder and its private parents, with open handles to read their dates quickly.
    folders: Vec<(PathBuf, File)>,
    /// The name and text of the source that an interpreter runs.
    script: Option<(String, String)>,
}

impl Cubicle {
    pub(crate) fn new(script: Option<(String, String)>) -> io::Result<Self> {
        let root = temporary_folder(None)?;
        let here = root.path().join(WORKING_FOLDER);
        fs::create_dir_all(&here)?;
        let private = here.ancestors().take_while(|folder| folder.starts_with(root.path()));
        let folders = private
            .map(|folder| Ok((folder.into(), File::open(folder)?)))
            .collect::<io::Result<_>>()?;
        let cubicle = Self { root, folders, script };
        cubicle.reset()?;
        Ok(cubicle)
    }

    pub(crate) fn root(&self) -> &Path {
        self.root.path()
    }

    pub(crate) fn here(&self) -> &Path {
        &self.folders[0].0
    }

    /// Whether a relative path names a file inside any cubicle.
    pub(crate) fn can_hold(name: &Path) -> bool {
        let step = |depth: usize, part| match part {
            Component::Normal(_) => Some(depth + 1),
            Component::CurDir => Some(depth),
            Component::ParentDir => depth.checked_sub(1),
            _ => None,
        };
        name.file_name().is_some()
            && name.components().try_fold(WORKING_FOLDER.split('/').count(), step).is_some()
    }

    /// Writes a file at a path that [`can_hold`](Self::can_hold) accepts.
    pub(crate) fn place(&self, name: &str, content: &[u8]) -> io::Result<()> {
        let path = self.here().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let mut file = File::create(path)?;
        io::Write::write_all(&mut file, content)?;
        file.set_times(FileTimes::new().set_accessed(UNTOUCHED).set_modified(UNTOUCHED))
    }

    /// Whether a placed file has been read. Never true on a disk that keeps no access times.
    pub(crate) fn was_read(&self, name: &str) -> bool {
        fs::metadata(self.here().join(name))
            .and_then(|file| file.accessed())
            .is_ok_and(|at| at != UNTOUCHED)
    }

    pub(crate) fn is_untouched(&self) -> bool {
        let date = |folder: &File| folder.metadata().and_then(|folder| folder.modified());
        self.folders.iter().all(|(_, folder)| date(folder).is_ok_and(|at| at == UNTOUCHED))
    }

    /// The files that the program wrote something to, in order of their paths.
    pub(crate) fn written_files(&self) -> Vec<PathBuf> {
        let (mut files, mut unread) = (Vec::new(), vec![self.root().to_owned()]);
        while let Some(folder) = unread.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let is_written = |file: &fs::Metadata| {
                    file.len() > 0 && file.modified().is_ok_and(|at| at != UNTOUCHED)
                };
                match entry.metadata() {
                    Ok(kind) if kind.is_dir() => unread.push(entry.path()),
                    Ok(kind) if kind.is_file() && is_written(&kind) => files.push(entry.path()),
                    _ => {}
                }
            }
        }
        files.sort();
        files
    }

    pub(crate) fn reset(&self) -> io::Result<()> {
        for (path, _) in &self.folders {
            for entry in fs::read_dir(path)? {
                let entry = entry?.path();
                if self.folders.iter().all(|(private, _)| *private != entry) {
                    remove(&entry)?;
                }
            }
        }
        if let Some((name, text)) = &self.script {
            self.place(name, text.as_bytes())?;
        }
        self.folders.iter().try_for_each(|(_, folder)| folder.set_modified(UNTOUCHED))
    }
}

impl Drop for Cubicle {
    fn drop(&mut self) {
        let _ = remove(self.root());
    }
}

/// A new folder in the first place that has room: `preferred`, the usual one, or memory.
pub(crate) fn temporary_folder(preferred: Option<&Path>) -> io::Result<TempDir> {
    let try_in = |place: &Path| {
        let folder =
            tempfile::Builder::new().prefix("sharkfuzz-").tempdir_in(place.canonicalize()?)?;
        io::Write::write_all(&mut tempfile::tempfile_in(folder.path())?, &[0; 1 << 16])?;
        Ok(folder)
    };
    let usual = || {
        try_in(&std::env::temp_dir())
            .or_else(|error: io::Error| try_in("/dev/shm".as_ref()).or(Err(error)))
    };
    preferred.and_then(|place| try_in(place).ok()).map_or_else(usual, Ok)
}

/// Unlike `remove_dir_all`, this gets into a folder that the program has locked.
fn remove(path: &Path) -> io::Result<()> {
    if !path.symlink_metadata()?.is_dir() {
        return fs::remove_file(path);
    }
    fs::set_permissions(path, Permissions::from_mode(0o700))?;
    fs::read_dir(path)?.try_for_each(|entry| remove(&entry?.path()))?;
    fs::remove_dir(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_out_of_the_cubicle() {
        let holds = |name| Cubicle::can_hold(Path::new(name));
        assert!(
            ["input.txt", "./dev/stdin", "../../../in.txt", "a/../b.txt"].into_iter().all(holds)
        );
        assert!(
            !["/etc/in.txt", "../../../../in.txt", "a/../../../../../b", "..", ""]
                .into_iter()
                .any(holds)
        );
    }
}
