//! Our clone of a library, which the installed git keeps.
//!
//! It has the whole of the newest commit, but only the problems that were asked for are checked out.
//! So it takes little room, and finding a problem never needs the network.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::say;

use super::PROBLEMS;

/// These would point git at the user's own repository, as they do inside a hook.
const REDIRECTIONS: [&str; 3] = ["GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR"];

pub(super) struct Repository {
    folder: PathBuf,
}

impl Repository {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Makes the clone, or brings it up to date.
    pub(super) fn fetch(&self, url: &str) -> Result<()> {
        let _lock = self.lock()?;
        let is_new = !self.folder.join(PROBLEMS).is_dir() && self.has(PROBLEMS) != Ok(true);
        let fetched = self.fetch_newest(url, is_new);
        if fetched.is_err() && is_new {
            self.delete();
        }
        fetched
    }

    /// What cannot be deleted does no harm.
    pub(super) fn delete(&self) {
        let _ = fs::remove_dir_all(&self.folder);
    }

    fn fetch_newest(&self, url: &str, is_new: bool) -> Result<()> {
        if is_new {
            fs::create_dir_all(&self.folder).map_err(Error::creating(&self.folder))?;
            self.git(&["init", "--quiet"])?;
            self.git(&["sparse-checkout", "init", "--cone"])?;
            // testlib.h is there.
            self.git(&["sparse-checkout", "set", "third_party"])?;
        }
        self.git(&["fetch", "--quiet", "--depth=1", "--no-tags", "--", url, "HEAD"])?;
        if self.git(&["ls-tree", "-d", "FETCH_HEAD", PROBLEMS])?.is_empty() {
            return Err(Error::broken(say::LibraryWrongLayout { source: url }));
        }
        self.git(&["reset", "--quiet", "--hard", "FETCH_HEAD"]).map(drop)
    }

    /// The folder of a problem such as `boj/7576`, if the library has it.
    pub(super) fn check_out(&self, problem: &str) -> Result<Option<PathBuf>> {
        let _lock = self.lock()?;
        let path = format!("{PROBLEMS}/{problem}");
        let folder = self.folder.join(&path);
        if !folder.is_dir() {
            let damaged = |why| Error::broken(say::LibraryDamaged { folder: &self.folder, why });
            if !self.has(&path).map_err(damaged)? {
                return Ok(None);
            }
            self.git(&["sparse-checkout", "add", &path])?;
            // This brings back a problem whose files were deleted.
            self.git(&["checkout", "--quiet", "HEAD", "--", &path])?;
        }
        Ok(Some(folder))
    }

    fn has(&self, path: &str) -> Result<bool> {
        Ok(!self.git(&["ls-tree", "-d", "HEAD", path])?.is_empty())
    }

    /// Two runs must not change the work tree at once.
    fn lock(&self) -> Result<File> {
        let path = self.folder.with_extension("lock");
        let lock = || {
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            let file = File::create(&path)?;
            file.lock().map(|()| file)
        };
        lock().map_err(Error::creating(&path))
    }

    fn git(&self, arguments: &[&str]) -> Result<Vec<u8>> {
        let mut git = Command::new("git");
        // Named outright, so that git never settles on a repository in a folder above.
        git.arg("-C").arg(&self.folder).args(["--git-dir=.git", "--work-tree=."]);
        git.args(["-c", "core.autocrlf=false"]).args(arguments).stdin(Stdio::null());
        for name in REDIRECTIONS {
            git.env_remove(name);
        }
        let output = git.output();
        let output =
            output.map_err(|cause| Error::broken(say::RunCannotStart { program: "git", cause }))?;
        if output.status.success() {
            return Ok(output.stdout);
        }
        let words = String::from_utf8_lossy(&output.stderr);
        Err(Error::broken(say::LibraryGitFailed { command: arguments[0], words: words.trim() }))
    }
}
