//! Asks before the user's own code runs with no sandbox.

use std::io::{self, IsTerminal};

use super::console;
use crate::files;

/// Asks only on a terminal, and remembers a yes. Anywhere else the answer is no, whatever was said before.
pub fn ask_once(reason: &str) -> bool {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return false;
    }
    let record = dirs::config_dir().map(|folder| folder.join("judge").join("run-without-sandbox"));
    if record.as_ref().is_some_and(|record| record.exists()) {
        return true;
    }
    console::note(&format!(
        "There is no sandbox here: {reason}.\nCode would run with your full rights, as if you had started it yourself."
    ));
    console::eprint("Run your own code without a sandbox, now and from now on? [y/N] ");
    let mut answer = String::new();
    let agreed =
        io::stdin().read_line(&mut answer).is_ok() && matches!(answer.trim().to_lowercase().as_str(), "y" | "yes");
    if agreed
        && let Some(record) = record
        && files::replace(&record, b"Delete this file to be asked again.\n").is_ok()
    {
        console::note(&format!("Remembered in {}", record.display()));
    }
    agreed
}
