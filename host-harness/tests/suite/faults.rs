//! Input at and past the limits that a scenario cannot lay out.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;
use skillbox::Scope;

use crate::support::{Lab, Ran, column, workspace};

/// 700 MB of memory, and two minutes of processor time.
const CAPS: &str = "ulimit -d 700000; ulimit -t 120";

#[test]
fn the_limit_scenarios_pass_under_a_cap_on_memory_and_time() {
    let scenarios = workspace().join("tests/scenarios/limits.yaml");
    Lab::new().run_limited(CAPS, &["check", scenarios.to_str().unwrap()]).succeeds();
}

#[test]
fn a_root_may_have_200000_folders_and_no_more() {
    let lab = Lab::new();
    lab.skill("agents/skills/set/elsewhere");
    lab.skill("home/skills/z/last");
    for top in 0..198 {
        fs::create_dir(lab.path(&format!("home/skills/{top}"))).unwrap();
    }
    for number in 0..199_800 {
        fs::create_dir(lab.path(&format!("home/skills/{}/{number}", number % 198))).unwrap();
    }
    let listed = || lab.run_limited(CAPS, &["list", "--json"]).succeeds();
    let full = listed();
    assert_eq!(column(&full.json()["skills"], "name"), ["elsewhere", "last"]);
    assert!(!full.err.contains("200,000"));

    fs::create_dir(lab.path("home/skills/0/one-more")).unwrap();
    let over = listed();
    assert_eq!((column(&over.json()["skills"], "name"), &over.json()["complete"]), (vec!["elsewhere"], &json!(true)));
    assert!(over.err.contains("z/last: this root has over 200,000 folders"), "{}", over.err);
}

#[test]
fn a_request_may_have_2_mib_and_no_more() {
    let lab = Lab::new();
    let mut host = lab.host();
    let mut search =
        |size: usize| host.rpc("skillSearch/search", json!({ "query": "x".repeat(size - 12) }), &Scope::default());
    assert_eq!(search(2 << 20).unwrap(), json!({ "results": [] }));
    assert_eq!(search((2 << 20) + 1).unwrap_err().code(), "body.too-large");
}

#[test]
fn what_cannot_be_read_is_reported_and_the_rest_loads() {
    let lab = Lab::new();
    for folder in ["fine", "locked/inner", "private"] {
        lab.skill(&format!("home/skills/set/{folder}"));
    }
    fs::create_dir(lab.path("home/skills/set").join(OsStr::from_bytes(b"caf\xe9"))).unwrap();
    let set_mode = |path: &str, mode| fs::set_permissions(lab.path(path), Permissions::from_mode(mode)).unwrap();
    set_mode("home/skills/set/locked", 0o000);
    set_mode("home/skills/set/private/SKILL.md", 0o000);

    let list = lab.run_unprivileged(&["list", "--json"]).json();
    assert_eq!((column(&list["skills"], "name"), &list["complete"]), (vec!["fine"], &json!(true)));
    let doctor = lab.run_unprivileged(&["doctor", "--json"]);
    let problems = doctor.json()["problems"].clone();
    let places: Vec<&str> =
        column(&problems, "path").into_iter().map(|path| path.split_once("/set/").unwrap().1).collect();
    assert_eq!((doctor.code, places), (Some(1), vec!["caf\u{fffd}", "locked", "private/SKILL.md"]));
    set_mode("home/skills/set/locked", 0o755);
}

#[test]
fn a_tilde_or_a_blank_in_the_environment_means_what_it_does_to_dsh() {
    let lab = Lab::new();
    for folder in [".agents/skills/set/default", "other/skills/set/other", "extra/home", "project/~/extra/literal"] {
        lab.skill(folder);
    }
    for (variable, value, expected) in [
        ("DSH_AGENTS_HOME", " ", "default"),
        ("DSH_AGENTS_HOME", "~/other", "other"),
        ("DSH_BUNDLED_SKILL_DIR", "~/extra", "literal"),
    ] {
        let ran = Ran::from(lab.command(&["list", "--json"]).env(variable, value).output().unwrap());
        assert_eq!(column(&ran.json()["skills"], "name"), [expected], "{variable}={value}");
    }
}
