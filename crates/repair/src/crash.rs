//! Reads the line of a crash from a stack trace or a sanitizer's report.

/// Where a report begins, after anything that the program printed itself.
const OPENINGS: [&str; 5] =
    [INNERMOST_LAST, "Exception in thread", "ERROR: AddressSanitizer", "panic: ", "fatal error: "];
/// Python lists its calls from the outside in. The others list them from the inside out.
const INNERMOST_LAST: &str = "Traceback (most recent";
/// What stands between a file's name and a line's number.
const JOINTS: [&str; 6] = [": line ", ":line ", ":", "\", line ", " line ", " on line "];

/// The innermost line of the file called `name` that a crashed run's standard error names.
pub(crate) fn line(stderr: &str, name: &str) -> Option<usize> {
    // An error that is passed on is reported again, at a line that is not to blame.
    let of_cause = |start: Option<usize>| lines_named(&stderr[start?..], name).next();
    if let Some(line) =
        of_cause(stderr.rfind("\nCaused by: ")).or(of_cause(stderr.find("panicked at")))
    {
        return Some(line);
    }
    let start = OPENINGS.iter().find_map(|opening| stderr.rfind(opening)).unwrap_or(0);
    let report = &stderr[start..];
    let mut lines = lines_named(report, name);
    if report.starts_with(INNERMOST_LAST) { lines.last() } else { lines.next() }
}

/// The numbers in `name:12`, `"name", line 12` and the like.
pub(crate) fn lines_named<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> {
    let is_whole = |at: usize| !text[..at].ends_with(char::is_alphanumeric);
    text.match_indices(name).filter(move |&(at, _)| is_whole(at)).filter_map(move |(at, _)| {
        let rest = JOINTS.iter().find_map(|joint| text[at + name.len()..].strip_prefix(joint))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_frame_of_the_user_s_own_file_is_taken() {
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n  \
            File \"a.py\", line 4, in f\n  File \"/lib/data.py\", line 77, in g\nKeyError: 1";
        let java = "debug List.java:1\nException in thread \"main\"\n\tat get(ArrayList.java:427)\n\
            \tat f(List.java:4)\n\tat main(List.java:30)";
        let kotlin = "Exception in thread \"main\"\n\tat AKt.f(a.kt:4)\n\tat AKt.main(a.kt:9)";
        let rust = "[a.rs:2:5] n = 3\n\nthread 'main' panicked at a.rs:4:20:\nindex out of bounds";
        let go = "panic: runtime error: index out of range\n\ngoroutine 1 [running]:\n\
            main.f(...)\n\t./a.go:4\nmain.main()\n\t./a.go:9 +0x1d";
        for (stderr, name) in [
            (python, "a.py"),
            (java, "List.java"),
            (kotlin, "a.kt"),
            (rust, "a.rs"),
            (go, "a.go"),
            ("thread '' panicked at a.rs:4:2:\nthread 'main' panicked at a.rs:9:5:", "a.rs"),
            ("Exception in thread\n\tat m(A.java:9)\nCaused by: x\n\tat f(A.java:4)", "A.java"),
            ("a.sh: line 4: 1 / 0: division by 0", "a.sh"),
            ("Illegal division by zero at a.pl line 4.", "a.pl"),
        ] {
            assert_eq!(line(stderr, name), Some(4), "{name}");
        }
        assert_eq!(line("Segmentation fault", "a.c"), None);
    }
}
