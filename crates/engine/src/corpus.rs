//! Folders of `NAME.in` and `NAME.out` pairs, which any other judge tool can read too.

use std::path::{Path, PathBuf};

use sharkfuzz_core::Legality;
pub use sharkfuzz_core::Stored;
pub use sharkfuzz_core::corpus::name;
use sharkfuzz_core::corpus::{self, Marks};

use crate::{Problem, Result, adapters};

/// Reads every `.in` file in `folder`, smallest case first. A missing folder has none.
pub fn load<P: Problem>(problem: &P, folder: &Path) -> Result<Vec<Stored<P::Case>>> {
    adapters::read_cases(problem, &corpus::list(folder)?)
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
