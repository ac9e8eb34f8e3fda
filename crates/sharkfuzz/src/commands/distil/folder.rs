//! Writes a corpus as files.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use sharkfuzz_core::{Case, Error, Output, Problem, Result, corpus, write_atomically};
use sharkfuzz_distil::{Corpus, Test};
use sharkfuzz_messages::say;

use super::summary::{self, Summary};
use crate::args;
use crate::commands::save::harmless;

/// The file that says what each test is there for.
const INDEX: &str = "README.txt";
/// Its last line, in every language. Without that it is the user's own.
const SIGNATURE: &str = "-- sharkfuzz distil";
const LONGEST_NAME: usize = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Format {
    /// `.in` and `.out` files in one folder.
    #[default]
    Plain,
    /// The `data` folder of a Kattis package.
    Kattis,
}

impl Format {
    pub(crate) const ALL: [Self; 2] = [Self::Plain, Self::Kattis];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Kattis => "kattis",
        }
    }
}

/// The tests of one group.
pub(super) struct Part<C> {
    /// `None` if it is the only one.
    pub group: Option<String>,
    pub corpus: Corpus<C>,
}

pub(super) struct Folder {
    pub path: PathBuf,
    format: Format,
    force: bool,
}

impl Folder {
    pub(super) fn new(args: &args::Distil) -> Self {
        let is_package = args.format == Format::Kattis && !args.out.ends_with("data");
        let path = if is_package { args.out.join("data") } else { args.out.clone() };
        Self { path, format: args.format, force: args.force }
    }

    /// Refuses a place that holds the user's files, before any work is done.
    pub(super) fn check(&self) -> Result<()> {
        let folder = &self.of_tests();
        if let Some(file) = folder.ancestors().find(|path| path.is_file()) {
            return Err(Error::creating(file)(ErrorKind::NotADirectory.into()));
        }
        if !self.force && folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(Error::broken(say::DistilNotEmpty { folder }));
        }
        let file = &folder.join(INDEX);
        let is_signed = |text: Vec<u8>| text.trim_ascii_end().ends_with(SIGNATURE.as_bytes());
        if file.symlink_metadata().is_ok() && !fs::read(file).is_ok_and(is_signed) {
            return Err(Error::broken(say::DistilForeignIndex { file }));
        }
        Ok(())
    }

    /// Likewise for the place of so many samples in a package.
    pub(super) fn check_samples(&self, count: usize) -> Result<()> {
        if self.format != Format::Kattis || count == 0 || self.has_samples()? {
            return Ok(());
        }
        let folder = self.path.join("sample");
        if folder.is_file() {
            return Err(Error::creating(&folder)(ErrorKind::NotADirectory.into()));
        }
        let files =
            |number| ["in", "ans", "desc"].map(|end| folder.join(format!("{number}.{end}")));
        match (1..=count).flat_map(files).find(|file| file.symlink_metadata().is_ok()) {
            Some(file) if !self.force => Err(Error::broken(say::DistilInTheWay { file: &file })),
            _ => Ok(()),
        }
    }

    /// Returns the name and the reason of each test that it wrote. The last part starts with so
    /// many `samples`.
    pub(super) fn write<P: Problem>(
        &self,
        problem: &P,
        parts: &[Part<P::Case>],
        samples: usize,
        summary: &mut Summary,
    ) -> Result<Vec<(String, String)>> {
        self.check()?;
        let mut written = Vec::new();
        let mut write = |name: String, test: &Test<P::Case>| {
            let reason = summary::reason(problem, test);
            self.write_test(&name, test, &reason).map(|()| written.push((name, reason)))
        };
        let has_samples = self.has_samples()?;
        for (test, number) in
            parts.iter().last().iter().flat_map(|it| &it.corpus.tests).zip(1..=samples)
        {
            match self.format {
                Format::Plain => write(format!("sample-{number}"), test)?,
                Format::Kattis if has_samples => {}
                Format::Kattis => write(format!("sample/{number}"), test)?,
            }
        }
        let mut number = 0;
        for (place, Part { group, corpus }) in parts.iter().enumerate() {
            let skipped = if place + 1 == parts.len() { samples } else { 0 };
            for test in &corpus.tests[skipped..] {
                number += 1;
                let name = file_name(&test.name);
                let name = match (self.format, group) {
                    (Format::Plain, None) => format!("{number:02}-{name}"),
                    (Format::Plain, Some(group)) => format!("{number:02}-{group}-{name}"),
                    (Format::Kattis, None) => format!("secret/{number:02}-{name}"),
                    (Format::Kattis, Some(group)) => format!("secret/{group}/{number:02}-{name}"),
                };
                write(name, test)?;
            }
        }
        if let count @ 1.. = self.count_others(&written)? {
            summary.add(say::DistilOthersRemain { count });
        }
        let index = format!("{}\n\n{SIGNATURE}\n", summary.in_full(&written).trim_end());
        self.write_file(&self.of_tests().join(INDEX), index.as_bytes())?;
        Ok(written)
    }

    fn has_samples(&self) -> Result<bool> {
        Ok(!corpus::list(&self.path.join("sample"))?.is_empty())
    }

    /// The cases that lie among the written ones, and in a package those of any group.
    fn count_others(&self, written: &[(String, String)]) -> Result<usize> {
        let own = Vec::from_iter(written.iter().map(|it| self.path.join(format!("{}.in", it.0))));
        let mut folders = vec![self.of_tests()];
        if self.format == Format::Kattis {
            let entries = self.of_tests().read_dir().into_iter().flatten().flatten();
            folders.extend(entries.map(|entry| entry.path()));
        }
        let cases: Vec<_> = folders.iter().map(|it| corpus::list(it)).collect::<Result<_>>()?;
        Ok(cases.iter().flatten().filter(|case| !own.contains(&case.input)).count())
    }

    fn of_tests(&self) -> PathBuf {
        match self.format {
            Format::Plain => self.path.clone(),
            Format::Kattis => self.path.join("secret"),
        }
    }

    fn write_test(&self, name: &str, test: &Test<impl Case>, reason: &str) -> Result<()> {
        let write = |end, content: &[u8]| {
            self.write_file(&self.path.join(format!("{name}.{end}")), content)
        };
        let answer = test.answer.as_ref().map(Output::text);
        // The answer of a case that is replaced would be taken for that of the new one.
        for old in ["ans", "out"].map(|end| self.path.join(format!("{name}.{end}"))) {
            if self.force && old.is_file() {
                fs::remove_file(&old).map_err(Error::writing(&old))?;
            }
        }
        if self.format == Format::Kattis {
            // The format asks for the file even where an interactor has no use for it.
            write("ans", &answer.unwrap_or_default())?;
            write("desc", format!("{reason}\n").as_bytes())?;
        } else if let Some(answer) = answer {
            write("out", &answer)?;
        }
        write("in", &test.case.stored())
    }

    fn write_file(&self, path: &Path, content: &[u8]) -> Result<()> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).map_err(Error::creating(folder))?;
        if self.force {
            return write_atomically(path, content);
        }
        let written = File::create_new(path).and_then(|mut file| file.write_all(content));
        written.map_err(Error::writing(path))
    }
}

/// A name may hold a word of an answer, which can be anything.
fn file_name(name: &str) -> String {
    let name = harmless(name);
    let words: Vec<_> = name.split('-').filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(LONGEST_NAME).collect()
}
