//! The statements of Programmers and LeetCode.

use sharkfuzz_statement::{Doubt, Input, Statement};

/// As it is copied from a browser.
fn leetcode(story: &str, example: &str, constraints: &str) -> Statement {
    let text = format!(
        "{story}\n\nExample 1:\nInput: {example}\nOutput: [[1]]\n\nConstraints:\n{constraints}\n"
    );
    Statement::read(&text.replace("; ", "\n"), &[]).unwrap()
}

/// As BaekjoonHub saves it. Each row has its cells between `|`.
fn programmers(constraints: &str, rows: [&str; 2]) -> Statement {
    let items: String = constraints.split("; ").map(|it| format!("<li>{it}</li>\n")).collect();
    let row = |row: &str| format!("<tr>\n<td>{}</td>\n</tr>\n", row.replace('|', "</td>\n<td>"));
    let text = format!(
        "### 문제 설명\n\n<p>solution 함수를 완성하세요.</p>\n<h5>제한사항</h5>\n<ul>{items}</ul>\n\
         <h5>입출력 예</h5>\n<table>{}</table>",
        rows.map(row).concat()
    );
    Statement::read(&text, &[]).unwrap()
}

#[track_caller]
fn assert_spec(statement: &Statement, expected: &str) {
    let Input::Spec(spec) = &statement.input else { panic!("{statement:?}") };
    assert_eq!(spec.lines().map(str::trim).collect::<Vec<_>>().join("; "), expected);
    assert_eq!(statement.doubts, []);
}

#[test]
fn leetcode_s_constraints_become_a_spec() {
    for (story, example, constraints, expected) in [
        (
            "You are given a sorted array tolls of length n.",
            "tolls = [1,4], k = 2",
            "1 <= k <= n <= 10^5; 0 <= tolls[i] < 2^31",
            "n:1..10^5; k:1..n; tolls[n]:0..2^31-1 sorted",
        ),
        (
            "There is a pond, and pipes[i] = [a_i, b_i, cost_i] is a pipe.",
            "n = 3, pipes = [[0,1,7],[2,1,9]]",
            "2 <= n <= 50; pipes.length == n - 1; 0 <= a_i, b_i < n; 1 <= cost_i <= 9; pipes represents a valid tree.",
            "n:2..50; pipes = tree n from 0 { cost:1..9 }",
        ),
        (
            "Sail along the route.",
            r#"route = "NS", speed = 0.5"#,
            "1 <= route.length <= 9; route consists of only the letters 'N' and 'S'.; 0 < speed < 2",
            r#"route_len:1..9; speed:0+0.01..2-0.01 digits(2); route[route_len]:chars("NS")"#,
        ),
        (
            "Count the reeds.",
            r#"pond = [["r","."]]"#,
            "m == pond.length; n == pond[i].length; 1 <= m, n <= 30; pond[i][j] is either 'r' or '.'.",
            r#"m:1..30; n:1..30; pond[m][n]:"r"|".""#,
        ),
        (
            "You are given the root of a binary search tree.",
            "root = [2,null,3]",
            "The number of nodes in the tree is in the range [0, 99].; -9 <= Node.val <= 999",
            "root_len:0..99; root[root_len]:-9..999 distinct sorted",
        ),
    ] {
        assert_spec(&leetcode(story, example, constraints), expected);
    }
}

#[test]
fn programmers_constraints_become_a_spec() {
    for (constraints, rows, expected) in [
        (
            "<code>boats</code>의 길이는 1 이상 1,000 이하입니다.; boats의 원소는 1억 미만의 자연수입니다.; 1 ≤ k ≤ boats의 길이",
            ["boats|k|result", "[3, 9]|2|150,000"],
            "boats_len:1..1000; k:1..boats_len; boats[boats_len]:1..99999999",
        ),
        (
            "1 ≤ trips의 길이 ≤ 9; trips의 원소는 [출발, 도착] 형태입니다.; 0 ≤ 출발 < 도착 ≤ 24",
            ["trips|result", "[[1, 2], [0, 7]]|1"],
            "trips_len:1..9; trips = repeat trips_len {; x:0..23 x2:x+1..24; }",
        ),
        (
            "balls는 길이 2인 정수 배열입니다.; balls의 원소는 1 이상 9 이하입니다.",
            ["no|balls|result", "예1|[3, 9]|1"],
            "balls = x:1..9 x2:1..9",
        ),
        (
            "1 ≤ code의 길이 ≤ 8; code는 숫자 1, 4, 7로 이루어져 있습니다.",
            ["code|return", "\"41\"|true"],
            "code_len:1..8; code[code_len]:chars(\"147\")",
        ),
        (
            "tag는 알파벳 소문자와 공백으로만 이루어져 있습니다.; 2 ≤ tag의 길이 ≤ 8",
            ["tag|return", "<code>\"a  b\"</code>|true"],
            "tag_len:2..8; tag[tag_len]:chars(\"a-z \")",
        ),
    ] {
        assert_spec(&programmers(constraints, rows), expected);
    }
    let sample = &programmers("n은 9 이하의 자연수입니다.", ["n|result", "3|150,000"]).samples[0];
    assert_eq!((&*sample.input, sample.answer.as_deref()), ("3\n", Some("150000\n")));
}

#[test]
fn what_is_not_understood_or_is_broken_by_an_example_is_a_doubt() {
    let doubted = ["a[i] < b[j]", "a has exactly one peak.", "b is sorted in ascending order."];
    let constraints =
        format!("1 <= a.length == b.length <= 9; 1 <= a[i], b[i] <= 9; {}", doubted.join("; "));
    let statement = leetcode("Add them.", "a = [1,1], b = [5,2]", &constraints);
    assert_eq!(statement.doubts, doubted.map(|sentence| Doubt::Sentence(sentence.into())));
}

#[test]
fn the_story_says_how_free_the_answer_is() {
    let freedom = |story| {
        let statement = leetcode(story, "n = 1", "1 <= n <= 9");
        (statement.function.unwrap().any_order, statement.about.has_several_answers)
    };
    assert_eq!(freedom("Return the permutations in any order."), (1, false));
    assert_eq!(freedom("Example 2:\nThe order of the output does not matter."), (1, false));
    assert_eq!(freedom("The order of the elements may be changed."), (1, false));
    assert_eq!(freedom("Return the groups in any order."), (2, false));
    assert_eq!(freedom("You may mow the lawns in any order. Return the heights."), (0, false));
    assert_eq!(freedom("Return them by weight, in any order that keeps to that."), (0, true));
    assert_eq!(freedom("Build a fence. One possible answer is [[1]]."), (0, true));
    assert_eq!(freedom("If there are several, return any of them."), (0, true));
}

#[test]
fn an_alphabet_is_no_wider_than_is_said() {
    for (constraint, alphabet) in [
        ("tag consists of digits from '1' to '9'.", "1-9"),
        ("tag consists of lowercase English letters from 'a' to 'f' and digits.", "0-9a-f"),
        ("tag consists of only the digits 0 and 1.", "01"),
        ("'0' <= tag[i] <= '7'", "0-7"),
        ("tag has only digits and special characters *, #, and %.", "0-9*#%"),
    ] {
        let statement =
            leetcode("Read it.", r#"tag = "11""#, &format!("tag.length == 2; {constraint}"));
        assert_spec(&statement, &format!(r#"tag[2]:chars("{alphabet}")"#));
    }
}

#[test]
fn promises_about_elements_become_rules() {
    let bounds = "n == a.length == b.length; 2 <= n <= 9; 0 <= a[i], b[i] <= 9";
    let fields = "n:2..9; k:0..9; a[n]:0..9; b[n]:0..9";
    for (promise, rule) in [
        ("a[i] <= b[i]", "a[i] <= b[i]"),
        ("a[i] != i", "a[i] != i-1"),
        ("b[i] is an even integer.", "b[i]%2 == 0"),
        ("There is at least one 0 in a.", "count(a,0)>=1"),
        ("k is an integer from the array b.", "count(b,k)>=1"),
        ("Sum of b is divisible by k.", "sum(b)%k == 0"),
    ] {
        let own = if rule == "count(b,k)>=1" { "" } else { "0 <= k <= 9; " };
        let statement = leetcode(
            "Pair them.",
            "a = [1,0], b = [4,2], k = 2",
            &format!("{bounds}; {own}{promise}"),
        );
        assert_spec(&statement, &format!("{fields}; require {rule}"));
    }
}

#[test]
fn sizes_and_names_may_be_given_indirectly() {
    for (example, constraints, expected) in [
        (
            "oars = [1,4]",
            "oars.length == 2 * n; 1 <= n <= 50; 1 <= oar[i] <= 9",
            "n:1..50; oars[(2*n)]:1..9",
        ),
        (
            "oars = [1,4]",
            "1 <= nums.length <= 7; 1 <= nums[i] <=^{ }9",
            "oars_len:1..7; oars[oars_len]:1..9",
        ),
        (
            "oars = [1,4], k = 3",
            "1 <= oars.length <= 7; 1 <= oars[i] <= 9; 0 <= k <= sum(oars)",
            "oars_len:1..7; oars[oars_len]:1..9; k:0..sum(oars)",
        ),
        (
            "oars = [1,4], k = 2",
            "1 <= oars.length <= 7; 1 <= oars[i] <= 9; 1 <= k <= n",
            "n:1..7; k:1..n; oars[n]:1..9",
        ),
        (
            "a = [1], b = [2]",
            "1 <= a.length == b.length <= 7; 1 <= b[i] <= 99; 0 <= a[i] <= b[i]",
            "a_len:1..7; a[a_len]:0..99; b[a_len]:1..99; require a[i] <= b[i]",
        ),
        (
            "parent = [-1,0]",
            "n == parent.length; 2 <= n <= 9; 0 <= parent[i] < n for all i != 0",
            "n:2..9; parent[n]:-1..n-1 parents; require count(parent, -1) == 1",
        ),
    ] {
        assert_spec(&leetcode("Row.", example, constraints), expected);
    }
}

#[test]
fn programmers_wording_is_not_taken_too_literally() {
    for (constraints, rows, expected) in [
        (
            "pond는 n x m 크기의 2차원 배열로, n과 m은 1 이상 30 이하의 자연수입니다.; pond의 원소는 0 이상 5 이하의 자연수입니다.",
            ["pond|result", "[[1, 2, 3], [4, 5, 1]]|1"],
            "n:1..30; m:1..30; pond[n][m]:0..5",
        ),
        (
            "2 ≤ bay의 길이 ≤ 9; 2 ≤ bay[i]의 길이 ≤ 9; bay는 \"B\", \"P\", \".\"로만 이루어져 있습니다.; \"B\"와 \"P\"는 한 번씩 등장합니다.",
            ["bay|result", "[\"B.\", \".P\"]|1"],
            r#"bay_len:2..9; bay[bay_len][2..9]:chars("BP."); require count(bay,"B")==1; require count(bay,"P")==1"#,
        ),
        (
            "a와 b의 길이는 같으며, 이는 1 이상 50 이하입니다.; 1 ≤ a[i], b[i] ≤ 9",
            ["a|b|result", "[1]|[2]|1"],
            "a_len:1..50; a[a_len]:1..9; b[a_len]:1..9",
        ),
        (
            "두 수는 1 이상 100'000 이하입니다.",
            ["예제|a|b|answer|설명", "1|3|4|7|3 + 4"],
            "a:1..100000; b:1..100000",
        ),
        (
            "1 ≤ seats의 길이 ≤ 9; seats는 1 이상 seats의 길이 이하의 모든 정수가 한번씩 등장합니다.",
            ["seats|result", "[2, 1]|1"],
            "seats_len:1..9; seats[seats_len]:1..seats_len distinct",
        ),
    ] {
        assert_spec(&programmers(constraints, rows), expected);
    }
}

#[test]
fn lengths_that_only_the_examples_tie_are_tied_with_a_doubt() {
    let constraints = "1 ≤ n ≤ 20; 0 ≤ links의 원소 ≤ 1";
    let statement = programmers(constraints, ["n|links|result", "3|[[1,0,0],[0,1,1],[0,0,1]]|1"]);
    assert_eq!(statement.input, Input::Spec("n:1..20\nlinks[n][n]:0..1\n".into()));
    let ties = ["links.length == n", "links[i].length == links.length"];
    assert_eq!(statement.doubts, ties.map(|tie| Doubt::Line(tie.into())));

    let constraints = "1 ≤ oars의 길이 ≤ 20; 1 ≤ oars의 원소 ≤ 9";
    let statement = programmers(constraints, ["oars|at|result", "[5, 6, 7]|2|7"]);
    let spec = "oars_len:1..20\nat:1..oars_len-1\noars[oars_len]:1..9\n";
    assert_eq!(statement.input, Input::Spec(spec.into()));
    assert_eq!(statement.doubts, [Doubt::Line("at < oars.length".into())]);
}

#[test]
fn programmers_examples_may_be_blocks() {
    let read = |examples: &str| {
        let text = format!(
            "문제 설명\n\n배를 세세요.\n\n입출력 예\n\n{examples}\n\n출처: programmers.co.kr\n"
        );
        let Statement { samples, function, .. } = Statement::read(&text, &[]).unwrap();
        (function.is_some(), samples[0].input.clone(), samples[0].answer.clone().unwrap())
    };
    assert_eq!(read("입력: [1, 2]\n\n출력: 3"), (true, "[1,2]\n".into(), "3\n".into()));
    assert_eq!(read("입력 #1\n\n1 2\n\n출력 #1\n\n3"), (false, "1 2\n".into(), "3\n".into()));
    assert_eq!(read("입력\n\n1 2\n\n출력\n\n3"), (false, "1 2\n".into(), "3\n".into()));
    assert_eq!(read("출력 예시\n\n3"), (false, String::new(), "3\n".into()));
    let upright = "매개변수\t값\nn\t2\nboats\t[1, 2]\n출력\t3";
    assert_eq!(read(upright), (true, "2\n[1,2]\n".into(), "3\n".into()));
}

#[test]
fn a_problem_with_an_api_is_an_obstacle() {
    let statement =
        leetcode("You are given an API isDeep(x).", "n = 5, deep = 4", "1 <= deep <= n <= 9");
    assert!(statement.function.unwrap().obstacle.is_some());
}

/// Whether the spec has each of these parts, whatever its doubts.
#[track_caller]
fn assert_has(statement: &Statement, parts: &str) {
    let Input::Spec(spec) = &statement.input else { panic!("{statement:?}") };
    for part in parts.split(" … ") {
        assert!(spec.contains(part), "{part} is not in\n{spec}{:?}", statement.doubts);
    }
}

#[test]
fn the_words_of_a_form_have_the_bounds_of_their_names() {
    let constraints = r#"1 ≤ log의 길이 ≤ 9; log의 원소는 "DOCK berth boat" 또는 "SAIL berth" 형태입니다.; 1 ≤ berth ≤ 80; 2 ≤ boat의 길이 ≤ 6; boat는 알파벳 소문자로 이루어져 있습니다."#;
    let statement = programmers(constraints, ["log|result", r#"["DOCK 3 ark", "SAIL 3"]|1"#]);
    assert_has(&statement, r#""DOCK" berth:1..80 boat[2..6]:chars("a-z") … "SAIL" berth2:1..80"#);

    let constraints = r#"2 ≤ crew의 길이 ≤ 9; 1 ≤ crew[i]의 길이 ≤ 5; 1 ≤ calls의 길이 ≤ 9; calls의 원소는 "P Q" 형태입니다.; P와 Q가 같은 경우는 없습니다."#;
    let rows = ["crew|calls|result", r#"["al", "bo"]|["al bo", "bo al", "al bo"]|1"#];
    assert_has(&programmers(constraints, rows), "P != Q … P in crew … Q in crew");
}

#[test]
fn more_of_programmers_wording_is_understood() {
    let tags = ["tags|result", r#"["AB", "C"]|1"#];
    let (tag, oars) = (["tag|result", r#""a 1"|1"#], ["oars|k|result", "[4, 1]|2|1"]);
    for (constraints, rows, parts) in [
        (
            "tags의 원소는 대문자로 된 문자열이며, 깃발이 중복되지 않습니다.",
            tags,
            "repeat … distinct\n}",
        ),
        (
            "tags[i]는 한 종류의 대문자로 이루어진 문자열입니다.",
            ["tags|result", r#"["AA", "C"]|1"#],
            "row[i] == row[i+1]",
        ),
        ("tags의 원소는 A, B, C로 이루어져 있습니다.", tags, r#"chars("ABC")"#),
        (
            "tags는 다음 문자로 이루어져 있습니다.; A : 닻; B : 배; C : 돛; D : 노",
            tags,
            r#"chars("ABCD")"#,
        ),
        ("tags는 이름이 담긴 배열이며, 길이는 1 이상 70 이하입니다.", tags, "tags_len:1..70"),
        ("tag에는 숫자가 1개 이상 포함되어 있습니다.", tag, r#"count(tag>="0" and tag<="9")>=1"#),
        ("tag의 시작과 끝에는 공백이 없습니다.", tag, r#"tag[len(tag)]!=" ""#),
        ("oars는 길이 1 이상 9 이하인 배열이며, 각 원소는 1 이상 60 이하입니다.", oars, "]:1..60"),
        ("oars[i]는 노의 무게를 뜻하며, oars의 원소의 합은 5입니다.", oars, "sum(oars) == 5"),
        ("k는 1 이상 8 이하이며, 2의 거듭제곱입니다.", oars, "k:1|2|4|8"),
        ("1 ≤ k ≤ 9; oars는 길이 k인 배열입니다.", oars, "oars[k]"),
        ("1 ≤ oarz의 길이 ≤ 33; 1 ≤ k ≤ 9", oars, "oars_len:1..33"),
        (
            "1 ≤ a, b ≤ 9; a와 b가 모두 1인 경우는 주어지지 않습니다.",
            ["a|b|result", "1|2|3"],
            "a != 1 or b != 1",
        ),
        (
            "nets의 원소는 [큰 고기 무게, 작은 고기 무게] 형태입니다.; 2 ≤ 고기 무게 ≤ 70",
            ["nets|result", "[[5, 3]]|1"],
            "x:2..70 x2:2..70",
        ),
        (
            "2 ≤ n ≤ 9; 물길은 트리 모양입니다.; ways의 길이 = n - 1; ways의 원소는 [a, b] 형태입니다.; 1 ≤ a, b ≤ n",
            ["n|ways|result", "3|[[1, 2], [3, 2]]|1"],
            "tree n",
        ),
        (
            "2 ≤ n ≤ 9; 물길은 트리 모양입니다.; ways는 길이가 n-1인 배열입니다.; ways의 원소는 [a, b] 두 자연수입니다.; 1 ≤ a < b ≤ n",
            ["n|ways|result", "3|[[1, 2], [2, 3]]|1"],
            "tree n ordered",
        ),
    ] {
        assert_has(&programmers(constraints, rows), parts);
    }
}

#[test]
fn more_of_leetcode_s_wording_is_understood() {
    let (lists, rows) = ("a = [1,3], b = [3,4]", "a = [[1,2,5],[1]]");
    let (sized, ragged) = (
        "1 <= a.length == b.length <= 9; 1 <= a[i], b[i] <= 9",
        "1 <= a[i].length <= 9; 1 <= a[i][j] <= 9",
    );
    for (example, bounds, sentence, parts) in [
        (lists, sized, "a[i] <= b[i + 1]", "require a[i] <= b[i+1]"),
        ("a = [1,3], b = [3,1]", sized, "All the values of b also appear in a.", "b[i] in a"),
        ("a = [1,3], b = [2,4]", sized, "No value is present in both a and b.", "not b[i] in a"),
        (lists, sized, "The sum of a is smaller than or equal to 20.", "sum(a) <= 20"),
        ("a = [-1,3]", "1 <= a.length <= 9", "2 <= a[i] <= 10^3 or a[i] == -1", ":-1|2..10^3"),
        (
            rows,
            ragged,
            "a[i] is sorted in strictly increasing order.",
            "row[1..9]:1..9 distinct sorted",
        ),
        (
            "a = [[1],[2,2],[3,3,3]]",
            "1 <= a.length <= 9",
            "1 <= a[i][j] <= 9",
            "as level … row[level]",
        ),
        (
            r#"s = "b2""#,
            "s.length == 2; '1' <= s[1] <= '5'",
            "'a' <= s[0] <= 'c'",
            r#"chars("a-c") ~ _:chars("1-5")"#,
        ),
        (r#"s = "08:00", t = "09:30""#, "s.length == 5", "s <= t", "(t2*100+t3) <= (t4*100+t5)"),
        (
            r#"s = "a$""#,
            "s.length == 2",
            "s consists of lowercase letters, '$' and '%'.",
            r#"chars("a-z$%")"#,
        ),
        (
            "grid = [[0,7,0],[0,0,0]]",
            "1 <= grid.length, grid[i].length <= 9",
            "There is exactly one buoy.",
            "count(grid,7)==1",
        ),
    ] {
        assert_has(&leetcode("Row.", example, &format!("{bounds}; {sentence}")), parts);
    }
}

#[test]
fn a_promise_about_the_answer_says_nothing_of_the_arguments() {
    let read = |promise| leetcode("Row.", "a = [1,3]", &format!("a.length == 2; {promise}"));
    let Input::Spec(spec) = read("The answer is unique.").input else { panic!() };
    assert!(!spec.contains("distinct"), "{spec}");
    let greatest = |promise| read(promise).function.unwrap().greatest_answer;
    assert_eq!(greatest("The answer fits in a 32-bit integer."), Some(i32::MAX.into()));
    assert_eq!(greatest("The answer will not exceed 2 * 10^4."), Some(2e4));
    assert_eq!(greatest("The answer may not fit in a 32-bit integer."), None);
}

#[test]
fn a_problem_of_programmers_that_reads_input_has_a_spec() {
    let text = "문제 설명\n\n배 a척과 노 b개를 세세요.\n\n제한사항\n\n1 ≤ a, b ≤ 70\n\n입출력 예\n\n\
                입력 #1\n\n1 2\n\n출력 #1\n\n3\n\n출처: programmers.co.kr\n";
    assert_has(&Statement::read(text, &[]).unwrap(), "a:1..70 b:1..70");
}

#[test]
fn a_form_is_read_in_one_string_and_between_any_signs() {
    let bounds = "1 <= berth <= 80; 2 <= boat.length <= 6; boat consists of lowercase letters.";
    for (example, form, parts) in [
        (
            r#"s = "ark 3""#,
            r#"s is in the format "boat berth"."#,
            r#"s = boat[2..6] … ") berth:1..80"#,
        ),
        (r#"s = ["ark:3"]"#, r#"s[i] is in the format "boat:berth"."#, r#"~ ":" ~ berth:1..80"#),
        (
            r#"s = [["08:00-09:30"],["11:00-11:05"]]"#,
            "s.length == 2",
            r#"width(2) ~ "-" ~ _:0..23"#,
        ),
        (r#"s = "2021-03-04""#, "s is a date between the years 1990 and 2030.", "_:1990..2030"),
    ] {
        assert_has(&leetcode("Row.", example, &format!("{form}; {bounds}")), parts);
    }
    for (form, first) in [("HH:MM", 23), ("mm:ss", 59)] {
        let statement =
            programmers(&format!("at은 \"{form}\" 형태입니다."), ["at|result", "\"09:30\"|1"]);
        assert_spec(&statement, &format!(r#"at = _:0..{first} width(2) ~ ":" ~ _:0..59 width(2)"#));
    }
}

#[test]
fn a_string_with_a_grammar_is_not_any_run_of_its_alphabet() {
    for (example, promise, parts) in [
        (r#"s = " 3+2 * 2""#, "s is a valid expression.", r#"inline { _:chars("+*") ~ _:1..9 ~ }"#),
        (r#"s = "3 -1""#, "s has integers.", "repeat 2..2 inline { _:-1..3 }"),
        (r#"s = "3[x]""#, "s is always valid.", r#"s = _:1..3 ~ "[" ~ "x" ~ "]""#),
        (r#"s = "hoho!""#, r#"s consists of "ho" and "!" in some order."#, r#"("!")|("ho") ~ }"#),
    ] {
        assert_has(&leetcode("Row.", example, &format!("1 <= s.length <= 40; {promise}")), parts);
    }
}

#[test]
fn a_case_that_visibly_breaks_a_promise_is_not_admitted() {
    for (example, promise, kept, broken) in [
        ("a = [4,5,1]", "a is sorted and rotated.", "[2,3,1,2]", "[2,1,3]"),
        ("a = [1,5,1]", "a is a mountain array.", "[1,2,3,0]", "[1,2,2,0]"),
        ("a = [7,5,7]", "Each value appears twice except for one.", "[3]", "[3,4]"),
        ("a = [7,5,7]", "Each value appears at most twice.", "[3,4]", "[3,3,3]"),
        (r#"s = "abba""#, "s can be rearranged into a palindrome.", r#""aab""#, r#""ab""#),
        ("n = 3, k = 3", "1 <= k <= n!", "3\n1", "2\n3"),
        ("a = [7,5,7]", "a has a dominant element.", "[3,3,3,1]", "[3,3,1,1]"),
        ("a = [2,3]", "Any product of a fits in a 32-bit integer.", "[99,0,99]", "[99999,0,99999]"),
        ("a = [2,3,9], t = 5", "There is only one valid answer.", "[4,4]\n8", "[1,2,3,4]\n5"),
        ("a = [1,1,2], b = [2,1,1]", "b is a permutation of a.", "[5]\n[5]", "[1,1,2]\n[1,2,2]"),
        (
            "a = [1,2,3], b = [2,1,3]",
            "a is the preorder traversal.",
            "[1,2]\n[2,1]",
            "[1,2,3]\n[3,1,2]",
        ),
        ("n = 17", "n does not contain 0 as one of its digits.", "21", "201"),
        (
            "a = [1,1], b = [2,3]",
            "All pairs (a[i], b[i]) are unique.",
            "[1,2]\n[3,3]",
            "[1,1]\n[3,3]",
        ),
        (r#"s = "a b", k = 2"#, "k is at most the number of words.", "\"a\"\n1", "\"ab\"\n2"),
        (r#"s = "XIV""#, "s is a valid roman numeral.", r#""MCM""#, r#""IIX""#),
        (r#"s = "ark", t = "r""#, "t is a substring of s.", "\"ab\"\n\"b\"", "\"ab\"\n\"ba\""),
    ] {
        let statement = leetcode("Pick two numbers.", example, promise);
        assert!(statement.doubts.contains(&Doubt::Tested(promise.into())), "{statement:?}");
        let function = statement.function.unwrap();
        assert_eq!(
            [kept, broken].map(|case| function.promises.admits(case)),
            [true, false],
            "{promise}"
        );
    }
    // An example shows that the word means something else here.
    assert!(
        !leetcode("Row.", "a = [5,1,5]", "a is a mountain.").function.unwrap().promises.has_tests()
    );
}

#[test]
fn the_methods_of_a_design_class_each_get_their_own_arguments() {
    let read = |story: &str, promise: &str| {
        let text = format!(
            "{story}\nDock(int size) Opens it.\nvoid moor(int berth, String boat) Ties one up.\n\
             int count() Counts them.\n\nExample 1:\nInput\n[\"Dock\",\"moor\",\"count\"]\n\
             [[3],[0,\"ark\"],[]]\nOutput\n[null,null,1]\n\nConstraints:\n1 <= size <= 9\n\
             0 <= berth < size\n1 <= boat.length <= 5\nboat consists of lowercase letters.\n\
             At most 50 calls will be made.\n{promise}\n"
        );
        Statement::read(&text, &[]).unwrap()
    };
    let statement = read("Design a dock.", "");
    assert_spec(
        &statement,
        r#"size:1..9; calls = repeat 1..50 {; either {; "moor"; berth:0..size-1; boat[1..5]:chars("a-z"); } or {; "count"; }; }"#,
    );
    assert_eq!(statement.samples[0].input, "3\n[[\"moor\",0,\"ark\"],[\"count\"]]\n");
    let ordered = read("Design a dock.", "No berth is used again before a storm.");
    assert!(matches!(ordered.input, Input::Partial(_)));
    assert!(read("Pick a random boat.", "").function.unwrap().obstacle.is_some());
}

#[test]
fn a_condition_in_a_definition_is_no_promise() {
    let story = "You are given an array a.; It is neat if:; All elements in a are unique.";
    assert_spec(
        &leetcode(story, "a = [1,2]", "1 <= a.length <= 9; 1 <= a[i] <= 9"),
        "a_len:1..9; a[a_len]:1..9",
    );
}

#[test]
fn a_sentence_suggests_no_test_that_it_does_not_promise() {
    for (example, sentence) in [
        (r#"s = "ark", t = "x""#, "s is not empty."),
        ("a = [3,2], b = [1,2]", "The ships of a left in chronological order."),
        ("a = [1,2]", "It is not guaranteed that a is in chronological order."),
        ("a = [2,3,9], k = 5", "The answer is unique."),
        ("x = 1, y = 2, z = 3", "The two ships are not in the same position."),
    ] {
        let function = leetcode("Row.", example, sentence).function.unwrap();
        assert!(!function.promises.has_tests(), "{sentence}");
    }
}

#[test]
fn a_promise_that_is_denied_is_not_kept() {
    let bounds = "1 <= a.length <= 9; 1 <= a[i] <= 9";
    for (story, sentence, words) in [
        ("Row.", "a is not necessarily sorted.", ""),
        ("It is not guaranteed that a is sorted.", "", ""),
        ("You are given a, which has unique values and may or may not be sorted.", "", " distinct"),
    ] {
        let statement = leetcode(story, "a = [1,2]", &format!("{bounds}; {sentence}"));
        assert_spec(&statement, &format!("a_len:1..9; a[a_len]:1..9{words}"));
    }
    for sentence in ["중복된 번호는 세지 않습니다.", "a는 오름차순으로 정렬되어 있지 않습니다."]
    {
        let bounds = format!("1 ≤ a의 길이 ≤ 9; 1 ≤ a의 원소 ≤ 9; {sentence}");
        let Input::Spec(spec) = programmers(&bounds, ["a|result", "[1,2]|2"]).input else {
            panic!("{sentence}")
        };
        assert!(spec.trim_end().ends_with("a[a_len]:1..9"), "{spec}");
    }
}

#[test]
fn no_case_is_all_zeros_or_repeats_an_id_or_has_a_cycle_if_that_is_promised() {
    let zeros = "2 ≤ s의 길이 ≤ 9; s가 \"0\"으로만 이루어진 경우는 없습니다.";
    assert_has(&programmers(zeros, ["s|result", "\"012\"|1"]), r#"count(s!="0")>=1"#);
    let rows = ["db|result", r#"[["a","1"],["b","1"]]|1"#];
    let function = programmers("회원의 아이디는 같을 수 없습니다.", rows).function.unwrap();
    let cases = [r#"[["a","1"],["c","1"]]"#, r#"[["a","1"],["a","2"]]"#];
    assert_eq!(cases.map(|case| function.promises.admits(case)), [true, false]);
    let bounds = "2 <= n <= 9; 0 <= wins.length <= 9; wins[i].length == 2; 0 <= wins[i][j] < n";
    let promise = format!("{bounds}; The results in wins are logically consistent.");
    assert_has(&leetcode("Row.", "n = 3, wins = [[0,1],[2,1]]", &promise), "acyclic");
}

#[test]
fn a_design_class_is_held_to_all_that_its_story_declares() {
    let read = |methods: &str| {
        let text = format!(
            "Bag() Makes it.\nvoid push(int x) Adds.\nint pop() Takes.\nString name() May be null.\n\
             {methods}\n\nExample 1:\nInput\n[\"Bag\",\"push\",\"name\",\"pop\"]\n[[],[1],[],[]]\n\
             Output\n[null,null,null,1]\n\nConstraints:\n1 <= x <= 9\nAll calls to pop are valid.\n"
        );
        Statement::read(&text, &[]).unwrap()
    };
    let statement = read("void drop(int at) Drops.\nint[] all() Returns them in any order.");
    assert_has(&statement, r#""drop" … at:"#);
    let function = statement.function.unwrap();
    assert_eq!(["drop", "name"].map(|name| function.results[name].is_some()), [false, true]);
    assert_eq!(function.any_order, 1);
    assert_eq!(
        [r#"[["name"]]"#, r#"[["pop"]]"#].map(|case| function.promises.admits(case)),
        [true, false]
    );
    assert!(matches!(read("void fill(int[] xs) Adds all.").input, Input::Partial(_)));
}

#[test]
fn a_statement_shows_what_is_not_supported_where_a_program_has_no_types() {
    for (story, example, is_refused) in [
        ("Make a deep copy of an n-ary tree.", "root = [1,null,2]", true),
        ("Each node has a random pointer.", "head = [[1,0]]", true),
        ("You are given a nested list of integers.", "nestedList = [1,[2]]", true),
        ("Find the cycle.", "head = [1], pos = 0", true),
        ("After modifying the input array, return the new length.", "a = [1]", true),
        ("Make a deep copy of an n-ary tree.", "parent = [-1,0]", false),
    ] {
        let function = leetcode(story, example, "").function.unwrap();
        assert_eq!(function.obstacle.is_some(), is_refused, "{story}");
    }
}

#[test]
fn a_promise_that_is_not_kept_leaves_in_doubt_the_cases_that_it_can_bear_on() {
    let doubts = |statement: Statement| {
        let promises = statement.function.unwrap().promises;
        ["[1]\n", "[1,2,3,4,5]\n", "[900]\n"].map(|case| promises.in_doubt_on(case).is_some())
    };
    for (promise, expected) in [
        ("a has exactly one peak.", [true; 3]),
        ("It is guaranteed that an answer exists.", [true; 3]),
        ("The depth of the pile does not exceed 1000.", [false, true, true]),
        ("The answer fits in a 32-bit integer.", [false; 3]),
        ("Each value appears twice except for one.", [false; 3]),
        ("You may assume that the cart holds any weight.", [false; 3]),
        ("You may assume that a is 0-indexed.", [false; 3]),
        ("You may assume that a is read from the left.", [false; 3]),
        ("You may assume that the far bank can always be reached.", [true; 3]),
    ] {
        let constraints = format!("1 <= a.length <= 9; 1 <= a[i] <= 999; {promise}");
        assert_eq!(doubts(leetcode("Row.", "a = [7,5,7]", &constraints)), expected, "{promise}");
    }
    for (promise, expected) in [
        ("잘못된 배치는 주어지지 않습니다.", [true; 3]),
        ("쌓은 높이가 1,000 이하인 경우만 주어집니다.", [false, true, true]),
        ("a는 내림차순으로 정렬된 짐이고, 담긴 수는 999 이하인 자연수입니다.", [true; 3]),
        ("남은 짐은 모두 버립니다.", [false; 3]),
        ("5는 주인이 없는 짐을 의미합니다.", [false; 3]),
        ("a는 5와 7로만 이루어져 있으며, 5는 주인이 없는 짐을 나타냅니다.", [false; 3]),
        ("a는 정렬되어 있지 않습니다.", [false; 3]),
        ("짐을 하나만 든 사람은 문을 열 수 없습니다.", [false; 3]),
        ("a에는 무거운 짐이 있어야 합니다.", [true; 3]),
        ("a에는 무거운 짐이 포함됩니다.", [true; 3]),
    ] {
        let constraints = format!("1 ≤ a의 길이 ≤ 9; 1 ≤ a의 원소 ≤ 999; {promise}");
        let statement = programmers(&constraints, ["a|result", "[7, 5, 7]|1"]);
        assert_eq!(doubts(statement), expected, "{promise}");
    }
}

#[test]
fn what_the_spec_keeps_leaves_no_case_in_doubt() {
    let steps = "1 <= t.length <= 9; t[0].length == 1; t[i].length == t[i - 1].length + 1; 0 <= t[i][j] <= 9";
    let queue = "기다리는 손님은 1명 이상 1,000명 이하입니다.; 1 ≤ a의 길이 ≤ 9; 1 ≤ a의 원소 ≤ 9";
    let queue = programmers(queue, ["n|a|result", "6|[7, 5]|1"]);
    assert!(matches!(queue.doubts[..], [Doubt::Matched(_)]), "{queue:?}");
    for statement in [leetcode("Go down the triangle.", "t = [[1],[2,3],[4,5,6]]", steps), queue] {
        let promises = statement.function.unwrap().promises;
        assert_eq!(promises.in_doubt_on("1000\n[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6]\n"), None);
    }
}

#[test]
fn what_the_story_says_of_two_lists_is_in_doubt_if_it_is_kept_of_one() {
    let story = "You are given two arrays left and right, sorted in non-decreasing order.";
    let bounds = "1 <= left.length, right.length <= 9; 0 <= left[i], right[i] <= 9";
    let statement = leetcode(story, "left = [1,4,0], right = [2,3]", bounds);
    let why = statement.function.unwrap().promises.in_doubt_on("[1]\n[1]\n");
    assert!(why.unwrap().to_string().ends_with(story));
}

#[test]
fn no_promise_is_lost_for_its_plain_words() {
    let bounds = "1 <= c.length, b.length <= 9; 1 <= c[i], b[i] <= 9";
    let read = |story, more| leetcode(story, "c = [1,2], b = [2]", &format!("{bounds}; {more}"));
    assert_has(&read("Row.", "Each b[i] is in c."), "require b[i] in c");
    let (promise, plain) =
        ("It is guaranteed that b has one peak.", "The values of b are all in c and in b.");
    assert_eq!(read(promise, "").doubts, [Doubt::Sentence(promise.into())]);
    assert_ne!(read("Row.", plain).doubts, []);
}

#[test]
fn the_story_may_root_a_tree() {
    let story = "Here edges[i] = [u_i, v_i] means that job u_i is the parent of job v_i.";
    let constraints = "2 <= n <= 9; edges.length == n - 1; 0 <= u_i, v_i < n; edges is a tree.";
    let statement = leetcode(story, "n = 3, edges = [[0,1],[0,2]]", constraints);
    assert_spec(&statement, "n:2..9; edges = tree n directed from 0");
}

#[test]
fn a_chain_keeps_the_bounds_that_no_example_breaks() {
    let statement = leetcode("Row.", "a = 50, b = 3", "2 <= a, b < 50");
    assert_eq!(statement.input, Input::Spec("b:2..49\na:2..50\n".into()));
}
