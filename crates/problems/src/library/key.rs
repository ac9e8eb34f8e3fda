//! The ways in which people name a problem of a library.

/// The judges that testcase.ac has. A library may have others.
pub(super) const JUDGES: [&str; 2] = ["boj", "koi"];

/// What comes before the number in the address of a problem.
const SITES: [&str; 7] = [
    "acmicpc.net/problem/",
    "acmicpc.net/submit/",
    "boj.kr/",
    "icpc.me/",
    "noj.am/",
    "testcase.ac/problems/",
    "testcase.ac/en/problems/",
];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Key {
    /// Its folder within a library, such as `boj/7576`.
    pub path: String,
    /// Whether it can only be meant as a library's problem, and not as a mistyped path.
    pub is_certain: bool,
}

impl Key {
    pub(super) fn parse(given: &str) -> Option<Self> {
        let address = given.split_once("://").map_or(given, |(_, address)| address);
        let address = address.trim_start_matches("www.").split(['?', '#']).next()?;
        let on_site = SITES.iter().find_map(|site| address.strip_prefix(site));
        let parts: Vec<_> = on_site.unwrap_or(given).trim_end_matches('/').split('/').collect();
        // No dots, so that the path stays inside the library.
        let is_name = |part: &&str| {
            !part.is_empty() && part.chars().all(|it| it.is_alphanumeric() || "-_".contains(it))
        };
        let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        match parts[..] {
            _ if !parts.iter().all(is_name) => None,
            [number, ..] if is_number(number) && (parts.len() == 1 || on_site.is_some()) => {
                Some(Self { path: format!("boj/{number}"), is_certain: true })
            }
            [judge, _, ..] => {
                let judge = judge.to_lowercase();
                let is_certain = on_site.is_some() || JUDGES.contains(&&*judge);
                Some(Self { path: format!("{judge}/{}", parts[1..].join("/")), is_certain })
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_a_name_and_an_address_mean_the_same_folder() {
        for given in [
            "7576",
            "boj/7576",
            "BOJ/7576/",
            "https://www.acmicpc.net/problem/7576",
            "acmicpc.net/problem/7576#hint",
            "https://www.acmicpc.net/submit/7576/123",
            "http://boj.kr/7576",
            "https://testcase.ac/problems/7576?tab=1",
            "https://testcase.ac/problems/boj/7576",
        ] {
            let expected = Key { path: "boj/7576".into(), is_certain: true };
            assert_eq!(Key::parse(given), Some(expected), "{given}");
        }
        for path in ["", "mine", "./7576", "/boj/1", "boj/../..", "https://example.com/1"] {
            assert_eq!(Key::parse(path), None, "{path}");
        }
    }
}
