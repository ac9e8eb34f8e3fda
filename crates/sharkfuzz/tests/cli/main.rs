//! Tests that drive the real binary. They form one crate, so that they are linked once.

mod commands;
mod desk;
mod diagnosis;
mod habits;
mod init;
mod interactive;
mod library;
mod manual;
mod packages;
mod problems;
mod shards;
mod tidiness;
mod verdicts;
