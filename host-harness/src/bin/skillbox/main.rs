//! The `skillbox` command.

mod args;
mod check;
mod choices;
mod explain;
mod folders;
mod group;
mod list;
mod outcome;
mod output;
mod problems;
mod session;
mod skills;
mod watch;

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use skillbox_api::preferences::{Choice, Prefer};
use skillbox_api::recursive::Read;

use args::{Args, Command};
use outcome::Outcome;
use session::Session;

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(Outcome::Passed) => ExitCode::SUCCESS,
        Ok(Outcome::Failed) => ExitCode::FAILURE,
        Err(error)
            if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            output::tell(output::ERROR, "error", &format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(Args { global, command }: Args) -> Result<Outcome> {
    let open = || Session::open(&global, false);
    match command {
        Command::Check { scenarios } if scenarios.is_empty() => return check::own_catalog(&mut open()?),
        Command::Check { scenarios } => return check::scenarios(&scenarios, &global),
        Command::Why { name } => return explain::why(&mut open()?, name),
        Command::Doctor { all } => return problems::doctor(&mut open()?, all),
        Command::Lint { paths } => return problems::lint(&paths, &global),
        Command::List { watch: false, filter } => list::once(&mut open()?, filter),
        Command::List { watch: true, .. } => watch::run(&mut Session::open(&global, true)?),
        Command::Folders { inside } => folders::run(&mut open()?, inside),
        Command::Seen => list::seen(&mut open()?),
        Command::Get { name, route, from: None, full: false } => skills::get(&mut open()?, &name, route),
        Command::Get { name, from, full, .. } => skills::read(&mut open()?, Read { name, from }, full),
        Command::Catalog { message } => skills::catalog(&mut open()?, message),
        Command::Search { query, limit } => skills::search(&mut open()?, query.join(" "), limit),
        Command::Enable(names) => choices::choose(&mut open()?, names, Some(Choice::On)),
        Command::Manual(names) => choices::choose(&mut open()?, names, Some(Choice::Manual)),
        Command::Disable(names) => choices::choose(&mut open()?, names, Some(Choice::Off)),
        Command::Reset(names) => choices::choose(&mut open()?, names, None),
        Command::Pin(names) => choices::pin(&mut open()?, names, true),
        Command::Unpin(names) => choices::pin(&mut open()?, names, false),
        Command::Prefer { folder, names, withdraw, project } => {
            let change = Prefer { folder, names: Some(names), withdraw: Some(withdraw), project: Some(project) };
            choices::prefer(&mut open()?, &change)
        }
        Command::Rename { path, name } => choices::rename(&mut open()?, path, name),
        Command::Undo => choices::undo(&mut open()?),
        Command::Skillset { words, for_turn } => group::skillset(&mut open()?, words, for_turn),
        Command::Group { command } => group::run(&mut open()?, command),
        Command::Config { section, key, value } => open()?.config(&section, key.zip(value)),
        Command::Rpc { endpoint, arguments } => open()?.raw_rpc(&endpoint, arguments),
        Command::Tool { name, arguments } => open()?.tool(&name, &arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "skillbox", &mut script);
            output::text(&String::from_utf8_lossy(&script))
        }
    }?;
    Ok(Outcome::Passed)
}
