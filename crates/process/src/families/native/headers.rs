//! Where the headers of C and C++ are looked for.

use std::path::{Path, PathBuf};

use sharkfuzz_core::{Result, digest};

use crate::build::compiler::{Compiler, write};
use crate::run::environment;

/// The folder, in a build's, for headers that the compiler may lack.
pub(super) const STAND_INS: &str = "sharkfuzz-headers";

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
    [own.clone()].into_iter().chain(others.filter(|folder| folder.is_dir())).collect()
}

/// For each header that the source names, the folders that have it and what it says there. The
/// compiler lists only the files that it read, which misses a new one that would now come first.
pub(super) fn found(compiler: &Compiler<'_>) -> Vec<(usize, String)> {
    let mut places = search_path(compiler);
    for (_, list) in environment::search_paths() {
        places.extend(std::env::split_paths(&list));
    }
    let lines = compiler.source.files().flat_map(|(_, text)| text.lines());
    let names = lines.filter(|line| line.contains("include"));
    let names = names.filter_map(|line| line.split(['"', '<', '>']).nth(1));
    let content =
        |path: PathBuf| path.is_file().then(|| Some(digest([std::fs::read(path).ok()?])))?;
    let in_each = |name| {
        let places = places.iter().enumerate();
        places.filter_map(move |(index, place)| Some((index, content(place.join(name))?)))
    };
    names.flat_map(in_each).collect()
}

/// Whether GCC's or Clang's words say that there is no such header.
pub(super) fn is_missing(header: &str, words: &str) -> bool {
    words.contains(&format!("{header}: No such file"))
        || words.contains(&format!("'{header}' file not found"))
}

/// Clang's own library, as on every Mac, has no `bits/stdc++.h`.
pub(super) fn write_stand_ins(folder: &Path) -> Result<()> {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let text: String = STANDARD.split(' ').map(include).collect();
    write(&folder.join(STAND_INS), "bits/stdc++.h", text)
}
