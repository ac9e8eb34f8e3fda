//! A build depends on the source, its headers and the judge, and on no accident of the cache.

use std::fs;
use std::path::Path;

use sharkfuzz_process::{BuildRequest, Builder, CompileError, Judge, Limits, Program, Settings};
use tempfile::tempdir;

use crate::harness::{folder_with, needs, output, put, settings, source, try_build};

const PRINTS_N: &str = "#include <stdio.h>\nint main() { printf(\"%d\", N); }\n";

#[test]
fn a_header_that_changes_or_comes_to_hide_another_is_noticed() {
    needs!("gcc");
    let folder = folder_with(&[
        ("own/a.c", &format!("#include <library/all>\n{PRINTS_N}")),
        ("my headers/library/all", "#include \"n.h\""),
        ("my headers/library/n.h", "#define N 1"),
    ]);
    let at = |name| folder.path().join(name);
    let settings =
        Settings { include: vec![at("my headers")], cache: Some(at("cache")), ..settings() };
    let request = BuildRequest::new(at("own/a.c"));
    assert_eq!(output(&settings, &request), "1");
    for (name, value) in
        [("my headers/library/n.h", 2), ("my headers/library/n.h", 1), ("own/library/all", 3)]
    {
        put(folder.path(), name, &format!("#define N {value}"));
        assert_eq!(output(&settings, &request), value.to_string());
    }
    let kept = fs::read_dir(at("cache")).unwrap().count();
    assert_eq!(kept, 1 + 3, "the server, and the four builds but for one that was reused");
}

#[test]
fn a_damaged_build_is_made_again() {
    needs!("gcc");
    let folder = tempdir().unwrap();
    let settings = Settings { cache: Some(folder.path().into()), ..settings() };
    let request = BuildRequest { flags: vec!["-DN=5".into()], ..source("a.c", PRINTS_N) };
    assert_eq!(output(&settings, &request), "5");
    // The cache holds the server too, and a folder is listed in no set order.
    let mut kept = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
    let build = kept.find(|build| build.join("program").exists()).unwrap();
    let harms: [fn(&Path); 3] = [
        |build| fs::remove_file(build.join("program")).unwrap(),
        |build| put(build, "program", "\x7fELF"),
        |build| put(build, "build.json", "{"),
    ];
    for harm in harms {
        harm(&build);
        assert_eq!(output(&settings, &request), "5");
        assert!(fs::metadata(build.join("program")).unwrap().len() > 1000);
    }
}

#[test]
fn a_colon_in_the_cache_s_path_does_not_split_a_class_path() {
    needs!("javac");
    let folder = tempdir().unwrap();
    let settings = Settings { cache: Some(folder.path().join("a:b")), plain: true, ..settings() };
    let text = "public class Main { public static void main(String[] a) { System.out.print(5); } }";
    assert_eq!(output(&settings, &source("Main.java", text)), "5");
}

#[test]
fn the_judge_chooses_the_standard_and_another_that_would_do_is_named() {
    needs!("g++");
    let folder = folder_with(&[
        ("new.cpp", "consteval int f() { return 0; }\nint main() { return f(); }"),
        ("old.cpp", "int requires;\nint main() {}"),
    ]);
    let under = |judge, name| {
        try_build(Settings { judge, ..settings() }, &BuildRequest::new(folder.path().join(name)))
    };
    let notes = |built: Result<Program, CompileError>| built.err().unwrap().notes[0].to_string();
    assert!(notes(under(Judge::Boj, "new.cpp")).contains("--lang cpp23"));
    assert!(notes(under(Judge::Codeforces, "old.cpp")).contains("--lang cpp17"));
    for (judge, name) in [
        (Judge::Boj, "old.cpp"),
        (Judge::Atcoder, "new.cpp"),
        (Judge::Plain, "new.cpp"),
        (Judge::Plain, "old.cpp"),
    ] {
        assert_eq!(under(judge, name).unwrap().notes(), []);
    }
}

#[test]
fn an_own_entry_keeps_its_flags_and_the_names_of_the_dialects() {
    needs!("g++");
    let table = "[cpp]\nextensions = ['cpp']\nfamily = 'c++'\nrun = ['{output}']\n\
                 compile = ['g++', '-DN=(__cplusplus > 201703)', '{source}', '-o', '{output}']";
    let folder = folder_with(&[("table.toml", table)]);
    let settings = Settings { languages: Some(folder.path().join("table.toml")), ..settings() };
    let request = BuildRequest { language: Some("cpp23".into()), ..source("a.cpp", PRINTS_N) };
    assert_eq!(output(&settings, &request), "1");
}

#[test]
fn a_mistyped_flag_is_not_the_source_s_fault() {
    for (tool, name, text) in [
        ("gcc", "a.c", "int main() {}"),
        ("rustc", "a.rs", "fn main() {}"),
        ("javac", "Main.java", "class Main { public static void main(String[] words) {} }"),
        ("go", "a.go", "package main; func main() {}"),
    ] {
        needs!(tool);
        let request = BuildRequest { flags: vec!["--no-such-flag".into()], ..source(name, text) };
        let built = Builder::new(settings()).unwrap().build(&request, Limits::default());
        let error = built.err().expect(name);
        assert!(error.to_string().contains("refuses the flags `--no-such-flag`"), "{error}");
    }
}

#[test]
fn a_source_s_fault_is_not_blamed_on_a_good_flag() {
    needs!("rustc");
    let request = BuildRequest { flags: vec!["-g".into()], ..source("a.rs", "fn main() { x }") };
    assert!(Builder::new(settings()).unwrap().build(&request, Limits::default()).unwrap().is_err());
}

#[test]
fn a_compiler_s_flags_do_not_fail_a_script() {
    for (tool, name, text) in [
        ("bash", "a.sh", "echo 5"),
        ("python3", "a.py", "print(5)"),
        ("node", "a.js", "console.log(5)"),
    ] {
        needs!(tool);
        let request = BuildRequest { flags: vec!["-DLOCAL".into()], ..source(name, text) };
        assert_eq!(output(&settings(), &request), "5\n", "{name}");
    }
}

#[test]
fn c_that_a_new_compiler_refuses_runs_with_a_note() {
    needs!("gcc");
    // As GCC 14 does unasked.
    let table = "[c]\nextensions = ['c']\nfamily = 'c'\nrun = ['{output}']\n\
                 compile = ['gcc', '-Werror=implicit-function-declaration', '{source}', '-o', '{output}']";
    let folder = folder_with(&[("table.toml", table)]);
    let settings = Settings { languages: Some(folder.path().join("table.toml")), ..settings() };
    let program =
        try_build(settings, &source("a.c", "int main() { return f(); }\nint f() { return 0; }"));
    assert!(program.unwrap().notes()[0].to_string().contains("newer compilers refuse"));
}

#[test]
fn further_sources_are_compiled_and_their_headers_found() {
    needs!("gcc");
    let folder = folder_with(&[
        ("n.h", "int f(void);\n#define N f()"),
        ("f.c", "int f(void) { return 4; }"),
    ]);
    let extra_sources = ["n.h", "f.c"].map(|name| folder.path().join(name)).into();
    let request = BuildRequest {
        extra_sources,
        quick: true,
        ..source("a.c", &format!("#include \"n.h\"\n{PRINTS_N}"))
    };
    assert_eq!(output(&settings(), &request), "4");
}

#[test]
fn a_precompiled_header_follows_its_source_and_changes_no_result() {
    needs!("g++");
    let text = format!("#include \"testlib.h\"\n{PRINTS_N}");
    let folder = folder_with(&[("a.cpp", &text)]);
    let request = BuildRequest::new(folder.path().join("a.cpp"));
    // The last has no guard, so it must not be read twice.
    for (header, expected) in
        [("#define N 1", "1"), ("#pragma once\nint N = 2;", "2"), ("int N = 3;", "3")]
    {
        put(folder.path(), "testlib.h", header);
        assert_eq!(output(&settings(), &request), expected);
    }
}

#[test]
fn a_standard_header_without_cassert_still_gives_assert() {
    needs!("g++");
    // As in GCC 16.
    let folder = folder_with(&[("bits/stdc++.h", "#include <cstdio>")]);
    let flags = vec!["-isystem".into(), folder.path().display().to_string()];
    let text = "#include <bits/stdc++.h>\nint main() { assert(puts(\"5\")); }";
    let request = BuildRequest { flags, ..source("a.cpp", text) };
    assert_eq!(try_build(settings(), &request).unwrap().notes(), []);
}

#[test]
fn a_capital_c_is_cpp_unless_only_c_will_do() {
    needs!("gcc", "g++");
    let either = "#include <stdio.h>\nint main() { printf(\"%d\", (int)sizeof 'a'); }";
    assert_eq!(output(&settings(), &source("a.C", either)), "1");
    assert_eq!(output(&settings(), &source("A.C", &format!("int class;\n{either}"))), "4");
}

#[test]
fn flags_mean_what_they_would_in_the_user_s_folder() {
    needs!("gcc");
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let depth = std::env::current_dir().unwrap().components().count();
    let relative = format!("{}{}", "../".repeat(depth - 1), folder.path().display());
    let relative = format!("tests/../{relative}");
    put(folder.path(), "n.h", "int f(void);\n#define N f()");
    let flags = vec![format!("-I{relative}"), format!("{relative}/f.c")];
    let request = BuildRequest { flags, ..source("a.c", &format!("#include <n.h>\n{PRINTS_N}")) };
    for value in ["4", "55"] {
        put(folder.path(), "f.c", &format!("int f(void) {{ return {value}; }}"));
        assert_eq!(output(&settings(), &request), value);
    }
}

#[test]
fn a_helper_imports_the_files_beside_it_and_a_solution_does_not() {
    needs!("python3", "node");
    let folder = folder_with(&[
        ("own/gen.py", "import heapq, one as o\nfrom kit import two\nprint(o.N + two.N)"),
        ("own/heapq.py", "print('a solution')"),
        ("own/one.py", "N = 1"),
        ("own/kit/two.py", "from .three import N"),
        ("own/kit/three.py", "N = 4"),
        ("own/gen.js", "console.log(require('./kit/one') + 1)"),
        ("own/kit/one.js", "module.exports = require('../../four.json')"),
        ("four.json", "4"),
    ]);
    for name in ["own/gen.py", "own/gen.js"] {
        let solution = BuildRequest::new(folder.path().join(name));
        assert_eq!(output(&settings(), &solution), "", "{name}");
        assert_eq!(
            output(&settings(), &BuildRequest { helper: true, ..solution }),
            "5\n",
            "{name}"
        );
    }
}

#[test]
fn the_user_s_own_sanitizer_flag_is_never_a_compile_error() {
    needs!("gcc");
    let flags = vec!["-fsanitize=address".into()];
    let request = BuildRequest { flags, ..source("a.c", "int main() {}") };
    match Builder::new(settings()).unwrap().build(&request, Limits::default()) {
        Ok(built) => assert!(built.is_ok()),
        Err(error) => assert!(error.to_string().contains("sanitizers cannot be used"), "{error}"),
    }
}
