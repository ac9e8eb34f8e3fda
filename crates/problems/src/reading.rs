//! From a file, as a person or a generator wrote it, to a legal input.

use std::borrow::Cow;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::PoisonError;

use sharkfuzz_core::{Error, Result, decode};
use sharkfuzz_inputs::Input;
use sharkfuzz_messages::say;
use sharkfuzz_process::MEGABYTE;

use crate::External;
use crate::files::read;

/// One input may take this many bytes.
pub const LARGEST_INPUT: u64 = 64 * MEGABYTE;

/// Above this size a stored case is read anew for each solution, and validating it takes long.
const LARGE_INPUT: usize = 16 << 10;

impl External {
    /// Asks the spec and the validators about a file exactly as it is.
    pub fn read_strict(&self, file: &[u8]) -> Result<Input> {
        refuse_oversized(file)?;
        if let Some(spec) = &self.spec {
            spec.validate(file).map_err(Error::illegal)?;
        }
        self.ask_validators(file)?;
        Ok(Input::new(file.to_vec()))
    }

    /// Whether the validators accept a new input, and it can be judged. The spec is not asked.
    pub(crate) fn is_approved(&self, input: &[u8]) -> Result<bool> {
        match self.ask_validators(input) {
            Err(Error::Illegal(_)) => Ok(false),
            Ok(()) => self.interactor.as_ref().map_or(Ok(true), |it| it.can_judge(self, input)),
            Err(error) => Err(error),
        }
    }

    /// Reads a file that an editor may have saved.
    pub(crate) fn read_saved(&self, file: &[u8]) -> Result<Input> {
        refuse_oversized(file)?;
        let text = without_encoding(file);
        match &self.spec {
            Some(spec) if !spec.accepts(&text) => {
                let parsed = spec.read(&text).map_err(Error::illegal)?;
                self.read_printed(&spec.write(&parsed).map_or(text, Cow::Owned))
            }
            _ => self.read_printed(&text),
        }
    }

    /// Reads what a generator printed, which may go beyond the spec. White space can be data, so
    /// only a validator's refusal allows touching more than the line ends.
    pub(crate) fn read_printed(&self, printed: &[u8]) -> Result<Input> {
        refuse_oversized(printed)?;
        let text = with_unix_lines(printed);
        let Err(refusal) = self.ask_validators(&text) else { return Ok(Input::new(text.into())) };
        let tidy = tidied(&decode(&text));
        match refusal {
            Error::Illegal(_) if tidy != *text => {
                self.ask_validators(&tidy).map(|()| Input::new(tidy))
            }
            refusal => Err(refusal),
        }
    }

    /// A spec is wrong if it refuses one of the problem's own cases, unless a validator does too.
    pub(crate) fn check_spec_on_fixed_cases(&self) -> Result<()> {
        let Some(spec) = &self.spec else { return Ok(()) };
        for case in &self.description().fixed {
            let Ok(file) = read(&case.input) else { continue };
            let text = without_encoding(&file);
            let Err(why) = spec.read(&text) else { continue };
            if self.read_printed(&text).is_ok() {
                return Err(Error::broken(say::ProblemSpecRefuses { path: &case.input, why }));
            }
        }
        Ok(())
    }

    fn ask_validators(&self, input: &[u8]) -> Result<()> {
        let is_large = input.len() > LARGE_INPUT && !self.validators.is_empty();
        let key = is_large.then(|| BuildHasherDefault::<DefaultHasher>::default().hash_one(input));
        let approved = || self.approved.lock().unwrap_or_else(PoisonError::into_inner);
        if key.is_none_or(|key| !approved().contains(&key)) {
            self.validators.iter().try_for_each(|validator| validator.validate(input))?;
            approved().extend(key);
        }
        Ok(())
    }
}

fn refuse_oversized(file: &[u8]) -> Result<()> {
    match file.len() as u64 > LARGEST_INPUT {
        true => Err(Error::illegal(say::ProblemTooLarge { megabytes: LARGEST_INPUT / MEGABYTE })),
        false => Ok(()),
    }
}

/// Decodes a file in UTF-16, or with a byte order mark. Any other bytes may be the very point.
fn without_encoding(file: &[u8]) -> Cow<'_, [u8]> {
    if let Some(text) = file.strip_prefix("\u{feff}".as_bytes()) {
        return text.into();
    }
    let is_text = |text: &Cow<'_, str>| {
        !text.contains(['\0', char::REPLACEMENT_CHARACTER])
            && (text.is_ascii() || text.contains('\n'))
    };
    let text = file.contains(&0).then(|| decode(file)).filter(is_text);
    text.map_or(file.into(), |text| text.into_owned().into_bytes().into())
}

fn with_unix_lines(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\r') {
        return text.into();
    }
    let is_kept = |&at: &usize| !text[at..].starts_with(b"\r\n");
    (0..text.len()).filter(is_kept).map(|at| text[at]).collect()
}

fn tidied(text: &str) -> Vec<u8> {
    let spaced = text.replace(['\t', '\u{a0}', '\u{3000}'], " ");
    let lines = spaced.trim_end().split(['\n', '\r']);
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect::<String>().into_bytes()
}
