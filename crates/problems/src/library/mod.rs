//! Collections of problems in testcase.ac's layout, in which a problem is found by its number.

mod key;
mod repository;
mod titles;

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sharkfuzz_core::{Error, Result, digest, write_atomically};
use sharkfuzz_messages::say;
use sharkfuzz_process::platform;

use self::key::Key;
use self::repository::Repository;
pub use self::titles::Titled;
use crate::files::entries;
use crate::settings::{malformed, read_toml};

/// The folder of a library that holds a folder for each judge.
const PROBLEMS: &str = "testcase";
const LIST_FILE: &str = "libraries.toml";

/// So many problems are named when a title fits several.
const MOST_NAMED: usize = 8;

/// The libraries that a user has added.
pub struct Libraries {
    list: PathBuf,
    clones: PathBuf,
}

/// Where a library comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Library {
    /// A folder, which is used where it lies.
    Folder(PathBuf),
    /// A git repository, of which we keep a clone.
    Git(String),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct List {
    library: Vec<Library>,
}

impl Libraries {
    /// Their list is kept in the folder `config`, and the clones in `data`.
    pub fn new(config: &Path, data: &Path) -> Self {
        Self { list: config.join(LIST_FILE), clones: data.join("libraries") }
    }

    /// All of them, in the order in which they are searched.
    pub fn all(&self) -> Result<Vec<Library>> {
        let list: List = if self.list.is_file() { read_toml(&self.list)? } else { List::default() };
        Ok(list.library)
    }

    /// Adds a library, which is searched before the older ones. Returns whether it is new.
    pub fn add(&self, library: &Library) -> Result<bool> {
        let mut all = self.all()?;
        self.update(library)?;
        let is_new = !all.contains(library);
        if is_new {
            all.insert(0, library.clone());
            self.save(all)?;
        }
        Ok(is_new)
    }

    /// Takes a library off the list. Our clone of it goes too, but never a file of the user's.
    pub fn remove(&self, source: &str) -> Result<()> {
        let mut all = self.all()?;
        let named = Library::named(source).ok();
        let is_it = |it: &Library| it.source() == source || Some(it) == named.as_ref();
        let missing = || Error::broken(say::LibraryNotAdded { source });
        let library = all.remove(all.iter().position(is_it).ok_or_else(missing)?);
        if let Library::Git(url) = library {
            self.repository(&url).delete_unless_changed()?;
        }
        self.save(all)
    }

    /// Fetches a repository's newest problems. Nothing else here uses the network.
    pub fn update(&self, library: &Library) -> Result<()> {
        match library {
            Library::Git(url) => self.repository(url).fetch(url),
            Library::Folder(folder) if has_problems(&root(folder))? => Ok(()),
            Library::Folder(source) => Err(Error::broken(say::LibraryWrongLayout { source })),
        }
    }

    /// The folder for what a user gave as the problem: a path, `7576`, `boj/7576`, an address
    /// or a title.
    pub fn find(&self, given: &Path) -> Result<PathBuf> {
        let Some(key) = given.to_str().filter(|_| !given.is_dir()).and_then(Key::parse) else {
            if given.to_string_lossy().contains("://") {
                return Err(Error::broken(say::LibraryUnknownAddress { address: given }));
            }
            return self.find_by_title(given);
        };
        let all = self.all()?;
        for library in &all {
            let folder = match library {
                Library::Folder(folder) => Some(root(folder).join(&key.path)),
                Library::Git(url) => self.repository(url).check_out(&key.path)?,
            };
            if let Some(folder) = folder.filter(|folder| folder.is_dir()) {
                return Ok(folder);
            }
        }
        match (key.is_certain, all.is_empty()) {
            (false, _) => self.find_by_title(given),
            (true, true) => Err(Error::broken(say::LibraryNone { problem: key.path })),
            (true, false) => Err(Error::broken(say::LibraryLacks { problem: key.path })),
        }
    }

    /// The problems that have these words in their titles, with those that have no more first.
    pub fn search(&self, words: &str) -> Result<Vec<Titled>> {
        let (wanted, mut found) = (titles::folded(words), Vec::new());
        for library in self.all()? {
            let mut all = match &library {
                Library::Folder(folder) => titles::under(&root(folder), "")?,
                Library::Git(url) => self.repository(url).titles()?,
            };
            all.retain(|it| titles::folded(&it.title).contains(&wanted) && !found.contains(it));
            found.extend(all);
        }
        found.sort_by_key(|it| (titles::folded(&it.title) != wanted, it.key.len(), it.key.clone()));
        Ok(found)
    }

    /// Only a whole title will do, since a mistyped folder must not become some other problem.
    fn find_by_title(&self, given: &Path) -> Result<PathBuf> {
        let title = given.to_string_lossy();
        if given.exists() {
            return Ok(given.into());
        }
        let found = self.search(&title)?;
        let is_whole = |it: &&Titled| titles::folded(&it.title) == titles::folded(&title);
        match found.iter().take_while(is_whole).count() {
            1 => self.find(Path::new(&found[0].key)),
            // A title may have a slash, but then a path is more likely meant.
            0 if given.components().count() != 1 => Ok(given.into()),
            _ if self.all()?.is_empty() => {
                Err(Error::broken(say::LibraryNone { problem: &*title }))
            }
            _ if found.is_empty() => {
                Err(Error::broken(say::LibraryNoFolderOrTitle { title: &*title }))
            }
            _ => {
                let named =
                    found.iter().take(MOST_NAMED).map(|it| format!("{} ({})", it.key, it.title));
                Err(Error::broken(say::LibrarySeveralTitles {
                    title: &*title,
                    problems: named.collect::<Vec<_>>(),
                }))
            }
        }
    }

    fn repository(&self, url: &str) -> Repository {
        Repository::new(self.clones.join(&digest([url])[..12]))
    }

    fn save(&self, library: Vec<Library>) -> Result<()> {
        let text = toml::to_string(&List { library }).map_err(malformed(&self.list))?;
        let folder = self.list.parent().unwrap_or(&self.list);
        fs::create_dir_all(folder).map_err(Error::creating(folder))?;
        write_atomically(&self.list, text.as_bytes())
    }
}

impl Library {
    /// What a user means by `DIR` or `GIT_URL`.
    pub fn named(source: &str) -> Result<Self> {
        let path = Path::new(source);
        if !path.is_dir() && source.contains(':') {
            return Ok(Self::Git(source.into()));
        }
        let folder = platform::canonical(path).map_err(Error::reading(path))?;
        let is_bare_repository = folder.join("HEAD").is_file() && folder.join("objects").is_dir();
        if is_bare_repository {
            return Ok(Self::Git(format!("file://{}", folder.display())));
        }
        Ok(Self::Folder(folder))
    }

    /// Its path or its URL.
    pub fn source(&self) -> String {
        match self {
            Self::Folder(folder) => folder.display().to_string(),
            Self::Git(url) => url.clone(),
        }
    }
}

/// A user may name the repository or the `testcase` folder in it.
fn root(folder: &Path) -> PathBuf {
    Some(folder.join(PROBLEMS)).filter(|root| root.is_dir()).unwrap_or_else(|| folder.into())
}

fn has_problems(root: &Path) -> Result<bool> {
    let is_named = root.ends_with(PROBLEMS);
    let mut judges = entries(root)?.into_iter().filter(|path| path.is_dir());
    Ok(judges.any(|judge| is_named || key::JUDGES.iter().any(|name| judge.ends_with(name))))
}
