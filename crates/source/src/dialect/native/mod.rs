//! C and C++. Both are read with the parser of C++.

mod phrases;

use super::usual_kind;
use crate::instrument::{BuildAdvice, Rewriting};
use crate::site::Form;
use crate::syntax::{Grammar, Kind, Node, Role, Rules, Variables, Words};

/// Keywords of C++ that a C program may use for its variables.
const NAMES_IN_C: &str =
    "new delete this class template operator friend try catch throw private public using";

#[derive(PartialEq, Eq)]
pub(super) enum Native {
    C,
    Cpp,
}

impl Grammar for Native {
    fn parser(&self) -> tree_sitter::Language {
        tree_sitter_cpp::LANGUAGE.into()
    }

    fn rules(&self) -> &'static Rules {
        &Rules {
            is_typed: true,
            has_raw_memory: true,
            has_deep_constants: true,
            has_macros: true,
            ..Rules::SCRIPT
        }
    }

    fn words(&self) -> &'static Words {
        match self {
            Self::C => &Words { wide_suffix: "LL", yes: "1", no: "0", ..Words::WITH_BRACES },
            Self::Cpp => &Words { wide_suffix: "LL", ..Words::WITH_BRACES },
        }
    }

    fn kind(&self, parser_name: &str) -> Kind {
        match parser_name {
            "class_specifier" | "struct_specifier" => Kind::ClassDefinition,
            "field_declaration_list" => Kind::Class,
            "type_qualifier" | "storage_class_specifier" => Kind::Modifiers,
            "declaration" => Kind::Declaration,
            "init_declarator" => Kind::Declarator,
            "array_declarator" => Kind::ArrayDeclarator,
            "pointer_declarator" => Kind::PointerDeclarator,
            "function_declarator" => Kind::FunctionDeclarator,
            "structured_binding_declarator" => Kind::Binding,
            "type_definition" | "alias_declaration" => Kind::Alias,
            "preproc_def" => Kind::Macro,
            "preproc_arg" => Kind::MacroBody,
            "preproc_include" => Kind::Include,
            "compound_statement" => Kind::Block,
            "case_statement" => Kind::Case,
            "for_range_loop" => Kind::ForEach,
            "pointer_expression" => Kind::Pointer,
            "condition_clause" => Kind::Parentheses,
            "template_argument_list" => Kind::TemplateArguments,
            "subscript_argument_list" => Kind::Brackets,
            "field_expression" => Kind::Member,
            "qualified_identifier" => Kind::Qualified,
            "initializer_list" => Kind::List,
            "field_identifier" => Kind::Field,
            "number_literal" => Kind::Number,
            "char_literal" => Kind::Text,
            name => usual_kind(name),
        }
    }

    /// The parser takes `x < 0 || y >= n` for a template. It is shown `>` there, which parses alike.
    /// It also takes `new` in C for a keyword, and is shown `_ew`.
    fn disguises(&self, root: Node<'_>) -> Vec<(usize, &'static str)> {
        let is_mistaken = |list: &Node<'_>| {
            let signs = ["||", "&&", " or ", " and ", "?"];
            *self == Self::C || signs.iter().any(|sign| list.text().contains(sign))
        };
        let lists = root.all(Kind::TemplateArguments).filter(|list| list.text().starts_with('<'));
        let signs = lists.filter(is_mistaken).map(|list| (list.range().start, ">"));
        let is_misread = |word: &Node<'_>| {
            *self == Self::C
                && !matches!(word.kind(), Kind::Name | Kind::Field)
                && NAMES_IN_C.split(' ').any(|name| name == word.text())
        };
        signs.chain(root.walk().filter(is_misread).map(|word| (word.range().start, "_"))).collect()
    }

    fn is_main(&self, function: Node<'_>) -> bool {
        function.function_name().is_some_and(|name| name.text() == "main")
    }

    fn runs_early(&self, node: Node<'_>) -> bool {
        node.ancestors().any(|outer| match outer.kind() {
            Kind::Function => outer.has_modifier(&["constexpr"]),
            Kind::Declaration => outer.has_modifier(&["static", "constexpr"]),
            kind => kind == Kind::Error,
        })
    }

    fn indices_of_global(&self, declarator: Node<'_>, main: Node<'_>) -> Option<usize> {
        let (declaration, own) = (declarator.parent(), declarator.children().next()?.text());
        let is_in_reach = declaration.parent().is_root() && declaration.id < main.id;
        let vectors = declaration.field(Role::Type)?.text().matches("vector").count();
        (is_in_reach && !own.contains(['*', '&'])).then(|| own.matches('[').count() + vectors)
    }
}

impl Rewriting for Native {
    fn advice(&self) -> BuildAdvice {
        let (quick_flags, timed_flags) = (&["-w", "-O0"], &["-w"]);
        let of_c = BuildAdvice {
            quick_flags,
            timed_flags,
            builds_in_parallel: true,
            ..BuildAdvice::USUAL
        };
        let quick_flags = &["-w", "-O0", "-fpermissive", "-fno-diagnostics-show-caret"];
        match self {
            Self::C => of_c,
            Self::Cpp => BuildAdvice { quick_flags, edits: 1500, ..of_c },
        }
    }

    fn runtime(&self, _variables: &Variables) -> String {
        include_str!("../../runtime/runtime.c").into()
    }

    /// A precompiled header is used only if nothing comes before it.
    fn precedes_runtime(&self, part: Node<'_>) -> bool {
        matches!(part.kind(), Kind::Include | Kind::Macro) || part.parser_name() == "preproc_call"
    }

    fn start(&self, main: Node<'_>) -> String {
        let list = main.walk().find(|node| node.role() == Role::Parameters);
        let given = list.and_then(|list| list.children().nth(1)?.all(Kind::Name).next());
        format!("sf_start({}[1]);", given.map_or("sf_arguments", Node::text))
    }

    fn adapted(&self, node: Node<'_>, globals: &[Node<'_>]) -> Option<String> {
        let parent = node.parent();
        match node.kind() {
            Kind::Parameter if parent.parent().is_main() && node.children().count() < 2 => {
                Some("(signed sf_count, char **sf_arguments)".into())
            }
            Kind::Modifiers if parent.is(Kind::Declaration) => {
                let is_set_in_main = globals.iter().any(|&global| parent.contains(global));
                (is_set_in_main && matches!(node.text(), "const" | "constexpr")).then(String::new)
            }
            _ => None,
        }
    }

    fn variant_cast(&self, form: Form) -> &'static str {
        match form {
            Form::Condition => "!!",
            Form::Effect => "(void)",
            _ => "",
        }
    }
}
