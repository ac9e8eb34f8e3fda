//! The source of the servers that are linked into a compiled program.

use super::IS_LINUX;

/// Each file's name and text. The first is compiled.
pub(crate) const LINKED_SOURCES: &[(&str, &str)] = if IS_LINUX { DIRECT } else { PORTABLE };

const PORTABLE: &[(&str, &str)] =
    &[("server.c", include_str!("portable.c")), ("protocol.h", include_str!("protocol.h"))];
const DIRECT: &[(&str, &str)] = &[
    ("server.c", include_str!("server.c")),
    ("system.h", include_str!("system.h")),
    ("protocol.h", include_str!("protocol.h")),
    ("fork.h", include_str!("fork.h")),
    ("pages.h", include_str!("pages.h")),
    ("calls.h", include_str!("calls.h")),
    ("shortcuts.h", include_str!("shortcuts.h")),
    ("reset.h", include_str!("reset.h")),
];
