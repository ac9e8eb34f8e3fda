//! Helps C and C++ that was written for another compiler, by what g++ says of it.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use sharkfuzz_engine::Result;

use super::compiler::write;
use crate::verdict::pattern;

/// The header that holds the repairs.
pub(super) const PRELUDE: &str = "sharkfuzz-prelude.h";

const C_HEADERS: &str = "limits.h math.h stdbool.h stdio.h stdlib.h string.h time.h";
/// What Visual C++ brings in unasked. More would clash with globals such as `map`.
const CPP_HEADERS: &str =
    "algorithm climits cmath cstdio cstdlib cstring deque functional limits string tuple vector";
const WINDOWS_HEADERS: [&str; 5] = ["stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h"];

/// What a source needs that another compiler, usually Microsoft's, lets it do without.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Repairs {
    lacks_headers: bool,
    uses_windows: bool,
    has_void_main: bool,
    /// Globals that clash with the standard library.
    renamed: BTreeSet<String>,
}

impl Repairs {
    /// Returns whether there is anything new to try.
    pub(super) fn learn_from(&mut self, words: &str) -> bool {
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
            || ["scanf_s", "open_s", "__int64"].iter().any(|name| words.contains(name));
        self.has_void_main |= words.contains("must return");
        *self != before
    }

    /// The library is read first, so that the renaming touches only the user's code.
    pub(super) fn write(&self, folder: &Path, is_cpp: bool) -> Result<()> {
        let headers = match (is_cpp, self.renamed.is_empty()) {
            (false, _) => C_HEADERS,
            (true, true) => CPP_HEADERS,
            (true, false) => "bits/stdc++.h",
        };
        let mut prelude = String::new();
        for header in headers.split(' ') {
            let _ = writeln!(prelude, "#include <{header}>");
        }
        for name in &self.renamed {
            let _ = writeln!(prelude, "#define {name} {name}_of_the_user");
        }
        if self.uses_windows {
            prelude.push_str(
                "#define scanf_s scanf\n#define printf_s printf\n#define __int64 long long\n",
            );
            prelude.push_str("#define freopen_s(file, ...) !(*(file) = freopen(__VA_ARGS__))\n");
            prelude.push_str("#define fopen_s(file, ...) !(*(file) = fopen(__VA_ARGS__))\n");
            WINDOWS_HEADERS.iter().try_for_each(|header| write(folder, header, ""))?;
        }
        if self.has_void_main {
            prelude.push_str(
                "#define main(...) void_main(); int main() { void_main(); } void void_main()\n",
            );
        }
        write(folder, PRELUDE, prelude)
    }

    pub(super) fn note(&self) -> String {
        let renamed = self.renamed.iter().map(|name| format!("rename the global `{name}`"));
        let mut steps: Vec<_> = renamed.collect();
        steps.extend(self.has_void_main.then(|| "make `main` return `int`".to_owned()));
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
