//! The project's corpus, compiled in.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use sharkfuzz_core::Stored;

use crate::grid::Grid;

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus");

static CASES: LazyLock<Vec<Stored<Grid>>> = LazyLock::new(|| {
    let stored = |file: &include_dir::File<'_>| {
        let name = file.path().to_str()?.strip_suffix(".in")?;
        let answer = FOLDER.get_file(format!("{name}.out"))?.contents();
        Some(Stored::new(name, Grid::from_file(file.contents()).ok()?, Some(answer)))
    };
    let mut cases: Vec<_> = FOLDER.files().filter_map(stored).collect();
    cases.sort_by(|a, b| a.case.cmp(&b.case));
    cases
});

/// Smallest first.
pub(crate) fn cases() -> &'static [Stored<Grid>] {
    &CASES
}
