//! Every skill with its state and the steps that led to it.

use std::collections::BTreeSet;

use skillbox_api as api;
use skillbox_api::preferences::{AbsentSkill, Choice, ListRow, SkillList, SkillRow, SkillTable, Step};
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::folder::Folder;
use skillbox_sdk::names;
use skillbox_sdk::paths::upwards;
use skillbox_sdk::types::{Context, Invocation, Reason, Refusal, Severity, Skill, Verdict, View};

use crate::choices::places::Places;
use crate::choices::precedence::{self, ByName, InForce};
use crate::choices::project::{Disk, Whereabouts};
use crate::choices::section::Choices;

pub struct Table<'a> {
    pub catalog: &'a Catalog,
    pub view: &'a View,
    pub choices: &'a Choices,
    pub context: &'a Context,
    pub disk: &'a dyn Disk,
    pub in_force: ByName<'a>,
    pub pins: ByName<'a>,
    /// For each skill, the verdicts on it, each with its policy's name.
    verdicts: Vec<Vec<(&'a str, &'a Verdict)>>,
}

impl<'a> Table<'a> {
    pub fn new(
        choices: &'a Choices,
        catalog: &'a Catalog,
        context: &'a Context,
        view: &'a View,
        disk: &'a dyn Disk,
    ) -> Self {
        let mut verdicts = vec![Vec::new(); catalog.skills.len()];
        for ruling in &view.trail {
            for verdict in &ruling.verdicts {
                verdict.positions().for_each(|position| verdicts[position].push((ruling.policy.as_str(), verdict)));
            }
        }
        let places = Places { context, disk };
        let (in_force, pins) =
            (precedence::states(choices, catalog, places), precedence::pins(choices, catalog, places));
        Self { catalog, view, choices, context, disk, in_force, pins, verdicts }
    }

    pub fn places(&self) -> Places<'a> {
        Places { context: self.context, disk: self.disk }
    }

    /// The folder that the user typed, in the spelling that is stored.
    pub fn folder_meant(&self, typed: &str) -> Result<Folder, Refusal> {
        let is_plain = |folder: &Folder| !folder.written().split('/').any(|part| part == ".." || part.contains('*'));
        let folder = Folder::parse_loosely(typed).filter(is_plain).ok_or_else(|| {
            let message = "write `folder:` and a path under a skill root, or an absolute one, with no `..` or `*`";
            Refusal::new("folder.invalid", format!("`{typed}` names no folder: {message}"))
        })?;
        let user_home = &self.context.user_home;
        let levels = self.choices.levels(self.context, self.disk);
        let mut stored = levels.iter().flat_map(|(lists, _)| lists.folders());
        let same = stored.find(|own| own.path(user_home) == folder.path(user_home));
        Ok(same.cloned().unwrap_or_else(|| self.places().as_listed(folder, self.catalog)))
    }

    pub fn no_such_folder(&self, folder: &Folder) -> String {
        let own_folders = self.catalog.files().filter_map(|(catalog, file)| catalog.skills[file].folder_in_root());
        let all: BTreeSet<&str> = own_folders.flat_map(|own| upwards(own).skip(1)).collect();
        let near = names::near(folder.written(), all);
        let guess = near.first().map(|near| format!(" (did you mean `folder:{near}`?)")).unwrap_or_default();
        format!("no skill here lies in `{folder}`{guess}")
    }

    /// `on`, or the code of the last step that narrowed the skill.
    pub fn state(&self, position: usize) -> &str {
        match self.outcome(position) {
            (_, Some((_, verdict))) => &verdict.reason.code,
            (flags, None) => api::Invocation::from(flags).state(),
        }
    }

    /// The skill's final flags, and the last verdict that changed them.
    fn outcome(&self, position: usize) -> (Invocation, Option<(&str, &Verdict)>) {
        let start = (self.catalog.skills[position].invocation, None);
        self.verdicts[position].iter().fold(start, |(flags, last), &(policy, verdict)| {
            (verdict.invocation, if verdict.invocation == flags { last } else { Some((policy, verdict)) })
        })
    }

    pub fn choice(&self, name: &str) -> InForce<'a> {
        self.in_force.get(name).copied().unwrap_or(InForce { choice: Choice::On, for_project: false, folder: None })
    }

    pub fn row(&self, position: usize) -> SkillRow {
        let skill = &self.catalog.skills[position];
        let (flags, _) = self.outcome(position);
        let InForce { choice, for_project, .. } = self.choice(&skill.name);
        let by_author = author_reason(skill);
        let by_gate = self.view.gated.then(gate_reason);
        let by_policies = self.verdicts[position].iter().map(|&(policy, verdict)| (policy, &verdict.reason));
        let reasons = by_author.iter().map(|reason| ("author", reason)).chain(by_policies);
        let steps = reasons.chain(by_gate.iter().map(|reason| ("gate", reason))).map(|(by, reason)| Step {
            by: by.to_owned(),
            code: reason.code.clone(),
            subject: reason.subject.clone(),
            text: reason.text.clone(),
            remedy: reason.remedy.as_ref().map(|remedy| remedy.replace("{name}", &skill.name)),
        });
        SkillRow {
            name: skill.name.clone(),
            description: skill.description.clone(),
            source: skill.source.clone(),
            folder: skill.folder_in_root().map(str::to_owned),
            state: self.state(position).to_owned(),
            choice,
            for_project,
            pinned: self.pins.contains_key(skill.name.as_str()),
            invocation: flags.into(),
            steps: steps.collect(),
        }
    }

    pub fn absent(&self, name: &str) -> Option<AbsentSkill> {
        let &InForce { choice, for_project, .. } =
            self.in_force.get(name).filter(|_| self.catalog.position(name).is_none())?;
        let (description, source) = (self.choices.hint(name, "description"), self.choices.hint(name, "source"));
        Some(AbsentSkill { name: name.to_owned(), choice, for_project, description, source })
    }

    pub fn all_absent(&self) -> Vec<AbsentSkill> {
        self.in_force.keys().filter_map(|name| self.absent(name)).collect()
    }

    pub fn whole(&self) -> SkillTable {
        SkillTable {
            skills: (0..self.catalog.skills.len()).map(|position| self.row(position)).collect(),
            absent: self.all_absent(),
            project: Whereabouts::of(self.context, self.disk).map(|here| here.repository().to_owned()),
            gated: self.view.gated,
            cost: self.catalog.cost_in(self.view),
            errors: self.view.problems.iter().filter(|problem| problem.severity == Severity::Error).count() as u32,
        }
    }

    pub fn list(&self) -> SkillList {
        let rows = self.catalog.skills.iter().enumerate().map(|(position, skill)| {
            let (flags, last) = self.outcome(position);
            ListRow {
                name: skill.name.clone(),
                description: skill.description.clone(),
                source: skill.source.clone(),
                provider: last.map_or(skill.provider.as_str(), |(policy, _)| policy).to_owned(),
                disabled: self.choice(&skill.name).choice == Choice::Off,
                model_invocable: flags.model_invocable,
                user_invocable: flags.user_invocable,
            }
        });
        SkillList { skills: rows.collect() }
    }
}

/// The lines with which an author sets these flags.
fn lines_for(flags: Invocation) -> Option<&'static str> {
    Some(match flags {
        Invocation::ON => return None,
        Invocation::MANUAL => "`disable-model-invocation: true`, or its `agents/openai.yaml` says the same",
        Invocation::OFF => "`disable-model-invocation: true` and `user-invocable: false`",
        _ => "`user-invocable: false`",
    })
}

fn author_reason(skill: &Skill) -> Option<Reason> {
    let (code, lines) = (api::Invocation::from(skill.invocation).state(), lines_for(skill.invocation)?);
    Some(Reason::new(code, "", format!("its frontmatter has {lines}"), Some("edit its frontmatter".to_owned())))
}

fn gate_reason() -> Reason {
    let remedy = "take the preset off `skill-gate.presets`, or the gate row out of the preset";
    Reason::new("gated", "", "the model has no skill loader here, and gets no catalog", Some(remedy.to_owned()))
}
