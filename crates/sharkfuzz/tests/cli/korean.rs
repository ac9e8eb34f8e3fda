//! Under a Korean locale, people are spoken to in Korean, and programs as ever.

use unicode_width::UnicodeWidthStr;

use crate::workspace::{Workspace, assert_says};

const CHECK: &str = "check bug:unreachable-minus-one --seed 7";

#[test]
fn the_option_wins_over_the_environment_which_is_read_in_order() {
    for (variables, option, is_korean) in [
        ("LC_ALL= LC_MESSAGES= LANG=ko_KR.UTF-8", "", true),
        ("LC_ALL=C LANG=ko_KR.UTF-8", "", false),
        ("LC_ALL= LC_MESSAGES= LANG=kok_IN", "", false),
        ("", "--locale ko", true),
        ("LC_ALL= LC_MESSAGES=ko", "--locale=en", false),
    ] {
        let screen =
            Workspace::new().shell(&format!("{variables} $SHARKFUZZ {CHECK} {option}")).stdout;
        assert_eq!(screen.contains("틀렸습니다"), is_korean, "{variables} {option}");
    }
}

#[test]
fn results_errors_help_and_the_page_are_in_korean() {
    let workspace = Workspace::new();
    let korean = |command: &str| workspace.run(&format!("{command} --locale ko"));
    assert_says(
        korean(&format!("{CHECK} --report a.html")).stdout,
        &["반례      2×2", "고치는 법 거리를"],
    );
    assert_says(workspace.read("a.html"), &[r#"lang="ko""#, "정답 경로"]);
    assert_says(korean("check absent.py").stderr, &["오류: absent.py 파일이 없고"]);
    assert_says(korean("check --time soon").stderr, &["0보다 큰 시간"]);
    assert_says(korean("gen --spec n:1...9").stderr, &["명세의 1번째 줄"]);
    assert_says(korean("check --help").stdout, &["사용법:", "주요 옵션:"]);
    workspace.run(&format!("{CHECK} --shard 1/1 --json > 1.json"));
    assert_says(korean("merge 1.json").stdout, &["거리를 비교하기 전에"]);
}

#[test]
fn columns_line_up_and_fit_the_screen() {
    let screen = Workspace::new().run("check bug:edge-wraps scan --cases 1 --locale ko").stdout;
    assert_eq!(
        screen.lines().find(|line| line.width() > 80 && !line.contains("sharkfuzz check")),
        None
    );
    let column = |line: &str, word| line[..line.find(word).unwrap()].width();
    let table: Vec<_> = screen.lines().skip_while(|line| !line.starts_with("결과")).collect();
    assert_eq!(column(table[0], "내용"), column(table[1], "최장"));
}

#[test]
fn json_and_stored_files_do_not_change() {
    let [english, korean] = ["en", "ko"].map(|locale| {
        let workspace = Workspace::new();
        let ran = workspace
            .run(&format!("{CHECK} --json --corpus kept --csv kept.csv --locale {locale}"));
        let files: Vec<_> = workspace
            .list("kept")
            .iter()
            .map(|name| workspace.read(&format!("kept/{name}")))
            .collect();
        let error = workspace.run(&format!("check absent.py --json --locale {locale}")).stdout;
        (ran.code, ran.stdout, files, workspace.read("kept.csv"), error)
    });
    assert_eq!(english, korean);
}
