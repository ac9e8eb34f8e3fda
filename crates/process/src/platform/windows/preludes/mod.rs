//! What is put before a program, so that it finds here what it would find on a judge.

use crate::platform::Preludes;

pub(crate) const PRELUDES: Option<Preludes> = Some(Preludes {
    python: include_str!("prelude.py"),
    node: include_str!("prelude.js"),
    native: include_str!("prelude.h"),
    headers: &[
        ("sys/mman.h", include_str!("sys/mman.h")),
        ("sys/resource.h", include_str!("sys/resource.h")),
    ],
});
