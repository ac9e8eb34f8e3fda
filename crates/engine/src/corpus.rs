//! Folders of `NAME.in` and `NAME.out` pairs, which any other judge tool can read too.

use std::fs;
use std::path::{Path, PathBuf};

pub use sharkfuzz_core::Stored;
pub use sharkfuzz_core::corpus::name;
use sharkfuzz_core::corpus::{self, Marks};
use sharkfuzz_core::{CaseFile, Legality};

use crate::{Error, Problem, Result};

/// Reads every `.in` file in `folder`, smallest case first. A missing folder has none.
pub fn load<P: Problem>(problem: &P, folder: &Path) -> Result<Vec<Stored<P::Case>>> {
    let read = |path: &Path| fs::read(path).map_err(Error::io("read", path));
    let load = |CaseFile { name, input, answer, .. }| {
        let case = problem.read(&read(&input)?).map_err(|error| error.at(input.display()))?;
        Ok(Stored::new(name, case, answer.as_deref().map(read).transpose()?.as_deref()))
    };
    let mut stored: Vec<_> = corpus::list(folder)?.into_iter().map(load).collect::<Result<_>>()?;
    stored.sort_by(|a, b| a.case.cmp(&b.case));
    Ok(stored)
}

/// Writes `name.in`, `name.out` and, given an origin, `name.toml`. Returns the first one's path.
///
/// No file is ever replaced: the same case is left as it is, and if the name holds something
/// else, the case gets a number after its name.
pub fn save(
    folder: &Path,
    name: &str,
    input: &[u8],
    answer: &[u8],
    origin: Option<&str>,
) -> Result<PathBuf> {
    let marks = origin.map(|origin| Marks::new(origin.into(), Legality::Known));
    Ok(corpus::save(folder, name, input, Some(answer), marks.as_ref())?)
}
