//! A running host and files that change under it.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::time::Duration;

use skillbox::{Host, Limits, Scope};

use crate::support::{Lab, eventually, for_model};

#[track_caller]
fn assert_becomes(host: &mut Host, expected: &[&str]) {
    let scope = Scope::default();
    eventually(host, &scope, |host| for_model(host, &scope) == expected);
    assert_eq!(for_model(host, &scope), expected);
}

#[test]
fn a_checkout_that_replaces_1000_skills_under_a_running_conversation_ends_right() {
    let lab = Lab::new();
    let git = |arguments: &[&str]| {
        let mut git = Command::new("git");
        git.current_dir(lab.path("home/skills")).args([
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.invalid",
        ]);
        git.args(["-c", "commit.gpgsign=false", "-c", "gc.auto=0"])
            .args(arguments)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    for branch in ["old", "new"] {
        let _ = fs::remove_dir_all(lab.path("home/skills/set"));
        (0..1000).for_each(|number| lab.skill(&format!("home/skills/set/{}/{branch}-{number}", number % 30)));
        for arguments in [&["init"][..], &["checkout", "-b", branch], &["add", "-A"], &["commit", "-m", branch]] {
            assert!(git(arguments).wait().unwrap().success());
        }
    }
    lab.write("home/skillbox/settings.yaml", "skill-search: { catalogBudget: none }\n");
    let (mut host, scope) = (lab.host(), lab.scope("one", "project"));
    for branch in ["old", "new", "old"] {
        host.snapshot(&scope);
        let mut checkout = git(&["checkout", branch]);
        while checkout.try_wait().unwrap().is_none() {
            assert!(host.snapshot(&scope).is_complete());
        }
        let is_right = |names: Vec<String>| names.len() == 1000 && names.iter().all(|name| name.starts_with(branch));
        assert!(eventually(&mut host, &scope, |host| is_right(for_model(host, &scope))), "{branch}");
    }
}

#[test]
fn folders_that_are_moved_or_swapped_are_still_watched() {
    let lab = Lab::new();
    lab.skill("home/skills/set/deep/a");
    lab.skill("staging/deep/b");
    let mut host = lab.host();
    assert_becomes(&mut host, &["a"]);
    fs::rename(lab.path("home/skills/set"), lab.path("home/skills/moved")).unwrap();
    fs::rename(lab.path("staging"), lab.path("home/skills/set")).unwrap();
    assert_becomes(&mut host, &["a", "b"]);
    lab.skill("home/skills/set/deep/c");
    assert_becomes(&mut host, &["a", "b", "c"]);
    lab.skill("home/skills/moved/deep/d");
    assert_becomes(&mut host, &["a", "b", "c", "d"]);
    fs::rename(lab.path("home/skills"), lab.path("away")).unwrap();
    assert_becomes(&mut host, &[]);
    fs::rename(lab.path("away"), lab.path("home/skills")).unwrap();
    assert_becomes(&mut host, &["a", "b", "c", "d"]);
}

#[test]
fn when_watches_run_out_polling_takes_over() {
    for watches in [0, 3] {
        let lab = Lab::new();
        lab.write("home/skillbox/settings.yaml", "skill-recursive: { pollIntervalMs: 250 }\n");
        lab.skill("home/skills/set/x/y/a");
        let mut options = lab.options();
        options.limits = Limits { watches, ..Limits::default() };
        let mut host = Host::open(options).unwrap();
        assert_becomes(&mut host, &["a"]);
        lab.write("home/skills/set/x/y/a/SKILL.md", "---\nname: renamed\ndescription: R\n---\n");
        lab.skill("home/skills/set/x/y/b");
        lab.skill("agents/skills/set/c");
        assert_becomes(&mut host, &["b", "c", "renamed"]);
    }
}

#[test]
fn only_a_change_to_the_catalog_counts_as_one() {
    let lab = Lab::new();
    lab.write("home/skillbox/settings.yaml", "skill-recursive: { debounceMs: 0 }\n");
    lab.skill("home/skills/set/a");
    lab.skill("home/skills/set/a/node_modules/package");
    let (mut host, scope) = (lab.host(), Scope::default());
    assert_becomes(&mut host, &["a"]);
    let seen = host.snapshot(&scope);
    lab.skill("home/skills/set/a/node_modules/another");
    lab.write("home/skills/set/a/notes.txt", "");
    let mut body = fs::File::options().append(true).open(lab.path("home/skills/set/a/SKILL.md")).unwrap();
    std::io::Write::write_all(&mut body, b"More body\n").unwrap();
    assert!(!host.wait_for_change(&scope, &seen, Duration::from_millis(500)));
    lab.skill("home/skills/set/b");
    assert!(host.wait_for_change(&scope, &seen, Duration::from_secs(20)));
}

#[test]
fn a_change_that_another_lookup_took_in_still_ends_the_wait() {
    let lab = Lab::new();
    let (mut host, scope) = (lab.host(), Scope::default());
    let seen = host.snapshot(&scope);
    lab.skill("home/skills/set/a");
    assert_becomes(&mut host, &["a"]);
    assert!(host.wait_for_change(&scope, &seen, Duration::from_secs(20)));
}

/// Gives a function that reads on in `output` until a line starts as wanted, and tells whether one did.
fn line_finder(output: impl Read + Send + 'static) -> impl Fn(&str) -> bool {
    let (send, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| send.send(line))
    });
    move |wanted| {
        std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(60)).ok()).any(|line| line.starts_with(wanted))
    }
}

#[test]
fn list_watch_shows_a_change_made_while_it_printed_the_list() {
    let lab = Lab::new();
    // The list is several times what a pipe holds, so the command cannot finish it before the test reads on.
    (0..2000).for_each(|number| lab.skill(&format!("home/skills/set/{}-{number}", "long".repeat(20))));
    lab.skill("home/skills/set/a");
    let mut watcher = lab.command(&["list", "--watch"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut stdout = watcher.stdout.take().unwrap();
    stdout.read_exact(&mut [0]).unwrap();
    lab.run(&["disable", "a"]).succeeds();
    let is_shown = line_finder(stdout)("~ a  off");
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert!(is_shown);
}

#[test]
fn list_watch_shows_changes_as_they_happen() {
    let lab = Lab::new();
    lab.skill("home/skills/set/a");
    let mut watcher = lab.command(&["list", "--watch"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let sees = line_finder(watcher.stdout.take().unwrap());
    let mut seen = vec![sees("1 skill.")];
    lab.skill("home/skills/set/b");
    seen.push(sees("+ b  on"));
    lab.run(&["disable", "a"]);
    seen.push(sees("~ a  off"));
    fs::remove_dir_all(lab.path("home/skills/set/b")).unwrap();
    seen.push(sees("- b"));
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert_eq!(seen, [true; 4]);
}
