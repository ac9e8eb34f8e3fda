//! Where a user gets each language's tools.

/// A language, its package on Debian and in Homebrew, and a site that has it for Windows.
const SOURCES: [(&str, &str, &str, &str); 9] = [
    ("c", "gcc", "", "winlibs.com"),
    ("cpp", "g++", "", "winlibs.com"),
    ("python", "python3", "python", "python.org"),
    ("pypy", "pypy3", "pypy3", "pypy.org"),
    ("java", "default-jdk-headless", "openjdk", "adoptium.net"),
    ("kotlin", "kotlin", "kotlin", "kotlinlang.org"),
    ("javascript", "nodejs", "node", "nodejs.org"),
    ("go", "golang-go", "go", "go.dev"),
    ("csharp", "mono-mcs", "mono", "mono-project.com"),
];

/// A command or an address for this system.
pub(crate) fn how_to_get(language: &str) -> Option<String> {
    let (_, debian, homebrew, site) = SOURCES.into_iter().find(|row| row.0 == language)?;
    Some(match std::env::consts::OS {
        "windows" => format!("https://{site}"),
        "macos" if homebrew.is_empty() => "xcode-select --install".into(),
        "macos" => format!("brew install {homebrew}"),
        _ => format!("Debian and Ubuntu: apt install {debian}"),
    })
}
