//! What the command takes a typed name, a project and a preset to mean.

use std::process::Command;

use crate::support::Lab;

#[test]
fn a_skill_is_known_to_the_command_by_what_it_calls_itself() {
    let lab = Lab::new();
    lab.write("home/skills/周报/SKILL.md", "---\nname: 周报\ndescription: Weekly\n---\nBody");
    assert_eq!(lab.run(&["get", "周报"]).succeeds().out, "Body\n");
    assert_eq!(lab.run(&["disable", "周报"]).succeeds().out, "Turned off zhou-bao.\n");
    lab.run(&["disable", "周抱"]).fails_with("not a skill name");
}

#[test]
fn a_projects_choice_holds_in_the_worktrees_and_submodules_that_git_makes() {
    let lab = Lab::new();
    lab.skill("home/skills/deploy");
    let script = "git() { command git -c user.name=Test -c user.email=test@example.invalid -c protocol.file.allow=always \"$@\"; }
        git init ../library; git -C ../library commit --allow-empty -m first
        git init; git submodule add \"$HOME/library\" library; git commit -m first
        git worktree add ../tree; git -C ../tree submodule update --init";
    let mut shell = lab.prepare(Command::new("/bin/sh"));
    let made = shell.env("PATH", std::env::var_os("PATH").unwrap()).args(["-ec", script]).output().unwrap();
    assert!(made.status.success(), "{made:?}");
    lab.run(&["disable", "deploy", "--project"]).succeeds();
    for (cwd, is_off) in [("library", true), ("../tree", true), ("../tree/library", true), ("../library", false)] {
        assert_eq!(lab.run(&["--cwd", cwd, "catalog"]).succeeds().out.is_empty(), is_off, "{cwd}");
    }
}

#[test]
fn the_command_takes_dshs_default_preset() {
    let lab = Lab::new();
    lab.skill("home/skills/a");
    lab.run(&["config", "gate", "presets", "[standard]"]).succeeds();
    let has_catalog = |arguments: &[&str]| !lab.run(&[arguments, &["catalog"]].concat()).succeeds().out.is_empty();
    assert_eq!([&[][..], &["--headless"], &["--preset", "ptc"]].map(has_catalog), [false, true, true]);
    assert!(lab.run(&["why", "a"]).out.contains("does not have it in its catalog"));

    let patch = "- id: other\n  config: !!js 1 + 1\n- id: agent-preset-registry\n  config: { selectedDefault: ptc }\n";
    lab.write("home/profiles/web/cordis.patch.yml", patch);
    assert!(has_catalog(&[]));

    // The default is no condition of a rule.
    lab.run(&["group", "create", "G"]).succeeds();
    lab.run(&["group", "rule", "add", "G", "--keyword", "word"]).succeeds();
    assert_eq!(lab.json(&["group"])["state"]["rules"][0]["match"]["preset"], "");
}
