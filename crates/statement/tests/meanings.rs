//! What a sentence says as a whole: conditions, alternatives, and values that have no name.

use sharkfuzz_statement::{Doubt, Input, Statement};

const ENGLISH: &str = "The first line contains n and m (1 ≤ n, m ≤ 100).\n\
    The second line contains n integers a_1, …, a_n (-9 ≤ a_i ≤ 99).";
const KOREAN: &str = "첫째 줄에 n과 m이 주어진다. (1 ≤ n, m ≤ 100)\n\
    둘째 줄에 n개의 정수 a_i가 주어진다. (-9 ≤ a_i ≤ 99)";
const PLAIN: &str = "n:1..100 m:1..100; a[n]:-9..99";
/// It keeps every rule below, so that none is left out for its sake.
const SAMPLE: &str = "4 6\n2 4 8 10";

/// The spec on one line and without its comments, and the doubts.
fn read(story: &str, input: &str, sample: &str) -> (String, Vec<Doubt>) {
    let text = format!("{story}\n\n## Input\n\n{}\n\n## Output\n\n…", input.replace('\n', "\n\n"));
    let statement = Statement::read(&text, &[sample]).unwrap();
    let Input::Spec(text) = &statement.input else { panic!("{statement:?}") };
    let lines = text.lines().filter_map(|line| line.split("  # guessed").next()).map(str::trim);
    let spec = lines.collect::<Vec<_>>().join("; ").replace("{; ", "{ ").replace("; }", " }");
    (spec, statement.doubts)
}

fn after_list(sentence: &str) -> (String, Vec<Doubt>) {
    let is_korean = sentence.contains('다');
    read("", &format!("{}\n{sentence}", if is_korean { KOREAN } else { ENGLISH }), SAMPLE)
}

#[track_caller]
fn gives(input: &str, sample: &str, expected: &str) {
    assert_eq!(read("", input, sample).0, expected);
}

#[test]
fn comparisons_that_are_joined_make_one_rule() {
    for (sentence, rule) in [
        ("It is guaranteed that n ≤ 5 or m ≤ 50.", "n <= 5 or m <= 50"),
        ("Either n < m, or n = m = 1.", "n < m or n == m and m == 1"),
        ("If n > 5 and m > 5, then n + m ≤ 50.", "n <= 5 or m <= 5 or n+m <= 50"),
        ("m ≤ 50 if n > 5.", "n <= 5 or m <= 50"),
        ("If a_i ≠ -1, then a_i ≤ n + m.", "a[i] == -1 or a[i] <= n+m"),
        ("n > 5이면 m ≤ 50이다.", "n <= 5 or m <= 50"),
        ("n ≤ 5이거나 m ≤ 50이다.", "n <= 5 or m <= 50"),
        (r"It is guaranteed that $(n+m) \equiv 0 \pmod 2$.", "(n+m)%2 == 0"),
    ] {
        let (spec, doubts) = after_list(sentence);
        assert_eq!((&*spec.replace(&format!("; require {rule}"), ""), doubts), (PLAIN, vec![]));
        assert_ne!(spec, PLAIN);
    }
}

#[test]
fn what_does_not_hold_by_itself_is_quoted_and_makes_no_rule() {
    for sentence in [
        "It is guaranteed that n is even or m ≤ 50.",
        "It is guaranteed that m ≤ 50 or n is even.",
        "Either n or m is even.",
        "n is even or the array has no zeros.",
        "The array is empty or n is even.",
        "n is even unless it is 1.",
        "n is even if m > 5.",
        "The a_i are in increasing or decreasing order.",
        "The a_i are not all distinct.",
        "The product of n and m is even.",
        "The average of the a_i is at most 50.",
        "The maximum of the a_i is even.",
        "The number of distinct a_i is at most 50.",
        "a_i + a_j ≤ 50.",
        "There is a unique way to split it.",
        "In half of the tests, n ≤ 10.",
        "n은 짝수이거나 m은 50 이하이다.",
        "n 또는 m은 짝수이다.",
        "n과 m의 차이는 5 이하이다.",
        "전체 데이터의 30%는 n ≤ 10이다.",
    ] {
        assert_eq!(after_list(sentence), (PLAIN.into(), vec![Doubt::Sentence(sentence.into())]));
    }
}

#[test]
fn a_bound_that_skips_the_first_place_is_quoted() {
    let doubts = |range| after_list(&format!("a_i ≥ 2 ({range} ≤ i ≤ n).")).1.len();
    assert_eq!([doubts(1), doubts(2)], [0, 1]);
}

#[test]
fn what_is_only_possible_makes_no_rule() {
    for sentence in [
        "It is not guaranteed that n ≤ m.",
        "It may happen that n < m.",
        "For example, n ≤ 10 in the first test.",
        "n < m일 수도 있다.",
        "n ≤ m임은 보장되지 않는다.",
    ] {
        assert_eq!(after_list(sentence), (PLAIN.into(), vec![]), "{sentence}");
    }
    let greatest = after_list("The maximum of the a_i is at most 50.");
    assert_eq!(greatest, (PLAIN.replace("99", "50"), vec![]));
}

#[test]
fn a_rule_that_a_story_hints_at_is_a_guess() {
    let distinct = format!("{PLAIN} distinct");
    for (story, input, expected) in [
        ("There are n buoys of distinct heights.", ENGLISH, &*distinct),
        ("모든 부표의 높이는 서로 다르다.", KOREAN, &distinct),
        ("Note that n ≤ m.", ENGLISH, "n:1..100 m:n..100; a[n]:-9..99"),
        ("단, n ≤ m이다.", KOREAN, "n:1..100 m:n..100; a[n]:-9..99"),
    ] {
        let (spec, doubts) = read(story, input, SAMPLE);
        assert_eq!(spec, expected);
        assert!(doubts.iter().any(|it| matches!(it, Doubt::Guess(_))), "{story}");
        // A sample overrules it.
        assert_eq!(read(story, input, "3 1\n5 5 5").0, PLAIN);
    }
    let depths = "첫째 줄에 두 정수 p와 q가 주어진다.";
    assert_eq!(read("깊이는 1 ≤ p < q ≤ 70이다.", depths, "2 5").0, "p:1..69 q:p+1..70");
}

#[test]
fn a_word_names_the_value_that_it_describes() {
    gives(
        "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.\n다음 N개의 줄에 배의 무게와 요금이 주어진다.\n\
         요금은 500 이하의 자연수이다.\n무게는 30 이하의 자연수이다.\n배의 요금은 모두 다르다.",
        "2\n3 4\n5 6",
        "N:1..9; repeat N { x:1..30 y:1..500 }; require distinct(y)",
    );
    gives(
        "첫째 줄에 N과 M이 주어진다.\n둘째 줄부터 N개의 줄에 M개의 수가 주어진다.\n\
         N과 M은 7보다 작거나 같고, 해도에 있는 수는 -5 이상 40 이하이다.",
        "1 2\n3 4",
        "N:1..7 M:1..7; a[N][M]:-5..40",
    );
    gives(
        "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.\n다음 N개의 줄에 p와 h가 주어진다. (1 ≤ p, h ≤ 50)\n\
         두 부표가 같은 x좌표를 가지는 경우는 없다.",
        "2\n3 4\n5 6",
        "N:1..9; repeat N { p:1..50 h:1..50 }; require distinct(p)",
    );
    gives(
        "첫째 줄에 x_1, y_1, x_2, y_2가 주어진다. (0 ≤ x_1, y_1, x_2, y_2 ≤ 9)\n두 점은 서로 다르다.",
        "1 2 3 4",
        "x1:0..9 y1:0..9 x2:0..9 y2:0..9; require abs(x1-x2)+abs(y1-y2) != 0",
    );
}

#[test]
fn a_value_with_no_bounds_is_guessed_from_its_like_or_from_the_samples() {
    gives(
        "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.\n다음 N개의 줄에 깊이 d가 주어진다.\n\
         다음 N개의 줄에 깊이 d가 주어진다.\n1 ≤ d ≤ 80",
        "1\n3\n4",
        "N:1..9; repeat N { d:1..80 }; repeat N { d_2:1..80 }",
    );
    let order = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.\n둘째 줄에 N개의 정수가 주어진다.";
    gives(order, "5\n2 5 1 3 4", "N:1..9; a[N]:1..N distinct");
    gives(order, "5\n1 2 3 4 5", "N:1..9; a[N]:1..5");
    gives(
        "첫째 줄에 N(3 ≤ N ≤ 9)이 주어진다.\n다음 N개의 줄에 길이가 N인 문자열이 주어진다.\n\
         '.'은 물, '#'은 바위, 'S'는 배의 위치이다.",
        "3\n.#.\n..S\n#..",
        r##"N:3..9; s[N][N]:chars("#.S"); require count(s, "S") == 1"##,
    );
}

#[test]
fn rows_and_queries_are_found_in_running_text() {
    gives(
        "첫째 줄에 Q(1 ≤ Q ≤ 9)가 주어진다.\n다음 Q개의 줄에 쿼리가 주어진다.\n\
         쿼리는 1 x 또는 2 i j의 형태이다. (1 ≤ x ≤ 5, 1 ≤ i ≤ j ≤ 7)",
        "2\n1 4\n2 3 6",
        "Q:1..9; repeat Q { either { 1 x:1..5 }; or { 2 i:1..7 j:i..7 } }",
    );
    gives(
        "첫째 줄에 Q(1 ≤ Q ≤ 9)가 주어진다.\n다음 Q개의 줄에 명령 i v가 주어진다. (1 ≤ i ≤ 4, 0 ≤ v ≤ 60)",
        "1\n2 30",
        "Q:1..9; repeat Q { i:1..4 v:0..60 }",
    );
    gives(
        "The next two lines contain the strings s and t (1 ≤ |s| ≤ |t| ≤ 9) of lowercase letters.",
        "ab\nabc",
        r#"s[1..9]:chars("a-z"); t[len(s) to 9]:chars("a-z")"#,
    );
    gives(
        "첫째 줄에 N(2 ≤ N ≤ 9)이 주어진다.\n다음 N-1개의 줄에 트리의 간선 a b가 주어진다. a는 b의 부모라는 뜻이다.",
        "3\n1 3\n3 2",
        "N:2..9; tree N directed",
    );
}

#[test]
fn constraints_in_words_become_rules() {
    let word =
        "The only line contains a string s (1 ≤ |s| ≤ 9) of lowercase and uppercase letters.";
    let plain = r#"s[1..9]:chars("A-Za-z")"#;
    for (sentence, rule) in [
        ("$s$ ends with `e`.", r#"s[len(s)] == "e""#),
        ("$s$ does not contain `z`.", r#"count(s, "z") == 0"#),
        ("$s$ has exactly one uppercase letter.", r#"count(s < "a") == 1"#),
        (
            "`T` and `d` each appear exactly once.",
            r#"count(s, "T") == 1; require count(s, "d") == 1"#,
        ),
    ] {
        gives(&format!("{word}\n{sentence}"), "Tide", &format!("{plain}; require {rule}"));
    }
    gives(
        "The only line contains a 3-digit integer s.",
        "120",
        r#"s[3]:chars("0-9"); require s[1] != "0""#,
    );
    for (sentence, rules) in [
        ("The sum of a_i is even.", "; require sum(a)%2 == 0"),
        ("a_i < a_j if i < j.", " sorted distinct"),
    ] {
        assert_eq!(after_list(sentence), (format!("{PLAIN}{rules}"), vec![]));
    }
    let rows = "The first line contains n and m (2 ≤ n, m ≤ 9).\n\
        Each of the next m lines contains u_i and v_i (1 ≤ u_i, v_i ≤ n).";
    for (sentence, expected) in [
        (r"$\{u_i, v_i\} \ne \{u_j, v_j\}$ if $i \ne j$.", "graph n m simple"),
        (r"$\sum u_i v_i \le 70$", "repeat m { u:1..n v:1..n }; require sum(u*v) <= 70"),
        ("The graph is a forest.", "graph n m acyclic"),
    ] {
        gives(
            &format!("{rows}\n{sentence}"),
            "3 2\n1 2\n3 2",
            &format!("n:2..9 m:2..9; {expected}"),
        );
    }
}

#[test]
fn a_grid_may_be_drawn_whole_or_with_diagonal_dots() {
    let rows: Vec<_> = (1..=3).map(|r| format!("$c_{{{r},1}} c_{{{r},2}} c_{{{r},3}}$")).collect();
    gives(
        &format!(
            "{}\n## Constraints\n$1 ≤ c_{{i,j}} ≤ 20$\nAll $c_{{i,j}}$ are distinct.",
            rows.join("\n")
        ),
        "1 2 3\n4 5 6\n7 8 10",
        "c[3][3]:1..20; require distinct(c)",
    );
    gives(
        "$n$\n$s_1$\n$\\vdots \\ddots$\n$s_n$\n## Constraints\n$1 ≤ n ≤ {\\rm min}(8, 9)$\n\
         $s_i$ is a string of length $n$ consisting of letters from `B` through `F`.",
        "2\nBC\nFF",
        r#"n:1..8; s[n][n]:chars("B-F")"#,
    );
}

#[test]
fn korean_prose_keeps_its_bounds_and_its_end_mark() {
    gives(
        "한 줄에 양의 정수가 2개 주어진다.\n이 수는 양의 정수이며 20 이상 70 미만이다.",
        "25 31",
        "x:20..69 y:20..69",
    );
    gives(
        "첫째 줄에 a와 b가 주어진다.\na와 b 사이에는 공백이 있다.\n두 수는 500보다 작거나 같은 자연수이다.",
        "7 3",
        "a:1..500 b:1..500",
    );
    gives("첫째 줄에 부표의 수 N(4 ≤ n ≤ 30)이 주어진다.", "5", "N:4..30");
    gives(
        "깊이가 한 줄에 하나씩 주어진다. 깊이는 90 이하의 자연수이다.\n마지막 줄에는 끝을 뜻하는 수인 -1이 들어온다.",
        "4\n7\n-1",
        r#"repeat 1..10 until "-1" { x:1..90 }"#,
    );
}

#[test]
fn what_holds_for_only_some_inputs_or_of_something_else_is_quoted() {
    for sentence in [
        "n ≥ 2 and m ≥ 2, or n = m = 1.",
        "n = 1 or n ≥ 2 and m ≥ 2.",
        "m ≤ 50, and a_i ≥ 1 if n > 5.",
        "n = 1 iff m = 1.",
        "n = 1 ⇔ m = 1.",
        "If a_i = a_j, then i = j.",
        "a_i ≥ 2 for all even i.",
        "Here a_i > 0 denotes a deposit.",
        "For 30 points, n ≤ 10.",
        "In the easy version, n ≤ 10.",
        "At most 5 test cases have n > 3.",
        "At least 2 of the a_i are even.",
        "The gcd of n and m is at least 2.",
        "The sum of the squares of a_i is at most 500.",
        "Each prefix sum of a is non-negative.",
        "Every a_i appears at most 10 times.",
        "n is at most 5 times m.",
        "m ≥ 2이고, n > 5이면 m ≤ 50이다.",
        "n < m인 경우는 없다.",
        "a_i > 0은 입금을 의미한다.",
        "m의 각 자리의 합은 10 이하이다.",
        "n과 m의 차는 50 이하이다.",
        "n ≤ 10이면서 풀어도 30점을 받는다.",
        "마지막 수는 짝수이다.",
    ] {
        assert_eq!(after_list(sentence), (PLAIN.into(), vec![Doubt::Sentence(sentence.into())]));
    }
}

#[test]
fn a_condition_reaches_to_its_then_and_into_the_next_sentence() {
    let rule = |rule| PLAIN.replace("; ", &format!("; require {rule}; "));
    let both = after_list("If n > 5, m > 5, then n + m ≤ 50.");
    assert_eq!(both, (rule("n <= 5 or m <= 5 or n+m <= 50"), vec![]));
    for (first, second) in [
        ("If n > 5, then m ≤ 50.", "In this case, a_i ≤ 20."),
        ("If n > 5, then m ≤ 50.", "Else m ≤ 70."),
        ("n > 5이면 m ≤ 50이다.", "그 외에는 m ≤ 70이다."),
    ] {
        let expected = (rule("n <= 5 or m <= 50"), vec![Doubt::Sentence(second.into())]);
        assert_eq!(after_list(&format!("{first} {second}")), expected);
    }
}

#[test]
fn what_is_not_promised_makes_no_rule() {
    for sentence in [
        "It is not guaranteed that the a_i are distinct.",
        "It is not guaranteed that 1 ≤ n ≤ m.",
        "Do not assume that n ≤ m.",
        "Note that n < m is possible.",
        "Note that n can be less than m.",
        "n < m인 경우도 있다.",
        "n < m일 수 있다.",
        "m은 5 이상일 수 있다.",
        "a_i는 오름차순으로 주어지지 않을 수도 있다.",
        "a_i가 오름차순으로 정렬되어 있다는 보장은 없다.",
    ] {
        assert_eq!(after_list(sentence), (PLAIN.into(), vec![]), "{sentence}");
    }
    assert!(after_list("m은 짝수이고 n과 같을 수도 있다.").0.contains("m%2 == 0"));
}

#[test]
fn each_of_two_values_keeps_its_own_bound() {
    let pair = "The only line contains a and b (1 ≤ a, b ≤ 100)";
    gives(
        &format!("{pair}. The sum of a and b is at most 150."),
        "3 4",
        "a:1..100 b:1..min(100, 150-a)",
    );
    gives(&format!("{pair}, where b is bigger than a."), "3 4", "a:1..99 b:a+1..100");
    gives(
        "첫째 줄에 100 이하의 자연수 A와 900 이하의 자연수 B가 주어진다.",
        "3 4",
        "A:1..100 B:1..900",
    );
    for bound in ["10**9", "10 to the power 9"] {
        gives(
            &format!("The only line contains a positive integer a, at most {bound}."),
            "3",
            "a:1..1e9",
        );
    }
    for input in [
        format!("{pair}, where a is not b."),
        format!("{pair}, excluding 50."),
        format!(r"{pair}, where $a \perp b$."),
        format!(r"{pair}, where $a \nmid b$."),
        "The only line contains positive a and b, not exceeding 10 and 90 respectively.".into(),
        "첫째 줄에 A와 B가 주어진다. A와 B는 각각 10, 90 이하의 자연수이다.".into(),
    ] {
        assert!(matches!(read("", &input, "3 4").1[..], [Doubt::Sentence(_), ..]), "{input}");
    }
}

#[test]
fn what_is_said_of_a_row_is_not_given_to_each_column() {
    let rows = |end: &str, sample| {
        let rows = "The first line contains n (2 ≤ n ≤ 9).\n\
            Each of the next n-1 lines contains two integers u and v (1 ≤ u, v ≤ n)";
        let (spec, doubts) = read("", &format!("{rows}, {end}"), sample);
        (spec.replace("n:2..9; ", ""), doubts.len())
    };
    for (end, spec, doubts) in [
        ("an edge of the tree, directed from u to v.", "tree n", 0),
        (
            "an edge of the tree, where u is the parent of v and u < v.",
            "tree n directed ordered",
            0,
        ),
        ("an edge of the tree. It is not guaranteed that u is the parent of v.", "tree n", 0),
        ("an edge of the tree, directed away from the root.", "tree n", 1),
    ] {
        assert_eq!(rows(end, "3\n1 2\n1 3"), (spec.into(), doubts), "{end}");
    }
    let items = "The first line contains n (1 ≤ n ≤ 9).\n\
        Each of the next n lines contains two integers w and p (1 ≤ w, p ≤ 50)";
    for end in ["whose sum is at most 70.", "in increasing order of p.", "ordered by p."] {
        let (spec, doubts) = read("", &format!("{items}, {end}"), "2\n1 2\n3 4");
        assert_eq!((&*spec, doubts.len()), ("n:1..9; repeat n { w:1..50 p:1..50 }", 1), "{end}");
    }
    gives(
        "The first line contains n and m (2 ≤ n, m ≤ 50).\nEach of the next m lines contains \
         three integers u, v and w (1 ≤ u, v ≤ n, 1 ≤ w ≤ 9), which goes from u to v.",
        "3 2\n1 3 2\n1 2 1",
        "n:2..50 m:2..50; repeat m { u:1..n v:1..n w:1..9 }",
    );
    let grid = "The first line contains h and w (2 ≤ h, w ≤ 9).\n\
        Each of the next h lines contains w characters: `.` or `#`.\nThe first row contains exactly one `#`.";
    let (spec, doubts) = read("", grid, "2 2\n.#\n..");
    assert!(!spec.contains("count") && !doubts.is_empty(), "{spec}");
}

#[test]
fn an_alphabet_has_all_that_is_named_and_nothing_that_is_denied() {
    let word = |told: &str| {
        let input = format!("The only line contains a string s (1 ≤ |s| ≤ 9).\n{told}");
        let (spec, doubts) = read("", &input, "abca");
        (spec.replace("s[1..9]:", ""), doubts.len())
    };
    for (end, alphabet, doubts) in [
        (" and underscores", "_a-z", 0),
        (", digits, dots and hyphens", r"\-.0-9a-z", 0),
        (" from `a` to `f`", "a-f", 0),
        (" (a-f)", "a-f", 0),
        (" and does not contain digits", "a-z", 0),
        (" and has no uppercase letters", "a-z", 0),
        (" except `z`", "a-z", 1),
        (" and punctuation marks", "a-z", 1),
        (" in alphabetical order", "a-z", 1),
    ] {
        let expected = (format!("chars(\"{alphabet}\")"), doubts);
        assert_eq!(word(&format!("s consists of lowercase letters{end}.")), expected, "{end}");
    }
    let codes = "The ASCII-code of each character is between 95 (underscore) and 126 (tilde).";
    assert_eq!(word(codes), (r#"chars("|_`a-z{}~")"#.into(), 0));
    assert_eq!(word(&codes.replace("character is", "character of $s$ will be")), word(codes));
}

#[test]
fn a_korean_order_allows_ties_and_a_legend_of_even_numbers_is_no_rule() {
    let (spec, _) = after_list("a_i는 오름차순으로 주어진다.");
    assert!(spec.contains("sorted") && !spec.contains("distinct"), "{spec}");
    assert_eq!(after_list("m에서 짝수는 검은색을 나타낸다."), (PLAIN.into(), vec![]));
}

#[test]
fn a_sequence_is_a_list_though_no_sample_shows_it() {
    let text = "## 입력\n\n첫째 줄에 N (2 ≤ N ≤ 50)이 주어진다. 둘째 줄에는 수열이 주어진다. \
        수열의 각 원소는 9 이하의 자연수이다.\n\n## 출력\n\n…";
    let Input::Spec(spec) = Statement::read(text, &[]).unwrap().input else { panic!() };
    assert!(spec.contains("[N]:1..9"), "{spec}");
}
