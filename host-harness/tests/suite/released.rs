//! What a release stored opens whole.

use std::process::Command;

use crate::support::{Lab, column, workspace};

fn catalog(lab: &Lab, arguments: &[&str]) -> Vec<String> {
    let ran = lab.run(&[arguments, &["catalog"]].concat()).succeeds();
    ran.out.lines().map(|line| line.split('`').nth(1).unwrap().to_owned()).collect()
}

fn assert_all_in_force(lab: &Lab) {
    assert_eq!(catalog(lab, &[]), ["tidy"]);
    assert_eq!(catalog(lab, &["--session", "earlier"]), ["chart", "csv", "tidy"]);
    assert_eq!(catalog(lab, &["--cwd", "../work/site"]), ["archive-old", "tidy"]);
    assert_eq!(catalog(lab, &["--preset", "ptc"]), [""; 0]);
    assert_eq!(lab.json(&["why", "reply"])["skill"]["state"], "manual");
    assert_eq!(lab.json(&["config", "search"])["catalogBudget"], 9000);
    assert_eq!(column(&lab.json(&["group"])["state"]["groups"], "note"), ["", "数据", ""]);
}

#[test]
fn a_home_of_0_1_0_opens_whole_before_and_after_dsh_has_renamed_its_settings() {
    for name in ["home/settings.yaml", "home/settings.yaml.imported"] {
        let lab = Lab::new();
        let from = workspace().join("tests/homes/0.1.0/.");
        assert!(Command::new("cp").arg("-R").arg(from).arg(lab.path("home")).status().unwrap().success());
        std::fs::rename(lab.path("home/settings.yaml"), lab.path(name)).unwrap();
        lab.write("work/site/.keep", "");
        let before = lab.read(name);
        assert_all_in_force(&lab);
        assert!(!lab.path("home/skillbox").exists(), "looking wrote something");

        // Any write copies the settings, also one that changes none of them.
        lab.run(&["--session", "later", "skillset", "Data"]).succeeds();
        assert_eq!(lab.read(name), before);
        assert_eq!(lab.read("home/skillbox/settings.yaml"), before[before.find("skill-").unwrap()..]);
        std::fs::remove_file(lab.path(name)).unwrap();
        assert_all_in_force(&lab);
    }
}
