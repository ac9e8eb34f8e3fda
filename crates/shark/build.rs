//! Tells cargo that the corpus is compiled in, which `include_dir!` cannot do itself.

fn main() {
    println!("cargo::rerun-if-changed=corpus");
}
