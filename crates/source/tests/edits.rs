//! Which edits are proposed, how they are written, and what is made of their results.

use std::collections::BTreeSet;
use std::sync::Arc;

use sharkfuzz_core::Cancel;
use sharkfuzz_source::Language::{C, Cpp, Java, JavaScript, Python};
use sharkfuzz_source::{
    Clues, Edit, Effect, Instrumentation, Language, ParseError, ParsedSource, Spectrum, Tally,
};

fn find(source: &ParsedSource, wanted: &[u8]) -> Option<Edit> {
    let clues = Clues { expected: "-1".into(), ..Clues::default() };
    source.edits(&clues, &Cancel::default()).into_iter().find(|edit| source.edited(edit) == wanted)
}

/// `marked` has `«wrong¦right»` at each place that one edit must change.
#[track_caller]
fn assert_proposed(language: Language, marked: &str) -> Edit {
    let [wrong, right] = [0, 1].map(|side| {
        let pieces = marked.split(['«', '»']).enumerate();
        let side = |(at, piece): (usize, &str)| match piece.split_once('¦') {
            Some(sides) if at % 2 == 1 => [sides.0, sides.1][side].to_owned(),
            _ => piece.to_owned(),
        };
        pieces.map(side).collect::<String>()
    });
    let source = ParsedSource::parse(language, wrong.as_bytes()).unwrap();
    find(&source, right.as_bytes()).unwrap_or_else(|| panic!("no edit gives:\n{right}"))
}

/// The program after each edit that these clues call for.
fn edited(language: Language, text: &str, [input, expected, actual]: [&str; 3]) -> Vec<String> {
    let source = ParsedSource::parse(language, text.as_bytes()).unwrap();
    let input = input.split(' ').map(String::from).collect();
    let clues =
        Clues { input, expected: expected.into(), actual: actual.into(), ..Clues::default() };
    let edits = source.edits(&clues, &Cancel::default());
    edits.iter().map(|edit| String::from_utf8(source.edited(edit)).unwrap()).collect()
}

#[test]
fn only_a_tiny_input_gets_an_answer_of_its_own() {
    let text = "n, k = map(int, input().split())\nprint(n * k)\n";
    let special = |input| edited(Python, text, [input, "-1", "7"]).concat();
    assert!(special("7 1").contains("if k == 1:\n    print(-1)\n    exit()\n"));
    assert!(!special("7 1").contains("== 7"));
}

#[test]
fn a_character_of_the_failing_input_joins_those_that_are_tested() {
    let text = "c = input()\nif c == 'a' or c == 'e': print(1)\n";
    assert!(
        edited(Python, text, ["y", "1", ""])
            .concat()
            .contains("if c == 'y' or c == 'a' or c == 'e':")
    );
}

#[test]
fn a_letter_joins_in_both_cases_where_the_others_have_both() {
    let text = "c = input()\nif c == 'a' or c == 'A': print(1)\n";
    let edits = edited(Python, text, ["y", "1", ""]).concat();
    assert!(edits.contains("if c == 'y' or c == 'Y' or c == 'a' or c == 'A':"));
}

#[test]
fn a_special_case_tests_what_the_variable_holds() {
    let edits = edited(Python, "n = int(input()) - 1\nprint(n * 5)\n", ["1", "-1", "0"]).concat();
    assert!(edits.contains("if n == 0:\n    print(-1)") && !edits.contains("n == 1"));
}

#[test]
fn real_numbers_get_a_tolerance_or_more_precision() {
    let c = |code| format!("#include <math.h>\nint main() {{ {code} }}");
    assert_proposed(C, &c("double a = 1; if (a <= 6«¦ + 1e-9») a = 0;"));
    assert_proposed(C, &c("double a = 1; if («a == 6¦fabs(a - 6) < 1e-9») a = 0;"));
    assert_proposed(C, &c(r#"«float¦double» a; scanf("%«¦l»f", &a); a = («float¦double»)1 / 3;"#));
    assert_proposed(Python, "a = 1 / 3\nprint(a >= 1«¦ - 1e-9»)\n");
    assert_proposed(Python, "eps = «0.0001¦1e-7»\nfar = 1e9\nprint(eps, far)\n");
    assert_proposed(Python, "far = «5000.0¦1e18»\nprint(far)\n");
    assert_proposed(
        Java,
        "class A { void main() { «float¦double» a = «Float.parseFloat¦Double.parseDouble»(s); } }",
    );
}

#[test]
fn a_value_is_cast_to_what_is_to_be_printed() {
    assert_proposed(C, r#"int main() { printf("%d%% %lld", 1, «¦(long long)»pow(2, 9)); }"#);
    assert_proposed(Java, "class A { void main() { int i = 1; f((char)«'A' + i¦('A' + i)»); } }");
}

#[test]
fn any_conversion_gets_the_answer_s_format() {
    let c = |format, clues| edited(C, &format!("int main() {{ printf({format:?}, a); }}"), clues);
    assert!(c("%llu", ["", "00012", "12"]).concat().contains("%05llu"));
    assert!(c("%.3g", ["", "0.500", "0.5"]).concat().contains("%.3f"));
    let text = "n = 1\nprint(f'A{n + 1}' if n else f'A{n}')\n";
    let edits = edited(Python, text, ["", "A002", "A2"]).concat();
    assert!(edits.contains("f'A{n + 1:03d}' if n else f'A{n:03d}'"));
}

#[test]
fn what_prints_nothing_may_lack_a_value_or_a_call() {
    let edits = |text| edited(Python, text, ["", "5", ""]).concat();
    assert!(edits("a = 5\nprint()\n").contains("a = 5\nprint(a)\n"));
    assert!(edits("def main():\n    print(5)\n").contains("print(5)\n\n\nmain()\n"));
}

#[test]
fn a_printed_call_is_a_number_if_the_output_is() {
    let edits = |actual| edited(Python, "print(x.get())\n", ["", "1", actual]).concat();
    assert!(edits("0").contains("x.get() + 1") && !edits("no").contains("x.get() + 1"));
}

#[test]
fn a_formula_or_a_test_may_want_other_parts() {
    for marked in [
        "a = [1]\nif len(a)«¦ == 1»: print(a)\n",
        "n = i = 1\nprint(«i % n¦(i - 1) % n + 1»)\n",
        "n = total = 1\nprint(total«¦ // n»)\n",
        "n = 3\nprint(pow(«n¦2», n))\n",
        "best = 0\nif f(): best = «1¦max(best, 1)»\n",
        "a = 1\nb = 2\nc = 3\nif «a > 0¦b == c»: print(a)\n",
        "i = j = 1\nprint(f(«i - 1¦j») + j)\n",
        "a = [(1, 2)]\na.sort(«¦key=lambda x: x[1]»)\n",
    ] {
        assert_proposed(Python, marked);
    }
    assert_proposed(C, "int main() { int product«¦ = 1»; product *= 2; }");
}

#[test]
fn an_operand_may_be_halved() {
    assert_proposed(Python, "n = a = 1\nprint(n - a«¦ // 2» + 1)\n");
}

#[test]
fn a_test_of_one_list_is_joined_by_the_same_of_another() {
    assert_proposed(
        Python,
        "x = [1]\ny = [2]\nif x[0] == x[-1]«¦ and y[0] == y[-1]»: print(y[0])\n",
    );
}

#[test]
fn a_place_from_the_end_may_be_a_variable() {
    assert_proposed(Python, "a = [1]\nk = 1\nprint(a[-«1¦k»])\n");
    assert_proposed(C, "int main() { int k = 1; return -«1¦k»; }");
}

#[test]
fn a_new_test_is_strict_where_the_author_s_are() {
    let guards = |test| {
        edited(JavaScript, &format!("let a = 1, b = 2\nif ({test}) b++\n"), ["", "", ""]).concat()
    };
    assert!(
        guards("a === b").contains("a !== 0 && a === b") && !guards("a === b").contains("a != 0")
    );
    assert!(guards("a == b").contains("a != 0 && a == b"));
}

#[test]
fn a_variable_s_name_says_which_function_was_meant_and_does_not_hide_it() {
    let java = |name| {
        format!("class A {{ void main() {{ int max = 1; int {name} = Math.«min¦max»(max, 2); }} }}")
    };
    let [named, other] = ["maxY", "y"].map(|name| assert_proposed(Java, &java(name)).likelihood);
    assert!(named > other);
}

#[test]
fn a_product_is_widened_only_if_its_value_then_fits() {
    let casts = |value| {
        edited(
            C,
            &format!("int f(int n) {{ int m = {value}; }} int main() {{ f(1); }}"),
            ["", "", ""],
        )
        .concat()
    };
    assert!(!casts("n * n").contains("int m = (long long)n * n;"));
    assert!(casts("n * n % 7").contains("int m = (long long)n * n % 7;"));
}

#[test]
fn a_type_that_is_inferred_is_widened() {
    assert_proposed(
        Java,
        "class A { void main() { «var¦long» sum = 0; sum += sum; IO.println(sum); } }",
    );
    assert_proposed(Cpp, "int main() { «auto¦long long» sum = 0; sum += sum; }");
}

#[test]
fn a_number_is_printed_as_the_right_answer_is() {
    let java = "class Main { public static void main(String[] a) { double x = 1; System.out.println(x); } }";
    let c = "#include <stdio.h>\nint main() { int h = 1, m = 2; printf(\"%d:%d\", h, m); }";
    for (language, text, expected, actual, code) in [
        (Python, "x = 0.5\nprint(x)\n", "0.500", "0.5", "print(\"%.3f\" % x)"),
        (Python, "h = m = 1\nprint(f'{h}:{m}')\n", "01:01", "1:1", "f'{h:02d}:{m:02d}'"),
        (Python, "x = 0.5\n", "0.5", "", "x = 0.5\nprint(x)\n"),
        (Java, java, "1", "1.0", "println((long) x)"),
        (C, "int main() { printf(\"%4d\", 7); }", "0007", "7", "\"%04d\""),
        (C, c, "01:02", "1:2", "\"%02d:%02d\""),
        (C, "int main() { int a = 1, b = 2; double x = a / b; }", "0.5", "0.0", "(double)a / b"),
    ] {
        assert!(edited(language, text, ["", expected, actual]).concat().contains(code), "{code}");
    }
}

#[test]
fn a_value_of_unknown_type_gets_the_remainder_that_the_output_lacks() {
    let program = |value| format!("MOD = 998244353\nprint(*[{value} for i in range(3)])\n");
    let source = ParsedSource::parse(Python, program("tree.get(i)").as_bytes()).unwrap();
    let clues = Clues { expected: "0".into(), actual: "998244353".into(), ..Clues::default() };
    let (edits, right) = (source.edits(&clues, &Cancel::default()), program("tree.get(i) % MOD"));
    assert!(edits.iter().any(|edit| source.edited(edit) == right.as_bytes()));
}

#[test]
fn each_family_of_edits_fixes_its_fault_and_keeps_the_layout() {
    for marked in [
        "n = 3\nif n   «<¦<=» 4:  # why\n    print(n)\n",
        "n = 3\nfor i in range(«n¦n + 1»):\n    print(i)\n",
        "x = 1\nif «x == 1 or 2 or 5¦x in (1, 2, 5)»:\n    print(x)\n",
        "a = b = 1\nprint(«a¦(a - 1)» * b)\n",
        "eaten = size = 0\nif eaten == size:\n    «size¦eaten» = 0\n",
        "x = 1\nfor i in range(3):\n    x += i\n«    x = 0\n¦»print(x)\n",
        "d = [-1] * 3\nbest = 9\nfor t in d:\n    if «¦t != -1 and »t < best:\n        best = t\n",
        "d = [-1]\nnear = [d[i] for i in range(1) if i < 5«¦ and d[i] != -1»]\n",
        "a = [(1, 2)]\na.sort(key=lambda p: «p[1]¦(p[1], p[0])»)\n",
        "s = 0\nfor t in range(3):\n«¦    s = 0\n»    for i in range(t):\n        s += i\n",
        "MOD = 7\nx = 1\nx = «x + x¦(x + x) % MOD»\n",
        "best = «100¦1000000000»\nif best == «100¦1000000000»:\n    best = «100¦1000000000»\n",
        "s = 0\nfor i in range(3):\n    s += i\n«    ¦»print(s)\n",
        "def go(v):\n    for w in range(v):\n        «return ¦»go(w)\ngo(3)\n",
        "g = ['.']\nd = [[0]]\nif «d¦d and g[0][0] == '.'»:\n    d[0][0] = 1\nif g[1][1] == '.': pass\n",
        "n = 2\nrows = [0 for _ in«\" \"*n¦ n»]\n",
        "a = [1]\nwhile «top := a.pop()¦not (top := a.pop())»:\n    print(top)\n",
        "k = 0\nfor i in range(3):\n    if (k := k + 1) == 2:\n        print(i)«¦\n        k = 0»\n",
        "n = 1\nprint(«(n - 2)¦abs(n - 2)» * n)\n",
        "n = int(input())\nleft = 3\nprint(«left¦n - left»)\n",
        "a = [1, 2]\nlow = 0\nif a[1] > 0:\n    print(«low¦a[1]»)\n",
        "«¦seen = 0\n»for i in range(3):\n«    seen = 0\n¦»    seen += i\n",
        "x = 1\n«print(x, 1)\nprint(x, 2)\n¦»print(x)\n",
        "s = 0\nfor i in range(3):\n    if i > s:\n        s = i«¦\n    else: break»\n",
    ] {
        assert_proposed(Python, marked);
    }
    assert_proposed(JavaScript, "const x = 1, y = 2\nconst key = `${x}«¦,»${y}`\n");
    assert_proposed(JavaScript, "const a = [10, 9];\na.sort(«¦(a, b) => a - b»);\n");
    assert_proposed(
        C,
        "int n, m; int main(int x, int y) { return x < 0 || x >= n || y >= «n¦m»; }",
    );
    assert_proposed(
        Cpp,
        "int best, row; void see(int d, int y) {
            if (d < best«¦ || (d == best && y < row)») { best = d; row = y; }
        }
        int main() { see(1, 2); }",
    );
    assert_proposed(
        Java,
        "class P { int x, y; int compareTo(P o) { return «¦x != o.x ? »x - o.x«¦ : this.y - o.y»; } }
        class Main { P p; public static void main(String[] a) {} }",
    );
}

#[test]
fn a_wider_type_brings_its_formats_and_what_it_flows_into() {
    let edit = assert_proposed(
        C,
        "int main() {
            int n«, ¦; long long »sum = 0;
            scanf(\"%d\", &n);
            while (n--) sum += n;
            «int¦long long» twice = sum + sum;
            printf(\"%d %«¦ll»d\\n\", n, twice);
        }",
    );
    assert!(edit.needs_own_build());
    assert!(
        assert_proposed(Cpp, "int a[«100¦1005»], b[«100¦1005»]; int main() {}").needs_own_build()
    );
}

#[test]
fn a_constant_and_a_global_s_first_value_share_the_build() {
    for marked in [
        "#define INF «99¦1000000000» // none yet\nint main() { int best = INF; return best; }",
        "const int dx[] = {0, «1¦-1»}; int main() { return dx[1]; }",
    ] {
        assert!(!assert_proposed(Cpp, marked).needs_own_build(), "{marked}");
    }
}

#[test]
fn answers_in_the_wrong_case_are_fixed_together() {
    let source = ParsedSource::parse(Python, b"print('YES' if input() else 'NO\\n')\n").unwrap();
    let clues = Clues { expected: "Yes".into(), actual: "YES".into(), ..Clues::default() };
    let edits = source.edits(&clues, &Cancel::default());
    let right = b"print('Yes' if input() else 'No\\n')\n";
    assert!(edits.iter().any(|edit| source.edited(edit) == right));
}

#[test]
fn a_new_statement_blames_the_statements_beside_it() {
    let text = "a = []\nfor i in range(3):\n    a.append(input())\nprint(a[0])\n";
    let source = ParsedSource::parse(Python, text.as_bytes()).unwrap();
    let edit = find(&source, text.replace("print", "a.sort()\nprint").as_bytes());
    let lines = |edit| Vec::from_iter(source.places(&edit).iter().map(|place| place.line));
    assert_eq!(edit.map(lines), Some(vec![4]));
}

#[test]
fn only_code_that_can_be_called_is_edited() {
    let edited_lines = |language, text: &str| {
        let source = ParsedSource::parse(language, text.as_bytes()).unwrap();
        let edits = source.edits(&Clues::default(), &Cancel::default());
        Vec::from_iter(BTreeSet::from_iter(edits.iter().map(|edit| source.places(edit)[0].line)))
    };
    let python = "def a(): return b() < 1\ndef b(): return a() < 2\ndef c(): return 3\n\
        def d(): return c() < 4\nprint(d() + 5)\n";
    assert_eq!(edited_lines(Python, python), [3, 4, 5]);
    let java = "class Tree { int size() { return 1; } }
        class Main { public String toString() { return \"\" + 2; }
            static int spare() { return 3; }
            public static void main(String[] a) { System.exit(4); } }";
    assert_eq!(edited_lines(Java, java), [2, 4]);
    let cpp = "int spare() { return 1; }\nint used() { return 2; }\n#define USE used()\n\
        struct { int f() { return 4; } } it;\nint main() { return USE + it.f() + 5; }";
    assert_eq!(edited_lines(Cpp, cpp), [2, 4, 5]);

    let library = "def spare():\n    return 1\n".repeat(5000);
    assert_eq!(edited_lines(Python, &format!("print(1)\n{library}")), [1]);
}

#[test]
fn no_edit_makes_a_global_local_to_a_python_function() {
    let text = "total = 0\ndef f():\n    part = 1\n    part = total\nf()\n";
    let source = ParsedSource::parse(Python, text.as_bytes()).unwrap();
    assert!(find(&source, text.replace("part = total", "part = 0").as_bytes()).is_some());
    assert!(find(&source, text.replace("part = total", "total = total").as_bytes()).is_none());
}

#[test]
fn an_edited_file_keeps_its_encoding_its_mark_and_its_line_endings() {
    let wrong = "# 아기 상어\ns = 0\nfor t in range(3):  # 똠\n    s += t\n    print(s)";
    let right = wrong.replace("    s +=", "    s = 0\n    s +=");
    let crlf = |text: &str| text.replace('\n', "\r\n");
    let utf16 = |text: &str| format!("\u{feff}{}", crlf(text)).encode_utf16().collect::<Vec<_>>();
    type Form<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let forms: [Form<'_>; 6] = [
        &|text| format!("\u{feff}{text}").into(),
        &|text| text.replace('\n', "\r").into(),
        &|text| encoding_rs::EUC_KR.encode(&crlf(text)).0.into(),
        &|text| utf16(text).into_iter().flat_map(u16::to_le_bytes).collect(),
        &|text| utf16(text).into_iter().flat_map(u16::to_be_bytes).collect(),
        // Latin-1, which is not decoded, and must come through all the same.
        &|text| text.chars().map(|c| if c.is_ascii() { c as u8 } else { 0xff }).collect(),
    ];
    for (number, form) in forms.iter().enumerate() {
        let source = ParsedSource::parse(Python, &form(wrong)).unwrap();
        assert_eq!(source.text().lines().count(), 5, "form {number}");
        assert!(find(&source, &form(&right)).is_some(), "form {number}");
    }
}

#[test]
fn any_part_of_a_program_is_refused_or_handled() {
    let native = "#define R(i) for (int i = 0; i < 3; i++)\nint a[2] = {-1, 'é'};\n\
        int main() { R(i) if (a[i] < 0 || i >= 2) printf(\"%d é\", a[0] * i); else { return 1; } }";
    let python =
        "def f(é):\n  global x\n  if é < 1: x = 1; return\n  elif x: pass\nx = f'{f(2)}'\n";
    for (language, text) in [(Cpp, native), (Python, python)] {
        let parts = text.char_indices().step_by(3).flat_map(|(at, _)| [&text[..at], &text[at..]]);
        let sources: Vec<_> =
            parts.filter_map(|part| ParsedSource::parse(language, part.as_bytes()).ok()).collect();
        assert!(!sources.is_empty());
        for source in sources.into_iter().map(Arc::new) {
            let mut program = Instrumentation::new(source.clone());
            for edit in source.edits(&Clues::default(), &Cancel::default()) {
                assert_ne!(source.edited(&edit), source.text().as_bytes());
                assert!(
                    source.places(&edit).iter().all(|it| it.text.get(it.span.clone()).is_some())
                );
                program.add(&edit);
            }
            program.write();
        }
    }
}

#[test]
fn a_source_that_is_refused_says_why() {
    let error = |text: String| ParsedSource::parse(Python, text.as_bytes()).err();
    assert_eq!(error("x = 1\n\ndef f(:\n".into()), Some(ParseError::Syntax(3)));
    assert_eq!(error(format!("x = {}1", "-".repeat(5000))), Some(ParseError::TooDeep));
    assert_eq!(error("x = 1\n".repeat(20_000)), Some(ParseError::TooLong));
}

#[test]
fn the_newest_syntax_is_read() {
    assert_proposed(Python, "class Box[T = int]: pass\nprint(Box, 1 «<¦<=» 2)\n");
    assert_proposed(Python, "match input():\n    case «1¦2»: pass\n");
    let compact = "import module java.base;\nint n = «1¦2»;\nvoid main() { IO.println(n); }";
    assert!(!assert_proposed(Java, compact).needs_own_build());
    let record =
        "record P(int x, int y) {}\nvoid main() { P a = new P(1, 2); IO.println(a.«x¦y»()); }";
    assert_proposed(Java, record);
    assert_proposed(
        Java,
        "record P(int x, int y) {}
        void main() { list.sort((a, b) -> «¦a.x() != b.x() ? »a.x() - b.x()«¦ : a.y() - b.y()»); }",
    );
}

#[test]
fn an_edit_that_no_person_would_write_is_marked() {
    let java = "class A { boolean f(String ab, String b) { return ab.equals(«b¦ab»); } void main() { f(); } }";
    assert!(assert_proposed(Java, java).is_odd);
    assert!(
        assert_proposed(Python, "cells = queue = []\nfor c in «cells¦queue»: len(queue)\n").is_odd
    );
    assert!(!assert_proposed(Python, "n = m = 1\nprint(«n¦m»)\n").is_odd);
}

#[test]
fn a_variant_that_does_not_compile_is_taken_out_and_the_others_stay() {
    let source = ParsedSource::parse(C, b"int main() { int n = 1; return n < 2; }").unwrap();
    let [bad, good] =
        ["<=", ">"].map(|to| find(&source, source.text().replace('<', to).as_bytes()).unwrap());
    let mut program = Instrumentation::new(source.into());
    assert!(program.add(&bad) && program.add(&good));
    let line = 1 + program.write().lines().position(|line| line.contains("n <= 2")).unwrap();
    assert!(program.remove(&BTreeSet::from([line])));
    assert!(!program.write().contains("n <= 2"));
    assert!(program.switch(&bad).is_none() && program.switch(&good).is_some());
}

#[test]
fn an_edit_points_at_its_line_only_if_it_tells_failing_cases_from_passing_ones() {
    let source = ParsedSource::parse(Python, b"n = 1\nprint(n < 2)\n").unwrap();
    let edit = find(&source, b"n = 1\nprint(n <= 2)\n").unwrap();
    let suspects = |failing, passing| {
        let (changed, tried) = (Tally { failing, passing }, Tally { failing: 12, passing: 80 });
        Spectrum::default().suspects(&source, &[Effect { edit: edit.clone(), changed, tried }])
    };
    let [suspect] = &suspects(9, 0)[..] else { panic!("one line is to blame") };
    assert_eq!((suspect.line, &suspect.text[suspect.span.clone()]), (2, "<"));
    assert_eq!(
        suspect.reason.to_string(),
        "a small edit here fixes 9 of 12 failing cases and breaks none of 80 passing ones"
    );
    assert_eq!(suspects(9, 50), []);
}

#[test]
fn a_call_that_goes_through_a_list_is_blamed_if_a_hot_loop_always_makes_it() {
    let blamed = |language, text: &str| {
        let source = ParsedSource::parse(language, text.as_bytes()).unwrap();
        let mut instrumentation = Instrumentation::new(source.into());
        instrumentation.write();
        let times: String = (0..99).map(|probe| format!("\x01t {probe} 1000\n")).collect();
        instrumentation.costly_call(&times).map(|it| it.place.text[it.place.span].to_owned())
    };
    let python = |start, step| {
        blamed(Python, &format!("q = {start}\nwhile q:\n {step}\n for w in v: q.append(w)\n"))
    };
    assert_eq!(python("[0]", "v = q.pop(0)").unwrap(), "q.pop(0)");
    assert_eq!(python("[0]", "if v in q: break").unwrap(), "v in q");
    assert_eq!(python("[0]", "v = q.pop()"), None);
    assert_eq!(python("{0: 1}", "v = q.pop(0)"), None);
    assert_eq!(python("[0]", "if v: q.pop(0)"), None);
    for (language, text, call) in [
        (JavaScript, "const q = [0];\nwhile (q.length) q.push(q.shift());", "q.shift()"),
        (Cpp, "int main() { vector<int> q; for (;;) q.erase(q.begin()); }", "q.erase(q.begin())"),
        (Java, "void main() { String s = \"\"; while (true) s += 1; }", "s += 1"),
    ] {
        assert_eq!(blamed(language, text).as_deref(), Some(call));
    }
}

#[test]
fn no_edit_calls_a_function_that_would_not_link() {
    let text =
        "#define min(a, b) (a < b ? a : b)\nint main(void) { int n = 3; return min(n, 1); }\n";
    let source = ParsedSource::parse(C, text.as_bytes()).unwrap();
    assert!(find(&source, text.replace("min(n", "max(n").as_bytes()).is_none());
}

#[test]
fn only_an_infinity_or_a_count_of_levels_is_given_more_room() {
    let first = |language, text: &str| {
        let source = ParsedSource::parse(language, text.as_bytes()).unwrap();
        source.roomier(0).first().map(|edit| String::from_utf8(source.edited(edit)).unwrap())
    };
    for (language, text, wide) in [
        (Python, "INF = 10 ** 8\nprint(min(INF, 5))\n", "INF = 1000000000000000000\n"),
        (Cpp, "int main() { int pairs = 0; pairs += last(a) - first(a); }", "long long pairs"),
        (Cpp, "#define LOG 16\nint up[9][LOG];\nint main() {}\n", "LOG 21\n"),
        (
            Cpp,
            "const long long INF = (long long)1e13;\nint main() {}\n",
            "= 1000000000000000000LL;",
        ),
        (
            Java,
            "class A { public static void main(String[] a) { int sum = 0; sum += a.length; } }",
            "long sum",
        ),
    ] {
        assert!(first(language, text).is_some_and(|it| it.contains(wide)), "{text}");
    }
    for (language, text) in [
        (Python, "INF = 10 ** 9\nprint(5 % INF)\n"),
        (Python, "INF = 10 ** 9\nprint(-1 if 5 > INF else 5)\n"),
        (Python, "INF = 1000000007\nprint(min(INF, 5))\n"),
        (Python, "log = 2\nlog += 1\nLIMIT = 1000\n"),
        (C, "const int INF = 0x3f3f3f3f;\nint main() { int sum = 0; sum += INF; }\n"),
    ] {
        assert_eq!(first(language, text), None);
    }
}

#[test]
fn an_edge_is_added_the_other_way() {
    let edges = |edge: &str| {
        let read = "for _ in range(9):\n    u, v = map(int, input().split())";
        format!("g = [[] for _ in range(9)]\n{read}\n    {edge}\nprint(g)\n")
    };
    assert_proposed(Python, &edges("g[u].append(v)«¦\n    g[v].append(u)»"));
    let weighted = edges("g[u].append((c, v))«¦\n    g[v].append((c, u))»");
    assert_proposed(Python, &weighted.replace("u, v = ", "u, v, c = "));
    assert_proposed(Python, &edges("g[u - 1][v - 1] = 1«¦\n    g[v - 1][u - 1] = 1»"));
}

#[test]
fn an_infinity_that_is_a_power_is_raised_and_no_shift_is_by_less_than_nothing() {
    assert_proposed(Python, "best = 10 ** «9¦18»\nprint(best)\n");
    assert_proposed(JavaScript, "let best = «1 << 20¦2 ** 60»\nconsole.log(best)\n");
    assert_proposed(Java, "void main() { long best = -(«1 << 10¦1L << 60»); best++; }");
    let edits = edited(C, "int main() { int best = 1 << 10; return best; }", ["1", "2", "3"]);
    assert!(edits.iter().any(|it| it.contains("1 << 30")));
    assert!(!edits.iter().any(|it| it.contains("<< -1") || it.contains("1 << 60")));
}

#[test]
fn slips_of_typing_and_printing_are_mended() {
    assert_proposed(Python, "a = input(«'a = '¦»)\nb = input(«'b = '¦»)\nprint(a + b)\n");
    assert_proposed(Python, "a = [0, 1]\nprint(*a«¦[1:]»)\n");
    assert_proposed(Python, "print('abcdefghijklmnopqrstu«wv¦vw»xyz'[int(input())])\n");
    let field = edited(Python, "a = 1 / 3\nprint(f'{a:.8f}')\n", ["1", "0.333", "0.33333333"]);
    assert!(field.concat().contains("{a:.3f}"));
    let silent = edited(Python, "for i in range(3):\n    a = i * i\n", ["1", "4", ""]);
    assert!(silent.concat().contains("a = i * i\n    print(a)"));
}

#[test]
fn a_call_goes_to_the_twin_of_its_function() {
    let helpers = "void chmin(int &a, int b) { if (b < a) a = b; }\n\
                   void chmax(int &a, int b) { if (b > a) a = b; }";
    assert_proposed(Cpp, &format!("{helpers}\nint main() {{ int a = 0; «chmin¦chmax»(a, 3); }}"));
}

#[test]
fn the_lone_body_of_a_loop_is_guarded_in_c_that_has_a_keyword_of_cpp_for_a_name() {
    let body = "for (int i = 0; i < 3; i++) «¦if (new[i] < 0) »sum += new[i];";
    assert_proposed(C, &format!("int new[3];\nint main() {{ int sum = 0; {body} return sum; }}"));
}

#[test]
fn memory_is_refilled_only_where_it_may_be_read_unset() {
    let copies = |body: &str| {
        let text = format!("int main() {{ int n; scanf(\"%d\", &n); {body} }}");
        ParsedSource::parse(Cpp, text.as_bytes()).unwrap().refilled()
    };
    assert!(
        copies("int i, a[3] = {}; vector<int> v[3]; for (i = 0; i < n; i++) a[i]++;").is_empty()
    );
    assert_eq!(copies("int a[3]; a[0]++;").len(), 1);
    assert_eq!(copies("int *a = new int[3]; a[0]++;").len(), 1);
    let [junk, zero] = &copies("int odd; if (n % 2) odd = 1; return odd;")[..] else { panic!() };
    assert!(junk.contains("int odd = -16843010;") && zero.contains("int odd = 0;"));
}

#[test]
fn no_edit_only_shifts_both_sides_of_a_test_of_reals() {
    let text = "a, b = map(int, input().split())\nx = 1 / a\ny = 1 / b\nprint(x == y)\n";
    let edits = edited(Python, text, ["1 1", "True", "False"]);
    assert!(edits.iter().any(|it| it.contains("1 / a + 1")));
    assert!(
        !edits.iter().any(|it| it.contains("1 / a + 1\ny = 1 / b + 1") || it.contains("x + 1 =="))
    );
    assert_proposed(Python, "a, b = map(float, input().split())\nprint(a <= b«¦ + 1e-9»)\n");
}
