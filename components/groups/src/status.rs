//! Builds the status that RPC, `/skillset` and the tools report: the selection, what it hides and what it costs.

use std::collections::BTreeSet;

use skillbox_api::groups::{DefaultPolicy, Entry, Preview, Shared, Status, Ui};
use skillbox_sdk::budget::{Budget, Spent};
use skillbox_sdk::catalog::{cost_to_api, for_model};
use skillbox_sdk::types::{Invocation, Request};

use crate::document::Document;
use crate::membership::{Membership, Standing};
use crate::outcome::Done;
use crate::selection::Record;
use crate::undo::next_undo;
use crate::{NAME, store, transfer};

/// Which skills the status lists.
#[derive(Clone, Copy)]
pub enum Listing {
    None,
    /// The skills that the model would see if groups did not mask them.
    Masked,
    All,
}

pub fn status(request: &Request, listing: Listing) -> Status {
    let Request { context, view, .. } = request;
    let store::Store { document, fault, .. } = store::current();
    let membership = Membership::of(&document);
    let catalog = &membership.catalog;
    let record = Record::of(context, &document);
    let selection = record.selection(&document, context);
    let standings = membership.standings(&selection.active_ids);
    let (before, after) = (catalog.flags_before(NAME, &view.trail), catalog.flags_after(&view.trail));
    let masked: Vec<usize> = for_model(&before).filter(|&skill| standings[skill].is_masked()).collect();
    let is_visible = |skill: usize| after[skill].model_invocable && !view.gated;
    let entry = |skill: usize| entry(skill, standings[skill], is_visible(skill), &membership, &document);
    let done = request.receipt::<Done>();
    let exported = transfer::export(&document);
    Status {
        ok: true,
        group: done.as_ref().and_then(|done| document.group(done.group.as_deref()?)).map(Into::into),
        message: done.map(|done| done.message),
        state: Shared {
            groups: exported.groups,
            active: exported.active,
            rules: exported.rules,
            ui: Ui { sidebar_entry: document.ui.sidebar_entry, composer_chip: document.ui.composer_chip },
            default_policy: document.default_policy,
        },
        selection,
        previews: previews(&before, Budget::in_trail(&view.trail), &membership, &document),
        visible_count: (0..after.len()).filter(|&skill| is_visible(skill)).count() as u32,
        masked_count: masked.len() as u32,
        total_count: after.len() as u32,
        cost: catalog.cost_in(view),
        undo: next_undo(&record, &document, context),
        fault,
        effective: match listing {
            Listing::None => Vec::new(),
            Listing::Masked => masked.into_iter().map(entry).collect(),
            Listing::All => (0..after.len()).map(entry).collect(),
        },
    }
}

fn previews(flags: &[Invocation], budget: Budget, membership: &Membership, document: &Document) -> Vec<Preview> {
    let is_free =
        |&skill: &usize| document.default_policy == DefaultPolicy::All && membership.groups_of[skill].is_empty();
    let ungrouped = Spent::on(&membership.catalog, for_model(flags).filter(is_free));
    let previews = document.groups.iter().enumerate().map(|(position, group)| {
        let (skills, lost) = (&membership.skills_of[position], &membership.lost_of[position]);
        // Count the files that lost their name too: once the group is on, they take those names from the masked files.
        let names: BTreeSet<usize> = skills.iter().chain(lost).copied().collect();
        let for_model = names.iter().filter(|&&skill| flags[skill].model_invocable).count() as u32;
        let only_here = |skill: &usize| flags[*skill].model_invocable && !is_free(skill);
        let own = Spent::on(&membership.catalog, names.into_iter().filter(only_here));
        let (own, alone) = (cost_to_api(budget.cap(&[own])), cost_to_api(budget.cap(&[own, ungrouped])));
        Preview { id: group.id.clone(), skill_count: (skills.len() + lost.len()) as u32, for_model, own, alone }
    });
    previews.collect()
}

fn entry(position: usize, standing: Standing, visible: bool, membership: &Membership, document: &Document) -> Entry {
    let skill = &membership.catalog.skills[position];
    let name_of = |group: &usize| document.groups[*group].name.clone();
    let (reason, group) = match standing {
        Standing::Active(group) => ("active", Some(group)),
        Standing::Inactive(group) => ("inactive-group", Some(group)),
        Standing::Ungrouped => ("ungrouped", None),
        Standing::PolicyNone => ("policy-none", None),
    };
    Entry {
        name: skill.name.clone(),
        description: skill.description.clone(),
        source: skill.source.clone(),
        provider: skill.provider.clone(),
        folder: skill.folder_in_root().map(str::to_owned),
        groups: membership.groups_of[position].iter().map(name_of).collect(),
        visible,
        reason: reason.to_owned(),
        group: group.as_ref().map(name_of),
    }
}
