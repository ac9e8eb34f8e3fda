//! The page.

pub(crate) fn of_report(_: &crate::report::Report) -> String {
    String::new()
}

pub(crate) fn of_story(_: &crate::story::Story) -> String {
    String::new()
}
