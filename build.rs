//! Embedded folders are invisible to Cargo's change tracking unless they are named here.

fn main() {
    for folder in ["problems", "testcases"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
