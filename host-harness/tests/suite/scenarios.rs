use std::fs;

use skillbox::check::{Scenario, play};
use skillbox::{Components, Options};

use crate::support::{EXTRA_COMPONENTS, Lab, workspace};

fn assert_all_pass(scenarios: &[Scenario], options: &Options) {
    let failures: Vec<String> = scenarios
        .iter()
        .filter_map(|scenario| Some(format!("{}: {}", scenario.name, play(scenario, options).err()?)))
        .collect();
    assert!(!scenarios.is_empty());
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

fn add_component(lab: &Lab, component: &str, name: &str) {
    lab.write(&format!("added/{name}.wasm"), fs::read(EXTRA_COMPONENTS.join(format!("{component}.wasm"))).unwrap());
}

#[test]
fn every_scenario_passes() {
    let files = fs::read_dir(workspace().join("tests/scenarios")).unwrap();
    let scenarios: Vec<Scenario> = files.flat_map(|file| Scenario::read(&file.unwrap().path()).unwrap()).collect();
    assert_all_pass(&scenarios, &Lab::new().options());
}

#[test]
fn the_scenarios_with_faulty_components_pass() {
    let lab = Lab::new();
    for (component, name) in
        [("rogue-policy", "rogue-policy"), ("rogue-provider", "rogue-provider"), ("drafts", "search")]
    {
        add_component(&lab, component, name);
    }
    let options = Options { components: Components::Added(lab.path("added")), ..lab.options() };
    assert_all_pass(&Scenario::read(&workspace().join("tests/faulty-components.yaml")).unwrap(), &options);
}

#[test]
fn check_fails_a_list_or_a_catalog_that_differs_from_the_hosts() {
    for (name, complaint) in
        [("preferences", "list` and the snapshot differ"), ("search", "the model's catalog differ")]
    {
        let lab = Lab::new();
        lab.skill("home/skills/set/a");
        add_component(&lab, "rogue-policy", name);
        lab.run(&["check", "--components", "../added"]).fails_with(complaint);
    }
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
