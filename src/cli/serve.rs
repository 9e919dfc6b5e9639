use std::io::{self, Write};

use clap::Args;

use super::{Exit, Global, console};
use crate::error::{Error, Result};
use crate::web::Server;

/// Practise in a browser: read, write, run and watch the search
#[derive(Args)]
#[command(after_help = "Example:\n  judge serve")]
pub struct Serve {
    /// The port on 127.0.0.1; 0 takes any free one [default: 8051, or any if that is taken]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
}

impl Serve {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        if global.reveal {
            return Err(Error::Usage("the page never shows hidden cases; use `judge run --reveal`".to_owned()));
        }
        let runner = global.runner()?;
        // Consent to go without a sandbox is asked here, while someone is looking at the terminal.
        let isolation = runner.isolation()?;
        let server = Server::bind(self.port, global.catalog()?, runner, global.jobs())?;
        console::finished(writeln!(io::stdout(), "{}", server.address()))?;
        console::note(&format!(
            "Open that address, and keep it to yourself: whoever has it can run code here.\n\
             Your work is saved in this folder. Sandbox: {isolation}. Ctrl-C stops."
        ));
        server.run()?;
        Ok(Exit::Done)
    }
}
