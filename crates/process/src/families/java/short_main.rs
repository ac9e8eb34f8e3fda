//! The short forms of `main` that JDK 25 takes: not public, not static, with no arguments, or in no
//! class. Such a source is made into one that any JDK takes, with its line numbers kept.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::pattern;

/// The class that we add, whose `main` calls the source's.
pub(super) const STARTER: &str = "Main$Start";

/// What `import module java.base` brings that solutions use.
const PACKAGES: &str = "io math nio.charset nio.file text time util util.concurrent \
    util.concurrent.atomic util.function util.regex util.stream";

const IO: &str = "final class IO {
    private static java.io.BufferedReader in;
    static void print(Object text) { System.out.print(text); System.out.flush(); }
    static void println(Object text) { System.out.println(text); }
    static void println() { System.out.println(); }
    static String readln(String prompt) { print(prompt); return readln(); }
    static String readln() {
        if (in == null) in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        try { return in.readLine(); } catch (java.io.IOException e) { throw new java.io.IOError(e); }
    }
}";

pub(super) struct Rewritten {
    pub text: String,
    /// The class that has the source's `main`.
    pub class: String,
}

/// `None` if the source has the usual `main`, or none at all.
pub(super) fn rewrite(source: &str) -> Option<Rewritten> {
    static MAIN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"((?:\w+\s+)*)void\s+main\s*\(\s*(\)|(?:final\s+)?[\w.]*String)")
    });
    static CLASS: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\b(?:class|record|enum|interface)\s+([\w$]+)"));
    static IMPORT: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bimport\s[^;]*;"));
    static USES_IO: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:^|[^\w.])IO\s*(?:\.|::)"));

    let code = without_comments_and_strings(source);
    let count = |brace, at: usize| code[..at].matches(brace).count();
    let depth = |at| count('{', at).saturating_sub(count('}', at));
    let has = |main: &Captures<'_>, word| main[1].split_whitespace().any(|it| it == word);
    let takes_arguments = |main: &Captures<'_>| &main[2] != ")";
    let mains: Vec<_> = MAIN.captures_iter(&code).filter(|it| !has(it, "private")).collect();
    let place = |main: &Captures<'_>| main.get_match().start();
    let main = mains.iter().min_by_key(|it| (depth(place(it)), !takes_arguments(it)))?;
    let is_usual =
        |it: &Captures<'_>| has(it, "public") && has(it, "static") && takes_arguments(it);
    let is_in_class = depth(place(main)) > 0;
    if is_in_class && mains.iter().any(is_usual) {
        return None;
    }

    let (mut text, mut class) = (source.to_owned(), "Main");
    if is_in_class {
        let before = CLASS.captures_iter(&code[..place(main)]);
        // An interface's methods are public without saying so.
        let around = before.filter(|it| depth(place(it)) == 0).last();
        class = around.filter(|it| !it[0].starts_with("interface"))?.get(1)?.as_str();
    } else {
        let imports: String =
            PACKAGES.split(' ').map(|it| format!("import java.{it}.*; ")).collect();
        let start = IMPORT.find_iter(&code).last().map_or(0, |import| import.end());
        text.insert_str(start, &format!("{imports}final class Main {{ "));
        text += "\n}";
    }
    let arguments = if takes_arguments(main) { "arguments" } else { "" };
    let target = if has(main, "static") { class.to_owned() } else { format!("new {class}()") };
    text += &format!(
        "\nfinal class {STARTER} {{ public static void main(String[] arguments) throws Throwable \
         {{ {target}.main({arguments}); }} }}\n"
    );
    if USES_IO.is_match(&code) && !CLASS.captures_iter(&code).any(|it| &it[1] == "IO") {
        text += IO;
    }
    Some(Rewritten { text, class: class.to_owned() })
}

/// They become spaces, so that every offset stays.
fn without_comments_and_strings(source: &str) -> String {
    static EITHER: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"//.*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#)
    });
    EITHER.replace_all(source, |found: &Captures<'_>| " ".repeat(found[0].len())).into_owned()
}

#[cfg(test)]
mod tests {
    use super::rewrite;

    #[test]
    fn a_source_that_any_jdk_runs_is_left_alone() {
        for source in [
            "class Main { static public void main(final String... a) {} void main() {} }",
            "class A {} interface Main { static void main(String[] a) {} }",
            "class Main { /* void main() */ String s = \"void main()\"; }",
        ] {
            assert!(rewrite(source).is_none(), "{source}");
        }
    }
}
