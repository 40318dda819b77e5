//! Writers that race, die or cannot write.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use skillbox::Scope;

use crate::support::{BINARY, Lab, Ran, column};

fn members(lab: &Lab) -> Vec<String> {
    let state: Value = serde_json::from_str(&lab.read("home/skill-groups/state.json")).unwrap();
    serde_json::from_value(state["groups"][0]["members"].clone()).unwrap()
}

fn disabled(lab: &Lab) -> Vec<String> {
    let settings: Value = serde_yaml::from_str(&lab.read("home/skillbox/settings.yaml")).unwrap();
    serde_json::from_value(settings["skill-preferences"]["disabled"].clone()).unwrap()
}

fn in_four_threads(changes_each: usize, change: impl Fn(String) + Sync) {
    thread::scope(|threads| {
        for writer in 0..4 {
            let change = &change;
            threads.spawn(move || (0..changes_each).for_each(|number| change(format!("w{writer}-{number}"))));
        }
    });
}

#[test]
fn four_processes_making_200_edits_lose_none() {
    let lab = Lab::new();
    lab.run(&["group", "create", "G"]).succeeds();
    in_four_threads(50, |name| _ = lab.run(&["group", "add", "G", &name]).succeeds());
    assert_eq!(members(&lab).len(), 200);
}

#[test]
fn four_processes_choosing_and_switching_lose_nothing() {
    let lab = Lab::new();
    in_four_threads(15, |name| {
        lab.run(&["disable", &name]).succeeds();
        lab.run(&["group", "create", &name]).succeeds();
        lab.run(&["--session", "shared", "skillset", "add", &name]).succeeds();
    });
    assert_eq!(disabled(&lab).len(), 60);
    assert_eq!(lab.json(&["--session", "shared", "group"])["selection"]["activeIds"].as_array().unwrap().len(), 60);
}

/// Tries the writers' lock from this process.
fn try_lock(lab: &Lab) -> Option<impl Sized + use<>> {
    let file = File::options().write(true).open(lab.path("home/skillbox/write.lock")).unwrap();
    file_guard::try_lock(Box::new(file), file_guard::Lock::Exclusive, 1 << 30, 512).ok()
}

#[test]
fn writers_that_cannot_see_each_others_process_ids_lose_nothing() {
    let lab = Lab::new();
    in_four_threads(20, |name| {
        let mut unshare = lab.prepare(Command::new("/usr/bin/unshare"));
        unshare.args(["--user", "--map-root-user", "--pid", "--fork", BINARY, "disable", &name]);
        let mut command = if name.as_str() < "w2" { unshare } else { lab.command(&["disable", &name]) };
        Ran::from(command.output().unwrap()).succeeds();
    });
    assert_eq!(disabled(&lab).len(), 80);
}

#[test]
fn a_writer_killed_while_it_holds_the_lock_breaks_nothing_and_leaves_no_lock() {
    for (verb, stored) in [(&["group", "add", "G"][..], members as fn(&Lab) -> Vec<String>), (&["disable"], disabled)] {
        let lab = Lab::new();
        lab.run(&["group", "create", "G"]).succeeds();
        lab.run(&[verb, &["first"]].concat()).succeeds();
        let mut killed_with_the_lock = 0;
        for round in 0..400 {
            let mut victim = lab.command(verb);
            victim.arg(format!("victim-{round}")).stdout(Stdio::null()).stderr(Stdio::null());
            let mut victim = victim.spawn().unwrap();
            while try_lock(&lab).is_some() && victim.try_wait().unwrap().is_none() {
                thread::sleep(Duration::from_micros(50));
            }
            // A little later each time, so that the kills fall all over the write.
            thread::sleep(Duration::from_micros(round % 20 * 100));
            killed_with_the_lock += u32::from(try_lock(&lab).is_none());
            victim.kill().unwrap();
            victim.wait().unwrap();
            assert!(try_lock(&lab).is_some() && stored(&lab).contains(&"first".into()));

            lab.run(&[verb, &[&format!("next-{round}")]].concat()).succeeds();
            assert_eq!(stored(&lab).iter().filter(|name| name.starts_with("next")).count() as u64, round + 1);
            if killed_with_the_lock == 20 {
                break;
            }
        }
        assert!(killed_with_the_lock > 0, "no writer was killed in mid-write");
    }
}

#[test]
fn only_a_live_holder_keeps_a_writer_out() {
    let lab = Lab::new();
    // What is written in the file, such as the id of a live process, means nothing.
    lab.write("home/skillbox/write.lock", "1\n");
    lab.run(&["disable", "a"]).succeeds();
    let held = try_lock(&lab).unwrap();
    lab.run(&["disable", "b"]).fails_with("has held it for ten seconds");
    drop(held);
    lab.run(&["disable", "c"]).succeeds();
    assert_eq!(disabled(&lab), ["a", "c"]);
}

#[test]
fn hosts_in_one_process_lose_nothing() {
    let lab = Lab::new();
    in_four_threads(10, |name| {
        let change = json!({ "names": [name], "choice": "off" });
        lab.host().rpc("skillPreferences/choose", change, &Scope::default()).unwrap();
    });
    assert_eq!(disabled(&lab).len(), 40);
}

#[test]
fn a_write_that_runs_out_of_space_is_refused_and_changes_nothing() {
    let lab = Lab::new();
    lab.write("home/skillbox/settings.yaml", format!("# {}\n", "x".repeat(4000)));
    lab.run(&["group", "create", "G", "--note", &"x".repeat(4000)]).succeeds();
    let files = || ["home/skillbox", "home/skill-groups"].map(|folder| fs::read_dir(lab.path(folder)).unwrap().count());
    let before = (lab.read("home/skillbox/settings.yaml"), lab.read("home/skill-groups/state.json"), files());
    for blocks in [0, 1] {
        let limit = format!("trap '' XFSZ; ulimit -f {blocks}");
        lab.run_limited(&limit, &["disable", "a"]).fails_with("settings.yaml");
        lab.run_limited(&limit, &["group", "add", "G", "a"]).fails_with("state.json");
    }
    assert_eq!((lab.read("home/skillbox/settings.yaml"), lab.read("home/skill-groups/state.json"), files()), before);
}

#[test]
fn a_read_only_home_can_be_listed_and_refuses_changes() {
    let lab = Lab::new();
    lab.skill("home/skills/set/a");
    fs::set_permissions(lab.path("home"), Permissions::from_mode(0o555)).unwrap();
    assert_eq!(column(&lab.run_unprivileged(&["list", "--json"]).json()["skills"], "name"), ["a"]);
    lab.run_unprivileged(&["disable", "a"]).fails_with("Permission denied");
    lab.run_unprivileged(&["group", "create", "G"]).fails_with("Permission denied");
    fs::set_permissions(lab.path("home"), Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_change_keeps_the_settings_files_comments_mode_and_link() {
    let lab = Lab::new();
    lab.write("dotfiles/dsh.yaml", "# mine\nother: {a: 1}\nskill-preferences:\n  disabled:\n    - b # for now\n");
    fs::set_permissions(lab.path("dotfiles/dsh.yaml"), Permissions::from_mode(0o640)).unwrap();
    fs::create_dir(lab.path("home/skillbox")).unwrap();
    symlink("../../dotfiles/dsh.yaml", lab.path("home/skillbox/settings.yaml")).unwrap();
    lab.run(&["disable", "c", "a"]).succeeds();
    assert!(lab.path("home/skillbox/settings.yaml").is_symlink());
    assert_eq!(
        lab.read("dotfiles/dsh.yaml"),
        "# mine\nother: {a: 1}\nskill-preferences:\n  disabled:\n    - a\n    - b # for now\n    - c\n"
    );
    assert_eq!(fs::metadata(lab.path("dotfiles/dsh.yaml")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_reset_keeps_a_copy_of_the_corrupt_file() {
    let lab = Lab::new();
    lab.write("home/skill-groups/state.json", b"{ \xff");
    lab.run(&["group", "create", "G"]).fails_with("state.json:1");
    lab.run(&["group", "reset"]).succeeds();
    let files = fs::read_dir(lab.path("home/skill-groups")).unwrap().map(|file| file.unwrap().path());
    let copies: Vec<_> =
        files.filter(|path| path.extension().unwrap() == "bak").map(|path| fs::read(path).unwrap()).collect();
    assert_eq!(copies, [b"{ \xff"]);
}

#[test]
fn any_session_id_stays_inside_the_sessions_folder() {
    let lab = Lab::new();
    lab.run(&["group", "create", "G"]).succeeds();
    lab.run(&["--session", "../state", "skillset", "G"]).succeeds();
    assert!(lab.path("home/skill-groups/sessions/%2E%2E%2Fstate.json").is_file());
    lab.run(&["--session", &"x".repeat(201), "skillset", "G"]).fails_with("1 to 200");
}
