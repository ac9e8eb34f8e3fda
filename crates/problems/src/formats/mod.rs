//! The layouts in which problems come. Each fills in a [`Description`].

mod config;
mod folder;
mod kattis;
mod library_checker;
mod polygon;
mod samples;

use std::fs;
use std::path::{Path, PathBuf};

use sharkfuzz_core::{Error, Kind, Result};
use sharkfuzz_messages::say;

pub use self::config::CONFIG_FILE;
use crate::scratch::Scratch;
use crate::{Description, SpecSource};

/// The spec of a folder in any layout.
pub const SPEC_FILE: &str = "input.spec";

/// Reads a package, given its folder and its manifest.
type Loader = fn(&mut Description, &Path, &Path) -> Result<()>;

/// Each kind of package, by the name of its manifest.
const PACKAGES: [(&str, Loader); 3] = [
    ("problem.xml", polygon::load),
    ("problem.yaml", kattis::load),
    ("info.toml", library_checker::load),
];

pub(crate) fn load(
    folder: &Path,
    cache: Option<&Path>,
    solutions: &[PathBuf],
) -> Result<Description> {
    let unreadable = |cause| Error::broken(say::ProblemUnreadableFolder { folder, cause });
    let canonical = fs::read_dir(folder).and_then(|_| folder.canonicalize()).map_err(unreadable)?;
    // Messages then say `gen.py`, as the user does, and not `./gen.py`.
    let folder = if folder == Path::new(".") { Path::new("") } else { folder };
    let mut description =
        Description { folder: Some(canonical), scratch: Scratch::new(cache), ..Default::default() };
    let config = Some(folder.join(CONFIG_FILE)).filter(|path| path.is_file());
    match PACKAGES.iter().find(|(manifest, _)| folder.join(manifest).is_file()) {
        Some((manifest, load)) => {
            let manifest = folder.join(manifest);
            load(&mut description, folder, &manifest)?;
            description.manifests.push(manifest);
        }
        // The manifest of a legacy Kattis package is optional.
        None if ["data/secret", "submissions"].iter().all(|part| folder.join(part).is_dir()) => {
            kattis::load(&mut description, folder, &folder.join("problem.yaml"))?;
        }
        None => folder::load(&mut description, folder, config.is_some(), solutions)?,
    }
    if folder.join(SPEC_FILE).is_file() {
        description.spec = Some(SpecSource::read(&folder.join(SPEC_FILE))?);
    }
    if let Some(config) = config {
        config::load(&mut description, folder, &config)?;
        description.manifests.push(config);
    }
    description.spec.take_if(|spec| !spec.says_something());
    description.fixed.sort_by_key(|case| case.kind != Kind::Sample);
    Ok(description)
}
