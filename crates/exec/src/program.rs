//! A built program as a solver: a pool of servers, each in its own cubicle.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sharkfuzz_engine::{Case, Error, Mode, Outcome, Result, Solver, Verdict};

use crate::build::Build;
use crate::cubicle::Cubicle;
use crate::server::{Server, Stop};
use crate::{local_files, verdict, warden};

/// An outside program, ready to run. Dropping it ends its processes and removes its folders.
pub struct Program {
    /// For each worker, its idle runner on the plain path and on the fast one. They go before the
    /// build does.
    idle: Vec<[Mutex<Option<Runner>>; 2]>,
    build: Build,
    left_fast_path: AtomicBool,
    /// The files that get a copy of the input.
    input_files: Mutex<BTreeSet<String>>,
    notes: Mutex<BTreeSet<String>>,
}

/// What one run is given.
#[derive(Clone, Copy, Default)]
pub(crate) struct Job<'a> {
    pub input: &'a [u8],
    /// Separated by spaces.
    pub arguments: &'a str,
    pub files: &'a [(&'a str, &'a [u8])],
    /// Whether the program is a solution, which may have local files for input and output.
    pub is_solution: bool,
}

/// What one run gave.
pub(crate) struct Ran {
    pub outcome: Outcome,
    /// The exit code, if it came to an end of its own.
    pub code: Option<i32>,
    ignored_stdin: bool,
}

struct Runner {
    server: Server,
    cubicle: Cubicle,
}

impl Program {
    pub(crate) fn new(build: Build) -> Self {
        let notes = Mutex::new(build.notes.iter().cloned().collect());
        Self {
            idle: (0..rayon::current_num_threads()).map(|_| Default::default()).collect(),
            build,
            left_fast_path: false.into(),
            input_files: Mutex::default(),
            notes,
        }
    }

    /// What the user should know about it, such as habits that the judge would reject.
    pub fn notes(&self) -> Vec<String> {
        lock(&self.notes).iter().cloned().collect()
    }

    pub(crate) fn run(&self, job: Job<'_>, mode: Mode) -> Result<Ran> {
        let fast = self.fast_command().filter(|_| matches!(mode, Mode::Fast | Mode::Hasty));
        match self.run_on(fast, job, mode) {
            Ok(ran) => Ok(ran),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(Error::Interrupted),
            Err(_) if fast.is_some() => {
                self.left_fast_path.store(true, Relaxed);
                self.run(job, mode)
            }
            Err(error) => {
                Err(Error::Broken(format!("cannot run {}: {error}", self.build.shown_name)))
            }
        }
    }

    /// Returns whether there was a fast path to leave.
    pub(crate) fn distrust_fast_path(&self) -> bool {
        let had_one = self.build.fast.is_some() && !self.left_fast_path.swap(true, Relaxed);
        if had_one {
            self.note(
                "It behaved differently in a warm process, so it got a fresh one for every case."
                    .into(),
            );
        }
        had_one
    }

    fn fast_command(&self) -> Option<&[OsString]> {
        self.build.fast.as_deref().filter(|_| !self.left_fast_path.load(Relaxed))
    }

    fn run_on(&self, fast: Option<&[OsString]>, job: Job<'_>, mode: Mode) -> io::Result<Ran> {
        let worker = rayon::current_thread_index().unwrap_or(0) % self.idle.len();
        let idle = &self.idle[worker][usize::from(fast.is_some())];
        let waiting = lock(idle).take();
        let Runner { mut server, cubicle } =
            waiting.map_or_else(|| self.start(fast, job, worker), Ok)?;
        for (name, content) in job.files {
            // A guessed name may be no file's name at all.
            cubicle
                .place(name, content)
                .or_else(|error| if job.is_solution { Ok(()) } else { Err(error) })?;
        }
        let mut ending = server.run(
            job.input,
            job.arguments,
            self.build.allowed.cutoff(mode, self.usual_cost()),
        )?;
        match ending.stop {
            Some(Stop::Interrupt) => return Err(io::ErrorKind::Interrupted.into()),
            Some(Stop::ServerDied) if fast.is_some() => {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            _ => {}
        }
        let untouched = cubicle.is_untouched();
        if job.is_solution && !untouched {
            self.use_local_files(&cubicle, job, &mut ending.stdout);
        }
        let code =
            ExitStatus::from_raw(ending.reply.status).code().filter(|_| ending.stop.is_none());
        let stderr = self.build.in_user_s_terms(&ending.stderr, cubicle.here());
        let outcome = verdict::outcome(ending, stderr, self.build.allowed);
        let ignored_stdin = !self.build.mentioned_files.is_empty() && !server.stdin_was_read();
        if server.is_alive() && (untouched || cubicle.reset().is_ok()) {
            *lock(idle) = Some(Runner { server, cubicle });
        } else {
            // The server must be gone before its folder is removed.
            drop(server);
        }
        Ok(Ran { outcome, code, ignored_stdin })
    }

    fn start(&self, fast: Option<&[OsString]>, job: Job<'_>, worker: usize) -> io::Result<Runner> {
        let command = match fast {
            // A fork server cannot add to `argv`, only replace what is there.
            Some(command) => command
                .iter()
                .cloned()
                .chain(job.arguments.split_whitespace().map(Into::into))
                .collect(),
            None => warden::around(&self.build.plain)?,
        };
        let cubicle = Cubicle::new(self.build.script.clone())?;
        let server = Server::start(&command, cubicle.here(), cubicle.root(), self.build.allowed)?;
        if fast.is_some() && self.build.forks {
            server.pin(worker, self.idle.len());
        }
        Ok(Runner { server, cubicle })
    }

    fn use_local_files(&self, cubicle: &Cubicle, job: Job<'_>, stdout: &mut Vec<u8>) {
        for (name, _) in job.files.iter().filter(|(name, _)| cubicle.was_read(name)) {
            self.note(local_files::note_on_reading(name));
        }
        if stdout.trim_ascii().is_empty()
            && let Some((name, answer)) = local_files::answer(cubicle)
        {
            self.note(local_files::note_on_writing(&name));
            *stdout = answer;
        }
    }

    fn note(&self, note: String) {
        lock(&self.notes).insert(note);
    }

    fn usual_cost(&self) -> Duration {
        self.build.costs[usize::from(self.fast_command().is_some())]
    }
}

impl<C: Case> Solver<C> for Program {
    fn solve(&self, case: &C, mode: Mode) -> Result<Outcome> {
        let input = &*case.text();
        let mut names = lock(&self.input_files).clone();
        // Each further try supplies files that the one before turned out to want.
        let mut tries = 0;
        loop {
            tries += 1;
            let files: Vec<_> = names.iter().map(|name| (name.as_str(), input)).collect();
            let ran =
                self.run(Job { input, files: &files, is_solution: true, ..Job::default() }, mode)?;
            let supplied = names.len();
            if ran.ignored_stdin {
                names.extend(self.build.mentioned_files.iter().cloned());
            }
            if ran.outcome.verdict == Verdict::RuntimeError {
                names.extend(local_files::missed(&ran.outcome.stderr));
            }
            if names.len() == supplied || tries == 4 {
                return Ok(ran.outcome);
            }
            lock(&self.input_files).clone_from(&names);
        }
    }

    fn time_limit(&self) -> Option<Duration> {
        Some(self.build.allowed.time)
    }

    fn cost(&self) -> Duration {
        self.usual_cost()
    }

    fn leave_fast_path(&self) -> bool {
        self.distrust_fast_path()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
