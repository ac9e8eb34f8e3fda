//! What all the grids of a statement's samples have in common.

/// The symbol that each has in that corner, if it is the same in all.
pub(crate) fn corner<T: PartialEq>(
    grids: &[Vec<Vec<T>>],
    is_low: bool,
    is_right: bool,
) -> Option<&T> {
    only(grids.iter().filter_map(|grid| {
        let row = if is_low { grid.last() } else { grid.first() }?;
        if is_right { row.last() } else { row.first() }
    }))
}

/// The symbol, if they are all the same.
pub(crate) fn only<T: PartialEq>(mut symbols: impl Iterator<Item = T>) -> Option<T> {
    let first = symbols.next()?;
    symbols.all(|symbol| symbol == first).then_some(first)
}

/// Whether each is square, and its own mirror image.
pub(crate) fn are_symmetric<T: PartialEq>(grids: &[Vec<Vec<T>>]) -> bool {
    grids.iter().all(|grid| {
        let is_mirrored = |i: usize| (0..i).all(|j| grid[i][j] == grid[j][i]);
        grid.iter().all(|row| row.len() == grid.len()) && (0..grid.len()).all(is_mirrored)
    })
}
