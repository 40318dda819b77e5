//! The rules of this component, with a made-up disk in place of a host.

use serde_json::{Value, json};
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::samples;
use skillbox_sdk::types::{Context, Reply, Request, Ruling, View};

use crate::choices::judge::judge;
use crate::choices::places::Places;
use crate::choices::project::{Disk, Whereabouts};
use crate::choices::section::Choices;
use crate::records::file::RecordsFile;
use crate::rpc::answer;
use crate::table::Table;

/// Each path that exists, with its text.
struct Files(&'static [(&'static str, &'static str)]);

impl Disk for Files {
    fn real_path(&self, path: &str) -> Option<String> {
        self.0.iter().any(|(own, _)| own.starts_with(path)).then(|| path.to_owned())
    }

    fn git_pointer(&self, path: &str) -> Option<String> {
        self.0.iter().find(|(own, _)| *own == path).map(|(_, text)| (*text).to_owned())
    }

    fn stamps(&self, paths: &[String]) -> Vec<u32> {
        vec![0; paths.len()]
    }

    fn digests(&self, paths: &[String]) -> Vec<u32> {
        self.stamps(paths)
    }
}

const DISK: Files = Files(&[
    ("/shop/.git/worktrees/fix/gitdir", "/fix/.git"),
    ("/shop/.git/worktrees/fix/commondir", "/shop/.git"),
    ("/fix/.git", "gitdir: /shop/.git/worktrees/fix"),
    ("/download/.git", "gitdir: /shop/.git/worktrees/fix"),
]);

struct User {
    choices: Choices,
    catalog: Catalog,
    context: Context,
}

impl User {
    fn new(section: Value, project: Option<&str>) -> Self {
        let (choices, problems) = Choices::read("{}", &section.to_string());
        assert_eq!(problems, []);
        let catalog = samples::catalog(["office/docx", "office/old/xls", "tdd"].map(samples::skill).into());
        Self { choices, catalog, context: samples::context(project) }
    }

    fn call(&self, method: &str, arguments: Value) -> Reply {
        let Self { choices, catalog, context } = self;
        let (verdicts, problems) = judge(choices, catalog, Places { context, disk: &DISK }, &[]);
        let view =
            View { trail: vec![Ruling { policy: "skill-preferences".into(), verdicts }], gated: false, problems };
        let (name, input) = (format!("skillPreferences/{method}"), arguments.to_string());
        let request = Request { name, input, receipt: None, context: context.clone(), view };
        let table = Table::new(choices, catalog, context, &request.view, &DISK);
        answer(&request, &RecordsFile::default(), &table).unwrap_or_else(Reply::Refuse)
    }

    fn ask(&self, method: &str, arguments: Value) -> Value {
        let Reply::Answer(text) = self.call(method, arguments) else { panic!("`{method}` gave no answer") };
        serde_json::from_str(&text).unwrap()
    }

    /// The states of `docx`, `tdd` and `xls`.
    fn states(&self) -> Value {
        self.ask("table", json!({}))["skills"].as_array().unwrap().iter().map(|row| row["state"].clone()).collect()
    }

    fn stores(&self, arguments: Value) -> Value {
        let Reply::Commit(commit) = self.call("choose", arguments) else { panic!("nothing is stored") };
        serde_json::from_str(&commit.changes.settings.unwrap()).unwrap()
    }
}

#[test]
fn a_name_goes_over_a_folder_and_a_deeper_folder_over_one_above() {
    let states = |section| User::new(section, None).states();
    assert_eq!(states(json!({ "disabled": ["folder:office"] })), json!(["off", "on", "off"]));
    let deeper = json!({ "disabled": ["folder:office"], "manual": ["folder:office/old"] });
    assert_eq!(states(deeper), json!(["off", "on", "manual"]));
    assert_eq!(states(json!({ "disabled": ["folder:office"], "enabled": ["docx"] })), json!(["on", "on", "off"]));
}

#[test]
fn a_projects_choice_holds_in_its_worktree_but_not_in_a_folder_that_claims_to_be_one() {
    let section = json!({ "disabled": ["tdd"], "projects": { "/shop": { "enabled": ["tdd"] } } });
    for (project, state) in [("/shop", "on"), ("/fix", "on"), ("/download", "off")] {
        assert_eq!(User::new(section.clone(), Some(project)).states()[1], state, "{project}");
    }
    assert_eq!(Whereabouts::of(&samples::context(Some("/fix")), &DISK).unwrap().repository(), "/shop");
}

#[test]
fn a_choice_moves_its_name_and_leaves_the_other_entries() {
    let user = User::new(json!({ "manual": ["gone", "docx"] }), Some("/fix"));
    let general = user.stores(json!({ "names": ["doc*"], "choice": "off" }));
    assert_eq!((&general["manual"], &general["disabled"]), (&json!(["gone"]), &json!(["docx"])));
    let for_project = user.stores(json!({ "names": ["tdd"], "choice": "off", "project": true }));
    assert_eq!(for_project["projects"], json!({ "/shop": { "disabled": ["tdd"] } }));
}

#[test]
fn a_pattern_that_matches_nothing_is_refused() {
    let reply = User::new(json!({}), None).call("choose", json!({ "names": ["pdf*"], "choice": "off" }));
    assert!(matches!(reply, Reply::Refuse(refusal) if refusal.code == "skill.not-found"));
}

#[test]
fn why_suggests_a_near_name_and_doctor_finds_choices_that_reach_nothing() {
    let user = User::new(json!({ "disabled": ["gone", "folder:nowhere"] }), None);
    assert_eq!(user.ask("why", json!({ "name": "docs" }))["near"], json!(["docx"]));
    let checkup = user.ask("doctor", json!({}));
    let codes: Vec<&Value> = checkup["kinds"].as_array().unwrap().iter().map(|kind| &kind["code"]).collect();
    assert_eq!(codes, ["unknown-name", "unknown-folder"]);
}
