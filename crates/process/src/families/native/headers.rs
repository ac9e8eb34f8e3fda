//! Where the headers of C and C++ are looked for.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use sharkfuzz_core::{Result, digest};

use crate::build::compiler::{Compiler, write};
use crate::libraries::{self, Library};
use crate::pattern;
use crate::platform::{self, Preludes};
use crate::run::environment;

/// The folder, in a build's, for headers that the compiler may lack.
const STAND_INS: &str = "sharkfuzz-headers";
const SYSTEM_PRELUDE: &str = "sharkfuzz-system.h";

/// What GCC's `bits/stdc++.h` brings in.
const STANDARD: &str = "algorithm any array atomic bit bitset cassert cctype cerrno cfenv \
    cfloat charconv chrono cinttypes climits clocale cmath compare complex concepts \
    condition_variable csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar \
    cwctype deque exception format forward_list fstream functional future initializer_list iomanip \
    ios iosfwd iostream istream iterator limits list locale map memory mutex new numbers numeric \
    optional ostream queue random ranges ratio regex set span sstream stack stdexcept streambuf \
    string string_view system_error thread tuple type_traits typeindex typeinfo unordered_map \
    unordered_set utility valarray variant vector";

/// The user's folders, in the order in which they are searched.
pub(super) fn search_path(compiler: &Compiler<'_>) -> Vec<PathBuf> {
    let own = &compiler.source.folder;
    let vendored = own.ancestors().map(|folder| folder.join("third_party/testlib"));
    let given = compiler.request.include.iter().chain(&compiler.settings.include);
    let others = vendored.chain(given.flat_map(std::path::absolute));
    let others = others.chain(libraries::header_folders());
    let all = [own.clone()].into_iter().chain(others.filter(|folder| folder.is_dir()));
    all.map(|folder| platform::for_tools(&folder)).collect()
}

/// They come after the system's folders, so that no stray file of the user's hides a standard header.
pub(super) fn search_flags(compiler: &Compiler<'_>) -> Vec<OsString> {
    let of_place = |it: PathBuf| ["-iquote".into(), (&it).into(), "-idirafter".into(), it.into()];
    let places = search_path(compiler).into_iter().flat_map(of_place);
    let prelude = platform::PRELUDES.map(|_| ["-include", SYSTEM_PRELUDE]).into_iter().flatten();
    places.chain(["-isystem", STAND_INS].into_iter().chain(prelude).map(OsString::from)).collect()
}

/// For each header that the source names, the folders that have it and what it says there. The
/// compiler lists only the files that it read, which misses a new one that would now come first.
pub(super) fn found(compiler: &Compiler<'_>) -> Vec<(usize, String)> {
    let mut places = search_path(compiler);
    for (_, list) in environment::search_paths() {
        places.extend(std::env::split_paths(&list));
    }
    let content =
        |path: PathBuf| path.is_file().then(|| Some(digest([std::fs::read(path).ok()?])))?;
    let in_each = |name| {
        let places = places.iter().enumerate();
        places.filter_map(move |(index, place)| Some((index, content(place.join(name))?)))
    };
    included(compiler).flat_map(in_each).collect()
}

/// The headers that the source names.
fn included<'a>(compiler: &Compiler<'a>) -> impl Iterator<Item = &'a str> {
    let lines = compiler.source.files().flat_map(|(_, text)| text.lines());
    let lines = lines.filter(|line| line.contains("include"));
    lines.filter_map(|line| line.split(['"', '<', '>']).nth(1))
}

/// What the judge's libraries need, if the source includes them.
pub(super) fn library_flags(compiler: &Compiler<'_>) -> impl Iterator<Item = &'static str> {
    let mut needed = Vec::new();
    for library in compiler.settings.judge.rules().libraries {
        if let Library::Headers { prefix, flags, .. } = library
            && included(compiler).any(|name| name.starts_with(prefix))
        {
            needed.extend(*flags);
        }
    }
    needed.into_iter()
}

/// The library that the compiler's words say it has no header of.
pub(super) fn missing_library(words: &str) -> Option<Library> {
    let is_about_a_file = words.contains(": No such file") || words.contains("' file not found");
    let header = words.split_once("fatal error: ").filter(|_| is_about_a_file)?.1;
    let header = header.trim_start_matches('\'');
    libraries::ALL.iter().copied().find(
        |library| matches!(library, Library::Headers { prefix, .. } if header.starts_with(prefix)),
    )
}

/// Whether GCC's or Clang's words say that there is no such header.
pub(super) fn is_missing(header: &str, words: &str) -> bool {
    words.contains(&format!("{header}: No such file"))
        || words.contains(&format!("'{header}' file not found"))
}

/// Writes a `bits/stdc++.h` that comes before the compiler's. GCC 16's lacks `<cassert>`, and
/// Clang's own library, as on every Mac, has none at all.
pub(super) fn write_stand_ins(folder: &Path) -> Result<()> {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let standard: String = STANDARD.split(' ').map(include).collect();
    let text = format!(
        "#if __has_include_next(<bits/stdc++.h>)\n#include_next <bits/stdc++.h>\n\
         #include <cassert>\n#else\n{standard}#endif\n"
    );
    let mut files = [("bits/stdc++.h", &*text)].into_iter().chain(of_the_system());
    files.try_for_each(|(name, text)| write(&folder.join(STAND_INS), name, text))
}

/// The names and texts of the system's prelude, and of the headers that come with it.
pub(super) fn of_the_system<'a>() -> impl Iterator<Item = (&'a str, &'a str)> {
    let files = |it: Preludes| [(SYSTEM_PRELUDE, it.native)].into_iter().chain(it.headers.to_vec());
    platform::PRELUDES.into_iter().flat_map(files)
}

/// The flags that make the system's prelude declare the names that the compiler's `words` miss.
pub(super) fn lending_flags(words: &str) -> BTreeSet<OsString> {
    let Some(Preludes { native, .. }) = platform::PRELUDES else { return BTreeSet::new() };
    let missed = pattern(concat!(
        r"(\w+)[’'] (?:was not declared|has not been declared|does not name a type|undeclared)",
        r"|(?:unknown type name|undefined reference to|declaration of function|undeclared \w+) [‘'`](\w+)",
    ));
    let names = missed.captures_iter(words).filter_map(|found| found.get(1).or(found.get(2)));
    let switches = names.map(|name| format!("SHARKFUZZ_LACKS_{}", name.as_str()));
    let known = switches.filter(|switch| native.split_whitespace().any(|word| word == switch));
    known.map(|switch| format!("-D{switch}").into()).collect()
}

/// A header of the judges' system that the compiler's `words` miss, if this system is unlike theirs.
pub(super) fn missing_from_the_system(words: &str) -> Option<&str> {
    let found = pattern(r"fatal error: '?((?:sys|linux|asm)/[\w/]+\.h)").captures(words);
    Some(found.filter(|_| !platform::IS_LIKE_MOST_JUDGES)?.get(1)?.as_str())
}
