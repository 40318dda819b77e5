//! The command, as a user sees it.

use std::fs;
use std::process::{Command, Stdio};

use crate::support::{BINARY, Lab, Ran, column, workspace};

fn with_examples() -> Lab {
    let lab = Lab::new();
    assert!(
        Command::new("cp").arg("-R").arg(workspace().join("examples/home")).arg(&lab.root).status().unwrap().success()
    );
    // The first run on a machine says that it compiles.
    lab.run(&["list"]).succeeds();
    lab
}

/// Each line's words are split at spaces, and `·` in one stands for a space.
fn transcript(lab: &Lab, lines: &str) -> String {
    let run = |line: &str| {
        let words: Vec<String> = line.split(' ').map(|word| word.replace('·', " ")).collect();
        let ran = lab.run(&words.iter().map(String::as_str).collect::<Vec<_>>());
        let errors: String = ran.err.lines().map(|line| format!("! {line}\n")).collect();
        let status = ran.code.filter(|&code| code != 0).map(|code| format!("[exit {code}]\n")).unwrap_or_default();
        format!("$ skillbox {line}\n{}{errors}{status}\n", ran.out)
    };
    lines.lines().map(str::trim).map(run).collect::<String>().replace(lab.root.to_str().unwrap(), "")
}

#[test]
fn looking_and_choosing() {
    let seen = transcript(
        &with_examples(),
        r#"list
        catalog
        get pdf
        get deploy --as model
        get deploy --as user
        get legacy-deploy --as user
        get PDF --json
        get nothing
        search merge two pdfs
        disable pdf spreadshet
        manual *e-* --project
        enable literature-review
        reset commit-message --project
        disable ../x
        why pdf
        why spreadshet
        doctor
        config search catalogBudget 20
        config recursive maxDepth deep
        config gate presets [code]
        list
        --preset code catalog
        rpc skillPreferences/nothing
        check
        enable"#,
    );
    insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!(seen) });
}

#[test]
fn collections() {
    let lab = Lab::new();
    let folders = ["alpha/tdd", "alpha/lint", "beta/tools/tdd", "beta/tools/plan", "beta/docs/guide", "solo"];
    folders.iter().for_each(|folder| lab.skill(&format!("home/skills/{folder}")));
    lab.write("home/skills/beta/tools/tdd/scripts/run.sh", "");
    lab.run(&["list"]).succeeds();
    lab.skill("home/skills/alpha/fresh");
    lab.skill(".codex/skills/theirs");
    let seen = transcript(
        &lab,
        "folders
        config recursive agents [codex]
        list --new
        seen
        folders folder:beta
        list --folder beta
        list --folder bta
        list t --state on
        list --state of
        get tdd --from folder:beta --full
        disable alpha
        undo
        disable folder:alpha
        disable folder:alpha
        why lint
        undo
        undo
        prefer folder:beta
        why tdd
        rename ../home/skills/alpha/tdd tdd-alpha
        rename alpha/nothing x
        list tdd
        config preferences
        undo
        group create Alpha folder:alpha
        group show Alpha",
    );
    insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!(seen) });
}

#[test]
fn lint_and_a_long_doctor() {
    let lab = Lab::new();
    let file = |folder: &str, text: &str| lab.write(&format!("project/mine/{folder}/SKILL.md"), text);
    file("good", "---\nname: good\ndescription: Fine\nlicense: MIT\nversion: 1\n---\nBody");
    file("loose", &format!("---\nname: loose\ndescription: {}\nwhen_to_use: Always\n---\n", "word ".repeat(120)));
    file("colon", "---\nname: colon\ndescription: Use when: always\n---\nBody");
    file("marked", "\u{feff}\n---\nname: marked\ndescription: Fine\n---\nBody");
    file("lost", "---\nname: lost\ndescripton: Fine\n---\nBody");
    lab.write("project/empty/README.md", "# Nothing");
    lab.write("home/skillbox/settings.yaml", "skill-preferences: {disabled: [good]}");
    (0..12)
        .for_each(|number| lab.write(&format!("home/skills/set/s{number}/SKILL.md"), "---\ndescription: Any\n---\n"));
    lab.write("home/skills/set/broken/SKILL.md", "No frontmatter");
    lab.run(&["list"]).succeeds();
    let seen = transcript(&lab, "lint mine\nlint mine/good mine/loose/SKILL.md\nlint empty\nlint mnie\ndoctor");
    insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!(seen) });
    assert_eq!(lab.run(&["doctor", "--all"]).out.matches("there is no `name`").count(), 12);
}

#[test]
fn groups() {
    let lab = with_examples();
    lab.write("project/old.json", r#"{"groups":[{"id":"g-1","name":"Old","members":["pdf"]}],"rules":[{"id":"r-1","group":"g-1","match":{"keywords":["scan"]}}]}"#);
    insta::with_settings!({ omit_expression => true, filters => vec![(r"\br-[a-z0-9]{6}\b", "r-random")] }, {
        insta::assert_snapshot!(transcript(
            &lab,
            r#"group
            group create Ship·it *deploy commit-message --note Releases
            group create office
            group show ship·it
            group remove Ship·it commit-message
            group edit Ship·it --name Ship --exclusive
            group reorder Ship Research Office
            group policy none
            group rule add Research --workspace papers --keyword cite --preset code
            group rule
            --session s skillset Research
            --session s skillset Office --for-turn
            --session s tool skillgroup_current
            --session s skillset default
            skillset
            skillset Research --for-turn
            group ui --composer-chip false
            group import old.json
            group export
            group undo
            group delete Ship
            group"#
        ));
    });
}

#[test]
fn the_readme_shows_the_real_output() {
    let lab = with_examples();
    assert!(fs::read_to_string(workspace().join("README.md")).unwrap().contains(&lab.run(&["list"]).out));
}

/// The fenced blocks of one language on a page of the manual.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(workspace().join("docs").join(page)).unwrap();
    text.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

#[test]
fn the_manuals_examples_run() {
    for page in ["command-line.md", "collections.md"] {
        let (lab, commands) = (with_examples(), blocks(page, "sh").concat());
        assert!(commands.lines().count() > 15);
        let script = format!("skillbox() {{ '{BINARY}' \"$@\"; }}\n{commands}");
        Ran::from(lab.prepare(Command::new("/bin/sh")).args(["-e", "-c", &script]).output().unwrap()).succeeds();
    }

    let lab = with_examples();
    lab.write("project/scenario.yaml", &blocks("scenarios.md", "yaml")[0]);
    lab.run(&["check", "scenario.yaml"]).succeeds();
    let defaults = Lab::new().json(&["config", "recursive"]);
    lab.write("home/skillbox/settings.yaml", &blocks("settings.md", "yaml")[0]);
    lab.run(&["doctor"]).succeeds();
    assert_eq!(lab.json(&["config", "recursive"]), defaults);
}

#[test]
fn commands_that_only_look_write_nothing() {
    let lab = Lab::new();
    lab.skill("home/skills/set/a");
    for words in [
        "catalog",
        "folders",
        "get a",
        "get a --full",
        "lint ../home/skills",
        "why a",
        "doctor",
        "check",
        "group",
        "skillset",
        "search a",
        "config gate",
        "--session s skillset",
    ] {
        lab.run(&words.split(' ').collect::<Vec<_>>()).succeeds();
    }
    assert_eq!(fs::read_dir(lab.path("home")).unwrap().count(), 1);
}

#[test]
fn the_first_list_notes_the_skills_and_moves_no_settings() {
    let lab = Lab::new();
    lab.skill("home/skills/set/a");
    lab.write("home/settings.yaml", "skill-preferences: {manual: [a]}");
    assert!(!lab.run(&["list"]).succeeds().out.contains("(new)"));
    let noted = lab.read("home/skillbox/skill-preferences/state.json");
    lab.skill("home/skills/set/b");
    assert_eq!(column(&lab.json(&["list", "--new"])["skills"], "name"), ["b"]);
    assert_eq!(lab.read("home/skillbox/skill-preferences/state.json"), noted);
    assert!(!lab.path("home/skillbox/settings.yaml").exists());
}

#[test]
fn the_users_skills_are_not_a_projects_when_the_command_runs_in_the_home_folder() {
    let lab = Lab::new();
    lab.skill(".dsh/skills/a/tdd");
    lab.skill(".dsh/skills/b/tdd");
    let run_in = |cwd: &str, words: &[&str]| lab.json(&[&["--home", "../.dsh", "--cwd", cwd], words].concat());
    assert_eq!(run_in("..", &["prefer", "folder:b"])["notes"], serde_json::json!([]));
    assert_eq!(run_in("..", &["list"])["skills"][0]["folder"], "b/tdd");
    assert_eq!(run_in(".", &["list", "--new"])["skills"], serde_json::json!([]));
}

#[test]
fn skill_text_cannot_command_the_terminal() {
    let lab = Lab::new();
    lab.write(
        "home/skills/set/a/SKILL.md",
        "---\nname: a\ndescription: \"\\e]0;title\\a\\x9b2J\"\n---\n\u{1b}[2J\rbody",
    );
    lab.write("home/skills/\u{1b}[31m/b/SKILL.md", "---\nname: b\ndescription: B\nuser-invocable: \u{1b}[2J\n---\n");
    for words in ["list", "catalog", "get a", "doctor", "why b", "search title", "tool skill {\"name\":\"a\"}"] {
        let ran = lab.run(&words.split(' ').collect::<Vec<_>>());
        let shown = ran.out + &ran.err;
        assert!(
            shown.contains('\u{fffd}') && !shown.contains(|c: char| c.is_control() && c != '\n'),
            "{words}: {shown:?}"
        );
    }
    assert_eq!(column(&lab.json(&["list"])["skills"], "description"), ["\u{1b}]0;title\u{7}\u{9b}2J"]);
}

#[test]
fn every_command_tells_of_damage_and_runs_on_the_last_good_copy() {
    let lab = Lab::new();
    for folder in ["a", "b", "c"] {
        lab.skill(&format!("home/skills/{folder}"));
    }
    lab.run(&["group", "create", "G", "b"]).succeeds();
    // A file that was edited by hand is copied when a command has read it.
    lab.write("home/skillbox/settings.yaml", "skill-preferences: { disabled: [a] }");
    lab.run(&["list"]).succeeds();
    lab.write("home/skillbox/settings.yaml", "a: 1\n b: 2\n");
    lab.write("home/skill-groups/state.json", "{");
    for words in [&["catalog"][..], &["get", "c"], &["group"], &["config", "gate"]] {
        let ran = lab.run(words).succeeds();
        assert!(ran.err.contains("settings.yaml:2: ") && ran.err.contains("state.json:1: "), "{ran:?}");
    }
    assert_eq!(lab.run(&["catalog"]).out, "- `c`: About c\n");
    lab.run(&["doctor"]).fails_with("line 2");
    lab.run(&["disable", "c"]).fails_with("settings.yaml` cannot be used");
    assert_eq!(lab.read("home/skillbox/settings.yaml"), "a: 1\n b: 2\n");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let lab = with_examples();
    for arguments in [&["list"][..], &["list", "--json"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = lab.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn only_a_first_run_says_that_it_compiles() {
    let lab = Lab::new();
    let says_so = || {
        let output = lab.command(&["list"]).env("XDG_CACHE_HOME", lab.path("cache")).output().unwrap();
        String::from_utf8(output.stderr).unwrap().contains("compiling")
    };
    assert_eq!([says_so(), says_so()], [true, false]);
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(Lab::new().run(&["completions", shell]).succeeds().out.contains("skillset"));
    }
}

#[test]
fn thousands_of_choices_for_absent_skills_are_withdrawn_at_once() {
    let lab = Lab::new();
    let long = "a-long-name-makes-each-comparison-slow";
    (0..1000).for_each(|number| lab.skill(&format!("home/skills/set/here-{long}-{number}")));
    let names: Vec<String> = (0..3000).map(|number| format!("gone-{long}-{number}")).collect();
    lab.write("home/skillbox/settings.yaml", format!("skill-preferences:\n  disabled: [{}]\n", names.join(", ")));
    assert_eq!(lab.run(&["reset", "gone-*"]).succeeds().out, "Withdrew the choice for 3,000 skills.\n");
}

#[test]
fn list_and_why_use_one_word_for_a_skill_that_its_author_lets_nobody_load() {
    let lab = Lab::new();
    let flags = "disable-model-invocation: true\nuser-invocable: false";
    lab.write("home/skills/inert/SKILL.md", format!("---\nname: inert\ndescription: Inert\n{flags}\n---\n"));
    assert!(lab.run(&["list", "--state", "unusable"]).out.contains("inert  unusable"));
    assert!(lab.run(&["why", "inert"]).out.contains("inert is unusable"));
}
