//! Compiles C and C++: headers, standards, sanitizers and the fork server.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use sharkfuzz_engine::{Error, Result, decode, digest};

use super::cache::Record;
use super::compiler::{Attempt, Compiler, write};
use super::repairs::{PRELUDE, Repairs};
use super::source::Source;
use crate::language::Family;

/// Started like this, the program becomes a fork server.
pub(super) const SERVE: [&str; 2] = ["/usr/bin/env", "SHARKFUZZ_SERVE=1"];

const SERVER: (&str, &str) = ("sharkfuzz-server.c", include_str!("../servers/fork.c"));
const SANITIZERS: [&str; 4] =
    ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g", "-O1"];

#[derive(Default)]
pub(super) struct Options<'a> {
    /// Flags of which the first that the compiler knows is used.
    pub dialect: &'a [String],
    pub sanitize: bool,
    pub include: &'a [PathBuf],
}

/// All that decides a build, beside the source and the compiler.
pub(super) struct Plan {
    dialect: Vec<String>,
    sanitize: bool,
    /// The text of the user's headers that the source includes, directly or not.
    headers: Vec<String>,
    search_path: Vec<PathBuf>,
}

impl Plan {
    pub(super) fn new(source: &Source, options: &Options<'_>) -> Result<Self> {
        let own = std::path::absolute(source.folder.join("."))
            .map_err(Error::io("find", &source.folder))?;
        let vendored = own.ancestors().map(|folder| folder.join("third_party/testlib"));
        let given = options.include.iter().filter_map(|folder| std::path::absolute(folder).ok());
        let places: Vec<_> = [own.clone()].into_iter().chain(vendored).chain(given).collect();
        let (mut headers, mut search_path, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
        let mut unread = vec![(own, source.text.clone())];
        while let Some((beside, text)) = unread.pop() {
            for name in included(&text) {
                let Some(place) =
                    [&beside].into_iter().chain(&places).find(|place| place.join(name).is_file())
                else {
                    continue;
                };
                let path = place
                    .join(name)
                    .canonicalize()
                    .map_err(Error::io("read", &place.join(name)))?;
                if !search_path.contains(place) {
                    search_path.push(place.clone());
                }
                if seen.insert(path.clone()) {
                    let text =
                        decode(&fs::read(&path).map_err(Error::io("read", &path))?).into_owned();
                    unread.push((path.parent().unwrap_or(place).to_owned(), text.clone()));
                    headers.push(text);
                }
            }
        }
        Ok(Self {
            dialect: options.dialect.to_vec(),
            sanitize: options.sanitize,
            headers,
            search_path,
        })
    }

    /// Its part of the build's key.
    pub(super) fn key(&self) -> String {
        let flags = format!("{:?} {}", self.dialect, self.sanitize);
        digest([&flags, SERVER.1].into_iter().chain(self.headers.iter().map(String::as_str)))
    }

    pub(super) fn compile(
        &self,
        compiler: &Compiler<'_>,
        folder: &Path,
        record: &mut Record,
    ) -> Attempt<()> {
        let mut command = self.command(compiler, folder, &record.source_name)?;
        let mut attempt = compiler.run(&command, folder)?;
        let mentions = |attempt: &Result<(), String>, sign| {
            attempt.as_ref().is_err_and(|words| words.contains(sign))
        };
        // Some systems ship no static libraries.
        if mentions(&attempt, "cannot find -l") {
            command.retain(|word| word != "-static");
            attempt = compiler.run(&command, folder)?;
        }
        if mentions(&attempt, "testlib.h: No such file")
            || mentions(&attempt, "'testlib.h' file not found")
        {
            return Err(Error::Broken(
                "it needs testlib.h; get it from https://github.com/MikeMirzayanov/testlib and put it \
                 beside the source, or name its folder with --include"
                    .into(),
            ));
        }
        let Err(first_words) = attempt else { return Ok(Ok(())) };
        command.extend(["-include".into(), PRELUDE.into(), "-I.".into()]);
        let (mut repairs, mut words) = (Repairs::default(), first_words.clone());
        for _ in 0..4 {
            if !repairs.learn_from(&words) {
                break;
            }
            repairs.write(folder, compiler.language.family == Some(Family::Cpp))?;
            match compiler.run(&command, folder)? {
                Ok(()) => {
                    // Later rounds mend only what the repairs themselves have brought in.
                    let mut own_faults = Repairs::default();
                    own_faults.learn_from(&first_words);
                    record.notes.push(own_faults.note());
                    return Ok(Ok(()));
                }
                Err(more) => words = more,
            }
        }
        Ok(Err(first_words))
    }

    fn command(
        &self,
        compiler: &Compiler<'_>,
        folder: &Path,
        source_name: &str,
    ) -> Result<Vec<OsString>> {
        let mut command = compiler.command(source_name);
        let Some(tool) = command.first().cloned() else { return Ok(command) };
        let empty = format!("empty-{source_name}");
        for flag in &self.dialect {
            write(folder, &empty, "")?;
            if compiler
                .run(&[tool.clone(), flag.into(), "-fsyntax-only".into(), (&empty).into()], folder)?
                .is_ok()
            {
                command.push(flag.into());
                break;
            }
        }
        if self.sanitize || !cfg!(target_os = "linux") {
            command.retain(|word| word != "-static");
        }
        if self.sanitize {
            let mut short_paths = OsString::from("-ffile-prefix-map=");
            short_paths.extend([folder.as_os_str(), "=.".as_ref()]);
            command.extend(SANITIZERS.map(OsString::from).into_iter().chain([short_paths]));
        }
        if cfg!(target_os = "linux") {
            write(folder, SERVER.0, SERVER.1)?;
            command.insert(1, SERVER.0.into());
        }
        // After the system's folders, so that a stray file of the user's hides no standard header.
        for place in &self.search_path {
            command.extend(["-iquote".into(), place.into(), "-idirafter".into(), place.into()]);
        }
        Ok(command)
    }
}

/// The names in a text's `#include` lines that have an extension, as a user's header does.
fn included(text: &str) -> impl Iterator<Item = &str> {
    let directives = text.lines().filter_map(|line| {
        line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")
    });
    directives
        .filter_map(|rest| rest.split(['"', '<', '>']).nth(1))
        .filter(|name| name.contains('.'))
}
