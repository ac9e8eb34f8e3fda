//! `export` and `distil`.

use std::path::Path;

use anyhow::{Result, ensure};
use sharkfuzz_engine::Case;
use sharkfuzz_engine::corpus::{self, Stored};
use sharkfuzz_shark::{BabyShark, Builtin, Generator, Grid};

use crate::{args, terminal};

pub(super) fn export(args: &args::Export) -> Result<()> {
    write(BabyShark::shipped(), &args.out)
}

pub(super) fn distil(args: &args::Distil) -> Result<()> {
    let is_used = args.out.read_dir().is_ok_and(|mut entries| entries.next().is_some());
    ensure!(!is_used, "{} is not empty; distil writes to a new folder", args.out.display());
    let Some(from) = &args.from else {
        return write(&sharkfuzz_shark::distil_afresh()?, &args.out);
    };
    let cases = corpus::load(&BabyShark::new(Generator::new(0)), from)?;
    ensure!(!cases.is_empty(), "there is no .in file in {}", from.display());
    write(&sharkfuzz_shark::distil(&cases), &args.out)
}

fn write(cases: &[Stored<Grid>], folder: &Path) -> Result<()> {
    for Stored { name, case, .. } in cases {
        let answer = format!("{}\n", Builtin::default().answer(case));
        corpus::save(folder, name, &case.text(), answer.as_bytes(), None)?;
    }
    terminal::remark(&format!(
        "wrote {} to {}",
        terminal::count(cases.len() as u64, "case"),
        folder.display()
    ));
    Ok(())
}
