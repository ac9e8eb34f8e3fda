//! Helps C and C++ that was written for another compiler, by what ours says of it.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use sharkfuzz_core::Result;
use sharkfuzz_messages::{Message, Say, say};

use super::headers;
use crate::build::compiler::write;
use crate::pattern;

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
            r"(\w+)(?: ?\[[^’']*)?[’'] redeclared as different kind|reference to [‘'](\w+)[’'] is ambiguous|redefinition of '(\w+)' as different kind",
        );
        let names =
            clash.captures_iter(words).filter_map(|found| found.iter().skip(1).flatten().next());
        self.renamed.extend(names.map(|name| name.as_str().to_owned()));
        let undeclared = [
            "was not declared",
            "does not name a type",
            "is not a member of",
            "incomplete type",
            "undeclared",
            "no member named",
            "no template named",
            "unknown type name",
            "undefined template",
        ];
        self.lacks_headers |= undeclared.iter().any(|sign| words.contains(sign));
        let is_missing = |header: &&str| headers::is_missing(header, words);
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

    pub(super) fn note(&self) -> Option<Message> {
        let renamed = self.renamed.iter().map(|name| say::BuildStepRename { name }.message());
        let others = [
            self.has_void_main.then(|| say::BuildStepMain.message()),
            self.uses_windows.then(|| say::BuildStepWindows.message()),
            (self.lacks_headers && !self.uses_windows).then(|| say::BuildStepHeaders.message()),
        ];
        let steps = renamed.chain(others.into_iter().flatten());
        let steps = steps.reduce(|first, second| say::BuildStepAnd { first, second }.message())?;
        Some(say::BuildHelped { steps }.message())
    }
}
