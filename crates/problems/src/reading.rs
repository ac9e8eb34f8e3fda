//! From a file, as a person or a generator wrote it, to a legal input.

use std::borrow::Cow;

use sharkfuzz_core::{Error, Result, decode};
use sharkfuzz_inputs::Input;
use sharkfuzz_messages::say;
use sharkfuzz_process::MEGABYTE;

use crate::External;

/// One input may take this many bytes.
pub const LARGEST_INPUT: u64 = 64 * MEGABYTE;

impl External {
    /// Asks the spec and the validators about a file exactly as it is.
    pub fn read_strict(&self, file: &[u8]) -> Result<Input> {
        refuse_oversized(file)?;
        self.validate(file)?;
        Ok(Input::new(file.to_vec()))
    }

    /// `Error::Illegal` if the spec or a validator refuses these very bytes.
    pub(crate) fn validate(&self, input: &[u8]) -> Result<()> {
        self.ask_validators(input)
    }

    /// The same, without the spec.
    pub(crate) fn ask_validators(&self, input: &[u8]) -> Result<()> {
        self.validators.iter().try_for_each(|validator| validator.validate(input))
    }

    /// Reads a file that an editor may have saved.
    pub(crate) fn read_saved(&self, file: &[u8]) -> Result<Input> {
        refuse_oversized(file)?;
        self.read_printed(&without_encoding(file))
    }

    /// White space can be data, so only a refusal allows touching more than the line ends.
    pub(crate) fn read_printed(&self, printed: &[u8]) -> Result<Input> {
        let text = with_unix_lines(printed);
        let refusal = match self.read_strict(&text) {
            Err(refusal @ Error::Illegal(_)) => refusal,
            other => return other,
        };
        let tidy = tidied(&decode(&text));
        if tidy.as_bytes() == &*text { Err(refusal) } else { self.read_strict(tidy.as_bytes()) }
    }
}

fn refuse_oversized(file: &[u8]) -> Result<()> {
    match file.len() as u64 > LARGEST_INPUT {
        true => Err(Error::illegal(say::ProblemTooLarge { megabytes: LARGEST_INPUT / MEGABYTE })),
        false => Ok(()),
    }
}

/// Decodes a file with a byte order mark or in UTF-16. Any other bytes may be the very point.
fn without_encoding(file: &[u8]) -> Cow<'_, [u8]> {
    if !file.starts_with("\u{feff}".as_bytes()) && !file.contains(&0) {
        return file.into();
    }
    let text = decode(file);
    match text.contains(['\0', char::REPLACEMENT_CHARACTER]) || !text.contains(|it: char| it.is_ascii()) {
        true if file.contains(&0) => file.into(),
        _ => text.into_owned().into_bytes().into(),
    }
}

fn with_unix_lines(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\r') {
        return text.into();
    }
    let is_kept = |&at: &usize| !text[at..].starts_with(b"\r\n");
    (0..text.len()).filter(is_kept).map(|at| text[at]).collect()
}

fn tidied(text: &str) -> String {
    let line = |line: &str| format!("{}\n", line.replace(['\t', '\u{a0}', '\u{3000}'], " ").trim_end());
    text.trim_end().split(['\n', '\r']).map(line).collect()
}
