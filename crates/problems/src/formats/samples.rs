//! The cases in a plain folder, as people, editors and downloaders leave them.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use sharkfuzz_core::{CaseFile, Kind, Result, digest};
use sharkfuzz_messages::{Say, say};

use crate::Description;
use crate::files::{
    extension, file_name, files_in, is_blank, is_source, malformed, read, read_text, stem,
};
use crate::units::{Amount, MEGABYTE, MILLISECOND};

const SAMPLE_FOLDERS: [&str; 4] = ["test", "tests", "sample", "samples"];

/// The word that marks an input, and those that take its place in the answer's name. `ans` is the
/// jury's, while `out` is often the user's last output.
const MARKS: [(&str, [&str; 2]); 2] = [("in", ["ans", "out"]), ("input", ["answer", "output"])];

/// What the editor plug-in cph keeps for a source file, in `.cph/.FILE_HASH.prob`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct CphProblem {
    time_limit: Option<Amount>,
    memory_limit: Option<Amount>,
    interactive: bool,
    tests: Vec<CphTest>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CphTest {
    input: String,
    output: String,
}

/// `kind` is that of a case whose name does not say that it is a sample.
pub(super) fn load(
    description: &mut Description,
    folder: &Path,
    kind: Kind,
    solutions: &[PathBuf],
) -> Result<()> {
    let files = files_in(folder)?;
    let mut cases = pairs(&files, "", kind);
    for name in SAMPLE_FOLDERS {
        cases.extend(pairs(&files_in(&folder.join(name))?, &format!("{name}/"), kind));
    }
    // An editor keeps samples for each source, and a contest's folder has several problems.
    let sources: BTreeSet<_> = files.iter().filter(|path| is_source(path)).map(stem).collect();
    let owner = |case: &CaseFile| {
        let (owner, number) = case.name.rsplit_once('_')?;
        (sources.contains(owner) && number.parse::<u32>().is_ok()).then(|| owner.to_owned())
    };
    let cph_files = cph_files(&folder.join(".cph"));
    let owners = cases.iter().filter_map(owner).chain(cph_files.iter().map(|(of, _)| of.clone()));
    let wanted = wanted_owners(description, owners.collect(), solutions);
    cases.retain(|case| owner(case).is_none_or(|owner| wanted.contains(&owner)));
    // The editor makes both files as soon as a test is added, and they may have been left empty.
    cases.retain(|case| owner(case).is_none() || !is_blank(&case.input));
    for case in cases.iter_mut().filter(|case| owner(case).is_some()) {
        case.answer.take_if(|answer| is_blank(answer));
    }
    for case in &mut cases {
        if let Some(path) = case.answer.take_if(|answer| is_own_output(answer, folder, &sources)) {
            description.warnings.push(say::ProblemOwnOutput { path }.message());
        }
    }
    description.fixed = cases;
    let mut seen = HashSet::new();
    for (owner, path) in cph_files.iter().filter(|(owner, _)| wanted.contains(owner)) {
        load_cph(description, owner, path, &mut seen)?;
    }
    Ok(())
}

/// A compiler writes `a.out`, and a solution `sum.cpp` that reads `sum.in` writes `sum.out`.
fn is_own_output(answer: &Path, folder: &Path, sources: &BTreeSet<String>) -> bool {
    let is_binary = || read(answer).is_ok_and(|file| file.contains(&0));
    let is_beside_sources = answer.parent() == Some(folder) && extension(answer) == "out";
    is_beside_sources && (sources.contains(&stem(answer)) || (stem(answer) == "a" && is_binary()))
}

/// The sources whose samples are this problem's.
fn wanted_owners(
    description: &mut Description,
    mut owners: BTreeSet<String>,
    solutions: &[PathBuf],
) -> BTreeSet<String> {
    if owners.len() > 1 {
        let sources = Vec::from_iter(owners.clone());
        owners.retain(|owner| solutions.iter().any(|solution| stem(solution) == *owner));
        if owners.len() != 1 {
            description.warnings.push(say::ProblemSamplesOfMany { sources }.message());
            owners.clear();
        }
    }
    owners
}

/// The inputs among `files`, each with its answer.
fn pairs(files: &[PathBuf], prefix: &str, kind: Kind) -> Vec<CaseFile> {
    let find = |name: &String| files.iter().find(|path| file_name(path).eq_ignore_ascii_case(name));
    let pair = |input: &PathBuf| {
        let name = file_name(input);
        let answers = answer_names(input)?;
        let is_sample = ["sample", "example"].iter().any(|word| name.starts_with(word));
        Some(CaseFile {
            name: format!("{prefix}{}", name.strip_suffix(".in").unwrap_or(&name)),
            kind: if is_sample { Kind::Sample } else { kind },
            input: input.clone(),
            answer: answers.iter().find_map(find).cloned(),
        })
    };
    files.iter().filter_map(pair).collect()
}

/// What the answer to this file might be called, or `None` if it is no input.
fn answer_names(path: &Path) -> Option<Vec<String>> {
    let name = file_name(path).to_ascii_lowercase();
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    for (mark, answers) in MARKS {
        // `1.in`, `1.in.txt`, `a.in.1` and `a.in1`, but not `desktop.ini`.
        let marked = name.rsplit_once(&format!(".{mark}")).filter(|(_, rest)| {
            is_number(rest.trim_end_matches(".txt").trim_start_matches(['.', '_', '-']))
        });
        // `in1.txt`. A bare `in.txt` is a scratch file, and so is the `out.txt` beside it.
        let numbered = name.strip_prefix(mark).filter(|rest| {
            let number = rest.strip_suffix(".txt").map(|rest| rest.trim_start_matches(['_', '-']));
            number.is_some_and(|number| !number.is_empty() && is_number(number))
        });
        match (marked, numbered) {
            (Some((start, rest)), _) => {
                return Some(answers.map(|answer| format!("{start}.{answer}{rest}")).into());
            }
            (_, Some(rest)) => return Some(answers.map(|answer| format!("{answer}{rest}")).into()),
            _ => {}
        }
    }
    let is_plain_text = matches!(&*extension(path), "" | "txt");
    let is_answer = name.contains(".out") || name.contains(".ans");
    (name.starts_with("testcase") && is_plain_text && !is_answer).then(Vec::new)
}

/// For each file of cph's: the stem of the source that it belongs to, and its path.
fn cph_files(folder: &Path) -> Vec<(String, PathBuf)> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let owned = |path: PathBuf| {
        let name = file_name(&path);
        let (source, _) = name.strip_prefix('.')?.strip_suffix(".prob")?.rsplit_once('_')?;
        // macOS leaves a `._NAME` beside each file that it copies.
        (!source.starts_with("_.")).then(|| (stem(source), path))
    };
    let mut files: Vec<_> = paths.filter_map(owned).collect();
    files.sort();
    files
}

fn load_cph(
    description: &mut Description,
    owner: &str,
    path: &Path,
    seen: &mut HashSet<String>,
) -> Result<()> {
    let problem: CphProblem = serde_json::from_str(&read_text(path)?).map_err(malformed(path))?;
    description.manifests.push(path.into());
    if let Some(Ok(time)) = problem.time_limit.map(|time| time.time("timeLimit", MILLISECOND)) {
        description.limits.time = time;
    }
    if let Some(Ok(bytes)) = problem.memory_limit.map(|size| size.bytes("memoryLimit", MEGABYTE)) {
        description.limits.memory = bytes;
    }
    if problem.interactive {
        description.warnings.push(say::ProblemSamplesAreDialogues { path }.message());
        return Ok(());
    }
    let tests = problem.tests.into_iter().filter(|test| !test.input.trim().is_empty());
    for CphTest { input, output } in tests {
        if !seen.insert(digest([&input])) {
            continue;
        }
        let has_answer = !output.trim().is_empty();
        let files = [("case.in".into(), input.into()), ("case.ans".into(), output.into())];
        let folder = description.scratch.folder(&files)?;
        description.fixed.push(CaseFile {
            name: format!("{owner}-{}", seen.len()),
            kind: Kind::Sample,
            input: folder.join("case.in"),
            answer: has_answer.then(|| folder.join("case.ans")),
        });
    }
    Ok(())
}
