//! Folders of `NAME.in` and `NAME.out` pairs, which any other judge tool can read too.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::files::{staged, write_atomically};
use crate::{Case, CaseFile, Error, Kind, Legality, Minimal, Result, decode, digest};

/// Where both exist, `.ans` is the jury's answer, and `.out` is often the user's last output.
const ANSWER_EXTENSIONS: [&str; 4] = ["ans", "ANS", "out", "OUT"];
const FORMAT: u32 = 1;

/// The content of `NAME.toml`, which marks a case as one that we saved.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    format: u32,
    /// For people.
    origin: String,
    /// What says that the case is legal.
    #[serde(skip_serializing_if = "is_known")]
    pub(crate) legality: Legality,
    /// How far it has been shrunk for each program, by the program's fingerprint.
    #[serde(skip_serializing)]
    pub(crate) shrunk: BTreeMap<String, Minimal>,
    /// The digests of the generators that it has been found with.
    #[serde(skip_serializing)]
    pub(crate) generators: BTreeMap<String, bool>,
    /// Who has said that it is legal.
    #[serde(skip_serializing)]
    pub(crate) vouched: BTreeMap<String, bool>,
}

fn is_known(legality: &Legality) -> bool {
    *legality == Legality::Known
}

impl Marks {
    /// For a case that is about to be saved.
    pub fn new(origin: String, legality: Legality) -> Self {
        Self { format: FORMAT, origin, legality, ..Self::default() }
    }

    pub(crate) fn of(input: &Path) -> Option<Self> {
        let mut marks: Self =
            toml::from_str(&decode(&fs::read(input.with_extension("toml")).ok()?)).ok()?;
        if !marks.vouched.is_empty() {
            marks.legality = Legality::Known;
        }
        (marks.format > 0).then_some(marks)
    }
}

/// Every `.in` file in `folder`, by name. A missing folder has none.
pub fn list(folder: &Path) -> Result<Vec<CaseFile>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Vec::new());
        }
        entries => entries.map_err(Error::reading(folder))?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let input = entry.map_err(Error::reading(folder))?.path();
        let name = input.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let is_input = input.extension().is_some_and(|end| end.eq_ignore_ascii_case("in"));
        // macOS leaves a hidden `._NAME.in` beside each file that it copies.
        if !is_input || name.starts_with('.') || !input.is_file() {
            continue;
        }
        let kind = match Marks::of(&input) {
            Some(_) => Kind::Saved,
            None if name.to_lowercase().starts_with("sample") => Kind::Sample,
            None => Kind::Stored,
        };
        let answer = ANSWER_EXTENSIONS
            .iter()
            .map(|end| input.with_extension(end))
            .find(|path| path.is_file());
        files.push(CaseFile { name, kind, input, answer });
    }
    files.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(files)
}

/// The name under which a case is saved, such as `n2-1a2b3c4d`. It derives from the content.
pub fn name(case: &impl Case) -> String {
    format!("{}-{}", case.label(), &digest([case.stored()])[..8])
}

/// Writes `name.in` and, if they are given, `name.out` and `name.toml`. Returns the first one's path.
///
/// No file is ever replaced: the same case is left as it is, and if the name holds something
/// else, the case gets a number after its name.
pub fn save(
    folder: &Path,
    name: &str,
    input: &[u8],
    answer: Option<&[u8]>,
    marks: Option<&Marks>,
) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(Error::creating(folder))?;
    let mut stem = name.to_owned();
    for attempt in 2.. {
        let is_free = |end, content| {
            fs::read(folder.join(format!("{stem}.{end}"))).ok().is_none_or(|old| old == content)
        };
        if is_free("in", input) && answer.is_none_or(|answer| is_free("out", answer)) {
            break;
        }
        stem = format!("{name}-{attempt}");
    }
    let marks = marks.map(|marks| toml::to_string(marks).unwrap_or_default());
    // The input goes last, so that a reader who finds it finds the rest too.
    for (end, content) in
        [("out", answer), ("toml", marks.as_deref().map(str::as_bytes)), ("in", Some(input))]
    {
        let path = folder.join(format!("{stem}.{end}"));
        if let Some(content) = content.filter(|_| !path.is_file())
            && let Err(error) = staged(folder, content).and_then(|file| Ok(file.persist_noclobber(&path)?))
            // Another run may have been quicker.
            && !path.is_file()
        {
            return Err(Error::writing(&path)(error));
        }
    }
    Ok(folder.join(format!("{stem}.in")))
}

/// Notes beside a saved case that shrinking has finished with it, for one program.
pub fn mark_shrunk(input: &Path, fingerprint: &str, minimal: Minimal) -> Result<()> {
    if Marks::of(input).is_none_or(|marks| marks.shrunk.contains_key(fingerprint)) {
        return Ok(());
    }
    add_mark(input, "shrunk", fingerprint, minimal)
}

/// Notes beside a saved case that nothing but these generators says that it is legal.
pub fn mark_generated(input: &Path, digest: &str) -> Result<()> {
    if Marks::of(input).is_none_or(|marks| marks.generators.contains_key(digest)) {
        return Ok(());
    }
    add_mark(input, "generators", digest, true)
}

/// Notes beside a saved case, which was left unchecked, that the user says that it is legal.
pub fn mark_vouched(input: &Path) -> Result<()> {
    if Marks::of(input).is_none_or(|marks| marks.legality != Legality::Unchecked) {
        return Ok(());
    }
    add_mark(input, "vouched", "user", true)
}

/// Adding a line keeps whatever a person has written there.
fn add_mark(input: &Path, table: &str, key: &str, value: impl Serialize) -> Result<()> {
    let path = input.with_extension("toml");
    let old = fs::read(&path).map_err(Error::reading(&path))?;
    let line = toml::to_string(&BTreeMap::from([(key, value)])).unwrap_or_default();
    write_atomically(&path, format!("{}\n{table}.{line}", decode(&old).trim_end()).as_bytes())
}

/// Replaces the answer of a case that we saved.
pub fn replace_answer(file: &CaseFile, answer: &[u8]) -> Result<()> {
    write_atomically(&file.input.with_extension("out"), answer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_twice_is_harmless_and_nothing_is_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let save =
            |input: &str| save(folder.path(), "a", input.as_bytes(), Some(b"0\n"), None).unwrap();
        let first = save("1\n");
        assert_eq!(save("1\n"), first);
        assert_eq!(save("2\n"), folder.path().join("a-2.in"));
        assert_eq!(fs::read(first).unwrap(), b"1\n");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    }

    #[test]
    fn marks_are_read_back_and_a_file_of_format_1_has_none() {
        let folder = tempfile::tempdir().unwrap();
        let marks = Marks::new("here".into(), Legality::Learned);
        let input = save(folder.path(), "a", b"1\n", None, Some(&marks)).unwrap();
        for (program, minimal) in
            [("0a", Minimal::Proved), ("1b", Minimal::Local), ("0a", Minimal::Proved)]
        {
            mark_shrunk(&input, program, minimal).unwrap();
        }
        let read = Marks::of(&input).unwrap();
        assert_eq!(
            (read.legality, read.shrunk.len(), read.shrunk["0a"]),
            (Legality::Learned, 2, Minimal::Proved)
        );

        fs::write(input.with_extension("toml"), "format = 1\norigin = \"old\"\n").unwrap();
        assert_eq!(Marks::of(&input).unwrap().legality, Legality::Known);
        assert_eq!(list(folder.path()).unwrap()[0].kind, Kind::Saved);
    }
}
