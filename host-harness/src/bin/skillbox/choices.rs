//! The commands that change the user's choices.

use anyhow::Result;
use skillbox::Home;
use skillbox_api::Nothing;
use skillbox_api::preferences::{Choice, Choose, Chosen, Pin, Prefer, Rename, Undone};

use crate::args::Names;
use crate::output::{self, DIM, count};
use crate::session::Session;

pub fn choose(session: &mut Session, Names { names, project }: Names, choice: Option<Choice>) -> Result<()> {
    let chosen = session
        .rpc("skillPreferences/choose", Choose { names, choice, project: Some(project), only_if_different: None })?;
    report(session, &chosen, |what| match choice {
        Some(Choice::On) => format!("Turned on {what}"),
        Some(Choice::Manual) => format!("Made {what} manual"),
        Some(Choice::Off) => format!("Turned off {what}"),
        None => format!("Withdrew the choice for {what}"),
    })
}

pub fn pin(session: &mut Session, Names { names, project }: Names, pinned: bool) -> Result<()> {
    let chosen = session.rpc("skillPreferences/pin", Pin { names, pinned, project: Some(project) })?;
    report(session, &chosen, |what| format!("{} {what}", if pinned { "Pinned" } else { "Unpinned" }))
}

pub fn prefer(session: &mut Session, change: &Prefer) -> Result<()> {
    let chosen = session.rpc("skillPreferences/prefer", change)?;
    let deed = if change.withdraw == Some(true) { "Withdrew the preference for" } else { "Preferred" };
    report(session, &chosen, |what| format!("{deed} {what}"))
}

pub fn rename(session: &mut Session, typed: String, name: String) -> Result<()> {
    let from_here =
        session.scope.cwd.as_ref().map(|cwd| Home::absolute(&cwd.join(&typed))).filter(|path| path.exists());
    let path = from_here.map_or(typed.clone(), |path| path.display().to_string());
    let chosen = session.rpc("skillPreferences/rename", Rename { path, name })?;
    report(session, &chosen, |name| format!("{typed} is now called {name}"))
}

pub fn undo(session: &mut Session) -> Result<()> {
    let undone: Undone = session.rpc("skillPreferences/undo", Nothing {})?;
    session.show(&undone, |undone| output::line(&format!("Took back: {}.", undone.change)))?;
    undone.notes.iter().for_each(|note| output::tell(DIM, "note", note));
    Ok(())
}

fn report(session: &Session, chosen: &Chosen, deed_for: impl Fn(&str) -> String) -> Result<()> {
    const SPELT_OUT: usize = 8;
    session.show(chosen, |Chosen { names, in_folders, project, .. }| {
        let deed = deed_for(&if names.len() <= SPELT_OUT { names.join(", ") } else { count(names.len(), "skill") });
        let size = if *in_folders > 0 { format!(" ({})", count(*in_folders as usize, "skill")) } else { String::new() };
        let place = project.as_ref().map(|project| format!(" in {project}")).unwrap_or_default();
        output::line(&format!("{deed}{size}{place}."))
    })?;
    chosen.notes.iter().for_each(|note| output::tell(DIM, "note", note));
    Ok(())
}
