//! Times the release binary beside baselines that it builds itself.
//!
//! `cargo bench` runs every part; `cargo bench -- checking counting` runs those named.

#[cfg(confinable)]
mod bench;
#[cfg(confinable)]
mod ratios;
#[cfg(confinable)]
mod scaling;

#[cfg(confinable)]
fn main() {
    type Part = (&'static str, fn(&bench::Bench));
    const PARTS: [Part; 8] = [
        ("checking", ratios::checking),
        ("cases", ratios::cases),
        ("class", ratios::class),
        ("builds", ratios::builds),
        ("counting", ratios::counting),
        ("catalogue", ratios::catalogue),
        ("drivers", scaling::drivers),
        ("commands", scaling::commands),
    ];
    let named: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in PARTS.iter().filter(|(name, _)| named.is_empty() || named.iter().any(|word| word == name)) {
        println!("\n{name}");
        part(&bench::Bench::new());
    }
}

#[cfg(not(confinable))]
fn main() {
    eprintln!("The benchmark needs the sandbox, and so Linux.");
}
