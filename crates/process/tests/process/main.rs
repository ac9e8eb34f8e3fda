//! Builds and runs real programs. Many of them make calls that only Unix has.
#![cfg_attr(not(unix), allow(dead_code, reason = "most users of the harness are left out"))]

mod any_system;
mod habits;
mod harness;
mod jobs;

#[cfg(unix)]
mod builds;
#[cfg(unix)]
mod confinement;
#[cfg(unix)]
mod dialogues;
#[cfg(unix)]
mod endings;
#[cfg(unix)]
mod fast_paths;
#[cfg(unix)]
mod java;
#[cfg(unix)]
mod judges;
#[cfg(unix)]
mod leaks;
#[cfg(unix)]
mod node;
#[cfg(unix)]
mod python;
#[cfg(unix)]
mod surroundings;
#[cfg(all(unix, not(feature = "portable")))]
mod twins;
