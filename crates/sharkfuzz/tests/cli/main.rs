//! Tests that drive the real binary. They form one crate, so that they are linked once.

mod class;
mod commands;
mod comparing;
mod desk;
mod diagnosis;
mod fixes;
mod habits;
mod init;
mod interactive;
mod keeping;
mod korean;
mod learning;
mod library;
mod manual;
mod packages;
mod problems;
mod references;
mod shards;
mod spec;
mod tidiness;
mod truth;
mod verdicts;
mod watching;
