//! Random switches, edits, keywords and undos: one mode at a time, and an undo takes back nothing that came later.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use skillbox::{Event, Host, Scope};

use crate::support::Lab;

const GROUPS: [&str; 4] = ["a", "b", "c", "d"];
/// The first stands for the default selection.
const SELECTIONS: [Option<&str>; 3] = [None, Some("one"), Some("two")];

#[derive(Clone, Copy, Debug)]
struct Switch {
    selection: Option<&'static str>,
    group: &'static str,
    on: bool,
}

#[derive(Clone, Debug)]
enum Act {
    Switch(Switch),
    MakeMode(&'static str, bool),
    /// Deletes a group, switches another, and undoes the delete from a third conversation.
    UndoDelete(&'static str, Switch),
    /// Switches, says a keyword, and undoes the switch.
    UndoSwitch(Switch, &'static str),
}

fn act() -> impl Strategy<Value = Act> {
    let group = || prop::sample::select(&GROUPS[..]);
    let switch = || {
        (prop::sample::select(&SELECTIONS[..]), group(), prop::bool::weighted(0.7))
            .prop_map(|(selection, group, on)| Switch { selection, group, on })
    };
    prop_oneof![
        3 => switch().prop_map(Act::Switch),
        2 => (group(), any::<bool>()).prop_map(|(group, is_mode)| Act::MakeMode(group, is_mode)),
        2 => (group(), switch()).prop_map(|(group, switch)| Act::UndoDelete(group, switch)),
        2 => (switch(), group()).prop_map(|(switch, keyword)| Act::UndoSwitch(switch, keyword)),
    ]
}

fn scope(selection: Option<&str>) -> Scope {
    Scope { session: selection.map(str::to_owned), ..Scope::default() }
}

fn call(host: &mut Host, method: &str, arguments: Value, selection: Option<&str>) -> Value {
    host.rpc(&format!("skillGroups/{method}"), arguments, &scope(selection)).unwrap()
}

fn is_on(host: &mut Host, group: &str, selection: Option<&str>) -> bool {
    call(host, "state", json!({}), selection)["selection"]["activeIds"].as_array().unwrap().contains(&group.into())
}

/// Returns whether that changed the group's state.
fn switch(host: &mut Host, Switch { selection, group, on }: Switch) -> bool {
    let was_on = is_on(host, group, selection);
    call(host, "toggle", json!({ "group": group, "enabled": on }), selection);
    was_on != on
}

fn perform(act: Act, host: &mut Host) {
    match act {
        Act::Switch(own) => _ = switch(host, own),
        Act::MakeMode(id, is_mode) => {
            let kind = if is_mode { "exclusive" } else { "additive" };
            call(host, "saveGroup", json!({ "group": { "id": id, "kind": kind } }), None);
        }
        Act::UndoDelete(deleted, later) if deleted != later.group => {
            call(host, "deleteGroup", json!({ "id": deleted }), None);
            let has_switched = switch(host, later);
            assert_eq!(call(host, "undo", json!({}), Some("third"))["message"], format!("Undid: Deleted {deleted}."));
            assert!(!has_switched || is_on(host, later.group, later.selection) == later.on);
        }
        Act::UndoSwitch(own @ Switch { selection: Some(_), .. }, keyword) if switch(host, own) => {
            let was_on = is_on(host, keyword, own.selection);
            for event in [Event::TurnStarted, Event::Message(format!("about {keyword}")), Event::TurnEnded] {
                host.send(&event, &scope(own.selection)).unwrap();
            }
            let has_fired = !was_on && is_on(host, keyword, own.selection);
            host.command("skillset", "undo", &scope(own.selection)).unwrap();
            assert!(!has_fired || is_on(host, keyword, own.selection));
            assert!(has_fired || is_on(host, own.group, own.selection) != own.on);
        }
        _ => {}
    }
}

proptest! {
    #![proptest_config(Config { cases: 30, rng_seed: RngSeed::Fixed(5), failure_persistence: None, max_shrink_time: 30_000, ..Config::default() })]

    #[test]
    fn one_mode_is_on_at_most_and_an_undo_takes_back_its_own_step(acts in prop::collection::vec(act(), 15..30)) {
        let lab = Lab::new();
        let groups = GROUPS.map(|id| json!({ "id": id, "name": id }));
        let rules = GROUPS.map(|id| json!({ "group": id, "match": { "keywords": [id] } }));
        lab.write("home/skill-groups/state.json", json!({ "groups": groups, "rules": rules }).to_string());
        let mut host = lab.host();
        // A conversation that has not begun would follow the default selection.
        for selection in &SELECTIONS[1..] {
            host.send(&Event::TurnStarted, &scope(*selection)).unwrap();
        }
        for act in acts {
            perform(act, &mut host);
            for selection in SELECTIONS {
                let status = call(&mut host, "state", json!({}), selection);
                let is_active = |group: &&Value| status["selection"]["activeIds"].as_array().unwrap().contains(&group["id"]);
                let active = status["state"]["groups"].as_array().unwrap().iter().filter(is_active);
                prop_assert!(active.filter(|group| group["kind"] == "exclusive").count() <= 1);
            }
        }
    }
}
