//! Chooses a server for each run, and falls back on the next when it declines.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{fs, io};

use sharkfuzz_core::{Isolation, Request, Result};
use sharkfuzz_messages::say;

use super::tally::Tally;
use super::{Program, Role};
use crate::families::ServerPlan;
use crate::functions::Frame;
use crate::limits::Cutoff;
use crate::platform::{self, Priority, Restrictions};
use crate::run::ending::Ending;
use crate::run::pool::{self, Key, Permit, Runner};
use crate::run::protocol::{LEAST_QUICK_PEAK, Start};
use crate::run::server::{Launch, Server};
use crate::run::work_directory::WorkDirectory;
use crate::run::{self, environment, local_files, verdict};
use crate::{Execution, Job};

impl Program {
    pub(super) fn servers(&self, least: Isolation) -> impl Iterator<Item = (&ServerPlan, &Tally)> {
        let all = self.build.servers.iter().zip(&self.tallies);
        all.filter(move |(plan, tally)| plan.isolation >= least && !tally.is_dropped())
    }

    pub(super) fn largest_batch(&self, request: Request) -> usize {
        let next = self.servers(request.isolation).find(|_| !self.writes_files.load(Relaxed));
        let next = next.filter(|(plan, _)| plan.isolation < Isolation::Fresh);
        next.map_or(1, |(_, tally)| tally.largest_batch())
    }

    /// Tries each server in turn. The last is the launcher, which answers or fails.
    pub(super) fn run_jobs(
        &self,
        jobs: &[Job<'_>],
        request: Request,
        role: Role,
    ) -> Result<Vec<Execution>> {
        let most = self.largest_batch(request);
        let together = jobs.iter().take(most).take_while(|job| !job.uses_files()).count();
        let Some(jobs) = jobs.get(..together.max(1)) else { return Ok(Vec::new()) };
        for (plan, tally) in self.servers(request.isolation) {
            let key = self.key(plan.isolation, request.variant);
            let idle = pool::take(key);
            let must_evict =
                || idle.is_none() && plan.isolation < Isolation::Fresh && pool::is_full();
            if must_evict() && !tally.is_worth_an_eviction(jobs.len()) {
                continue;
            }
            let drop_server = match self.run_on(plan, idle, jobs, request, role) {
                Ok(Some(done)) if !done.is_empty() => {
                    tally.count_served(done.len(), jobs.len());
                    return Ok(done);
                }
                Ok(Some(_)) => tally.count_declined(),
                Err(error)
                    if plan.isolation == Isolation::Fresh
                        || error.kind() == io::ErrorKind::Interrupted =>
                {
                    return Err(run::cannot_run(&self.build.shown_name)(error));
                }
                Ok(None) | Err(_) => true,
            };
            if drop_server && plan.isolation != Isolation::Fresh {
                tally.drop_server();
                pool::end_idle(|key| self.uses(key) && key.isolation == plan.isolation);
            }
        }
        Err(run::cannot_run(&self.build.shown_name)(io::ErrorKind::InvalidData.into()))
    }

    /// `None` if this kind of server can run no case of the program.
    fn run_on(
        &self,
        plan: &ServerPlan,
        idle: Option<Runner>,
        jobs: &[Job<'_>],
        request: Request,
        role: Role,
    ) -> io::Result<Option<Vec<Execution>>> {
        let (isolation, key) = (plan.isolation, self.key(plan.isolation, request.variant));
        let mut runner = match idle {
            Some(runner) => self.adopt(runner)?,
            None => self.start(key, Permit::take())?,
        };
        let Runner { server, directory, .. } = &mut runner;
        for (name, content) in jobs[0].files {
            // A guessed name may be no file's name at all.
            directory.place(name, content).or_else(|error| match role {
                Role::Solution => Ok(()),
                Role::Helper => Err(error),
            })?;
        }
        let cutoff = Cutoff { leeway: plan.leeway, ..self.build.allowed.cutoff(request) };
        let is_measured =
            request.isolation == Isolation::Fresh || self.build.allowed.memory < LEAST_QUICK_PEAK;
        server.set_start(if is_measured { Start::Measured } else { Start::Quick });
        let mut served = server.run(jobs, cutoff)?;
        let is_untouched = directory.is_untouched();
        if !is_untouched && jobs.len() > 1 {
            self.writes_files.store(true, Relaxed);
            drop(runner);
            return self.run_on(plan, None, &jobs[..1], request, role);
        }
        if isolation != Isolation::Fresh {
            // The server's own memory, and that of earlier cases, may have been counted.
            let is_within = |ending: &&Ending| ending.memory <= self.build.allowed.memory;
            served.endings.truncate(served.endings.iter().take_while(is_within).count());
        }
        let mut done = Vec::with_capacity(served.endings.len());
        for (mut ending, job) in served.endings.into_iter().zip(jobs) {
            if role == Role::Solution && !is_untouched {
                self.use_local_files(directory, job, &mut ending.stdout);
            }
            let mut execution = self.execution(ending, job, directory, cutoff.cpu);
            execution.outcome.isolation = isolation;
            execution.outcome.memory.take_if(|_| isolation == Isolation::Reset);
            // A server that resets the program may feed it from memory.
            let is_visible = isolation > Isolation::Reset && jobs.len() == 1;
            execution.read_stdin = (is_visible && !self.build.local_files.inputs.is_empty())
                .then(|| server.stdin_was_read());
            done.push(execution);
        }
        if server.is_alive() && (is_untouched || directory.reset().is_ok()) {
            pool::put(key, runner);
        }
        if isolation == Isolation::Fresh {
            self.build.compiled.iter().for_each(|compiled| compiled.mark_used());
        }
        Ok(Some(done).filter(|done| !done.is_empty() || !served.never))
    }

    pub(super) fn key(&self, isolation: Isolation, variant: u32) -> Key {
        let (variant, worker) = (variant % self.build.variants.max(1), pool::worker());
        let owner = if isolation == Isolation::Fresh { self.launcher_id } else { self.id };
        Key { owner, isolation, variant, worker }
    }

    pub(super) fn uses(&self, key: Key) -> bool {
        key.owner == self.key(key.isolation, 0).owner
    }

    /// A launcher may have run another program last.
    pub(super) fn adopt(&self, mut runner: Runner) -> io::Result<Runner> {
        if let Some(fresh) = self.build.servers.last().filter(|_| runner.server.is_launcher()) {
            runner.server.assign(&fresh.command, self.build.allowed, &self.cancel);
            runner.directory.set_scripts(&self.build.scripts)?;
        }
        Ok(runner)
    }

    pub(super) fn start(&self, key: Key, permit: Permit) -> io::Result<Runner> {
        let plan = self.build.servers.iter().find(|plan| plan.isolation == key.isolation);
        let plan = plan.ok_or(io::ErrorKind::InvalidInput)?;
        let directory = WorkDirectory::new(self.build.scripts.clone())?;
        let own = self.build.family().variant_environment(self.seed, key.variant);
        let own = own.iter().chain(&plan.environment).map(|(name, it)| (name.into(), it.into()));
        let launch = Launch {
            folder: directory.path(),
            scratch: directory.root(),
            environment: environment::for_programs().into_iter().chain(own).collect(),
            restrictions: Restrictions {
                allowed: self.build.allowed,
                core: plan.pinned.then(|| platform::core_of(key.worker)).flatten(),
                priority: Priority::Normal,
                confined_to: self.build.is_confined.then(|| directory.root().to_owned()),
            },
            cancel: &self.cancel,
        };
        let server = match plan.isolation {
            Isolation::Fresh => Server::launcher(&plan.command, launch)?,
            _ => Server::start(&plan.command, launch)?,
        };
        plan.companion.iter().for_each(|companion| companion.mark_used());
        Ok(Runner { server, directory, _permit: permit })
    }

    pub(super) fn execution(
        &self,
        mut ending: Ending,
        job: &Job<'_>,
        directory: &WorkDirectory,
        cutoff: Duration,
    ) -> Execution {
        let code = ending.exit.code().filter(|_| ending.stop.is_none());
        ending.stdout = run::as_on_a_judge(ending.stdout);
        let stderr = self.build.without_driver(platform::text_of(&ending.stderr));
        let shown = self.build.in_user_s_terms(&stderr, directory.path());
        let mut outcome = verdict::outcome(ending, shown, self.build.allowed, cutoff);
        if let Some(reports) = &self.build.reports {
            reports.read(&stderr, &mut outcome);
        }
        if self.build.frame.is_some() {
            Frame::take_answer(&mut outcome);
        }
        let files = job.read_back.iter().map(|name| fs::read(directory.path().join(name)).ok());
        let files = files.map(|content| content.map(run::as_on_a_judge));
        Execution { outcome, code, files: files.collect(), read_stdin: None }
    }

    fn use_local_files(&self, directory: &WorkDirectory, job: &Job<'_>, stdout: &mut Vec<u8>) {
        for (name, _) in job.files.iter().filter(|(name, _)| directory.was_read(name)) {
            local_files::note_on_reading(name).into_iter().for_each(|note| self.note(note));
        }
        if stdout.trim_ascii().is_empty()
            && let Some((name, answer)) = self.build.local_files.answer(directory)
        {
            self.note(say::RunWritesFile { name });
            *stdout = answer;
        }
    }
}
