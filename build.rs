use std::env;

fn main() {
    // Embedded folders are invisible to Cargo's change tracking unless they are named here.
    for folder in ["problems", "testcases", "src/language/definitions", "src/web/assets"] {
        println!("cargo::rerun-if-changed={folder}");
    }

    println!("cargo::rustc-check-cfg=cfg(confinable)");
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("OS") == "linux" && ["x86_64", "aarch64"].contains(&target("ARCH").as_str()) {
        println!("cargo::rustc-cfg=confinable");
    }
}
