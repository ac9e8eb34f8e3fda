//! Baby Shark.
