//! Compiles C and C++: headers, standards, sanitizers, the fork server, and sources that were
//! written for another compiler.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use sharkfuzz_engine::{Error, Result, decode, digest};

use super::cache::Record;
use super::compiler::{Attempt, Compiler, write};
use super::source::Source;
use crate::language::Family;
use crate::verdict::pattern;

/// Started like this, the program becomes a fork server.
pub(super) const SERVE: [&str; 2] = ["/usr/bin/env", "SHARKFUZZ_SERVE=1"];

const SERVER: (&str, &str) = ("sharkfuzz-server.c", include_str!("../servers/fork.c"));
const PRELUDE: &str = "sharkfuzz-prelude.h";
const SANITIZERS: [&str; 4] =
    ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g", "-O1"];
const WINDOWS_HEADERS: [&str; 5] = ["stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h"];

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
                    record.notes.push(repairs.note());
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

/// What a source needs that another compiler, usually Microsoft's, lets it do without.
#[derive(Clone, Default, PartialEq)]
struct Repairs {
    lacks_headers: bool,
    uses_windows: bool,
    /// Globals that clash with the standard library.
    renamed: BTreeSet<String>,
}

impl Repairs {
    /// Returns whether there is anything new to try.
    fn learn_from(&mut self, words: &str) -> bool {
        let before = self.clone();
        let clash = pattern(
            r"(\w+)(?: ?\[[^’']*)?[’'] redeclared as different kind|reference to [‘'](\w+)[’'] is ambiguous",
        );
        let names = clash.captures_iter(words).filter_map(|found| found.get(1).or(found.get(2)));
        self.renamed.extend(names.map(|name| name.as_str().to_owned()));
        let undeclared = [
            "was not declared",
            "does not name a type",
            "is not a member of",
            "incomplete type",
            "undeclared",
        ];
        self.lacks_headers |= undeclared.iter().any(|sign| words.contains(sign));
        let is_missing = |header: &&str| words.contains(&format!("{header}: No such file"));
        self.uses_windows |= WINDOWS_HEADERS.iter().any(is_missing)
            || words.contains("scanf_s")
            || words.contains("__int64");
        *self != before
    }

    /// The library is read first, so that the renaming touches only the user's code.
    fn write(&self, folder: &Path, is_cpp: bool) -> Result<()> {
        let c_headers =
            ["limits.h", "math.h", "stdbool.h", "stdio.h", "stdlib.h", "string.h", "time.h"];
        let mut prelude = String::new();
        for header in if is_cpp { &["bits/stdc++.h"][..] } else { &c_headers } {
            let _ = writeln!(prelude, "#include <{header}>");
        }
        for name in &self.renamed {
            let _ = writeln!(prelude, "#define {name} {name}_of_the_user");
        }
        if self.uses_windows {
            prelude.push_str(
                "#define scanf_s scanf\n#define printf_s printf\n#define __int64 long long\n",
            );
            WINDOWS_HEADERS.iter().try_for_each(|header| write(folder, header, ""))?;
        }
        write(folder, PRELUDE, prelude)
    }

    fn note(&self) -> String {
        let renamed = self.renamed.iter().map(|name| format!("rename the global `{name}`"));
        let mut steps: Vec<_> = renamed.collect();
        steps.extend(self.uses_windows.then(|| "drop what only Visual C++ has".to_owned()));
        steps.extend(
            (self.lacks_headers && !self.uses_windows)
                .then(|| "include every standard header that it uses".to_owned()),
        );
        format!(
            "It compiles here only with help, and the judge would reject it. Before you submit, {}.",
            steps.join(", and ")
        )
    }
}
