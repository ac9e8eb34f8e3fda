//! Compiles Java with any package and any class name.

use std::fs;
use std::path::Path;

use sharkfuzz_engine::Error;

use super::cache::Record;
use super::compiler::{Attempt, Compiler};

pub(super) fn compile(compiler: &Compiler<'_>, folder: &Path, record: &mut Record) -> Attempt<()> {
    let mut attempt = compiler.run(&compiler.command(&record.source_name), folder)?;
    // javac knows better than any pattern of ours which class is public.
    if let Some(name) = attempt.as_ref().err().and_then(|words| wanted_file_name(words)) {
        let old = folder.join(std::mem::replace(&mut record.source_name, name));
        fs::rename(&old, folder.join(&record.source_name)).map_err(Error::io("rename", &old))?;
        attempt = compiler.run(&compiler.command(&record.source_name), folder)?;
    }
    if attempt.is_err() {
        return Ok(attempt);
    }
    let public = record.source_name.trim_end_matches(".java");
    let simple_name = |class: &str| class.rsplit('.').next().unwrap_or_default().to_owned();
    let preference = |class: &String| {
        (simple_name(class) != "Main", simple_name(class) != public, class.clone())
    };
    let Some(main) = classes_with_main(folder, "").into_iter().min_by_key(preference) else {
        return Ok(Err("No class has a `public static void main(String[] args)`.\n".into()));
    };
    if let Some((package, _)) = main.rsplit_once('.') {
        record.notes.push(format!(
            "The judge would reject the line `package {package};`. Remove it before you submit."
        ));
    }
    if simple_name(&main) != "Main" {
        let name = simple_name(&main);
        record.notes.push(format!(
            "The judge would reject the class name `{name}`. Rename it to Main before you submit."
        ));
    }
    record.main = main;
    Ok(Ok(()))
}

fn wanted_file_name(words: &str) -> Option<String> {
    let name = words.split_once("should be declared in a file named ")?.1.lines().next()?;
    Some(name.trim().to_owned()).filter(|name| name.ends_with(".java") && !name.contains('/'))
}

/// A class file's pool of constants holds the name and the type of each method, after its length.
fn classes_with_main(folder: &Path, package: &str) -> Vec<String> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = format!("{package}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            classes.extend(classes_with_main(&entry.path(), &format!("{name}.")));
        } else if let (Some(class), Ok(bytes)) =
            (name.strip_suffix(".class"), fs::read(entry.path()))
        {
            let holds =
                |constant: &[u8]| bytes.windows(constant.len()).any(|window| window == constant);
            if holds(b"\x00\x04main") && holds(b"\x00\x16([Ljava/lang/String;)V") {
                classes.push(class.to_owned());
            }
        }
    }
    classes
}
