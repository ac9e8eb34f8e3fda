//! The layouts in which problems come. Each fills in a [`Description`].

mod config;
mod cph;
mod folder;
mod kattis;
mod library_checker;
mod owners;
mod polygon;
mod samples;
mod script;

use std::fs;
use std::path::{Path, PathBuf};

use sharkfuzz_core::{Error, Kind, Result};
use sharkfuzz_messages::say;
use sharkfuzz_process::platform;

pub use self::config::CONFIG_FILE;
use self::config::Config;
pub use self::samples::has_samples;
pub(crate) use self::samples::load as load_samples;
use crate::scratch::Scratch;
use crate::settings::read_toml;
use crate::{Description, Part, SpecSource, StatementSource};

/// The spec of a folder in any layout.
pub(crate) const SPEC_FILE: &str = "input.spec";

/// A program that `init` wrote has this until it is filled in.
const UNFILLED: &str = "NotImplementedError(\"sharkfuzz: fill this in\")";

/// Reads a package, given its folder and its manifest.
type Loader = fn(&mut Description, &Path, &Path) -> Result<()>;

/// Each kind of package, by the name of its manifest.
const PACKAGES: [(&str, Loader); 3] =
    [("problem.xml", polygon::load), ("info.toml", library_checker::load), KATTIS];
const KATTIS: (&str, Loader) = ("problem.yaml", kattis::load);

pub(crate) fn load(
    folder: &Path,
    cache: Option<&Path>,
    solutions: &[PathBuf],
    statement: Option<StatementSource>,
) -> Result<Description> {
    let unreadable = |cause| Error::broken(say::ProblemUnreadableFolder { folder, cause });
    let canonical =
        fs::read_dir(folder).and_then(|_| platform::canonical(folder)).map_err(unreadable)?;
    let folder = as_prefix(folder);
    let mut description =
        Description { folder: Some(canonical), scratch: Scratch::new(cache), ..Default::default() };
    let config_path = folder.join(CONFIG_FILE);
    let config = config_path.is_file().then(|| read_toml::<Config>(&config_path)).transpose()?;
    description.include = config.iter().flat_map(|config| config.include(folder)).collect();
    match package(folder) {
        Some((manifest, load)) => {
            let manifest = folder.join(manifest);
            load(&mut description, folder, &manifest)?;
            description.manifests.push(manifest);
        }
        None => folder::load(&mut description, folder, config.is_some(), solutions)?,
    }
    let statement = match (statement, config.as_ref().and_then(Config::statement)) {
        (None, Some(name)) => Some(StatementSource::read(&folder.join(name))?),
        (given, _) => given.or_else(|| StatementSource::find(folder)),
    };
    if let Some(statement) = statement {
        description.take_statement(statement)?;
    }
    if folder.join(SPEC_FILE).is_file() {
        description.spec = Some(SpecSource::read(&folder.join(SPEC_FILE))?);
    }
    if let Some(config) = config {
        config.apply(&mut description, folder).map_err(|error| error.at(&config_path))?;
        description.manifests.push(config_path);
    }
    description.spec.take_if(|spec| !spec.says_something());
    let is_unfilled = |part: &mut Part| part.mentions(UNFILLED);
    description.checker.take_if(is_unfilled);
    description.interactor.take_if(is_unfilled);
    description.fixed.sort_by_key(|case| case.kind != Kind::Sample);
    Ok(description)
}

/// What goes before the name of a file in the folder. Messages say `gen.py`, not `./gen.py`.
pub(crate) fn as_prefix(folder: &Path) -> &Path {
    if folder == Path::new(".") { Path::new("") } else { folder }
}

pub(crate) fn is_package(folder: &Path) -> bool {
    package(folder).is_some()
}

fn package(folder: &Path) -> Option<(&'static str, Loader)> {
    // The manifest of a legacy Kattis package is optional.
    let is_kattis = ["data/secret", "submissions"].iter().all(|part| folder.join(part).is_dir());
    let named = PACKAGES.into_iter().find(|(manifest, _)| folder.join(manifest).is_file());
    named.or(is_kattis.then_some(KATTIS))
}
