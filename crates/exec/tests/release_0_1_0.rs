//! A program written against release 0.1.0 (commit f35d4f4). It names every public item of the
//! three libraries, and must build and pass unchanged in every later release. Never edit it.

use std::borrow::Cow;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use sharkfuzz_engine::corpus::{self, Stored};
use sharkfuzz_engine::{
    Case, Cause, Check, Counterexample, Diagnosis, Dice, Error, Finding, Minimal, Mode, Outcome,
    Output,
};
use sharkfuzz_engine::{
    Problem, Progress, Result, Shrinker, Solver, Trial, Verdict, decode, digest, interrupt,
    interrupted,
};
use sharkfuzz_exec::{
    Builder, CompileError, Custom, Input, Language, Limits, Parts, Program, Recipe,
};
use sharkfuzz_shark::{
    BabyShark, Builtin, Cell, Generator, Grid, Meal, Mistake, Parting, Profile, ReadError, Route,
    Standing,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Number(u64);

impl Case for Number {
    fn text(&self) -> Cow<'_, [u8]> {
        format!("{}\n", self.0).into_bytes().into()
    }

    fn label(&self) -> String {
        "n".into()
    }
}

struct Doubling;

impl Problem for Doubling {
    type Case = Number;

    fn generate(&self, index: u64) -> Result<Number> {
        Ok(Number(Dice::new(1, index).within(100..=999) as u64))
    }

    fn origin(&self, index: u64) -> String {
        format!("draw {index}")
    }

    fn read(&self, file: &[u8]) -> Result<Number> {
        decode(file).trim().parse().map(Number).map_err(|_| Error::Illegal("no number".into()))
    }

    fn admits(&self, candidate: &Number) -> Result<bool> {
        Ok(candidate.0 != 40)
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, Number>) -> Diagnosis {
        shrinker.in_spare_time(|it| it.restart_from_others(1, 1, |_| Some(Number(90)), |_| {}));
        shrinker.attempt(0..60, |_, number| Some(Number(number as u64)));
        assert!(!shrinker.sweep(1, |_, _| None) && !shrinker.stopped());
        assert!(
            shrinker.best().case < shrinker.original().case && shrinker.least_in_doubt().is_none()
        );
        assert!(
            shrinker.probe(&[Number(1)])[0].passed() && shrinker.cost() == Duration::from_micros(1)
        );
        let (mut diagnosis, mut cause) = (Diagnosis::default(), Cause::default());
        (cause.id, cause.summary, cause.fix, cause.solver, cause.probes) =
            ("id".into(), "s".into(), "f".into(), "x".into(), 1);
        (diagnosis.minimal, diagnosis.causes, diagnosis.notes) =
            (Minimal::Proved, vec![cause], vec!["noted".into()]);
        diagnosis
    }
}

/// Right below its number.
struct Doubler(u64);

impl Solver<Number> for Doubler {
    fn solve(&self, case: &Number, _: Mode) -> Result<Outcome> {
        Ok(Outcome::new(Output::Number(2 * case.0.min(self.0 - 1) as i64)))
    }
}

fn a_problem_of_one_s_own(folder: &Path) -> Result<()> {
    let (right, wrong, shrinking) = (Doubler(9999), Doubler(40), Mutex::new(Vec::new()));
    let observer = |progress: Progress<'_>| {
        if let Progress::Shrinking(index) = progress {
            shrinking.lock().unwrap().push(index);
        }
    };
    let path: PathBuf =
        corpus::save(folder, &corpus::name(&Number(3)), b"3\n", b"6\n", Some("here"))?;
    let stored: Vec<Stored<Number>> = corpus::load(&Doubling, path.parent().unwrap())?;
    let check =
        Check::new(&Doubling, &right).stored(&stored).cases(9).shard(1, 1).observer(&observer);
    let check = check.time(Duration::from_secs(99)).shrink_time(Duration::from_secs(99));
    let findings: Vec<Finding<Number>> = check.run(&[&right, &wrong])?;
    assert_eq!(
        (findings[0].verdict, findings[0].cases, &findings[1].notes),
        (Verdict::Accepted, 9, &vec!["noted".to_owned()])
    );
    let found: &Counterexample<Number> = findings[1].counterexample.as_ref().unwrap();
    assert_eq!(
        (&found.shrunk.case, found.position, &*found.origin, found.minimal),
        (&Number(41), 1, "draw 0", Minimal::Proved)
    );
    assert_eq!((&*found.causes[0].summary, &*shrinking.lock().unwrap()), ("s", &vec![1]));
    assert!(found.original.case.0 >= 100 && findings[0].slowest.is_none());
    assert_eq!(check.shrink(&wrong, Number(500))?.verdict.meaning(), "wrong answer");
    assert_eq!(&*check.answer(&Number(4))?.text(), b"8\n");
    let trial: Trial<Number> = check.judge(&wrong, &Stored::new("a", Number(50), None))?;
    let Outcome { verdict, detail, stderr, time, memory, cut_short, .. } = &trial.outcome;
    assert_eq!(
        (verdict.to_string(), &**detail, &**stderr, time.is_zero(), *memory, *cut_short),
        ("WA".into(), "", "", true, None, false)
    );
    assert_eq!(
        (trial.outcome.complaint(), &*trial.expected.text()),
        ("wrong answer ()".into(), &b"100\n"[..])
    );
    assert!(
        matches!(Doubling.read(b"x").map_err(|error| error.at("f")), Err(Error::Illegal(why)) if why == "f: no number")
    );
    assert!(matches!(
        Error::io("read", folder)(std::io::ErrorKind::NotFound.into()),
        Error::Broken(_)
    ));
    let (mut dice, mut items) = (Dice::new(7, 0), [1, 2, 3]);
    dice.shuffle(&mut items);
    assert!(
        dice.below(3) < 3 && dice.chance(100) && dice.pick(&items) < 4 && digest(["a"]).len() == 64
    );
    Ok(())
}

fn baby_shark() -> Result<()> {
    let grid: Grid = "2\n9 3\n3 1\n".parse().unwrap();
    assert_eq!(
        (grid.side(), grid.fish(), grid.shark(), grid.rows().count()),
        (2, 3, Cell { row: 0, column: 0 }, 2)
    );
    assert!(matches!(
        Grid::read(&b"2\n9 7\n"[..]),
        Err(ReadError::Illegal { line: 2, column: 3, .. })
    ));
    assert!(
        Grid::read_strict(&*grid.text()).is_ok()
            && Grid::read_many(&*grid.text()).count() == 1
            && Grid::LARGEST_FILE == 1 << 20
    );
    let mistake =
        Mistake::all().iter().find(|mistake| mistake.id == "unreachable-minus-one").unwrap();
    let (summary, fix): (&'static str, &'static str) = (mistake.summary, mistake.fix);
    let wrong = Builtin::named(&mistake.solvers().next().unwrap()).unwrap();
    let (right, mistaken): (Route, Route) = (Builtin::default().route(&grid), wrong.route(&grid));
    let Parting { meal, rule, .. } = right.parting(&mistaken).unwrap();
    let Meal { cell, fish, distance, time, size, path, nearest, .. } = &mistaken.meals[meal];
    assert_eq!(
        (cell.row, *fish, *distance, *time, *size, path.len(), nearest.len()),
        (1, 1, -1, -1, 2, 0, 0)
    );
    assert!(
        rule.contains("block")
            && right.start_size == right.size_before(0)
            && wrong.answer(&grid) == mistaken.answer
    );
    assert!(
        Route::from_trace(&grid, "meal 1 1\n").is_some() && Standing::of(3, 2) == Standing::Wall
    );
    assert!(
        Builtin::right().count() == 4
            && Profile::ALL.iter().all(|it| !it.name().is_empty() && !it.about().is_empty())
    );

    let generator = Generator::with(7, Generator::SIDES, Profile::default());
    assert_eq!((generator.grid(5), Generator::VERSION), (Generator::new(7).grid(5), 1));
    let (problem, reference) = (BabyShark::new(generator), Builtin::default());
    assert!(matches!(problem.read(b"1"), Err(Error::Illegal(_))) && problem.heaviest().len() == 2);
    assert_eq!(BabyShark::exhaustive(2..=2)?.case_count(), Some(1372));
    let finding =
        Check::new(&problem, &reference).stored(BabyShark::shipped()).run(&[&wrong])?.remove(0);
    let cause = &finding.counterexample.unwrap().causes[0];
    assert_eq!((&*cause.id, &*cause.summary, &*cause.fix), (mistake.id, summary, fix));
    let found: Option<sharkfuzz_shark::Counterexample<Grid>> =
        sharkfuzz_shark::cross_check(|_| 0, 1, 100)?;
    assert_eq!(found.unwrap().minimal, sharkfuzz_shark::Minimal::Proved);
    assert!(!sharkfuzz_shark::distil(&BabyShark::shipped()[..3]).is_empty());
    let _: fn() -> Result<Vec<Stored<Grid>>, sharkfuzz_shark::Error> =
        sharkfuzz_shark::distil_afresh;
    Ok(())
}

fn outside_programs(folder: &Path) -> Result<()> {
    for (name, text) in [
        ("generator", "#!/bin/sh\necho $(($1 % 50 + 20))\n"),
        ("correct", "#!/bin/sh\nread n; echo $n\n"),
        ("validator.x", "#!/bin/sh\nread n rest; [ \"$n\" -ge 1 ] && [ -z \"$rest\" ]\n"),
        ("wrong", "#!/bin/sh\nread n; echo $((n < 7 ? n : 0))\n"),
        ("1.in", "2\n"),
        ("1.out", "2\n"),
        ("table", "[never]\nextensions = ['never']\ncompile = ['false']\nrun = ['true']\n"),
    ] {
        fs::write(folder.join(name), text).unwrap();
        fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut builder = Builder::new(Some(&folder.join("table")), None)?;
    (builder.include, builder.plain) = (Vec::new(), false);
    let language: &Language = &builder.languages()[0];
    assert!(
        language.name() == "never"
            && language.extensions() == ["never"]
            && language.tools().is_ok()
    );
    let mut parts = Parts::of_folder(folder)?;
    assert!(
        parts.has_cases()
            && !parts.name().is_empty()
            && parts.files().count() == 3
            && !Parts::default().has_cases()
    );
    assert!(
        parts.generators.len() == 1
            && parts.reference.is_some()
            && parts.validator.is_some()
            && parts.checker.is_none()
    );
    (parts.tolerance, parts.edit_unchecked, parts.limits.exact_time) =
        (None, false, Some(Duration::from_secs(9)));
    let Limits { time, memory, output, exact_memory, .. } = Limits::default();
    assert_eq!((time.as_secs(), memory >> 20, output >> 20, exact_memory), (2, 512, 4, None));

    let program: Program =
        builder.build(&parts.recipe(&folder.join("wrong")), parts.limits)?.unwrap();
    let mut recipe = Recipe::new(folder.join("wrong"));
    (recipe.language, recipe.sanitize) = (Some("never".into()), false);
    let CompileError { message, notes, .. } =
        builder.build(&recipe, parts.limits.for_helpers())?.err().unwrap();
    assert!(message.is_empty() && notes.is_empty() && program.notes().is_empty());
    let problem: Custom<'_> = Custom::new(parts, &builder, 1);
    assert!(
        problem.prepare()?.is_empty()
            && problem.single_cases()?.is_empty()
            && Custom::LARGEST_FILE == 64 << 20
    );
    assert!(matches!(problem.read_strict(b"0\n"), Err(Error::Illegal(_))));
    let stored = problem.fixed_cases()?;
    let finding =
        Check::new(&problem, &problem).stored(&stored).cases(20).run(&[&program])?.remove(0);
    let shrunk: Input = finding.counterexample.unwrap().shrunk.case;
    assert_eq!(&*shrunk.text(), b"7\n");
    for mode in [Mode::Fast, Mode::Hasty, Mode::Fresh, Mode::Patient] {
        assert_eq!(&*program.solve(&shrunk, mode)?.output.text(), b"0\n");
    }
    assert!(
        Solver::<Input>::time_limit(&program) == Some(Duration::from_secs(9))
            && !Solver::<Input>::leave_fast_path(&program)
    );
    Ok(())
}

fn main() -> Result<()> {
    sharkfuzz_exec::serve_if_warden();
    a_problem_of_one_s_own(tempfile::tempdir().unwrap().path())?;
    baby_shark()?;
    outside_programs(tempfile::tempdir().unwrap().path())?;
    interrupt();
    assert!(interrupted() && Check::new(&Doubling, &Doubler(9)).run(&[&Doubler(9)])?[0].cases == 0);
    println!("release 0.1.0: its interface works");
    Ok(())
}
