use std::fs;

use skillbox::check::{Scenario, play};

use crate::support::{Lab, workspace};

#[test]
fn every_scenario_passes() {
    let options = Lab::new().options();
    let files = fs::read_dir(workspace().join("tests/scenarios")).unwrap();
    let scenarios: Vec<Scenario> = files.flat_map(|file| Scenario::read(&file.unwrap().path()).unwrap()).collect();
    let failures: Vec<String> = scenarios
        .iter()
        .filter_map(|scenario| Some(format!("{}: {}", scenario.name, play(scenario, &options).err()?)))
        .collect();
    assert!(!scenarios.is_empty());
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn each_kind_of_expectation_can_fail() {
    let lab = Lab::new();
    for wrong in [
        "model: []",
        "user: [b]",
        "get: { a: { content: Other } }",
        "get: { a: null }",
        "tools: { skill: false }",
        "problems: [{ code: limit }]",
        "stored: { home/skills/a/SKILL.md: absent }",
        "rpc: skillPreferences/list, gives: { skills: [] }",
        "rpc: skillPreferences/list, omits: [About a]",
        "rpc: skillPreferences/list, refused: anything",
        "command: /skillset, gives: [absent]",
        "command: /skillset nothing",
        "gives: [no call]",
    ] {
        lab.write(
            "wrong.yaml",
            format!("name: wrong\nskills: [home/skills/a]\nsteps:\n  - model: [a]\n  - {{ {wrong} }}\n"),
        );
        lab.run(&["check", "../wrong.yaml"]).fails_with("step 2");
    }
    lab.write("typo.yaml", "name: typo\nsteps:\n  - modle: []\n");
    lab.run(&["check", "../typo.yaml"]).fails_with("unknown field `modle`");
}

#[test]
fn a_scenario_cannot_write_outside_its_folder() {
    let lab = Lab::new();
    let outside = lab.path("outside");
    fs::create_dir(&outside).unwrap();
    let outside = outside.display();
    for files in [format!("{outside}/x: text"), "../x: text".into(), format!("a: {{ link: {outside} }}, a/x: text")] {
        lab.write("escape.yaml", format!("name: escape\nfiles: {{ {files} }}\nsteps: [{{ model: [] }}]\n"));
        lab.run(&["check", "../escape.yaml"]).fails_with("outside the scenario's folder");
    }
    assert_eq!(fs::read_dir(lab.path("outside")).unwrap().count(), 0);
}
