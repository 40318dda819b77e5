//! `why`

use anyhow::Result;
use skillbox_api::preferences::{Choice, SkillRow, Story, Why};

use crate::list::style_of;
use crate::outcome::Outcome;
use crate::output::{self, BOLD, DIM, PLAIN};
use crate::problems::show_problem;
use crate::session::Session;

pub fn why(session: &mut Session, name: String) -> Result<Outcome> {
    let story: Story = session.rpc("skillPreferences/why", Why { name })?;
    session.show(&story, |story| {
        match &story.skill {
            Some(skill) => show_skill(skill, story.path.as_deref())?,
            None => show_absence(story)?,
        }
        story.problems.iter().try_for_each(|problem| output::line("").and_then(|()| show_problem(problem)))
    })?;
    Ok(if story.skill.is_some() { Outcome::Passed } else { Outcome::Failed })
}

fn show_skill(skill: &SkillRow, path: Option<&str>) -> Result<()> {
    let field = |label: &str, text: &str| output::styled(&[(DIM, &format!("  {label:<13}")), (PLAIN, text)]);
    output::styled(&[(BOLD, &skill.name), (PLAIN, " is "), (style_of(skill.invocation), &skill.state)])?;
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
