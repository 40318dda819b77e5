//! Random catalogs and changes, through the built components and through a model that shares no code with them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use skillbox::check::disagreements;
use skillbox::{Event, Host, Scope};

use crate::support::{Lab, eventually, for_model};

const NAMES: [&str; 5] = ["aa", "ab", "ba", "bb", "cc"];
/// In the order in which they win, each with the project that sees it.
const ROOTS: [(&str, Option<usize>); 4] =
    [("p0/.dsh/skills", Some(0)), ("p1/.agents/skills", Some(1)), ("home/skills", None), ("agents/skills", None)];
const FOLDERS: [&str; 4] = ["", "x/", "y/", "x/z/"];
/// Those that choices are made for.
const CHOSEN_FOLDERS: [&str; 3] = ["x", "y", "x/z"];
/// What a renamed file is called. Its number comes after those of `NAMES`.
const NEW_NAME: &str = "zz";
const MEMBERS: [&str; 6] = ["aa", "bb", "cc", "a*", "folder:x", "folder:y"];
/// Groups 0 and 1 are modes.
const GROUPS: usize = 4;
/// Conversation `n` is in project `n % 2`, under preset `n / 2`.
const CONVERSATIONS: usize = 4;
/// The length of every skill's catalog line.
const LINE: usize = 12;

#[derive(Clone, Debug)]
enum Change {
    Write {
        place: Place,
        flags: (bool, bool),
    },
    Remove(prop::sample::Index),
    Choose {
        name: usize,
        choice: Option<&'static str>,
        project: Option<usize>,
    },
    ChooseFolder {
        folder: &'static str,
        choice: Option<&'static str>,
        project: Option<usize>,
    },
    Prefer(&'static str),
    /// Renames one of the user's own files, or takes the rename back if there is one.
    Rename(prop::sample::Index),
    Members(usize, BTreeSet<usize>),
    /// Without a conversation, the default selection.
    Switch {
        conversation: Option<usize>,
        group: usize,
        on: bool,
    },
    Say(usize, &'static str),
    ForTurn(usize, usize),
    Turn(usize),
    HideUngrouped(bool),
    Gate(Option<usize>),
    Budget(Option<usize>),
    Restart,
}

fn change() -> impl Strategy<Value = Change> {
    use prop::{bool::weighted, option::of, sample::select};
    let place = (0..ROOTS.len(), 0..FOLDERS.len(), 0..NAMES.len());
    let choice = of(select(&["on", "manual", "off"][..]));
    prop_oneof![
        14 => (place, (weighted(0.85), weighted(0.85))).prop_map(|(place, flags)| Change::Write { place, flags }),
        2 => any::<prop::sample::Index>().prop_map(Change::Remove),
        4 => (select(&CHOSEN_FOLDERS[..]), choice.clone(), prop::option::weighted(0.3, 0..2_usize)).prop_map(|(folder, choice, project)| Change::ChooseFolder { folder, choice, project }),
        2 => select(&CHOSEN_FOLDERS[..]).prop_map(Change::Prefer),
        2 => any::<prop::sample::Index>().prop_map(Change::Rename),
        3 => (0..NAMES.len(), choice, of(0..2_usize)).prop_map(|(name, choice, project)| Change::Choose { name, choice, project }),
        3 => (0..GROUPS, prop::collection::btree_set(0..MEMBERS.len(), 0..3)).prop_map(|(group, members)| Change::Members(group, members)),
        6 => (of(0..CONVERSATIONS), 0..GROUPS, weighted(0.7)).prop_map(|(conversation, group, on)| Change::Switch { conversation, group, on }),
        2 => (0..CONVERSATIONS, select(&["off", "default"][..])).prop_map(|(conversation, word)| Change::Say(conversation, word)),
        2 => (0..CONVERSATIONS, 0..GROUPS).prop_map(|(conversation, group)| Change::ForTurn(conversation, group)),
        2 => (0..CONVERSATIONS).prop_map(Change::Turn),
        1 => weighted(0.3).prop_map(Change::HideUngrouped),
        1 => of(0..2_usize).prop_map(Change::Gate),
        1 => of(0..4_usize).prop_map(Change::Budget),
        1 => Just(Change::Restart),
    ]
}

/// A root, a folder and a name.
type Place = (usize, usize, usize);

fn is_users((root, ..): Place) -> bool {
    ROOTS[root].1.is_none()
}

fn lies_in((_, own, _): Place, folder: &str) -> bool {
    FOLDERS[own].starts_with(&format!("{folder}/"))
}

#[derive(Default)]
struct Model {
    /// In the order of their ranks.
    files: BTreeMap<Place, (bool, bool)>,
    folder_choices: BTreeMap<(Option<usize>, &'static str), &'static str>,
    /// The latest first.
    preferred: Vec<&'static str>,
    renamed: Option<Place>,
    choices: BTreeMap<(Option<usize>, usize), &'static str>,
    members: [BTreeSet<usize>; GROUPS],
    selections: BTreeMap<Option<usize>, BTreeSet<usize>>,
    for_turn: [BTreeSet<usize>; CONVERSATIONS],
    began_with: [Option<BTreeSet<usize>>; CONVERSATIONS],
    hides_ungrouped: bool,
    gated_preset: Option<usize>,
    budget: Option<usize>,
}

fn switch(selection: &mut BTreeSet<usize>, group: usize, on: bool) {
    selection.retain(|&other| other != group && !(on && group < 2 && other < 2));
    selection.extend(on.then_some(group));
}

impl Model {
    fn selection(&self, conversation: Option<usize>) -> BTreeSet<usize> {
        let began_with = conversation.and_then(|conversation| self.began_with[conversation].as_ref());
        self.selections.get(&conversation).or(began_with).or(self.selections.get(&None)).cloned().unwrap_or_default()
    }

    fn folder_choice(&self, file: Place, level: Option<usize>) -> Option<&'static str> {
        let deepest_first = CHOSEN_FOLDERS.into_iter().rev().filter(|folder| lies_in(file, folder));
        let mut choices = deepest_first.filter_map(|folder| self.folder_choices.get(&(level, folder)).copied());
        choices.find(|&choice| choice != "on" || level.is_some() || is_users(file))
    }

    /// The groups that hold a file through those of their members that `counts` picks.
    fn groups_of(&self, file: Place, counts: fn(&str) -> bool) -> BTreeSet<usize> {
        let matches = |member: &str| match member.strip_prefix("folder:") {
            Some(folder) => lies_in(file, folder),
            None => member == NAMES[file.2] || (member == "a*" && NAMES[file.2].starts_with('a')),
        };
        let holds =
            |group: &usize| self.members[*group].iter().any(|&own| counts(MEMBERS[own]) && matches(MEMBERS[own]));
        (0..GROUPS).filter(holds).collect()
    }

    fn is_masked(&self, file: Place, active: &BTreeSet<usize>) -> bool {
        let groups = self.groups_of(file, |_| true);
        groups.is_disjoint(active) && (self.hides_ungrouped || !groups.is_empty())
    }

    /// The file that has the name with this number.
    fn winner(&self, number: usize, project: usize, active: &BTreeSet<usize>) -> Option<Place> {
        let claims = self.files.keys().copied().filter(|&file| {
            let has_name = if number == NAMES.len() { self.renamed == Some(file) } else { file.2 == number };
            has_name && ROOTS[file.0].1.is_none_or(|own| own == project)
        });
        claims.min_by_key(|&file| {
            let is_off = self.folder_choice(file, Some(project)).or(self.folder_choice(file, None)) == Some("off");
            let by_folder = self.groups_of(file, |member| member.starts_with("folder:"));
            let is_masked_by_folder = !by_folder.is_empty() && by_folder.is_disjoint(active);
            let preferred = self.preferred.iter().position(|folder| is_users(file) && lies_in(file, folder));
            (
                self.renamed == Some(file),
                is_off,
                self.is_masked(file, active),
                is_masked_by_folder,
                preferred.unwrap_or(usize::MAX),
            )
        })
    }

    /// What the model's catalog and the `/` menu hold, and which file each skill is.
    fn expect(&self, conversation: usize) -> (Vec<String>, Vec<String>, Vec<String>) {
        let project = conversation % 2;
        let mut active = self.selection(Some(conversation));
        self.for_turn[conversation].iter().for_each(|&group| switch(&mut active, group, true));
        let (mut queue, mut menu, mut winners) = (Vec::new(), Vec::new(), Vec::new());
        for (number, name) in NAMES.into_iter().chain([NEW_NAME]).enumerate() {
            let Some(file) = self.winner(number, project, &active) else { continue };
            let (by_model, by_user) = self.files[&file];
            winners.push(file_of(file));
            let at_level = |level| self.choices.get(&(level, number)).copied().or(self.folder_choice(file, level));
            let is_old_name = self.renamed == Some(file) && name != NEW_NAME;
            let choice = if is_old_name { "off" } else { at_level(Some(project)).or(at_level(None)).unwrap_or("on") };
            if by_model && choice == "on" && !self.is_masked(file, &active) {
                let is_active = !self.groups_of(file, |_| true).is_disjoint(&active);
                queue.push((is_users(file), is_users(file) && !is_active, FOLDERS[file.1].len(), name.to_owned()));
            }
            menu.extend((by_user && choice != "off").then(|| name.to_owned()));
        }
        queue.sort();
        let room = if self.gated_preset == Some(conversation / 2) { 0 } else { self.budget.unwrap_or(usize::MAX) };
        let catalog: BTreeSet<String> = queue.into_iter().take(room).map(|(.., name)| name).collect();
        (catalog.into_iter().collect(), menu, winners)
    }
}

fn file_of((root, folder, name): Place) -> String {
    format!("{}/{}{}/SKILL.md", ROOTS[root].0, FOLDERS[folder], NAMES[name])
}

fn scope(lab: &Lab, conversation: usize) -> Scope {
    Scope {
        preset: Some(format!("preset{}", conversation / 2)),
        ..lab.scope(&format!("c{conversation}"), &format!("p{}", conversation % 2))
    }
}

fn apply(change: Change, model: &mut Model, host: &mut Host, lab: &Lab) {
    let mut rpc = |endpoint: &str, arguments: Value, conversation: Option<usize>| {
        host.rpc(endpoint, arguments, &conversation.map_or(Scope::default(), |conversation| scope(lab, conversation)))
            .unwrap();
    };
    match change {
        Change::Write { place, flags } => {
            let (name, hidden, by_user) = (NAMES[place.2], !flags.0, flags.1);
            let text = format!(
                "---\nname: {name}\ndescription: Any\ndisable-model-invocation: {hidden}\nuser-invocable: {by_user}\n---\n"
            );
            lab.write(&file_of(place), text);
            model.files.insert(place, flags);
        }
        Change::Remove(_) if model.files.is_empty() => {}
        Change::Remove(index) => {
            let place = *model.files.keys().nth(index.index(model.files.len())).unwrap();
            fs::remove_dir_all(lab.path(&file_of(place)).parent().unwrap()).unwrap();
            model.files.remove(&place);
        }
        Change::Choose { name, choice, project } => {
            rpc(
                "skillPreferences/choose",
                json!({ "names": [NAMES[name]], "choice": choice, "project": project.is_some() }),
                project,
            );
            model.choices.remove(&(project, name));
            model.choices.extend(choice.map(|choice| ((project, name), choice)));
        }
        Change::ChooseFolder { folder, choice, project } => {
            let change =
                json!({ "names": [format!("folder:{folder}")], "choice": choice, "project": project.is_some() });
            rpc("skillPreferences/choose", change, project);
            model.folder_choices.remove(&(project, folder));
            model.folder_choices.extend(choice.map(|choice| ((project, folder), choice)));
        }
        Change::Prefer(folder) => {
            if model.files.keys().any(|&file| is_users(file) && lies_in(file, folder)) {
                rpc("skillPreferences/prefer", json!({ "folder": format!("folder:{folder}") }), None);
                model.preferred.insert(0, folder);
            }
        }
        Change::Rename(index) => {
            let may_rename = |file: &Place| is_users(*file) && model.renamed.is_none_or(|renamed| renamed == *file);
            let files: Vec<Place> = model.files.keys().copied().filter(may_rename).collect();
            let Some(&file) = files.get(index.index(files.len().max(1))) else { return };
            let name = if model.renamed.is_some() { NAMES[file.2] } else { NEW_NAME };
            rpc("skillPreferences/rename", json!({ "path": lab.path(&file_of(file)), "name": name }), None);
            model.renamed = model.renamed.xor(Some(file));
            for level in [None, Some(0), Some(1)] {
                let choice = model.choices.get(&(level, file.2)).copied().filter(|_| model.renamed.is_some());
                model.choices.remove(&(level, NAMES.len()));
                model.choices.extend(choice.map(|choice| ((level, NAMES.len()), choice)));
            }
        }
        Change::Members(group, members) => {
            let texts: Vec<&str> = members.iter().map(|&member| MEMBERS[member]).collect();
            rpc("skillGroups/saveGroup", json!({ "group": { "id": format!("g{group}"), "members": texts } }), None);
            model.members[group] = members;
        }
        Change::Switch { conversation, group, on } => {
            rpc("skillGroups/toggle", json!({ "group": format!("g{group}"), "enabled": on }), conversation);
            let mut selection = model.selection(conversation);
            switch(&mut selection, group, on);
            model.selections.insert(conversation, selection);
            if let Some(conversation) = conversation {
                switch(&mut model.for_turn[conversation], group, on);
                model.for_turn[conversation].remove(&group);
            }
        }
        Change::Say(conversation, word) => {
            host.command("skillset", word, &scope(lab, conversation)).unwrap();
            if word == "default" && model.began_with[conversation].is_some() {
                model.began_with[conversation] = Some(model.selection(None));
            }
            model.selections.remove(&Some(conversation));
            model.selections.extend((word == "off").then(|| (Some(conversation), BTreeSet::new())));
            model.for_turn[conversation].clear();
        }
        Change::ForTurn(conversation, group) => {
            rpc("skillGroups/apply", json!({ "group": format!("g{group}"), "forTurn": true }), Some(conversation));
            switch(&mut model.for_turn[conversation], group, true);
        }
        Change::Turn(conversation) => {
            for event in [Event::TurnStarted, Event::TurnEnded] {
                host.send(&event, &scope(lab, conversation)).unwrap();
            }
            let default = model.selection(None);
            model.began_with[conversation].get_or_insert(default);
            model.for_turn[conversation].clear();
        }
        Change::HideUngrouped(hides) => {
            rpc("skillGroups/setPolicy", json!({ "defaultPolicy": if hides { "none" } else { "all" } }), None);
            model.hides_ungrouped = hides;
        }
        Change::Gate(preset) => {
            let presets = preset.map(|preset| format!("preset{preset}"));
            rpc("skillbox/configure", json!({ "section": "skill-gate", "values": { "presets": presets } }), None);
            model.gated_preset = preset;
        }
        Change::Budget(lines) => {
            let values = json!({ "catalogBudget": lines.map(|lines| lines * LINE) });
            rpc("skillbox/configure", json!({ "section": "skill-search", "values": values }), None);
            model.budget = lines;
        }
        Change::Restart => *host = lab.host(),
    }
}

fn observe(host: &mut Host, scope: &Scope, lab: &Lab) -> (Vec<String>, Vec<String>, Vec<String>) {
    let list = host.list(scope);
    let menu = list.iter().filter(|skill| skill.invocation.user_invocable).map(|skill| skill.name.clone()).collect();
    let files =
        list.iter().map(|skill| skill.path.as_ref().unwrap()[lab.root.as_os_str().len() + 1..].to_owned()).collect();
    (for_model(host, scope), menu, files)
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(7), failure_persistence: None, max_shrink_time: 60_000, ..Config::default() })]

    #[test]
    fn the_components_do_what_the_model_does(changes in prop::collection::vec(change(), 20..60)) {
        let lab = Lab::new();
        let group = |number| json!({ "name": format!("g{number}"), "kind": if number < 2 { "exclusive" } else { "additive" } });
        lab.write("home/skill-groups/state.json", json!({ "groups": (0..GROUPS).map(group).collect::<Vec<_>>() }).to_string());
        let (mut model, mut host) = (Model::default(), lab.host());
        for change in changes {
            let may_lag = matches!(change, Change::Write { .. } | Change::Remove(_));
            apply(change, &mut model, &mut host, &lab);
            for conversation in 0..CONVERSATIONS {
                let (scope, expected) = (scope(&lab, conversation), model.expect(conversation));
                if may_lag {
                    eventually(&mut host, &scope, |host| observe(host, &scope, &lab) == expected && disagreements(host, &scope).is_empty());
                }
                prop_assert_eq!(observe(&mut host, &scope, &lab), expected);
                prop_assert_eq!(disagreements(&mut host, &scope), [""; 0]);
            }
        }
    }
}
