//! Masks the skills whose groups are off, and marks those whose groups are on as preferred.

use std::collections::BTreeMap;

use skillbox_api::groups::DefaultPolicy;
use skillbox_sdk::names::shell_word;
use skillbox_sdk::types::{Context, Invocation, Problem, Reason, Ruling, Severity, Verdict};

use crate::document::{Document, Group};
use crate::membership::{Membership, Standing};
use crate::selection::Record;
use crate::store::Store;
use crate::switching::is_reserved;

pub fn applies(Store { document, is_known, .. }: &Store) -> bool {
    !is_known || !document.groups.is_empty() || document.default_policy == DefaultPolicy::None
}

pub fn judge(
    Store { document, is_known, .. }: &Store,
    context: &Context,
    trail: &[Ruling],
) -> (Vec<Verdict>, Vec<Problem>) {
    let membership = Membership::of(document);
    let flags = membership.catalog.flags_after(trail);
    if !is_known {
        let text = "the stored groups cannot be read, so it is not known whether it is masked";
        let reason = Reason::new("masked", "", text, Some("skillbox doctor".to_owned()));
        return (Verdict::limiting(0..flags.len(), &flags, Invocation::MANUAL, &reason), Vec::new());
    }
    let selection = Record::of(context, document).selection(document, context);
    let mut alike: BTreeMap<Standing, Vec<usize>> = BTreeMap::new();
    for (skill, standing) in membership.standings(&selection.active_ids).into_iter().enumerate() {
        alike.entry(standing).or_default().push(skill);
    }
    let mut verdicts = Vec::new();
    for (standing, skills) in alike {
        let Some(reason) = reason(standing, document, context) else { continue };
        let limit = if standing.is_masked() { Invocation::MANUAL } else { Invocation::ON };
        let limited = Verdict::limiting(skills, &flags, limit, &reason);
        verdicts.extend(limited.into_iter().map(|verdict| Verdict { preferred: !standing.is_masked(), ..verdict }));
    }
    (verdicts, problems(document, &membership, context))
}

fn reason(standing: Standing, document: &Document, context: &Context) -> Option<Reason> {
    let session =
        context.conversation.as_ref().map(|own| format!(" --session {}", shell_word(&own.id))).unwrap_or_default();
    Some(match standing {
        Standing::Ungrouped => return None,
        Standing::Active(group) => {
            let name = &document.groups[group].name;
            Reason::new("active", name, format!("its group {name} is on"), None)
        }
        Standing::Inactive(group) => {
            let name = &document.groups[group].name;
            let remedy = format!("skillbox{session} skillset add {}", shell_word(name));
            Reason::new("masked", name, format!("its group {name} is off"), Some(remedy))
        }
        Standing::PolicyNone => {
            let remedy = "skillbox group policy all".to_owned();
            Reason::new("masked", "", "it is in no group, and the default policy is `none`", Some(remedy))
        }
    })
}

fn problems(document: &Document, membership: &Membership, context: &Context) -> Vec<Problem> {
    let idle = membership.idle.iter().map(|(group, member)| {
        let group = &document.groups[*group].name;
        let remove = format!("skillbox group remove {} {}", shell_word(group), shell_word(member));
        Problem::new(Severity::Warning, "unknown-member", format!("`{member}` in group {group} matches no skill here"))
            .about(member)
            .with_fix(format!("it counts if such a skill appears; `{remove}` takes it out"))
    });
    let orphans = document.rules.iter().filter(|rule| document.group(&rule.group).is_none()).map(|rule| {
        Problem::new(Severity::Error, "rule", format!("rule {} is for a group that does not exist", rule.id))
            .with_fix(format!("`skillbox group rule delete {}` removes it", shell_word(&rule.id)))
    });
    let unusable = context.conversation.as_ref().and_then(|own| Record::read(own, document).err());
    let unusable = unusable.map(|cause| {
        Problem::new(Severity::Error, "state", format!("every group is off, because {cause}"))
            .with_fix("fix or delete that file")
    });
    let reserved = document.groups.iter().filter(|group| is_reserved(&group.name)).map(|Group { name, .. }| {
        Problem::new(Severity::Warning, "reserved-name", format!("`/skillset {name}` does not mean the group {name}"))
            .with_fix(format!("type `/skillset add {name}`, or rename it with `skillbox group edit`"))
    });
    idle.chain(reserved).chain(orphans).chain(unusable).collect()
}
