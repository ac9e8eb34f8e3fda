//! Whether a program's output can depend on the hashes of strings, which Python draws at random.

use std::sync::LazyLock;

use regex::Regex;

use crate::pattern;

/// False only if the source makes no set, or never looks at the order of those that it makes.
pub(super) fn may_matter(source: &str) -> bool {
    static COMMENT_OR_STRING: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"#.*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#)
    });
    static SIGN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"\b(?:(?:frozen)?set|hash|__hash__|eval|exec)\b|\{",
            r"|\.(?:keys|items)\(\)\s*[-&|^]|[-&|^]\s*[\w.]+\.(?:keys|items)\(\)",
        ))
    });
    // An f-string holds code, but its braces make no set.
    let code = COMMENT_OR_STRING.replace_all(source, |found: &regex::Captures<'_>| {
        let before = source[..found.get_match().start()].trim_end_matches(['r', 'R']);
        let is_formatted = before.ends_with(['f', 'F']) && !found[0].starts_with('#');
        if is_formatted { found[0].replace(['{', '}'], " ") } else { "''".into() }
    });
    SIGN.find_iter(&code).any(|sign| {
        let (before, rest) = code.split_at(sign.start());
        match sign.as_str() {
            "{" if is_dictionary(rest) => false,
            "{" | "set" | "frozenset" => is_order_seen(&code, before, rest),
            _ => true,
        }
    })
}

/// `text` begins with an opening bracket. Gives what is directly inside it, and what follows it.
fn bracketed(text: &str) -> (String, &str) {
    let (mut inside, mut depth) = (String::new(), 0);
    for (at, character) in text.char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth <= 1 => return (inside, &text[at + 1..]),
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 1 => inside.push(character),
            _ => {}
        }
    }
    (inside, "")
}

fn is_dictionary(text: &str) -> bool {
    let (inside, after) = bracketed(text);
    let is_empty = text[1..text.len() - after.len()].trim_start().starts_with('}');
    is_empty || inside.replace(":=", "").contains(':') || inside.trim_start().starts_with("**")
}

/// For the set whose text starts `rest`: unless it is only counted or asked for members, at once or
/// under a name, its order may be seen.
fn is_order_seen(code: &str, before: &str, rest: &str) -> bool {
    static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*(\w+)\s*=\s*$"));
    static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w+"));
    static BLIND_USE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(?:\.(?:add|remove|discard|clear|update)\(|\s*=[^=])"));
    let call = rest.trim_start_matches(char::is_alphabetic);
    if !call.starts_with(['(', '{']) {
        return true;
    }
    let after = bracketed(call).1;
    let stands_alone = after.split('\n').next().is_none_or(|rest| rest.trim().is_empty());
    let Some(name) = ASSIGNMENT.captures(last_line(before)).filter(|_| stands_alone) else {
        return !is_only_asked(before, after);
    };
    WORD.find_iter(code).filter(|word| word.as_str() == &name[1]).any(|word| {
        let (before, after) = (&code[..word.start()], &code[word.end()..]);
        !BLIND_USE.is_match(after) && !is_only_asked(before, after)
    })
}

/// Whether the expression between the two texts is the `x` of `len(x)` or of `if a in x:`.
fn is_only_asked(before: &str, after: &str) -> bool {
    static LOOP: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bfor\b[\w\s,()\[\]*]*?\bin\b"));
    let line = last_line(before).trim_end();
    let is_loop = LOOP.find_iter(line).any(|head| head.end() == line.len());
    let is_asked = line.ends_with(" len(")
        || line.ends_with("(len(")
        || (line.ends_with(" in") && !is_loop && !line.trim_start().starts_with("in"));
    is_asked && !after.starts_with('.')
}

fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::may_matter;

    #[test]
    fn only_a_program_that_looks_at_a_set_s_order_may_depend_on_it() {
        for source in [
            "print(next(iter({'left', 'up'})))",
            "s = set()\nfor x in s: print(x)",
            "s = set(a)\nprint(s.pop())",
            "s = set(a)\nt = s",
            "print([x for x, (y, z) in set(a)])",
            "print(*sorted(set(words), key=len))",
            "g = defaultdict(set)",
            "g = [set() for _ in a]",
            "print({w[1:] for w in a})",
            "print({(1, 2)})",
            "print(a.keys() & b)",
            "print(f'{set(a)}')",
            "print(hash('a') % 7)",
        ] {
            assert!(may_matter(source), "{source}");
        }
        for source in [
            "d = {}\ne = {k: v for k, v in d.items()}\nf = {**e}",
            "print(f'{a} {b}', '{}'.format(c), 'a set')  # set",
            "seen = set()\nif (r, c) not in seen:\n    seen.add((r, c))\nprint(len(seen))",
            "print(len(set(a)), [c for c in s if c in {'a', 'e'}])",
        ] {
            assert!(!may_matter(source), "{source}");
        }
    }
}
