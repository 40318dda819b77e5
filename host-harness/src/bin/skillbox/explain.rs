//! `why` and `doctor`

use anyhow::Result;
use skillbox_api::preferences::{Checkup, Choice, SkillRow, Story, Why};
use skillbox_api::{Nothing, Problem, Severity};

use crate::Verdict;
use crate::list::state_of;
use crate::output::{self, BOLD, DIM, ERROR, PLAIN, WARNING, count};
use crate::session::Session;

pub fn place(path: Option<&str>, line: Option<u32>) -> Option<String> {
    path.map(|path| line.map_or(path.to_owned(), |line| format!("{path}:{line}")))
}

fn show_problem(problem: &Problem) -> Result<()> {
    let label = match problem.severity {
        Severity::Error => (ERROR, "error"),
        Severity::Warning => (WARNING, "warning"),
        Severity::Note => (DIM, "note"),
    };
    output::styled(&[label, (PLAIN, ": "), (PLAIN, &problem.message)])?;
    let details = [
        ("  at    ", &place(problem.path.as_deref(), problem.line)),
        ("      | ", &problem.excerpt),
        ("  mend  ", &problem.mend),
    ];
    details
        .into_iter()
        .filter_map(|(label, text)| Some((label, text.as_ref()?)))
        .try_for_each(|(label, text)| output::styled(&[(DIM, label), (PLAIN, text)]))
}

pub fn doctor(session: &mut Session) -> Result<Verdict> {
    let checkup: Checkup = session.rpc("skillPreferences/doctor", Nothing {})?;
    session.show(&checkup, |Checkup { problems, .. }| {
        if problems.is_empty() {
            return output::line("No problems.");
        }
        problems.iter().try_for_each(|problem| show_problem(problem).and_then(|()| output::line("")))?;
        let tally =
            |severity, noun| count(problems.iter().filter(|problem| problem.severity == severity).count(), noun);
        output::line(&format!(
            "{}, {}, {}.",
            tally(Severity::Error, "error"),
            tally(Severity::Warning, "warning"),
            tally(Severity::Note, "note")
        ))
    })?;
    Ok(if checkup.healthy { Verdict::Fine } else { Verdict::Wanting })
}

pub fn why(session: &mut Session, name: String) -> Result<Verdict> {
    let story: Story = session.rpc("skillPreferences/why", Why { name })?;
    session.show(&story, |story| {
        match &story.skill {
            Some(skill) => show_skill(skill, story.path.as_deref())?,
            None => show_absence(story)?,
        }
        story.problems.iter().try_for_each(|problem| output::line("").and_then(|()| show_problem(problem)))
    })?;
    Ok(if story.skill.is_some() { Verdict::Fine } else { Verdict::Wanting })
}

fn show_skill(skill: &SkillRow, path: Option<&str>) -> Result<()> {
    let field = |label: &str, text: &str| output::styled(&[(DIM, &format!("  {label:<13}")), (PLAIN, text)]);
    output::styled(&[(BOLD, &skill.name), (PLAIN, " is "), (state_of(skill.invocation).0, &skill.state)])?;
    field("from", &path.map_or(skill.source.clone(), |path| format!("{path} ({})", skill.source)))?;
    let is_gated = skill.steps.iter().any(|step| step.by == "gate");
    field(
        "model",
        if skill.invocation.model_invocable && !is_gated {
            "has it in its catalog"
        } else {
            "does not have it in its catalog"
        },
    )?;
    field("you", &format!("{} type /{}", if skill.invocation.user_invocable { "can" } else { "cannot" }, skill.name))?;
    for step in &skill.steps {
        field(step.by.trim_start_matches("skill-"), &step.text)?;
        step.remedy.iter().try_for_each(|remedy| field("", &format!("to change that: {remedy}")))?;
    }
    Ok(())
}

fn show_absence(story: &Story) -> Result<()> {
    let is_claimed =
        story.problems.iter().any(|problem| problem.skill.as_ref() == Some(&story.name) && problem.path.is_some());
    output::styled(&[
        (BOLD, &story.name),
        (PLAIN, if is_claimed { " did not load" } else { " is not the name of any skill here" }),
    ])?;
    if let Some(absent) = &story.absent {
        let choice = match absent.choice {
            Choice::On => "on",
            Choice::Manual => "manual",
            Choice::Off => "off",
        };
        output::line(&format!("  If it appears it will be {choice}, as you chose."))?;
    }
    if story.problems.is_empty() {
        output::line("  Not searched: Python environments, caches, the `ignoreDirs` of `skillbox config recursive`,")?;
        output::line("  and a `.agents/skills` or `.dsh/skills` that is not at the top of the project.")?;
    }
    if story.near.is_empty() { Ok(()) } else { output::line(&format!("  Did you mean: {}?", story.near.join(", "))) }
}
