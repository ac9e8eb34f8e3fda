//! Outside programs.
