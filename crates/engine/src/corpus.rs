//! Folders of `NAME.in` and `NAME.out` pairs, which any other judge tool can read too.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::{Case, Error, Output, Problem, Result, decode, digest};

/// A case that was kept.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stored<C> {
    /// Its file name, without the `.in`.
    pub name: String,
    /// The input.
    pub case: C,
    /// The answer that was kept with it.
    pub answer: Option<Output>,
}

impl<C> Stored<C> {
    /// A case with the content of its answer file, in any encoding that [`decode`] reads.
    pub fn new(name: impl Into<String>, case: C, answer: Option<&[u8]>) -> Self {
        let answer = answer.map(|file| Output::Bytes(decode(file).into_owned().into_bytes()));
        Self { name: name.into(), case, answer }
    }
}

/// The content of `NAME.toml`. It is there for people: no case depends on it.
#[derive(Serialize)]
struct Provenance<'a> {
    format: u32,
    origin: &'a str,
}

/// Reads every `.in` file in `folder`, smallest case first. A missing folder has none.
pub fn load<P: Problem>(problem: &P, folder: &Path) -> Result<Vec<Stored<P::Case>>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if is_absent(&error) => return Ok(Vec::new()),
        entries => entries.map_err(Error::io("read", folder))?,
    };
    let mut stored = Vec::new();
    for entry in entries {
        let path = entry.map_err(Error::io("read", folder))?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_input = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in"));
        // macOS leaves a hidden `._NAME.in` beside each file that it copies.
        if !is_input || name.starts_with('.') || path.is_dir() {
            continue;
        }
        let file = fs::read(&path).map_err(Error::io("read", &path))?;
        let case = problem.read(&file).map_err(|error| error.at(path.display()))?;
        let answer =
            ["out", "OUT", "ans"].iter().map(|end| path.with_extension(end)).find(|p| p.exists());
        let answer =
            answer.map(|path| fs::read(&path).map_err(Error::io("read", &path))).transpose()?;
        stored.push(Stored::new(name, case, answer.as_deref()));
    }
    stored.sort_by(|a, b| (&a.case, &a.name).cmp(&(&b.case, &b.name)));
    Ok(stored)
}

/// The name under which a case is saved, such as `n2-1a2b3c4d`. It derives from the content.
pub fn name(case: &impl Case) -> String {
    format!("{}-{}", case.label(), &digest([case.text()])[..8])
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
    fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
    let mut stem = name.to_owned();
    for attempt in 2.. {
        let is_free = |end, content| {
            fs::read(folder.join(format!("{stem}.{end}"))).ok().is_none_or(|old| old == content)
        };
        if is_free("in", input) && is_free("out", answer) {
            break;
        }
        stem = format!("{name}-{attempt}");
    }
    // The input goes last, so that a reader who finds it finds its answer too.
    create(folder, format!("{stem}.out"), answer)?;
    if let Some(origin) = origin {
        let provenance = toml::to_string(&Provenance { format: 1, origin }).unwrap_or_default();
        create(folder, format!("{stem}.toml"), provenance.as_bytes())?;
    }
    create(folder, format!("{stem}.in"), input)
}

/// Makes a file appear whole or not at all, unless it is there already.
fn create(folder: &Path, name: String, content: &[u8]) -> Result<PathBuf> {
    let path = folder.join(name);
    let write = || {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder.tempfile_in(folder)?;
        file.write_all(content)?;
        file.persist_noclobber(&path).map(drop).map_err(|failure| failure.error)
    };
    if !path.is_file()
        && let Err(error) = write()
        && !path.is_file()
    {
        return Err(Error::io("write", &path)(error));
    }
    Ok(path)
}

fn is_absent(error: &std::io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_twice_is_harmless_and_nothing_is_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let save = |input: &str| save(folder.path(), "a", input.as_bytes(), b"0\n", None).unwrap();
        let first = save("1\n");
        assert_eq!(save("1\n"), first);
        assert_eq!(save("2\n"), folder.path().join("a-2.in"));
        assert_eq!(fs::read(first).unwrap(), b"1\n");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    }
}
