//! A source as its author saved it, made fit to compile. Line numbers never change.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use path_clean::PathClean;
use sharkfuzz_core::{Error, Result, decode};
use sharkfuzz_messages::{Message, Say, say};

use super::BuildRequest;
use super::cache::Record;
use super::compiler::Compiler;
use crate::Judge;
use crate::functions::{self, Frame};
use crate::language::Language;
use crate::run::local_files;
use crate::run::work_directory::WorkDirectory;

pub(crate) struct Source {
    /// The name and text of our copy. The user's name may shadow a module, or not suit the compiler.
    main: (String, String),
    /// The names and texts of the files that go beside it.
    pub extras: Vec<(String, String)>,
    pub shown_name: String,
    /// Where the user's file lies, as an absolute path.
    pub folder: PathBuf,
    /// Set if a driver is around the user's text.
    pub frame: Option<Frame>,
}

impl Source {
    pub(super) fn new(
        request: &BuildRequest,
        content: &[u8],
        language: &Language,
        judge: Judge,
    ) -> Result<Self> {
        let path = &request.path;
        let clean = |content: &[u8]| {
            let text = language.backend().clean(decode(content).into_owned());
            if language.is_script() { text } else { local_files::with_stdin_as_a_file(text) }
        };
        let extra = |path: &PathBuf| {
            Ok((shown_name(path), clean(&fs::read(path).map_err(Error::reading(path))?)))
        };
        let (mut main, mut frame) = ((language.source_name(path), clean(content)), None);
        if let Some(call) = &request.call {
            let original = fs::read(path).map_or_else(|_| main.1.clone(), |file| clean(&file));
            let is_reference = request.helper;
            let wrapped = functions::wrap(&main.1, &original, language, call, judge, is_reference)?;
            (main.1, frame) = wrapped.map_or((main.1, None), |(text, frame)| (text, Some(frame)));
        }
        let mut extras = request.extra_sources.iter().map(extra).collect::<Result<Vec<_>>>()?;
        extras.retain(|(name, _)| *name != main.0);
        let mut folder = std::path::absolute(path).map_err(Error::reading(path))?;
        folder.pop();
        Ok(Self { main, extras, shown_name: shown_name(path), folder, frame })
    }

    /// A source of our own, such as a server's.
    pub(crate) fn ours(files: &[(&str, &str)]) -> Self {
        let mut files = files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned()));
        let main = files.next().unwrap_or_default();
        let (shown_name, extras) = (main.0.clone(), files.collect());
        Self { shown_name, main, extras, folder: PathBuf::new(), frame: None }
    }

    pub(crate) fn name(&self) -> &str {
        &self.main.0
    }

    /// In UTF-8, without a byte order mark.
    pub(crate) fn text(&self) -> &str {
        &self.main.1
    }

    /// The text without any driver.
    pub(crate) fn own_text(&self) -> &str {
        self.frame.map_or(self.text(), |frame| frame.own_text(self.text()))
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &(String, String)> {
        self.extras.iter().chain([&self.main])
    }

    /// A cause of a compile error that the compiler's own words leave obscure.
    pub(super) fn odd_space(&self) -> Option<Message> {
        let is_odd = |c: char| (c.is_whitespace() && !c.is_ascii()) || c == '\u{200b}';
        self.own_text().lines().enumerate().find_map(|(line, text)| {
            let (column, space) = text.chars().enumerate().find(|&(_, c)| is_odd(c))?;
            let (line, column) = ((line + 1).to_string(), (column + 1).to_string());
            let code = format!("U+{:04X}", u32::from(space));
            Some(say::BuildOddSpace { code, line, column }.message())
        })
    }
}

/// The names and texts of the user's files that a script imports, and of those that they import.
pub(super) fn imported_neighbours(compiler: &Compiler<'_>) -> Result<Vec<(String, String)>> {
    let (family, source) = (compiler.language.backend(), compiler.source);
    let mut files = vec![source.main.clone()];
    let mut next = 0;
    while let Some((name, text)) = files.get(next) {
        let folder = Path::new(name).parent().unwrap_or(Path::new(""));
        for path in family.imports(compiler, folder, text)? {
            let name = path.clean().to_string_lossy().replace(MAIN_SEPARATOR, "/");
            let is_new = files.iter().all(|(known, _)| *known != name);
            if is_new
                && WorkDirectory::can_hold(&name)
                && let Ok(content) = fs::read(source.folder.join(&name))
            {
                files.push((name, family.clean(decode(&content).into_owned())));
            }
        }
        next += 1;
    }
    Ok(files.split_off(1))
}

pub(super) fn shown_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A tool's words about our copy in `folder`, as if they were about the user's file.
pub(super) fn with_user_s_name(words: &str, folder: &Path, record: &Record, name: &str) -> String {
    let start = format!("{}{MAIN_SEPARATOR}", folder.display());
    let in_a_url = format!("/{}", start.replace(MAIN_SEPARATOR, "/").trim_start_matches('/'));
    (words.replace(&start, "").replace(&in_a_url, "")).replace(&record.source_name, name)
}
