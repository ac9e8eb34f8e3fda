//! The numbers within the strings of samples, such as `7` and `30` of `07:30`.

/// The least and the greatest of some numbers, and the spec's ` width(2)` if any is padded with zeros.
pub(crate) fn span(numbers: &[&str]) -> Option<(u64, u64, String)> {
    let is_plain = |it: &&&str| !it.starts_with('+');
    let values = numbers.iter().map(|it| Some(it).filter(is_plain)?.parse().ok());
    let values: Vec<u64> = values.collect::<Option<_>>()?;
    let padded = numbers.iter().find(|it| it.len() > 1 && it.starts_with('0'));
    let width = padded.map(|it| format!(" width({})", it.len())).unwrap_or_default();
    Some((*values.iter().min()?, *values.iter().max()?, width))
}
