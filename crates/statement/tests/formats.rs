//! One problem, as each site shows it and as people copy or save it.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sharkfuzz_inputs::Spec;
use sharkfuzz_statement::{Doubt, Input, LONGEST_STATEMENT, Sample, Statement, Tolerance, TooLong};
use unicode_normalization::UnicodeNormalization;

const MARKDOWN: &str = r"# Tide Pools

## Constraints

- $1 \leq n \leq 2 \times 10^5$
- $1 \leq a_i \leq 10^9$

## Input

```
n
a_1 a_2 \ldots a_n
```

## Output

Print the depth. Your answer is accepted if its absolute or relative error is at most $10^{-6}$.

### Sample Input 1

```
2
3 4
```

### Sample Output 1

```
3.5
```
";

const ATCODER_COPY: &str = "B - Tide Pools\nTime Limit: 2 sec / Memory Limit: 1024 MiB\n\nConstraints\n\
    1≤n≤2×10 \n5\n \n1≤a \ni\n\u{200b}\n ≤10 \n9\n \nAll input values are integers.\nInput\n\
    The input is given from Standard Input in the following format:\n\nn\n\
    a \n1\n\u{200b}\n  a \n2\n\u{200b}\n  … a \nn\n\u{200b}\n \nOutput\nPrint the depth.\n\n\
    Sample Input 1\nCopy\n2\n3 4\nSample Output 1\nCopy\n3.5\n\nThe water evens out.\n";

const CODEFORCES_COPY: &str = "B. Tide Pools\ntime limit per test2 seconds\n\
    memory limit per test256 megabytes\nInput\nThe first line contains an integer 𝑛\n (1≤𝑛≤2⋅105\n\
    ) — the number of pools.\n\nThe second line contains 𝑛\n integers 𝑎1,𝑎2,…,𝑎𝑛\n (1≤𝑎𝑖≤109\n).\n\n\
    Output\nPrint the depth. If there are several answers, print any of them.\n\n\
    Example\nInputCopy\n2\n3 4\nOutputCopy\n3.5\n";

const DOUBLED_COPY: &str = "Input\nThe first line contains an integer nn (1≤n≤2⋅1051≤n≤2⋅105).\n\
    The second line contains nn integers a1,a2,…,ana1,a2,…,an (1≤ai≤1091≤ai≤109).\n\
    Output\nPrint the depth.\nExample\ninput\n2\n3 4\noutput\n3.5\n";

const BOJ_COPY: &str = "16000번\n물웅덩이\n시간 제한\t메모리 제한\t제출\t정답\n2 초\t512 MB\t9\t3\n문제\n깊이를 구하시오.\n\n\
    입력\n첫째 줄에 웅덩이의 수 n$n$이 주어진다. (1≤n≤200000$1 \\le n \\le 200\\,000$)\n\n\
    둘째 줄에 n$n$개의 정수 ai$a_i$가 주어진다. (1≤ai≤109$1 \\le a_i \\le 10^9$)\n\n\
    출력\n깊이를 출력한다.\n\n예제 입력 1 \n2\n3 4\n예제 출력 1 \n3.5\n";

const HTML: &str = r#"<!DOCTYPE html><html><head><script>if (a<b) go("<p>Input</p>")</script></head><body>
<h1>Tide Pools</h1><h2>Input</h2>
<p>The first line contains an integer <span class="katex"><span class="katex-mathml"><math><semantics><mi>n</mi><annotation>n</annotation></semantics></math></span><span class="katex-html">n</span></span>
(<span class="MathJax">1≤n≤2⋅105</span><script type="math/tex">1 \le n \le 2 \cdot 10^5</script>).
<p>The second line contains <i>n</i> integers <var>a<sub>1</sub>, …, a<sub>n</sub></var> (0 &lt; a<sub>i</sub> &le; 10<sup>9</sup>).</p>
<h2>Output</h2><p>Print the depth. You may print each letter in any case.</p>
<table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr>
<tr><td><pre>2<br>3 4</pre></td><td><pre>3.5</pre></td></tr></table></body></html>"#;

const TEX: &str = r"\begin{problem}{Tide Pools}{stdin}{stdout}{2 seconds}{256 megabytes}
Find the depth. % A remark of the author's.
\InputFile
The first line contains an integer $n$ ($1 \le n \le 200\,000$)~--- the number of
pools.

The second line contains $n$ integers $a_1, \ldots, a_n$ ($1 \le a_i \le 10^9$).
\OutputFile
Print the depth.
\Example
\exmp{2
3 4
}{3.5
}
\end{problem}";

const SAVED_README: &str = "# [Gold III] 물웅덩이 - 16000 \n\n### 성능 요약\n\n메모리: 2020 KB, 시간: 4 ms\n\n\
    ### 입력 \n\n <p>첫째 줄에 N(2 ≤ N ≤ 10<sup>3</sup>)이 주어진다.</p>\n\n### 출력 \n\n <p>깊이를 출력한다.</p>\n";

const KATTIS_COPY: &str = "Input\nThe first line contains an integer $n$ ($1 ≤ n ≤ 200000$).\n\
    The second line contains $n$ integers $a_i$ ($1 ≤ a_i ≤ 10^9$).\nOutput\nPrint the depth.\n\
    Sample Input 1\tSample Output 1\n2\n3 4\n3.5\n";

const KATTIS_TEX: &str = r"\problemname{Tide Pools}
\newcommand{\maxn}{2 \cdot 10^{5}}
\begin{Input}
The input consists of:
\begin{itemize}
\item One line with an integer $n$ ($1 \le n \le
\maxn$), the number of pools (웅덩이).
\item $n$ lines, each with an integer $a$ ($1 \le a \le 9$).
\end{itemize}
\end{Input}";

const ALL: [&str; 8] =
    [KATTIS_COPY, MARKDOWN, ATCODER_COPY, CODEFORCES_COPY, DOUBLED_COPY, BOJ_COPY, HTML, TEX];

fn read(text: &str) -> Statement {
    Statement::read(text, &[]).unwrap()
}

#[test]
fn every_format_gives_the_same_spec_and_sample() {
    let spec = Input::Spec("n:1..2e5\na[n]:1..1e9\n".into());
    let samples = vec![Sample { input: "2\n3 4\n".into(), answer: Some("3.5\n".into()) }];
    let outcome = |text: &str| {
        let Statement { input, doubts, samples, .. } = read(text);
        (input, doubts, samples, Statement::is_in(text))
    };
    let expected = (spec, Vec::new(), samples, true);
    let saved = |text: &str| [text.into(), format!("\u{feff}{}", text.replace('\n', "\r\n"))];
    let texts = ALL.into_iter().flat_map(saved);
    let wrong: Vec<_> =
        texts.map(|text| (outcome(&text), text)).filter(|it| it.0 != expected).collect();
    assert_eq!(wrong, []);
}

#[test]
fn a_copied_answer_ends_where_remarks_begin_or_is_left_out() {
    let answer = |typed: &str| {
        let page = "Output\nPrint Yes or No way to go.\nSample Input 1\nto be\nSample Output 1\n";
        read(&format!("{page}{typed}")).samples.remove(0).answer
    };
    for (typed, expected) in [
        ("3\n1 2\nThe water is calm.\n4\n", Some("3\n1 2\n")),
        ("3\n물이 고인다.\n", Some("3\n")),
        ("1 2\n\n3 4\nNote\nTwo tides.\n", Some("1 2\n\n3 4\n")),
        ("Yes\nNo way to go\nto be\n", Some("Yes\nNo way to go\nto be\n")),
        ("3\n\nLanguage\n", Some("3\n")),
        ("3\n1+2=3\n", None),
        ("The answer may be empty.\n", None),
        ("3\nLanguage\n", None),
        ("3\nA \n1\n\u{200b}\n is the least.\n", None),
    ] {
        assert_eq!(answer(typed).as_deref(), expected, "{typed}");
    }
}

#[test]
fn html_that_a_scraper_left_in_a_sample_is_read() {
    let sample = |task: &str, text: &str| {
        let blocks = format!("```input\n{text}\n```\n\n```output\n{text}\n```\n");
        let Sample { input, answer } = read(&format!("{task}\n\n{blocks}")).samples.remove(0);
        assert_eq!(answer.as_ref(), Some(&input));
        input
    };
    assert_eq!(sample("Compare.", "2<br>a &lt; b<br />\n&amp;lt; &#39;"), "2\na < b\n&lt; '\n");
    for (task, text) in [
        ("Render the HTML.", "a<br>&lt;"),
        ("Break the line at each `<br>`.", "a<br>b"),
        ("Compare.", "a<b &lt;"),
        ("Evaluate.", "p&not q"),
    ] {
        assert_eq!(sample(task, text), format!("{text}\n"));
    }
}

#[test]
fn what_is_built_or_real_may_have_another_right_form() {
    let may_accept =
        |task, output, answer| read(&format!("Output\n{task}")).about.may_accept(output, answer);
    assert!(may_accept("Print the route.", "1 2 4", "1 3 4"));
    assert!(!may_accept("Print the route.", "-1", "1 3 4"));
    assert!(!may_accept("Print the lexicographically least route.", "1 2 4", "1 3 4"));
    assert!(!may_accept("Print the number of moves.", "3", "4"));
    assert!(may_accept("Print the depth.", "0.333", "0.3333"));
    assert!(may_accept("Print the depth. Do not round it.", "0.333", "0.3333"));
    assert!(!may_accept("Print the depth, rounded to 4 places.", "0.333", "0.3333"));
}

#[test]
fn a_package_s_tex_may_define_its_bounds_and_wrap_a_formula() {
    let statement = Statement::read(KATTIS_TEX, &["2\n3\n4\n"]).unwrap();
    assert_eq!(statement.input, Input::Spec("n:1..2e5\nrepeat n { a:1..9 }\n".into()));
    assert!(statement.doubts.is_empty() && Statement::is_in(KATTIS_TEX));
}

#[test]
fn the_section_on_the_input_will_do_by_itself() {
    let text = "The only line contains n (1 ≤ n ≤ 9).";
    assert_eq!(read(text).input, Input::Spec("n:1..9\n".into()));
    assert!(!Statement::is_in(text));
}

#[test]
fn limits_and_the_judge_are_found() {
    let found = |text| {
        let about = read(text).about;
        (about.judge, about.title, about.time_limit, about.memory_limit.map(|bytes| bytes >> 20))
    };
    let (title, time) = (Some("Tide Pools".to_string()), Some(Duration::from_secs(2)));
    assert_eq!(found(ATCODER_COPY), (Some("atcoder"), title.clone(), time, Some(1024)));
    assert_eq!(found(CODEFORCES_COPY), (Some("codeforces"), title.clone(), time, Some(256)));
    assert_eq!(found(TEX), (None, title, time, Some(256)));
    assert_eq!(found(BOJ_COPY), (Some("boj"), Some("물웅덩이".into()), time, Some(512)));
    // What a solution once took is no limit.
    assert_eq!(found(SAVED_README), (Some("boj"), Some("물웅덩이".into()), None, None));
    assert_eq!(read(SAVED_README).about.number.as_deref(), Some("16000"));
}

#[test]
fn the_rules_for_answers_are_found() {
    let tolerance = Tolerance { error: 1e-6, is_absolute: true, is_relative: true };
    let rules = |text| {
        let about = read(text).about;
        (about.tolerance, about.in_any_case, about.has_several_answers)
    };
    assert_eq!(rules(MARKDOWN), (Some(tolerance), false, false));
    assert_eq!(rules(HTML), (None, true, false));
    assert_eq!(rules(CODEFORCES_COPY), (None, false, true));
}

#[test]
fn a_word_denies_an_answer_only_where_the_statement_says_so() {
    for (output, denial) in [
        ("If there is no such route, print -1.", Some("-1")),
        ("If it is impossible, output the single word \"NO\" (without quotes).", Some("NO")),
        ("Print a route, or print `Impossible` if you cannot reach the buoy.", Some("Impossible")),
        ("If you can, print Yes and a route. Otherwise, print No.", Some("No")),
        ("If there exists a route, print it; otherwise, print -1.", Some("-1")),
        ("그런 길이 없다면 -1을 출력한다.", Some("-1")),
        ("If the total cannot be zero, print -1 or 1 for each number.", None),
        ("If there is no such buoy, print -1 -1.", None),
        ("합이 0이 되지 않도록 1 또는 -1을 출력한다.", None),
        ("길이 없다면 -1,000을 출력한다.", None),
    ] {
        assert_eq!(read(&format!("Output\n{output}")).about.denial.as_deref(), denial, "{output}");
    }
}

#[test]
fn several_answers_are_noticed_only_where_any_is_accepted() {
    let has_several = |output| read(&format!("Output\n{output}")).about.has_several_answers;
    assert!(has_several("Print YES and any possible route."));
    assert!(has_several("Print the fullest pool. If there is a tie, any is accepted."));
    assert!(has_several("If there are several such pools, you may choose either."));
    assert!(has_several("Print the index of any full pool."));
    assert!(has_several("답이 여럿이면 임의의 한 개를 출력한다."));
    assert!(!has_several("If there are multiple answers, print the least."));
}

#[test]
fn a_right_answer_does_not_fail_for_how_its_rule_is_worded() {
    let about =
        |output: &str| read(&format!("Input\nThe only line has n.\nOutput\n{output}")).about;
    for (output, error) in [
        ("The error must not exceed 5·10^{-4}.", 5e-4),
        ("Each number must be within 1e-9 of the right one.", 1e-9),
        ("Print the depth, accurate to at least 4 decimal places.", 1e-4),
        ("The relative error must be below 1%.", 1e-2),
        ("It needs a relative error of at most 1e-9 or an absolute error of at most 1e-4.", 1e-4),
    ] {
        assert_eq!(about(output).tolerance.map(|it| it.error), Some(error), "{output}");
    }
    for output in [
        "Print YES in any (upper or lower) case.",
        "Letter case does not matter.",
        "The judge is not case-sensitive.",
        "So yEs will do.",
    ] {
        assert!(about(output).in_any_case, "{output}");
    }
    let tolerance = about("The answer must be within one millionth of the true one.").tolerance;
    assert_eq!(tolerance.map(|it| it.error), Some(1e-6));
    assert!(about("Output a valid colouring.").asks_to_build);
    assert!(!about("Print it. In any case, it is small.").in_any_case);
    for output in [
        "Any route that keeps off the reef will be accepted.",
        "If there are several, print whichever you like.",
        "Print a buoy. It does not matter which one you print.",
        "The order of the lines does not matter.",
        "Ties may be broken arbitrarily.",
        "Your job is to find any word that both sailors can spell.",
        "가능한 답 중 하나를 출력한다.",
        "가능한 답이 여러 가지인 경우 하나만 출력한다.",
    ] {
        assert!(about(output).has_several_answers, "{output}");
    }
    for output in [
        "Print YES if there is any such buoy.",
        "Print YES if any of them floats.",
        "Count the pairs. Their order does not matter, that is, (1, 2) is (2, 1).",
    ] {
        assert!(!about(output).has_several_answers, "{output}");
    }
}

#[test]
fn parted_syllables_and_no_break_spaces_change_nothing() {
    let text = "입력\n첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.\n예제 입력 1\n3\n예제 출력 1\n6\n";
    assert_eq!(read(text).samples.len(), 1);
    assert_eq!(read(&text.nfd().collect::<String>()), read(text));
    assert_eq!(read(&text.replace(' ', "\u{a0}")), read(text));
}

#[test]
fn an_interactive_problem_has_no_spec() {
    let statement = read(&format!("This is an interactive problem.\n{DOUBLED_COPY}"));
    assert!(statement.about.is_interactive);
    assert_eq!(statement.input, Input::Partial(String::new()));
}

#[test]
fn a_power_that_may_be_a_plain_number_is_a_doubt() {
    let statement = read("Input\nThe only line contains n (1≤n≤109).\nOutput\n");
    assert_eq!(statement.input, Input::Spec("n:1..1e9\n".into()));
    assert_eq!(statement.doubts, [Doubt::Powers, Doubt::NoSample]);
    let bounded = |bounds| read(&format!("Input\nThe only line contains n ({bounds}).\nOutput\n"));
    for (copied, meant) in [("0≤n<230", "0≤n<2^{30}"), ("-231≤n≤231-1", "-2^{31}≤n≤2^{31}-1")]
    {
        assert_eq!(bounded(copied).input, bounded(meant).input);
        assert_eq!(bounded(copied).doubts, [Doubt::Powers, Doubt::NoSample]);
    }
    assert_eq!(bounded("0≤n≤230").input, Input::Spec("n:0..230\n".into()));
}

#[test]
fn a_readme_of_a_program_is_no_statement() {
    assert!(Statement::is_in(SAVED_README));
    assert!(!Statement::is_in("# My solutions\n\nWritten in C++.\n"));
    assert!(!Statement::is_in(
        "# Resizer\n\n## Input\n\nA PNG file.\n\n## Output\n\nA smaller one.\n"
    ));
}

#[test]
fn a_text_past_the_limit_is_refused() {
    assert_eq!(Statement::read(&" ".repeat(LONGEST_STATEMENT + 1), &[]), Err(TooLong));
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_spec_from_a_damaged_statement_still_accepts_its_samples(
        text in prop::sample::select(&ALL[..]),
        moves in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index, bool)>(), 1..6),
    ) {
        let mut chars: Vec<_> = text.chars().collect();
        for (from, to, is_deletion) in moves {
            let (from, to) = (from.index(chars.len()), to.index(chars.len()));
            let piece: Vec<_> = chars.iter().skip(from).take(1 + to % 7).copied().collect();
            if is_deletion {
                chars.drain(from..from + piece.len());
            } else {
                chars.splice(to..to, piece);
            }
        }
        let statement = read(&String::from_iter(chars));
        if let Input::Spec(text) = &statement.input {
            let spec = Spec::parse(text).unwrap();
            prop_assert!(statement.samples.iter().all(|it| spec.read(it.input.as_bytes()).is_ok()));
        }
    }
}

#[test]
fn only_what_is_said_of_the_answer_loosens_the_comparison() {
    let about = |story: &str, output: &str| {
        let text = format!("{story}\n\n## Input\n\nOne line.\n\n## Output\n\n{output}");
        Statement::read(&text, &[]).unwrap().about
    };
    for (story, output) in [
        ("Two buoys touch if they are within 0.001 of each other.", "Print their number."),
        ("The difference of any two depths is at least 10^{-3}.", "Print their number."),
        ("", "Print the greatest difference, a multiple of 0.01."),
    ] {
        assert_eq!(about(story, output).tolerance, None, "{story} {output}");
    }
    assert_eq!(about("", "Print it with an error of at most 0.5.").tolerance.unwrap().error, 0.5);
    assert!(!about("", "Print None in any case where nobody wins.").in_any_case);
}

#[test]
fn a_promise_that_is_made_twice_is_one_doubt() {
    let promise = "It is guaranteed that the input is a lucky number.";
    let input = "Input\nThe only line contains n (1≤n≤50).";
    let statement = read(&format!("{input} {promise}\nOutput\nPrint n. {promise}\n"));
    assert_eq!(statement.doubts, [Doubt::Sentence(promise.into()), Doubt::NoSample]);
}
