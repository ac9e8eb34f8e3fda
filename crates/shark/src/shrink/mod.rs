//! From any failing grid to the smallest one.

pub(crate) mod minimum;
pub(crate) mod passes;
