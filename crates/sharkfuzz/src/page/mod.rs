//! The page that `--report` writes: one HTML file that needs no network.
//!
//! Rust works out all that the page says and hands it over as JSON. The scripts in `web/` only draw
//! it, so they know no rule of the game, and they put text into text nodes, never into markup.

mod case;
mod content;
mod listing;
mod replay;
mod source;

use std::collections::BTreeMap;

use serde_json::json;
use sharkfuzz_messages::{Message, say};
use sharkfuzz_shark::Routes;

use crate::locale::{self, word};
use crate::report::Report;
use content::Content;

const STYLE: &str = concat!(
    include_str!("web/theme.css"),
    include_str!("web/report.css"),
    include_str!("web/listing.css"),
    include_str!("web/player.css"),
    include_str!("web/board.css"),
);

/// The files share one scope, and the last one starts the page.
const SCRIPT: &str = concat!(
    include_str!("web/words.js"),
    include_str!("web/dom.js"),
    include_str!("web/timeline.js"),
    include_str!("web/board.js"),
    include_str!("web/lane.js"),
    include_str!("web/keys.js"),
    include_str!("web/player.js"),
    include_str!("web/listing.js"),
    include_str!("web/cards.js"),
    include_str!("web/report.js"),
);

/// The page of `check`, `shrink` or `merge`.
pub(crate) fn of_report(report: &Report) -> String {
    html(&Content::of_report(report))
}

/// The page of `solve`.
pub(crate) fn of_routes(routes: &Routes) -> String {
    html(&Content::of_routes(routes))
}

fn html(page: &Content) -> String {
    let words: BTreeMap<_, _> = word_ids()
        .filter_map(|id| Some((id, word(Message::named(format!("page-{id}"))?))))
        .collect();
    // Every way out of a script element starts with `<`, and JSON has one only inside a string.
    let content = json!({"words": words, "page": page}).to_string().replace('<', "\\u003c");
    format!(
        include_str!("web/page.html"),
        language = locale::current().tag(),
        style = STYLE,
        no_script = word(say::PageNoScript),
        content = content,
        script = SCRIPT,
    )
}

/// The ids in the scripts' calls of `word("ID")`. Fluent leaves a variable that it is not given as
/// `{$name}`, for the script to fill in.
fn word_ids() -> impl Iterator<Item = &'static str> {
    SCRIPT.split("word(\"").skip(1).filter_map(|rest| rest.split('"').next())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const MARKUP: &str = "</script><!-- <script> {script} 상어";

    fn page_of(problem: &str, run: &Value) -> String {
        let mut failure = run.clone();
        failure["minimal"] = "local".into();
        failure["original"] = run.clone();
        let entry =
            json!({"solution": MARKUP, "verdict": "WA", "cases": 1, "counterexample": failure});
        let report = json!({"format": 1, "seed": 7, "problem": problem, "results": [entry]});
        let mut report = serde_json::from_value(report).unwrap();
        crate::setup::reopen(&mut report).unwrap();
        of_report(&report)
    }

    /// The first result, cut out of the page as a browser would cut it.
    fn result_in(page: &str) -> Value {
        let (_, rest) = page.split_once(r#"id="content">"#).unwrap();
        let content: Value = serde_json::from_str(rest.split_once("</script").unwrap().0).unwrap();
        content["page"]["report"]["results"][0].clone()
    }

    #[test]
    fn every_word_that_a_script_asks_for_is_in_the_catalogue() {
        for id in word_ids() {
            assert!(Message::named(format!("page-{id}")).is_some(), "{id}");
        }
        assert!(word_ids().count() > 50);
    }

    #[test]
    fn a_users_text_cannot_leave_its_element() {
        let input = format!("{MARKUP}\u{2028}\0\r\n");
        let page = page_of("sum", &json!({"input": input, "actual": MARKUP, "stderr": MARKUP}));
        assert_eq!(page.matches("</script").count(), 2);
        assert!(!page.contains("<!--"));
        let result = result_in(&page);
        assert_eq!(result["solution"], MARKUP);
        assert_eq!(result["cases"][0]["clipboard"], input);
    }

    #[test]
    fn huge_texts_make_a_small_page() {
        let (lines, line) = ("1234\n".repeat(2_000_000), "1234 ".repeat(2_000_000));
        let run = json!({"input": lines, "expected": lines, "actual": line + "5", "stderr": lines});
        let page = page_of("sum", &run);
        assert!(page.len() < 100_000, "{} bytes", page.len());
        assert_eq!(result_in(&page)["cases"][0]["clipboard"], Value::Null);
    }

    #[test]
    fn only_baby_shark_is_replayed() {
        let run = json!({"input": "2\n9 1\n0 0\n", "expected": "1\n", "actual": "0\n"});
        let replay = |problem| result_in(&page_of(problem, &run))["cases"][0]["replay"].clone();
        assert_eq!(replay("baby-shark")["right"]["meals"][0]["steps"][0]["to"], json!([0, 1]));
        assert_eq!(replay("sum"), Value::Null);
    }

    #[test]
    fn an_original_that_did_not_shrink_is_shown_once() {
        let result = result_in(&page_of("sum", &json!({"input": "1\n"})));
        assert_eq!(result["cases"].as_array().unwrap().len(), 1);
    }
}
