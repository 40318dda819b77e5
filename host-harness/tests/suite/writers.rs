//! Writers that race, die or cannot write.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;

use crate::support::{Lab, column};

fn members(lab: &Lab) -> Vec<String> {
    let state: Value = serde_json::from_str(&lab.read("home/skill-groups/state.json")).unwrap();
    serde_json::from_value(state["groups"][0]["members"].clone()).unwrap()
}

fn disabled(lab: &Lab) -> Vec<String> {
    let settings: Value = serde_yaml::from_str(&lab.read("home/skillbox/settings.yaml")).unwrap();
    serde_json::from_value(settings["skill-preferences"]["disabled"].clone()).unwrap()
}

fn in_four_processes(changes_each: usize, change: impl Fn(String) + Sync) {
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
    in_four_processes(50, |name| _ = lab.run(&["group", "add", "G", &name]).succeeds());
    assert_eq!(members(&lab).len(), 200);
}

#[test]
fn four_processes_choosing_and_switching_lose_nothing() {
    let lab = Lab::new();
    in_four_processes(15, |name| {
        lab.run(&["disable", &name]).succeeds();
        lab.run(&["group", "create", &name]).succeeds();
        lab.run(&["--session", "shared", "skillset", "add", &name]).succeeds();
    });
    assert_eq!(disabled(&lab).len(), 60);
    assert_eq!(lab.json(&["--session", "shared", "group"])["selection"]["activeIds"].as_array().unwrap().len(), 60);
}

#[test]
fn a_writer_killed_while_it_holds_the_lock_breaks_nothing_and_blocks_nobody() {
    for (verb, lock, stored) in [
        (&["group", "add", "G"][..], "home/skill-groups/state.json.lock", members as fn(&Lab) -> Vec<String>),
        (&["disable"], "home/skillbox/settings.yaml.lock", disabled),
    ] {
        let lab = Lab::new();
        lab.run(&["group", "create", "G"]).succeeds();
        lab.run(&[verb, &["first"]].concat()).succeeds();
        let mut locks_left = 0;
        for round in 0..400 {
            let mut victim = lab
                .command(verb)
                .arg(format!("victim-{round}"))
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            while fs::metadata(lab.path(lock)).map_or(true, |lock| lock.len() == 0)
                && victim.try_wait().unwrap().is_none()
            {}
            // A little later each time, so that the kills fall all over the write.
            let kill_at = Instant::now() + Duration::from_micros(round % 20 * 100);
            while Instant::now() < kill_at {}
            victim.kill().unwrap();
            victim.wait().unwrap();
            locks_left += u32::from(lab.path(lock).exists());
            assert!(stored(&lab).contains(&"first".into()));

            lab.run(&[verb, &[&format!("next-{round}")]].concat()).succeeds();
            assert_eq!(stored(&lab).iter().filter(|name| name.starts_with("next")).count() as u64, round + 1);
            if locks_left == 20 {
                break;
            }
        }
        assert!(locks_left > 0, "no writer was killed in mid-write");
    }
}

#[test]
fn a_lock_is_taken_from_a_dead_or_nameless_owner_but_not_from_a_live_one() {
    let lab = Lab::new();
    let lock = "home/skillbox/settings.yaml.lock";
    lab.write(lock, "");
    File::open(lab.path(lock)).unwrap().set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    lab.run(&["disable", "a"]).succeeds();

    let mut owner = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    lab.write(lock, format!("{}\n", owner.id()));
    lab.run(&["disable", "b"]).fails_with(&format!("process {} holds", owner.id()));
    owner.wait().unwrap();
    lab.run(&["disable", "c"]).succeeds();
    assert_eq!(disabled(&lab), ["a", "c"]);
    assert!(!lab.path(lock).exists());
}

#[test]
fn a_write_that_runs_out_of_space_is_refused_and_changes_nothing() {
    let lab = Lab::new();
    lab.write("home/skillbox/settings.yaml", format!("# {}\n", "x".repeat(4000)));
    lab.run(&["group", "create", "G", "--note", &"x".repeat(4000)]).succeeds();
    let files = || ["home", "home/skill-groups"].map(|folder| fs::read_dir(lab.path(folder)).unwrap().count());
    let before = (lab.read("home/skillbox/settings.yaml"), lab.read("home/skill-groups/state.json"), files());
    // With no room at all the lock fails, and with a little the file does.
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
