//! The languages that can be edited, and how each spells the few things that edits write.

/// A language that sharkfuzz can parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// C, which is read with the grammar of C++.
    C,
    /// C++.
    Cpp,
    /// Java.
    Java,
    /// JavaScript, for Node.
    JavaScript,
    /// Python 3.
    Python,
}

impl Language {
    pub(crate) fn grammar(self) -> tree_sitter::Language {
        match self {
            Self::C | Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
        }
        .into()
    }

    /// Whether it is C or C++.
    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether a compiler checks its types.
    pub fn is_typed(self) -> bool {
        self.is_native() || self == Self::Java
    }

    fn unless_python(self, usual: &'static str, python: &'static str) -> &'static str {
        if self == Self::Python { python } else { usual }
    }

    pub(crate) fn and(self) -> &'static str {
        self.unless_python("&&", "and")
    }

    pub(crate) fn or(self) -> &'static str {
        self.unless_python("||", "or")
    }

    pub(crate) fn not(self) -> &'static str {
        self.unless_python("!", "not ")
    }

    /// What ends a statement.
    pub(crate) fn end(self) -> &'static str {
        self.unless_python(";", "")
    }

    pub(crate) fn whole_division(self) -> &'static str {
        self.unless_python("/", "//")
    }

    pub(crate) fn truth(self, value: bool) -> &'static str {
        match self {
            Self::C => ["0", "1"][usize::from(value)],
            _ if value => self.unless_python("true", "True"),
            _ => self.unless_python("false", "False"),
        }
    }

    pub(crate) fn choice(self, condition: &str, then: &str, otherwise: &str) -> String {
        match self {
            Self::Python => format!("{then} if {condition} else {otherwise}"),
            _ => format!("{condition} ? {then} : {otherwise}"),
        }
    }

    /// An integer, with the suffix that it needs if it does not fit in 32 bits.
    pub(crate) fn integer(self, value: i64) -> String {
        format!("{value}{}", if i32::try_from(value).is_ok() { "" } else { self.wide_suffix() })
    }

    pub(crate) fn wide_suffix(self) -> &'static str {
        match self {
            Self::C | Self::Cpp => "LL",
            Self::Java => "L",
            Self::JavaScript | Self::Python => "",
        }
    }
}
