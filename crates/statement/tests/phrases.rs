//! Each test is a few phrases, and the spec that they give.

use sharkfuzz_statement::{Doubt, Input, Statement};

fn read(input: &str, samples: &[&str]) -> Statement {
    Statement::read(
        &format!("## Input\n\n{}\n\n## Output\n\n…", input.replace('\n', "\n\n")),
        samples,
    )
    .unwrap()
}

/// The spec on one line.
fn spec(statement: &Statement) -> String {
    let Input::Spec(text) = &statement.input else { panic!("{statement:?}") };
    text.lines()
        .map(str::trim)
        .collect::<Vec<_>>()
        .join("; ")
        .replace("{; ", "{ ")
        .replace("; }", " }")
}

#[track_caller]
fn understands(input: &str, sample: &str, expected: &str) {
    let statement = read(input, &[sample]);
    assert_eq!((spec(&statement).as_str(), &statement.doubts[..]), (expected, &[][..]));
}

#[track_caller]
fn understands_picture(picture: &str, constraints: &str, sample: &str, expected: &str) {
    let picture: Vec<_> = picture.lines().map(|line| format!("${line}$")).collect();
    understands(
        &format!("{}\n## Constraints\n{constraints}", picture.join("\n")),
        sample,
        expected,
    );
}

#[test]
fn a_chain_bounds_whichever_value_comes_first() {
    understands_picture("K N", r"$1 \le K < N \le 2 \times 10^5$", "1 2", "K:1..2e5-1 N:K+1..2e5");
    understands_picture("N K", r"$1 \le K < N \le 2 \times 10^5$", "2 1", "N:2..2e5 K:1..N-1");
    understands_picture("H W", "$1 ≤ H, W$\n$HW ≤ 900$", "2 3", "H:1..900 W:1..900/H");
    understands_picture("X", r"$|X| < 2^{31}$", "-4", "X:-2147483647..2^31-1");
    understands_picture("N K", "$2 ≤ N ≤ 9$\n$N/2 ≤ K ≤ N$", "3 2", "N:2..9 K:(N+1)/2..N");
}

#[test]
fn pictures_give_lists_rows_and_grids() {
    understands_picture(
        "N\nA_1 A_2 \\ldots A_N",
        "$1 ≤ N ≤ 50$\n$0 ≤ A_1 < A_2 < \\dots < A_N ≤ 99$",
        "2\n3 7",
        "N:1..50; A[N]:0..99 sorted distinct",
    );
    understands_picture(
        "N\nX_1 Y_1\n\\vdots\nX_N Y_N",
        "$1 ≤ N ≤ 50$\n$0 ≤ X_i, Y_i ≤ 9$\n$(X_i, Y_i) ≠ (X_j, Y_j)$ if $i ≠ j$.",
        "2\n3 7\n3 8",
        "N:1..50; repeat N { X:0..9 Y:0..9 }; require distinct(X, Y)",
    );
    understands_picture(
        "H W\nC_{1,1} \\ldots C_{1,W}\n\\vdots\nC_{H,1} \\ldots C_{H,W}",
        "$1 ≤ H, W ≤ 9$\n$C_{i,j}$ is `.`, `#` or `S`.\nThere is exactly one `S`.",
        "2 3\n.#S\n...",
        r##"H:1..9 W:1..9; C[H][W]:chars("#.S"); require count(C, "S") == 1"##,
    );
    understands_picture(
        "N\nP_2 \\ldots P_N",
        "$2 ≤ N ≤ 9$\n$1 ≤ P_i < i$",
        "3\n1 2",
        "N:2..9; repeat N-1 as i inline { P:1..i }",
    );
}

#[test]
fn trees_and_graphs_are_built_as_such() {
    understands_picture(
        "N\nU_1 V_1\n\\vdots\nU_{N-1} V_{N-1}",
        "$2 ≤ N ≤ 99$\n$1 ≤ U_i, V_i ≤ N$\nThe given graph is a tree.",
        "3\n1 2\n3 2",
        "N:2..99; tree N",
    );
    understands_picture(
        "N M\nU_1 V_1 W_1\n\\vdots\nU_M V_M W_M",
        "$2 ≤ N ≤ 99$\n$1 ≤ M ≤ 200$\n$1 ≤ U_i < V_i ≤ N$\n$1 ≤ W_i ≤ 5$\nThe graph is simple and connected.",
        "3 2\n1 2 5\n2 3 1",
        "N:2..99 M:1..200; graph N M simple connected ordered { W:1..5 }",
    );
}

#[test]
fn queries_have_kinds() {
    understands(
        "$N$ $Q$\n$\\text{query}_1$\n$\\vdots$\n$\\text{query}_Q$\nEach query is in one of the following formats:\n\
         $1$ $x$\n$2$ $l$ $r$\n## Constraints\n$1 ≤ N, Q ≤ 9$\n$1 ≤ x ≤ 5$\n$1 ≤ l ≤ r ≤ N$",
        "3 2\n1 5\n2 1 3",
        "N:1..9 Q:1..9; repeat Q { either { 1 x:1..5 }; or { 2 l:1..N r:l..N } }",
    );
}

#[test]
fn english_prose_gives_cases_and_their_totals() {
    understands(
        "The first line contains the number of test cases $t$ ($1 ≤ t ≤ 100$).\n\
         The first line of each test case contains an even integer $n$ ($2 ≤ n ≤ 500$), the size of array $a$.\n\
         The second line contains $n$ distinct integers $a_1, a_2, …, a_n$ ($|a_i| ≤ 1000$) — the heights.\n\
         It is guaranteed that the sum of $n$ values over all test cases doesn't exceed $2000$.",
        "1\n2\n-1 4",
        "t:1..100; repeat t { n:2..500; require n%2 == 0; a[n]:-1000..1000 distinct }; require sum(n) <= 2000",
    );
}

#[test]
fn english_prose_gives_words() {
    understands(
        "The only line contains a non-empty string $s$ consisting of at most $80$ lowercase English letters.",
        "kelp",
        r#"s[1..80]:chars("a-z")"#,
    );
    understands(
        "The first line contains $n$ ($1 ≤ n ≤ 20$). Each of the next $n$ lines contains a binary string of length $n$.",
        "2\n01\n11",
        r#"n:1..20; s[n][n]:chars("01")"#,
    );
}

#[test]
fn a_length_with_a_name_and_a_comma_among_letters_are_written_clearly() {
    understands_picture(
        "S T",
        "$1 ≤ |T| ≤ |S| ≤ 9$\nS and T are strings consisting of `+`, `,` and `.`.",
        "+, .",
        r#"S[1..9]:chars(",+.") T[1 to len(S)]:chars(",+.")"#,
    );
}

#[test]
fn a_formula_outweighs_the_word_positive() {
    understands(
        "The only line contains two positive integers $a$ and $b$ ($0 ≤ a ≤ 9$, $b ≤ 9$).",
        "1 2",
        "a:0..9 b:1..9",
    );
}

#[test]
fn a_phrase_holds_for_each_name_of_a_series() {
    understands(
        "The only line contains $x$, $y$, and $z$ — the marks ($1 ≤ x, y, z ≤ 9$). $x$, $y$, and $z$ are distinct.",
        "1 2 3",
        "x:1..9 y:1..9 z:1..9; require x != y; require x != z; require y != z",
    );
}

#[test]
fn korean_prose_gives_bounds_in_words() {
    understands(
        "첫째 줄에 조개의 수 N과 바구니의 수 K가 주어진다. N은 10만 이하의 자연수이고, K는 2보다 크거나 같고, N보다 작거나 같다.\n\
         둘째 줄에 N개의 정수가 주어진다. 이 값은 절댓값이 1,000을 넘지 않는다.",
        "3 2\n5 -1 7",
        "N:2..1e5 K:2..N; a[N]:-1000..1000",
    );
    understands(
        "첫째 줄에 문자열 S의 길이 N이 주어진다. (1 ≤ N ≤ 100)\n둘째 줄에 알파벳 대문자로만 이루어진 길이 N의 문자열 S가 주어진다.",
        "3\nEEL",
        r#"N:1..100; S[N]:chars("A-Z")"#,
    );
}

#[test]
fn a_sentence_that_is_not_understood_is_quoted() {
    let promise = "It is guaranteed that the boats can be moored.";
    let statement = read(&format!("The only line contains $n$ ($1 ≤ n ≤ 9$). {promise}"), &["3"]);
    assert_eq!(spec(&statement), "n:1..9");
    assert_eq!(statement.doubts, [Doubt::Sentence(promise.into())]);
}

#[test]
fn what_a_spec_says_only_in_part_is_a_doubt() {
    let lists = "The first line contains 2 integers $a_1, …, a_2$ ($1 ≤ a_i ≤ 9$). \
        The second line contains 2 integers $b_1, …, b_2$ ($1 ≤ b_i ≤ 9$).";
    let pair = "The only line contains $a$ and $b$ ($1 ≤ a, b ≤ 9$).";
    for (layout, sentence, sample) in [
        (lists, "All a_i and b_i are distinct.", "1 2\n3 4"),
        (pair, "It is guaranteed that max(a/b, b/a) ≤ 2.", "2 3"),
        (pair, "The two buoys lie in a \"V\".", "2 3"),
    ] {
        let statement = read(&format!("{layout} {sentence}"), &[sample]);
        assert_eq!(statement.doubts, [Doubt::Sentence(sentence.into())]);
    }
}

#[test]
fn one_bound_holds_for_two_totals_and_i_may_be_a_value() {
    understands(
        "The first line contains $t$ ($1 ≤ t ≤ 9$). Each test case contains two integers $i$ and $m$ ($1 ≤ i, m ≤ 9$). \
         It is guaranteed that the sum of $i$ and the sum of $m$ over all test cases do not exceed $20$.",
        "2\n1 2\n3 4",
        "t:1..9; repeat t { i:1..9 m:1..9 }; require sum(i) <= 20; require sum(m) <= 20",
    );
}

#[test]
fn a_block_that_may_be_empty_asks_nothing_of_its_size() {
    understands_picture(
        "N M\nX_1\n\\vdots\nX_M",
        "$0 ≤ M < N ≤ 9$\n$1 ≤ X_i < N$",
        "3 1\n2",
        "N:1..9 M:0..N-1; repeat M { X:1..N-1 }",
    );
}

#[test]
fn a_missing_bound_stays_near_the_samples_and_is_marked() {
    let statement =
        read("The only line contains two integers $n$ and $k$ ($1 ≤ n ≤ 9$).", &["3 40"]);
    assert_eq!(spec(&statement), "n:1..9 k:1..40  # guessed: k");
    assert_eq!(statement.doubts, [Doubt::Guess("k:1..40".into())]);
}

#[test]
fn a_bound_that_a_sample_breaks_is_dropped_and_reported() {
    let sentence = "The only line contains n (1 ≤ n ≤ 9).";
    let statement = read(sentence, &["12"]);
    assert_eq!(spec(&statement), "n:1..12  # guessed: n");
    assert_eq!(statement.doubts[0], Doubt::Sentence(sentence.into()));
}

#[test]
fn an_end_mark_repeats_the_case_a_guessed_number_of_times() {
    let statement = read(
        "각 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9) 입력의 마지막 줄에는 0 0이 주어진다.",
        &["1 2\n3 4\n0 0"],
    );
    assert_eq!(
        spec(&statement),
        r#"repeat 1..10 until "0 0" {  # guessed: how many times; A:1..9 B:1..9 }"#
    );
}

#[test]
fn the_end_of_the_file_is_no_end_mark() {
    let text = "Each test case contains $a$ ($1 ≤ a ≤ 9$). The input is terminated by end of file.";
    assert!(spec(&read(text, &["1\n2\n3"])).starts_with("repeat 1..10 {"));
}

#[test]
fn a_layout_that_is_not_found_gives_its_start() {
    let statement = read(
        "The first line contains $n$ ($1 ≤ n ≤ 9$). A drawing of the reef comes last.",
        &["2\n~~ ~\n~"],
    );
    assert_eq!(statement.input, Input::Partial("n:1..9\n".into()));
}

#[test]
fn korean_rows_and_their_rules() {
    for (input, sample, expected) in [
        (
            "첫째 줄과 둘째 줄에 두 문자열이 주어진다. 문자열은 최대 9개의 알파벳 소문자이다.",
            "eel\nkelp",
            r#"s[2][1..9]:chars("a-z")"#,
        ),
        (
            "첫째 줄에 N이 주어진다.다음 N개의 줄에 갯벌이 주어진다. 각 줄은 2N개의 정수로 이루어져 있다. \
             (1 ≤ N ≤ 9, 0 ≤ 물의 깊이 ≤ 5)",
            "1\n0 5",
            "N:1..9; a[N][2*N]:0..5",
        ),
        (
            "첫째 줄에 A가 주어진다. A는 -9 이상 9 이하이며, 0이 아니다.",
            "4",
            "A:-9..9; require A != 0",
        ),
        ("첫째 줄에 N(2 ≤ N ≤ 20)이 주어진다. N은 2의 거듭제곱이다.", "4", "N:2|4|8|16"),
        ("첫째 줄에 P가 주어진다. (3 ≤ P ≤ 12, P는 소수)", "5", "P:3..12 prime"),
        ("첫째 줄에 X가 주어진다. X는 3자리 이하의 자연수이다.", "5", "X:1..999"),
    ] {
        understands(input, sample, expected);
    }
}

#[test]
fn english_rows_and_their_rules() {
    for (input, sample, expected) in [
        (
            "The input data contains many tests. The first line contains $t$ ($1 ≤ t ≤ 9$). \
             The following lines contain the description of each test case.\n\
             The first line of each test case contains a word $s$ of at most 8 lowercase letters.",
            "2\neel\nkelp",
            r#"t:1..9; s[t][1..8]:chars("a-z")"#,
        ),
        (
            "The first line contains $n$ ($2 ≤ n ≤ 9$). The second line contains two distinct integers. \
             All numbers are between 1 and $n$.",
            "3\n1 2",
            "n:2..9; x:1..n y:1..n; require x != y",
        ),
        (
            "The only line contains $d$ ($d = -1$ or $1$) and $n$ ($0 ≤ n < 10^{30}$).",
            "1 0",
            r#"d:-1|1 n[1..30]:chars("0-9"); require n[1] != "0" or len(n) == 1"#,
        ),
    ] {
        understands(input, sample, expected);
    }
}

#[test]
fn the_forms_of_a_query_may_be_in_the_story_or_in_conditions() {
    let story = "## 문제\n\nfill X: 물을 붓는다. (1 ≤ X ≤ 5)\n\ndrain: 물을 뺀다.\n\n## 입력\n\n\
        첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 명령이 주어진다.";
    assert_eq!(
        spec(&Statement::read(story, &["2\nfill 3\ndrain"]).unwrap()),
        r#"N:1..9; repeat N { either { "fill" X:1..5 }; or { "drain" } }"#
    );
    let conditions = "The first line contains $q$ ($1 ≤ q ≤ 9$). Each of the next $q$ lines begins with $t$.\n\
        If $t = 1$, it is followed by integers $l$ and $r$ ($1 ≤ l ≤ r ≤ 5$).\n\
        If $t = 2$, it is followed by an integer $x$ ($1 ≤ x ≤ 7$).\n\
        There is at least one query of the second type.";
    assert_eq!(
        spec(&read(conditions, &["2\n1 2 3\n2 4"])),
        "q:1..9; repeat q { either { 1 l:1..5 r:l..5 }; or { kind2:2 x:1..7 } }; require count(kind2, 2) >= 1"
    );
}

#[test]
fn a_guess_keeps_what_the_samples_show() {
    let rows = "The first line contains $n$ ($3 ≤ n ≤ 9$). Each of the next $n$ lines contains";
    for (row, sample, expected) in [
        ("an integer $x$", "3\n5\n8\n6", "repeat n { x:5..8 }"),
        ("a word $s$", "4\nebb\nflow\nebb\nebb", r#"repeat n { s:"ebb"|"flow" }"#),
        (
            "a time $s$",
            "3\n07:30\n23:59\n00:00",
            r#"repeat n { s:0..23 width(2) ~ ":" ~ _:0..59 width(2) }"#,
        ),
        (
            "$n$ integers $d_{i,j}$ ($0 ≤ d_{i,j} ≤ 5$)",
            "3\n0 1 2\n1 0 3\n2 3 0",
            "d[n][n]:0..5 symmetric diagonal(0)",
        ),
        ("the two ends of a road", "3\n1 2\n2 3\n3 1", "graph n n simple"),
        (
            "a date $s$",
            "3\n2024-01\n2031-11\n2025-07",
            r#"repeat n { s:2024..2031 ~ "-" ~ _:1..11 width(2) }"#,
        ),
    ] {
        let statement = read(&format!("{rows} {row}."), &[sample]);
        assert!(spec(&statement).starts_with(&format!("n:3..9; {expected}")), "{statement:?}");
        assert!(statement.doubts.iter().any(|it| matches!(it, Doubt::Guess(_))), "{statement:?}");
    }
}

#[test]
fn a_rule_beside_a_layout_or_a_graph_is_kept_or_quoted() {
    let pair = "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9, N과 M이 모두 1인 경우는 없다)";
    assert_eq!(read(pair, &["2 3"]).doubts, [Doubt::Sentence(pair.into())]);
    let edges = "The first line contains $n$ ($2 ≤ n ≤ 9$). The next $n-1$ lines contain the edges \
        $u$, $v$ and $w$ of a tree ($1 ≤ u, v, w ≤ n$).";
    let rule = "It is guaranteed that u ≠ w.";
    let statement = read(&format!("{edges} {rule}"), &["2\n1 2 2"]);
    // A spec can say either that it is a tree or the rule, and not both.
    assert!(matches!(statement.doubts[..], [Doubt::Sentence(_)]), "{statement:?}");
    understands_picture(
        "S",
        "$2 ≤ |S| ≤ 9$\nS consists of `a` and `b`.\nS contains all of `a` and `b`.",
        "ab",
        r#"S[2..9]:chars("ab"); require 1 <= count(S, "a"); require 1 <= count(S, "b")"#,
    );
}

const LIST: &str = "The first line contains $n$ ($2 ≤ n ≤ 9$). \
    The second line contains $n$ integers $a_1, …, a_n$ ($1 ≤ a_i ≤ 99$).";

#[test]
fn neighbours_that_differ_are_not_all_distinct() {
    for rule in ["Adjacent elements are distinct.", "It is guaranteed that $a_i ≠ a_{i+1}$."] {
        let expected = "n:2..9; a[n]:1..99; require a[i] != a[i+1]";
        understands(&format!("{LIST} {rule}"), "3\n1 5 2", expected);
    }
    let ends = "The first and the last elements are different.";
    let statement = read(&format!("{LIST} {ends}"), &["3\n1 5 2"]);
    assert_eq!(spec(&statement), "n:2..9; a[n]:1..99");
    assert_eq!(statement.doubts, [Doubt::Sentence(ends.into())]);
    understands_picture(
        "N\nX_1\n\\vdots\nX_N",
        "$2 ≤ N ≤ 9$\n$1 ≤ X_i ≤ 5$\n$X_i ≠ X_{i+1}$",
        "3\n1\n2\n1",
        "N:2..9; repeat N { X:1..5; require X != prev(X) }",
    );
}

#[test]
fn a_rule_between_the_rows_of_a_grid_is_quoted() {
    let grid = "The first line contains $n$ ($2 ≤ n ≤ 9$). \
        Each of the next $n$ lines contains $n$ integers $a_{i,j}$ ($1 ≤ a_{i,j} ≤ 99$).";
    let statement =
        read(&format!("{grid} It is guaranteed that $a_{{i,j}} ≠ a_{{i+1,j}}$."), &["2\n1 2\n3 4"]);
    assert_eq!(spec(&statement), "n:2..9; a[n][n]:1..99");
    assert!(matches!(statement.doubts[..], [Doubt::Sentence(_)]), "{statement:?}");
}

#[test]
fn primes_are_not_listed() {
    understands("The only line contains a prime $p$ ($2 ≤ p ≤ 10^9$).", "7", "p:2..1e9 prime");
    let primes = LIST.replace("integers", "prime numbers");
    understands(&primes, "2\n2 7", "n:2..9; a[n]:1..99 prime");
}

#[test]
fn parents_form_a_tree() {
    understands(
        "The first line contains $n$ ($2 ≤ n ≤ 9$). The second line contains $n-1$ integers \
         $p_2, …, p_n$ ($1 ≤ p_i ≤ n$), where $p_i$ is the parent of vertex $i$.",
        "3\n3 1",
        "n:2..9; p[n-1]:1..n parents",
    );
}

#[test]
fn corners_go_round_as_the_statement_says() {
    let corners = |order: &str, sample| {
        let points = "The first line contains $n$ ($3 ≤ n ≤ 9$). Each of the next $n$ lines contains \
            two integers $x_i$ and $y_i$ ($0 ≤ x_i, y_i ≤ 99$) — the vertices of a convex polygon";
        read(&format!("{points}{order}."), &[sample])
    };
    let (left, right) = ("3\n0 0\n1 0\n0 1", "3\n0 0\n0 1\n1 0");
    for (order, sample, rule) in [
        (" in counterclockwise order", left, "convex(x, y)"),
        (" in the order of traversal", left, "convex(x, y) or convex(y, x)"),
        (" in clockwise order", right, "convex(y, x)"),
        (" in clockwise or counter-clockwise order", left, "convex(x, y) or convex(y, x)"),
    ] {
        let expected = format!("n:3..9; repeat n {{ x:0..99 y:0..99 }}; require {rule}");
        assert_eq!(spec(&corners(order, sample)), expected);
    }
    assert!(matches!(corners("", left).doubts[..], [Doubt::Sentence(_)]));
}

#[test]
fn a_promise_in_another_section_is_quoted() {
    let doubts = |story: &str, input: &str, output: &str| {
        let text = format!("{story}\n\n## Input\n\n{input}\n\n## Output\n\n{output}");
        Statement::read(&text, &["3\n1 2 5"]).unwrap().doubts
    };
    let quoted = |sentence: &str| [Doubt::Sentence(sentence.into())];
    for story in [
        "There are n buoys with pairwise distinct heights.",
        "No two buoys are at the same place.",
        "You are given a sorted array of depths.",
        "There are n rowers, where n is odd.",
    ] {
        assert_eq!(doubts(story, LIST, "")[..1], quoted(story));
    }
    let promise = "It is guaranteed that some value is even.";
    assert_eq!(doubts("", LIST, &format!("Print it. {promise}")), quoted(promise));
    assert_eq!(doubts("", LIST, &format!("Print it.\n\n## Note\n\n{promise}")), quoted(promise));
    let korean =
        "첫째 줄에 N(2 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수 A_i(1 ≤ A_i ≤ 9)가 주어진다.";
    let (story, promise) = ("높이가 서로 다른 부표가 있다.", "답이 20 이하인 경우만 주어진다.");
    assert_eq!(doubts(story, korean, promise)[..2], [quoted(story), quoted(promise)].concat());

    assert_eq!(doubts("Given an array, count its distinct values.", LIST, "Print it."), []);
    let distinct = LIST.replace("integers", "distinct integers");
    assert_eq!(doubts("There are n buoys with distinct heights.", &distinct, ""), []);
}

#[test]
fn numbers_are_read_as_people_write_them() {
    for (bound, expected) in [("5 million", "5e6"), ("2.5·10^5", "250000")] {
        let input = format!("The only line contains n (1 ≤ n ≤ {bound}).");
        understands(&input, "3", &format!("n:1..{expected}"));
    }
    for (bound, expected) in
        [("10만", "1e5"), ("2천", "2000"), ("3만 5천", "35000"), ("1억 5천만", "150000000")]
    {
        let input = format!("첫째 줄에 N이 주어진다. (1 ≤ N ≤ {bound})");
        understands(&input, "3", &format!("N:1..{expected}"));
    }
}

#[test]
fn a_denial_and_an_open_end_are_kept() {
    let pair = "a:1..9 b:1..9; require gcd(a, b) == 1";
    for (input, sample, expected) in [
        ("The only line contains n, strictly between 1 and 9.", "3", "n:2..8"),
        ("The only line contains n, between 1 and 9, exclusive.", "3", "n:2..8"),
        (
            "The only line contains n (1 ≤ n ≤ 9), not divisible by 4.",
            "3",
            "n:1..9; require n%4 != 0",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) N은 4의 배수가 아니다.",
            "3",
            "N:1..9; require N%4 != 0",
        ),
        ("The only line contains two coprime integers a and b (1 ≤ a, b ≤ 9).", "2 3", pair),
        ("첫째 줄에 서로소인 두 자연수 a, b가 주어진다. (1 ≤ a, b ≤ 9)", "2 3", pair),
    ] {
        understands(input, sample, expected);
    }
}

#[test]
fn a_word_that_narrows_a_line_s_values_is_quoted() {
    for sentence in [
        "The only line contains a perfect square n (1 ≤ n ≤ 9).",
        "The only line contains a composite number n (1 ≤ n ≤ 9).",
        "The only line contains n (1 ≤ n ≤ 9), which divides the year.",
        "첫째 줄에 팰린드롬인 수 n(1 ≤ n ≤ 9)이 주어진다.",
        "입력은 한 줄로 구성되며 항상 운이 좋은 수 n(1 ≤ n ≤ 9)이 주어진다.",
    ] {
        let statement = read(sentence, &["4"]);
        assert_eq!(spec(&statement), "n:1..9");
        assert_eq!(statement.doubts, [Doubt::Sentence(sentence.into())]);
    }
}

#[test]
fn a_story_does_not_narrow_an_absolute_bound() {
    let text = "The reef is where 1 ≤ x.\n\n## Input\n\nThe only line contains x (|x| ≤ 9).";
    assert_eq!(spec(&Statement::read(text, &["4"]).unwrap()), "x:-9..9");
}

const GRID: &str = "$N$\n$S_1$\n$\\vdots$\n$S_N$\n## Constraints\n$2 ≤ N ≤ 9$\n\
    S_i is a string of length N consisting of `o` and `x`.";
const ROWS: &str = "The first line contains $n$ ($2 ≤ n ≤ 9$). \
    Each of the next $n$ lines contains two integers $l_i$ and $r_i$ ($1 ≤ l_i, r_i ≤ 50$).";

#[test]
fn a_place_is_compared_with_the_next_or_with_another_list() {
    understands(
        &format!("{ROWS} It is guaranteed that $r_i < l_{{i+1}}$."),
        "2\n1 2\n4 5",
        "n:2..9; repeat n { l:1..50 r:1..50; require prev(r) < l }",
    );
    understands(
        &format!("{LIST} It is guaranteed that $a_{{i+1}} - a_i ≤ 3$."),
        "2\n1 2",
        "n:2..9; a[n]:1..99; require a[i+1]-a[i] <= 3",
    );
    understands(
        &format!("{LIST} The third line contains $n$ integers $b_i$ ($1 ≤ b_i ≤ 9$, $a_i ≠ b_i$)."),
        "2\n1 2\n2 1",
        "n:2..9; a[n]:1..99; b[n]:1..9; require a[i] != b[i]",
    );
    understands_picture(
        "N\nD_{1,1} \\ldots D_{1,N}\n\\vdots\nD_{N,1} \\ldots D_{N,N}\nR C K",
        "$1 ≤ N, D_{i,j} ≤ 9$\n$1 ≤ R, C ≤ N$\n$1 ≤ K ≤ D_{R,C}$",
        "2\n1 2\n3 4\n2 1 3",
        "N:1..9; D[N][N]:1..9; R:1..N C:1..N K:1..D[R][C]",
    );
}

#[test]
fn a_value_or_a_symbol_may_have_to_come() {
    let kinds = "The first line contains $q$ ($1 ≤ q ≤ 9$). \
        Each of the next $q$ lines contains $t_i$ and $x_i$ ($1 ≤ t_i, x_i ≤ 2$).";
    for rule in ["There is at least one query of type 2.", "There exists $i$ such that $t_i = 2$."]
    {
        let expected = "q:1..9; repeat q { t:1..2 x:1..2 }; require 1 <= count(t, 2)";
        understands(&format!("{kinds} {rule}"), "2\n1 2\n2 1", expected);
    }
    understands_picture(
        "S",
        "$2 ≤ |S| ≤ 9$\nS consists of `o` and `x`.\nS contains exactly two `x`.",
        "oxx",
        r#"S[2..9]:chars("ox"); require count(S, "x") == 2"#,
    );
    understands(
        &format!("{LIST} Each integer from 1 to $n$ appears exactly once."),
        "2\n2 1",
        "n:2..9; a[n]:1..n distinct",
    );
}

/// The rules that follow from a sentence, which is still quoted.
#[track_caller]
fn rules_from(layout: &str, sentence: &str, samples: &[&str]) -> String {
    let statement = read(&format!("{layout}\n{sentence}"), samples);
    assert!(statement.doubts.contains(&Doubt::Sentence(sentence.into())), "{statement:?}");
    spec(&statement).split("; require ").skip(1).collect::<Vec<_>>().join(" and ")
}

#[test]
fn the_samples_show_what_a_promise_about_symbols_means() {
    let grid = "The first line contains $n$ and $m$ ($3 ≤ n, m ≤ 9$). \
        Each of the next $n$ lines contains $m$ characters `#`, `.` or `S`.";
    let (walled, open) = ("3 4\n####\n#S.#\n####", "3 3\n.#S\n#..\n.#.");
    let corners = "It is guaranteed that the upper left and lower right cells are water.";
    assert_eq!(rules_from(grid, corners, &[open]), r#"s[1][1] == "." and s[n][m] == ".""#);
    assert_eq!(rules_from(grid, corners, &[open, walled]), "");
    assert_eq!(
        rules_from(grid, "The border is all rock.", &[walled]),
        r##"s[1][i] == "#" and s[n][i] == "#" and s[i][1] == "#" and s[i][m] == "#""##
    );
    assert_eq!(
        rules_from(grid, "There is exactly one diver.", &[open, walled]),
        r#"count(s, "S") == 1"#
    );
    // Which of the other two it is not, the samples cannot show.
    assert_eq!(rules_from(grid, "It is guaranteed that the first cell is not rock.", &[open]), "");

    let korean =
        "첫째 줄에 N(2 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수 A_i(1 ≤ A_i ≤ 2)가 주어진다.";
    let each = rules_from(korean, "각 조개는 한 번 이상 나온다.", &["3\n1 2 2"]);
    assert_eq!(each, "1 <= count(A, 1) and 1 <= count(A, 2)");
    assert_eq!(rules_from(LIST, "Not all depths are equal.", &["2\n1 2"]), "min(a) != max(a)");
    let points =
        "The only line contains $x_1$, $y_1$, $x_2$, $y_2$, $x_3$ and $y_3$ ($0 ≤ x_i, y_i ≤ 9$).";
    let triangle = rules_from(points, "The buoys are not collinear.", &["0 0 1 0 0 1"]);
    assert_eq!(triangle, "(x2-x1)*(y3-y1) != (x3-x1)*(y2-y1)");
}

#[test]
fn what_differs_between_rows_is_the_value_that_is_spoken_of() {
    let shells = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. \
        다음 N개의 줄에 조개의 무게 W와 가격 P가 주어진다. (1 ≤ W, P ≤ 9) 모든 조개의 가격은 서로 다르다.";
    assert!(spec(&read(shells, &["2\n1 2\n3 4"])).ends_with("require distinct(P)"));
    let links =
        format!("{ROWS} It is guaranteed that $l_i ≠ r_i$. Each pair is listed at most once.");
    let links = spec(&read(&links.replace("≤ 50", "≤ n"), &["3\n1 2\n2 3\n1 3"]));
    assert!(links.ends_with("graph n n simple"), "{links}");
    understands(
        "The first line contains $n$ ($1 ≤ n ≤ 9$). The second line contains $n$ distinct words \
         $w_1, …, w_n$ ($1 ≤ |w_i| ≤ 5$) of lowercase letters.",
        "2\nkelp cod",
        r#"n:1..9; repeat n inline { w[1..5]:chars("a-z") }; require distinct(w)"#,
    );
}

#[test]
fn a_list_s_length_may_be_on_its_line_or_nowhere() {
    understands(
        "The first line contains $n$ ($1 ≤ n ≤ 9$). Each of the next $n$ lines starts with an integer \
         $k_i$ ($1 ≤ k_i ≤ 5$). Then follow $k_i$ integers from 1 to 7. \
         The total number of pearls does not exceed 20.",
        "2\n1 7\n2 3 4",
        "n:1..9; repeat n { k:1..5 a[k]:1..7 }; require sum(k) <= 20",
    );
    let open = "첫째 줄에 N(1 ≤ N ≤ 9)개의 정수가 주어진다. 각 수는 1 이상 7 이하이다.";
    assert!(spec(&read(open, &["1 7 3", "2"])).starts_with("a[1..9]:1..7"));
}

#[test]
fn digits_and_letters_are_no_more_than_is_said() {
    understands_picture(
        "N\nA_{1,1}A_{1,2} \\ldots A_{1,N}\n\\vdots\nA_{N,1}A_{N,2} \\ldots A_{N,N}",
        "$1 ≤ N ≤ 9$\n$1 ≤ A_{i,j} ≤ 5$",
        "2\n12\n21",
        r#"N:1..9; A[N][N]:chars("1-5")"#,
    );
    for (input, sample, expected) in [
        (
            "첫째 줄에 8진수가 주어진다. 수의 길이는 30을 넘지 않는다.",
            "17",
            r#"s[1..30]:chars("0-7"); require s[1] != "0""#,
        ),
        (
            "The only line contains a string of at most 9 uppercase letters. Each is `N`, `E` or `W`.",
            "NEW",
            r#"s[1..9]:chars("ENW")"#,
        ),
        ("파도의 높이 $\\lambda$가 정수로 주어진다.\n$(3 ≤ \\lambda ≤ 7)$", "5", "lambda:3..7"),
    ] {
        understands(input, sample, expected);
    }
}

#[test]
fn what_holds_for_some_values_is_not_taken_for_all() {
    let english = LIST.replace("($1 ≤ a_i", "($-9 ≤ a_i");
    let korean =
        "첫째 줄에 n(2 ≤ n ≤ 9)이 주어진다. 둘째 줄에 n개의 정수 a_i(-9 ≤ a_i ≤ 99)가 주어진다.";
    let read = |layout: &str, sentence| read(&format!("{layout}\n{sentence}"), &["2\n2 4"]);
    for (layout, sentence) in [
        (&*english, "It is guaranteed that some value is positive."),
        (&english, "It is guaranteed that the first number is even."),
        (&english, "It is guaranteed that n is even or a_1 is even."),
        (&english, "It is guaranteed that all numbers are positive."),
        (&english, "Numbers on even positions are positive."),
        (&english, "The sum of the numbers is 6."),
        (korean, "첫 번째 수는 짝수이다."),
        (korean, "수 중 하나는 양수이다."),
        (korean, "조개를 두 바구니에 나눌 수 있다."),
    ] {
        let statement = read(layout, sentence);
        assert!(spec(&statement).ends_with("a[n]:-9..99"), "{statement:?}");
        assert_eq!(statement.doubts, [Doubt::Sentence(sentence.into())]);
    }
    let total = read(&english, "It is guaranteed that the sum of a_i is positive.");
    assert_eq!(spec(&total), "n:2..9; a[n]:-9..99; require 0 < sum(a)");
}

#[test]
fn a_simple_connected_graph_is_both() {
    understands_picture(
        "N M\nU_1 V_1\n\\vdots\nU_M V_M",
        "$2 ≤ N, M ≤ 9$\n$1 ≤ U_i, V_i ≤ N$\nThe input is a simple connected undirected graph.",
        "3 2\n1 2\n2 3",
        "N:2..9 M:2..9; graph N M simple connected",
    );
    let rule = "The non-directed graph is simple.";
    let statement = read(&format!("{} {rule}", ROWS.replace("≤ 50", "≤ n")), &["3\n1 2\n2 3\n1 3"]);
    assert_eq!(spec(&statement), "n:2..9; graph n n simple");
}

#[test]
fn a_rule_for_only_a_part_of_the_input_is_quoted() {
    let word = "The only line contains a string s (1 ≤ |s| ≤ 9).";
    for (layout, sentence, sample) in [
        (LIST, "It is guaranteed that a_{2i} < a_{2i+1}.", "3\n1 2 3"),
        (ROWS, "It is guaranteed that l_i ≠ r_j.", "2\n1 2\n3 4"),
        (GRID, "S_i contains at least one `x`.", "2\nxo\nox"),
        (ROWS, "l_i < 5 ⇒ r_j < 5", "2\n1 2\n3 4"),
        (word, "It consists of the first 5 lowercase letters.", "cab"),
    ] {
        let statement = read(&format!("{layout}\n{sentence}"), &[sample]);
        assert_eq!(statement.doubts, [Doubt::Sentence(sentence.into())]);
    }
    let crossing = "The only line contains x (-9 ≤ x ≤ 9), where at least two currents meet.";
    assert_eq!(spec(&read(crossing, &["3"])), "x:-9..9");
    let story = "Each pair of buoys is tied by at most one rope.";
    let statement = Statement::read(&format!("{story}\n\n## Input\n\n{ROWS}"), &["2\n1 2\n3 4"]);
    assert_eq!(statement.unwrap().doubts, [Doubt::Sentence(story.into())]);
}

#[test]
fn a_number_may_be_partly_in_words() {
    for (words, most) in [
        ("1.5 million", "1500000"),
        ("two hundred thousand", "2e5"),
        ("five hundred", "500"),
        ("$3$ billion", "3e9"),
    ] {
        let input = format!("The only line contains a positive integer n, at most {words}.");
        understands(&input, "1", &format!("n:1..{most}"));
    }
    for (words, most) in [
        ("1억 5000만", "150000000"),
        ("2만 5000", "25000"),
        ("1.25억", "125000000"),
        ("3천 5백", "3500"),
        ("이십만", "2e5"),
        ("1,000만", "1e7"),
    ] {
        let input = format!("첫째 줄에 {words} 이하의 자연수 N이 주어진다.");
        understands(&input, "1", &format!("N:1..{most}"));
    }
    understands("첫째 줄에 1 ≤ N ≤ 100 만큼의 자연수 N이 주어진다.", "1", "N:1..100");
}

#[test]
fn a_comma_may_part_two_comparisons() {
    let four =
        |rule: &str| format!("The only line contains a, b, c and d (1 ≤ a, b, c, d ≤ 9; {rule}).");
    understands(&four("a < b, c < d"), "1 3 2 4", "a:1..8 b:a+1..9 c:1..8 d:c+1..9");
    let all = "a:1..9 b:1..9 c:1..9 d:1..9; require a != b; require c != d";
    understands(&four("a ≠ b, c ≠ d"), "1 3 2 4", all);
    understands_picture(
        "N\nX_1 Y_1\n\\vdots\nX_N Y_N",
        "$1 ≤ N, X_i, Y_i ≤ 9$\nIf $i ≠ j$, $(X_i, Y_i) ≠ (X_j, Y_j)$.",
        "2\n3 7\n3 8",
        "N:1..9; repeat N { X:1..9 Y:1..9 }; require distinct(X, Y)",
    );
}

#[test]
fn what_only_may_be_so_is_no_rule() {
    let two = "The only line contains a and b (1 ≤ a, b ≤ 9)";
    let korean = "첫째 줄에 a, b가 주어진다. (1 ≤ a, b ≤ 9)";
    for input in [
        format!("{two}, which may not be coprime."),
        format!("{two} — the number of coprime pairs and the height."),
        format!("{two}. They need not be distinct."),
        format!("{korean} a와 b는 서로소가 아닐 수도 있다."),
        format!("{korean} a는 짝수일 수도 있다."),
    ] {
        understands(&input, "2 3", "a:1..9 b:1..9");
    }
    let cross = "Does the box $(x, y)$ have a positive area?\n\n## Input\n\n\
        The only line contains x and y (0 ≤ x, y ≤ 9).";
    assert_eq!(spec(&Statement::read(cross, &["2 3"]).unwrap()), "x:0..9 y:0..9");
    let story = "The positive $y$ axis points north.\n\n## Input\n\n\
        The only line contains x and y (|x|, |y| ≤ 9).";
    assert_eq!(spec(&Statement::read(story, &["2 3"]).unwrap()), "x:-9..9 y:-9..9");
}

#[test]
fn a_bound_for_the_start_of_a_list_is_quoted() {
    let rule = "It is guaranteed that $a_i > 0$ for $1 ≤ i ≤ k$.";
    let input = format!(
        "The first line contains n and k (1 ≤ k ≤ n ≤ 9).\n\
        The second line contains n integers a_i (0 ≤ a_i ≤ 9).\n{rule}"
    );
    let statement = read(&input, &["3 2\n1 2 3"]);
    assert_eq!(spec(&statement), "n:1..9 k:1..n; a[n]:0..9");
    assert_eq!(statement.doubts, [Doubt::Sentence(rule.replace('$', ""))]);
}

#[test]
fn the_kind_of_a_query_may_decide_its_bounds() {
    let expected = "H:1..50 Q:1..9; repeat Q { either { 1 x:1..H }; or { 2 x:0..99 } }";
    for rules in [
        "If $t_i = 1$, then $1 ≤ x_i ≤ H$.\n$0 ≤ x_i ≤ 99$ if $t_i ≠ 1$.",
        "$1 ≤ x_i ≤ H$ for each $i$ such that $t_i = 1$.\n$t_i = 2 ⇒ 0 ≤ x_i ≤ 99$",
    ] {
        let constraints = format!("$1 ≤ H ≤ 50$\n$1 ≤ Q ≤ 9$\n$t_i$ is $1$ or $2$.\n{rules}");
        understands_picture(
            "H Q\nt_1 x_1\n\\vdots\nt_Q x_Q",
            &constraints,
            "3 2\n1 2\n2 2",
            expected,
        );
    }
    understands(
        "$H Q$\n$query_1$\n$\\vdots$\n$query_Q$\nEach query is in one of the following formats:\n\
        $1 x$\n$2 x$\n## Constraints\n$1 ≤ H ≤ 50$\n$1 ≤ Q ≤ 9$\n\
        In a type-1 query, $1 ≤ x ≤ H$.\nFor each query of the second kind, $0 ≤ x ≤ 99$.",
        "3 2\n1 2\n2 2",
        expected,
    );
    understands(
        "첫째 줄에 H와 Q가 주어진다. (1 ≤ H ≤ 50, 1 ≤ Q ≤ 9)\n\
        다음 Q개의 줄에 t와 x가 주어진다. (1 ≤ t ≤ 2)\n\
        t = 1인 경우 1 ≤ x ≤ H이다.\n2번 쿼리의 경우 0 ≤ x ≤ 99이다.",
        "3 2\n1 2\n2 2",
        expected,
    );
}

#[test]
fn rules_of_a_list() {
    for (rule, expected) in [
        ("A contains at least one odd number.", "; require 1 <= count(A%2 != 0)"),
        ("There is an $i$ such that $A_i ≥ 1$.", "; require 1 <= count(A >= 1)"),
        ("$A_i ≤ 0$ for some $1 ≤ i ≤ N$.", "; require 1 <= count(A <= 0)"),
        ("$A_1 + … + A_N ≤ N (N-1)$", "; require sum(A) <= N*(N-1)"),
    ] {
        understands_picture(
            "N\nA_1 A_2 .. A_N",
            &format!("$2 ≤ N ≤ 9$\n$0 ≤ A_i ≤ 99$\n{rule}"),
            "2\n0 1",
            &format!("N:2..9; A[N]:0..99{expected}"),
        );
    }
    for (rule, expected) in [
        ("$A_i ≠ B_j$", "not (B[i] in A)"),
        ("The sums of $A$ and $B$ are equal.", "sum(A) == sum(B)"),
    ] {
        understands_picture(
            "N\nA_1 … A_N\nB_1 … B_N",
            &format!("$2 ≤ N ≤ 9$\n$0 ≤ A_i, B_i ≤ 99$\n{rule}"),
            "2\n1 4\n2 3",
            &format!("N:2..9; A[N]:0..99; B[N]:0..99; require {expected}"),
        );
    }
    let blank = "$2 ≤ N ≤ 9$\n$A_i$ is between $1$ and $N$ (inclusive) or $-1$.";
    understands_picture("N\nA_1 … A_N", blank, "2\n-1 2", "N:2..9; A[N]:1..N|-1");
}

#[test]
fn rules_of_a_word() {
    let binary = "S is a string of length between 1 and 9 consisting of 0's and 1's.";
    for (rule, expected) in [
        ("The first character of $S$ is not `0`.", r#"S[1] != "0""#),
        ("The last character of $S$ is `0`.", r#"S[len(S)] == "0""#),
        ("$S_0 =$ `1`", r#"S[1] == "1""#),
        ("S contains an even number of `1`.", r#"count(S, "1")%2 == 0"#),
        ("S has at most 3 `1`.", r#"count(S, "1") <= 3"#),
        ("S is an odd-length string.", "len(S)%2 == 1"),
    ] {
        let expected = format!(r#"S[1..9]:chars("01"); require {expected}"#);
        understands_picture("S", &format!("{binary}\n{rule}"), "110", &expected);
    }
    understands_picture(
        "S",
        "S is a permutation of `wasp`.",
        "paws",
        r#"S[4]:chars("apsw") distinct"#,
    );
    let moves = "$1 ≤ |S| ≤ 9$\nEach character of S is one of `LRUD`.";
    understands_picture("S", moves, "LU", r#"S[1..9]:chars("DLRU")"#);
    let zero = "$1 ≤ N < 10^6$\nNone of the digits of $N$ is $0$.";
    understands_picture("N", zero, "35", r#"N[1..6]:chars("1-9")"#);
}

#[test]
fn single_values_may_be_a_permutation() {
    understands_picture(
        "A_1 A_2 A_3",
        "$A$ is a permutation of $(1, 2, 3)$.",
        "2 1 3",
        "A1:1..3 A2:1..3 A3:1..3; require A1 != A2; require A1 != A3; require A2 != A3",
    );
}

#[test]
fn a_rule_may_name_a_cell() {
    let picture = "N\nP_i P_j\nC_{1,1} … C_{1,N}\n\\vdots\nC_{N,1} … C_{N,N}";
    let start = r##"N:2..9; Pi:1..N Pj:1..N; C[N][N]:chars("#."); require"##;
    for (rule, expected) in [
        ("$C_{P_i P_j}$ is `.`.", r#"C[Pi][Pj] == ".""#),
        ("$C_{P_i, P_j}$ is not `#`.", r##"C[Pi][Pj] != "#""##),
        ("The $i$-th character of $C_i$ is `#`.", r##"C[i][i] == "#""##),
    ] {
        let rules = format!("$2 ≤ N ≤ 9$\n$1 ≤ P_i, P_j ≤ N$\n$C_{{i,j}}$ is `.` or `#`.\n{rule}");
        understands_picture(picture, &rules, "2\n1 2\n#.\n##", &format!("{start} {expected}"));
    }
}

#[test]
fn a_total_bounds_what_has_no_bound_of_its_own() {
    understands_picture(
        "N\nS_1\n\\vdots\nS_N",
        "$2 ≤ N$\nS_i is a non-empty string of lowercase letters.\n$∑ |S_i| ≤ 500$",
        "2\nab\nc",
        r#"N:2..500; S[N][1..500]:chars("a-z"); require sum(len(S)) <= 500"#,
    );
    understands_picture(
        "N L\nA_1 … A_N",
        "$2 ≤ N ≤ 9$\n$1 ≤ A_i ≤ 5$\n$L = A_1 + … + A_N$",
        "2 3\n1 2",
        "N:2..9 L:2..45; A[N]:1..5; require L == sum(A)",
    );
}

#[test]
fn a_list_of_choices_keeps_its_other_bounds() {
    understands_picture(
        "N K",
        "$1 ≤ N ≤ 9$\n$K ∈ {1, 2, 4}$\n$K ≤ N$",
        "3 2",
        "N:1..9 K:1|2|4; require K <= N",
    );
}

#[test]
fn the_legend_tells_which_symbol_a_promise_means() {
    let input = "The first line contains n (1 ≤ n ≤ 9).\n\
        Each of the next n lines contains n characters: `~` is water and `^` is a reef.\n\
        It is guaranteed that there is at least one reef.";
    assert!(spec(&read(input, &["2\n~^\n^~"])).ends_with(r#"; require 1 <= count(s, "^")"#));
}

#[test]
fn the_number_of_cases_is_taken_or_guessed() {
    let case = "각 테스트 케이스는 두 정수 a, b로 이루어져 있다. (1 ≤ a, b ≤ 9)";
    let counted =
        read(&format!("첫째 줄에 테스트 케이스의 개수 T가 주어진다.\n{case}"), &["1\n2 3"]);
    assert_eq!(spec(&counted), "T:1..10  # guessed: T; repeat T { a:1..9 b:1..9 }");
    let ended = format!("{case} 테스트 케이스는 최대 500개이다. 0 0을 만나면 종료한다.");
    let ended = read(&ended, &["2 3\n4 5\n0 0"]);
    assert_eq!(spec(&ended), r#"repeat 1..500 until "0 0" { a:1..9 b:1..9 }"#);
}

#[test]
fn lines_are_counted_by_their_numbers() {
    understands(
        "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9)\n\
        둘째 줄부터 N+1번째 줄까지 정수 a가 주어진다. (1 ≤ a ≤ 5)\n\
        N+2번째 줄부터 N+M+1번째 줄까지 정수 b가 주어진다. (1 ≤ b ≤ 7)",
        "1 1\n2\n3",
        "N:1..9 M:1..9; repeat N { a:1..5 }; repeat M { b:1..7 }",
    );
}

#[test]
fn a_guess_keeps_places_on_the_grid_and_ranges_in_order() {
    let input = "첫째 줄에 N, M이 주어진다. (1 ≤ N, M ≤ 9)\n\
        다음 N개의 줄에 0 이상 9 이하의 정수 M개가 주어진다.\n마지막 줄에 r, c가 주어진다.";
    let statement = read(input, &["2 3\n1 1 1\n2 2 2\n1 2"]);
    assert!(spec(&statement).ends_with("r:1..N c:1..M  # guessed: r, c"), "{statement:?}");
    let input = "첫째 줄에 Q가 주어진다. (1 ≤ Q ≤ 9)\n다음 Q개의 줄에 s와 e가 주어진다.";
    let statement = read(input, &["6\n1 9\n2 2\n3 8\n1 4\n5 9\n2 7"]);
    assert!(spec(&statement).contains("s:1..5 e:s..9"), "{statement:?}");
}

#[test]
fn a_korean_condition_is_no_bound() {
    for condition in ["K > 0인 경우에는", "K가 짝수이면", "K가 5 이하라면"] {
        let input = format!("첫째 줄에 K가 주어진다. (0 ≤ K ≤ 9)\n{condition} 비가 온다.");
        assert_eq!(spec(&read(&input, &["2"])), "K:0..9");
    }
}

#[test]
fn korean_rules_of_values_and_words() {
    understands("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 100, N은 3^k 꼴)", "9", "N:1|3|9|27|81");
    let words = "첫째 줄에 N이 주어진다. 다음 N개의 줄에 단어가 주어진다.\n\
        N은 1 이상 7 이하이고, 길이는 최대 20이다. 단어는 0 또는 1의 숫자로 이루어져 있다.";
    understands(words, "2\n01\n1", r#"N:1..7; s[N][1..20]:chars("01")"#);
    let points = "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n다음 N개의 줄에 x와 y가 주어진다. (1 ≤ x, y ≤ 50)\n\
        x, y는 항상 정수이며, 자리가 같은 두 부표는 없다.";
    assert!(spec(&read(points, &["2\n1 2\n3 4"])).ends_with("}; require distinct(x, y)"));
}

#[test]
fn a_form_in_the_story_gets_bounds_that_come_later() {
    let text = "1 x : x를 싣는다.\n\n\
        2 i j : 두 칸 사이의 짐을 센다. 없으면 쉰다. (1 ≤ i ≤ j ≤ N)\n\n## 입력\n\n\
        첫째 줄에 N과 Q가 주어진다. (1 ≤ N, Q ≤ 9) 다음 Q개의 줄에 명령이 주어진다.\n\
        싣는 정수는 5 이상 80 이하이다.";
    let statement = Statement::read(text, &["3 2\n1 7\n2 1 3"]).unwrap();
    assert!(spec(&statement).contains("{ 1 x:5..80 }; or { 2 i:"), "{statement:?}");
    assert!(spec(&statement).contains(" j:i..N }"), "{statement:?}");
}

#[test]
fn a_rule_for_some_places_or_for_digits_is_quoted() {
    let list = "$N K$\n$A_1 … A_N$\n$X$\n## Constraints\n$1 ≤ K ≤ N ≤ 9$\n$1 ≤ A_i, X ≤ 9$";
    for (layout, sentence, sample) in [
        (GRID, "If i + j > N, then the j-th character of S_i is `x`.", "2\nox\nxx"),
        (list, "min(A_1, …, A_K) ≤ X", "2 1\n3 4\n5"),
        ("첫째 줄에 양의 정수 N이 주어진다.", "N의 길이는 300 이하이다.", "155"),
    ] {
        let statement = read(&format!("{layout}\n{sentence}"), &[sample]);
        assert_eq!(statement.doubts, [Doubt::Sentence(sentence.into())]);
    }
}

#[test]
fn an_equality_about_one_element_is_no_code_that_prose_explains() {
    for promise in ["a_1 = 9", "a_n = 1"] {
        let text = format!(
            "The first line contains n (2 ≤ n ≤ 9). The second line contains n integers a_1, ..., a_n (1 ≤ a_i ≤ 99, {promise})."
        );
        let statement = read(&text, &["3\n9 4 1"]);
        assert!(spec(&statement).contains("require") || !statement.doubts.is_empty(), "{promise}");
    }
}

#[test]
fn a_kind_of_graph_that_no_spec_keeps_is_quoted() {
    let edges = "The first line contains n and m (2 ≤ n ≤ 9, 1 ≤ m ≤ 20). Each of the next m lines contains two integers u and v (1 ≤ u, v ≤ n), an edge.";
    let doubts =
        |kind| read(&format!("{edges} The graph is {kind}."), &["3 2\n1 2\n2 3"]).doubts.len();
    assert_eq!(
        ["connected", "connected and planar", "directed and strongly connected"].map(doubts),
        [0, 1, 1]
    );
}
