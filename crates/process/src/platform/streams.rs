//! The paths by which a user can name our own output.

use std::io::{self, Write};
use std::path::Path;

use super::system::files::DEVICES;

/// The stream that `path` names, if it names one. The manual's names hold on every system.
pub fn standard_stream(path: &Path) -> Option<Box<dyn Write>> {
    let name = path.to_str()?;
    let own = DEVICES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
    match own.map_or(name, |(_, usual)| usual) {
        "/dev/stdout" => Some(Box::new(io::stdout())),
        "/dev/stderr" => Some(Box::new(io::stderr())),
        "/dev/null" => Some(Box::new(io::sink())),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_not_taken_for_a_stream() {
        let names = ["/dev/stdout", "/dev/stderr", "/dev/null", "dev/stdout", "null.csv"];
        let found = names.map(|name| standard_stream(name.as_ref()).is_some());
        assert_eq!(found, [true, true, true, false, false]);
    }
}
