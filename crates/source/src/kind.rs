//! One vocabulary for the nodes of four grammars.

use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Class,
    Function,
    Lambda,
    /// Statements in a row. The whole of a script is one.
    Block,
    If,
    While,
    For,
    ForEach,
    Return,
    /// `break` or `continue`.
    Jump,
    /// An expression as a statement.
    Simple,
    Declaration,
    /// One name in a declaration, with its value.
    Declarator,
    Assign,
    /// `++` or `--`.
    Update,
    Binary,
    Unary,
    Ternary,
    Parentheses,
    Call,
    Arguments,
    Index,
    Member,
    /// A list, a tuple or a braced initialiser.
    List,
    Name,
    /// The name after a dot.
    Field,
    Number,
    Bool,
    /// A string or a character.
    Text,
    /// Punctuation, an operator or a keyword.
    Token,
    /// A function or a class that nothing calls. It has no parts.
    Unused,
    Other,
}

impl Kind {
    /// `role` is the name of the field that holds the node in its parent.
    pub(crate) fn of(language: Language, grammar: &str, role: &str) -> Self {
        match grammar {
            "class_definition" | "class_body" | "field_declaration_list" => Self::Class,
            "function_definition" | "function_declaration" | "function_expression" => {
                Self::Function
            }
            "method_declaration" | "constructor_declaration" | "method_definition" => {
                Self::Function
            }
            "lambda" | "lambda_expression" | "arrow_function" => Self::Lambda,
            "block" | "compound_statement" | "statement_block" | "constructor_body" => Self::Block,
            "module" | "program" if !language.is_typed() => Self::Block,
            "if_statement" | "elif_clause" => Self::If,
            "while_statement" | "do_statement" => Self::While,
            "for_statement" if language != Language::Python => Self::For,
            "for_statement" | "for_range_loop" | "for_in_statement" => Self::ForEach,
            "enhanced_for_statement" => Self::ForEach,
            "return_statement" => Self::Return,
            "break_statement" | "continue_statement" => Self::Jump,
            "expression_statement" => Self::Simple,
            "declaration" | "field_declaration" | "local_variable_declaration" => Self::Declaration,
            "lexical_declaration" | "variable_declaration" => Self::Declaration,
            "init_declarator" | "variable_declarator" => Self::Declarator,
            "assignment" | "assignment_expression" => Self::Assign,
            "augmented_assignment" | "augmented_assignment_expression" => Self::Assign,
            "update_expression" => Self::Update,
            "binary_expression" | "binary_operator" => Self::Binary,
            "boolean_operator" | "comparison_operator" => Self::Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Self::Unary,
            "conditional_expression" | "ternary_expression" => Self::Ternary,
            "parenthesized_expression" | "condition_clause" => Self::Parentheses,
            "call" | "call_expression" | "method_invocation" => Self::Call,
            "new_expression" | "object_creation_expression" => Self::Call,
            "arguments" | "argument_list" => Self::Arguments,
            "subscript" | "subscript_expression" | "array_access" => Self::Index,
            "attribute" | "field_expression" | "field_access" | "member_expression" => Self::Member,
            "list" | "tuple" | "expression_list" | "array" => Self::List,
            "initializer_list" | "array_initializer" => Self::List,
            "identifier" if matches!(role, "field" | "attribute") => Self::Field,
            "field_identifier" | "property_identifier" => Self::Field,
            "identifier" | "shorthand_property_identifier_pattern" => Self::Name,
            "number" | "number_literal" | "integer" | "float" => Self::Number,
            "decimal_integer_literal" | "hex_integer_literal" => Self::Number,
            "decimal_floating_point_literal" => Self::Number,
            "true" | "false" => Self::Bool,
            "string" | "string_literal" | "template_string" => Self::Text,
            "char_literal" | "character_literal" => Self::Text,
            _ => Self::Other,
        }
    }

    pub(crate) fn is_loop(self) -> bool {
        matches!(self, Self::While | Self::For | Self::ForEach)
    }

    pub(crate) fn is_callable(self) -> bool {
        matches!(self, Self::Function | Self::Lambda)
    }
}
