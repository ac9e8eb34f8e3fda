//! Precompiles `bits/stdc++.h` and `testlib.h`, which take most of a small program's build.
//!
//! One is used only for a source that begins by including it, so that the compiler sees exactly
//! what it would have seen.

use std::ffi::OsString;
use std::fs;
use std::sync::Arc;

use sharkfuzz_core::{Error, Result, decode, digest};

use super::headers;
use crate::build::cache::{Compiled, Record};
use crate::build::compiler::{Compiler, OUTPUT, write};
use crate::build::dependencies;

/// GCC looks for this name with `.gch` after it.
pub(super) const HEADER: &str = "precompiled.hpp";

/// The header that the source begins with, compiled with `flags` after the table's.
pub(super) fn header(compiler: &Compiler<'_>, flags: &[OsString]) -> Result<Option<Arc<Compiled>>> {
    let mut command = compiler.command(HEADER);
    command.extend(flags.iter().cloned().chain(["-c".into(), "-MD".into()]));
    // Clang's cannot be moved into the cache, and other headers may come before the source's.
    let is_gcc = compiler.toolchain.is_gcc();
    let reads_more = |flag: &OsString| flag.to_string_lossy().starts_with("-i");
    let is_alone = compiler.source.extras.is_empty() && !command.iter().any(reads_more);
    let cache = compiler.settings.cache.as_deref();
    if !is_gcc || !is_alone || cache.is_none() || compiler.language.family() != "c++" {
        return Ok(None);
    }
    let places = headers::search_path(compiler);
    let find = |name| places.iter().find_map(|place| fs::read(place.join(name)).ok());
    let text = match first_include(compiler.source.text()) {
        Some("\"testlib.h\"") => find("testlib.h").map(|file| decode(&file).into_owned()),
        Some("<bits/stdc++.h>") => Some("#include <bits/stdc++.h>\n".to_owned()),
        _ => None,
    };
    let Some(text) = text else { return Ok(None) };
    let key = digest([&text, &format!("{command:?}")]);
    let slot = compiler.slot(cache, &key);
    // It takes as long as three builds, which a lone program would not repay. Where there is a
    // testlib.h, a problem's other programs follow.
    if find("testlib.h").is_none() && !slot.was_wanted_before() {
        return Ok(None);
    }
    compiler.toolchain.parts.get(&key, || {
        if let Some(compiled) = slot.get(&[]) {
            return Ok(Some(Arc::new(compiled)));
        }
        let staged = slot.stage()?;
        let folder = staged.path();
        write(folder, HEADER, text)?;
        match compiler.run(&command, folder) {
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Ok(Ok(()))
                if fs::rename(folder.join(OUTPUT), folder.join(format!("{HEADER}.gch")))
                    .is_ok() => {}
            _ => return Ok(None),
        }
        let mut record = Record::default();
        record.dependencies = dependencies::listed_in(folder, &[]);
        Ok(Some(Arc::new(slot.put(staged, record))))
    })
}

/// The name, in its quotes or brackets, if nothing but comments come before an `#include`.
fn first_include(mut text: &str) -> Option<&str> {
    loop {
        text = text.trim_ascii_start();
        text = match (text.strip_prefix("//"), text.strip_prefix("/*")) {
            // A backslash makes the next line part of the comment.
            (Some(rest), _) => {
                rest.split_once('\n').filter(|it| !it.0.trim_end().ends_with('\\'))?.1
            }
            (_, Some(rest)) => rest.split_once("*/")?.1,
            _ => break,
        };
    }
    let line = text.lines().next()?.strip_prefix('#')?;
    line.trim_start().strip_prefix("include")?.split_whitespace().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_may_come_before_the_header() {
        for text in ["#include<a>", "/* #x */\n// y\n # include <a> // z\n#include <b>"] {
            assert_eq!(first_include(text), Some("<a>"));
        }
        for before in
            ["#define int long", "#pragma GCC target(\"avx2\")", "// x\\", "int y1;", "/*"]
        {
            assert_eq!(first_include(&format!("{before}\n#include <a>")), None);
        }
    }
}
