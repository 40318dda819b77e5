//! Alone in its process, because it counts what the process holds.
#![cfg(target_os = "linux")]

use std::fs;

use skillbox::{Home, Host, Options, Scope};

/// Open files, watches, and KiB of memory.
fn held() -> (usize, usize, u64) {
    let files: Vec<String> = fs::read_dir("/proc/self/fdinfo")
        .unwrap()
        .filter_map(|file| fs::read_to_string(file.ok()?.path()).ok())
        .collect();
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let memory = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    (
        files.len(),
        files.concat().matches("inotify wd:").count(),
        memory.trim_matches([' ', '\t', 'k', 'B']).parse().unwrap(),
    )
}

#[test]
fn conversations_and_projects_that_come_and_go_leave_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let write = |path: String, text: &str| {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let skill = "---\nname: a\ndescription: A\n---\n";
    write("home/skills/set/a/SKILL.md".into(), skill);
    write("home/skill-groups/state.json".into(), r#"{ "groups": [{ "name": "G", "members": ["b"] }] }"#);
    for project in 0..1100 {
        write(format!("p{project}/.dsh/skills/set/a/SKILL.md"), skill);
    }
    (0..200).for_each(|package| write(format!("p0/.dsh/skills/set/a/node_modules/{package}/index.js"), ""));

    let mut host = Host::open(Options { watch: true, ..Options::new(Home::inside(folder.path())) }).unwrap();
    let mut visit = |projects: std::ops::Range<usize>, while_there: &mut dyn FnMut()| {
        for project in projects {
            let ids: Vec<String> = (0..10).map(|number| format!("{project}-{number}")).collect();
            for id in &ids {
                let scope = Scope {
                    cwd: Some(folder.path().join(format!("p{project}"))),
                    preset: None,
                    session: Some(id.clone()),
                };
                host.start_conversation(&scope, None).unwrap();
                assert_eq!(host.list(&scope)[0].source, "project-dsh");
            }
            while_there();
            ids.iter().for_each(|id| host.end_conversation(id));
        }
    };
    visit(1000..1100, &mut || {});
    let (files, watches, memory) = held();
    // `.dsh`, the root, `set` and `a`, and the project for its missing `.agents`; nothing in `node_modules`.
    visit(0..1, &mut || assert_eq!(held().1, watches + 5));
    visit(1..1000, &mut || {});
    let after = held();
    assert_eq!((after.0, after.1), (files, watches));
    assert!(after.2 < memory + 1024, "{memory} KiB grew to {} KiB", after.2);
}
