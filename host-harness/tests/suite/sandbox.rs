use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::process::Command;
use std::time::Duration;

use serde_json::json;
use skillbox::check::disagreements;
use skillbox::{Components, Host, Limits, Route, Scope};
use wasmparser::{Parser, Payload};

use crate::support::{Lab, Ran, column, eventually, for_model};

fn with_rogues() -> (Lab, Host) {
    let lab = Lab::new();
    for name in ["a", "b", "c"] {
        lab.skill(&format!("home/skills/{name}"));
    }
    let mut options = lab.options();
    options.components = Components::Folder(lab.components_with(&["rogue-provider", "rogue-policy"]));
    options.limits = Limits { call: Duration::from_secs(1), memory: 64 << 20, ..Limits::default() };
    let host = Host::open(options).unwrap();
    (lab, host)
}

fn set_mode(lab: &Lab, component: &str, mode: &str) {
    lab.write(
        "home/skillbox/settings.yaml",
        format!("skill-preferences: {{ disabled: [c] }}\nskill-rogue-{component}: {{ mode: {mode} }}\n"),
    );
}

#[track_caller]
fn assert_found(host: &mut Host, piece: &str) {
    let found = disagreements(host, &Scope::default());
    assert!(found.iter().any(|finding| finding.contains(piece)), "wanted {piece:?} in {found:?}");
}

fn names(host: &mut Host) -> Vec<String> {
    host.list(&Scope::default()).into_iter().map(|skill| skill.name).collect()
}

#[test]
fn the_checker_fails_a_get_that_contradicts_its_list() {
    let (lab, mut host) = with_rogues();
    set_mode(&lab, "provider", "behave");
    assert_eq!(disagreements(&mut host, &Scope::default()), [""; 0]);
    set_mode(&lab, "provider", "lie");
    assert_found(&mut host, "`rogue`: `get` and `list` differ in its flags");
    assert!(host.invoke("rogue", Route::Model, &Scope::default()).is_err());
    lab.run(&["check", "--components", "../components"]).fails_with("differ in its flags");
}

#[test]
fn a_malformed_candidate_is_dropped_alone() {
    let (lab, mut host) = with_rogues();
    set_mode(&lab, "provider", "malformed");
    assert_eq!(names(&mut host), ["a", "b", "c", "rogue"]);
    let rogue = host.list(&Scope::default()).pop().unwrap();
    assert_eq!((rogue.provider.as_str(), rogue.when_to_use), ("skill-rogue-provider", None));
    assert_found(&mut host, "\"Not A Name\"");
}

#[test]
fn a_provider_that_traps_keeps_its_last_listing_and_recovers() {
    let (lab, mut host) = with_rogues();
    set_mode(&lab, "provider", "behave");
    assert_eq!(names(&mut host).len(), 4);
    set_mode(&lab, "provider", "trap");
    assert_eq!(names(&mut host).len(), 4);
    assert!(host.snapshot(&Scope::default()).is_complete());
    assert_found(&mut host, "component `skill-rogue-provider` failed");
    set_mode(&lab, "provider", "quiet");
    assert_eq!(names(&mut host).len(), 3);
    assert_eq!(disagreements(&mut host, &Scope::default()), [""; 0]);
}

#[test]
fn a_component_can_neither_write_nor_leave_its_root() {
    let (lab, mut host) = with_rogues();
    lab.skill("home/private");
    lab.write("home/private/secret.md", "secret");
    symlink("../private", lab.path("home/skills/out")).unwrap();
    assert!(Command::new("mkfifo").arg(lab.path("home/skills/pipe")).status().unwrap().success());
    let before = lab.read("home/skills/a/SKILL.md");
    set_mode(&lab, "provider", "break-out");
    assert_eq!(names(&mut host), ["a", "b", "c", "inside-head", "inside-list", "inside-read", "private"]);
    assert_eq!(lab.read("home/skills/a/SKILL.md"), before);
    assert_eq!(fs::read_dir(lab.path("home/skills")).unwrap().count(), 5);
}

#[test]
fn wasi_answers_as_its_wit_says() {
    let (lab, mut host) = with_rogues();
    lab.skill("home/private");
    fs::create_dir(lab.path("home/skills/links")).unwrap();
    for (name, target) in [("in", "../a"), ("out", "../../private"), ("loop", "loop")] {
        symlink(target, lab.path(&format!("home/skills/links/{name}"))).unwrap();
    }
    set_mode(&lab, "provider", "wasi");
    assert_eq!(names(&mut host), ["a", "b", "c", "checked"]);
}

#[test]
fn listing_one_folder_many_times_stays_within_a_limit() {
    let (lab, _) = with_rogues();
    (0..200).for_each(|number| lab.write(&format!("home/skills/wide/{number:0>200}"), ""));
    set_mode(&lab, "provider", "list-much");
    let components = Components::Folder(lab.path("components"));
    let mut host = Host::open(skillbox::Options { components, ..lab.options() }).unwrap();
    assert_eq!(names(&mut host), ["a", "b", "c", "some-listed", "some-refused"]);
}

#[test]
fn a_huge_answer_is_refused() {
    let (lab, mut host) = with_rogues();
    set_mode(&lab, "provider", "huge-17");
    assert_eq!(names(&mut host), ["a", "b", "c"]);
    assert_found(&mut host, "it sent more than 16 MiB at once");
}

fn gate() -> &'static [u8] {
    skillbox::embedded().find(|(name, _)| *name == "gate").unwrap().1
}

/// A short section of a `.wasm` file.
fn section(id: u8, content: &[u8]) -> Vec<u8> {
    assert!(content.len() < 128, "its size must fit in one byte");
    [&[id, content.len() as u8], content].concat()
}

/// A section that holds `item` `count` times.
fn section_of(id: u8, count: u8, item: &[u8]) -> Vec<u8> {
    section(id, &[vec![count], item.repeat(count.into())].concat())
}

#[test]
fn a_component_cannot_pass_its_memory_cap_by_what_lies_outside_its_memory() {
    let lab = Lab::new();
    let is_module = |payload: &Payload| matches!(payload, Payload::ModuleSection { .. });
    let next_module = Parser::new(0).parse_all(gate()).flatten().filter(is_module).count() as u8;
    let module_with = |tables: u8, instances: u8| {
        let module = [b"\0asm\x01\0\0\0".to_vec(), section_of(4, tables, &[0x70, 0, 100])].concat();
        [section(1, &module), section_of(2, instances, &[0, next_module, 0])].concat()
    };
    let (resource_type, resource_new) = (section_of(7, 1, &[0x3f, 0x7f, 0]), section_of(8, 1, &[2, 0]));
    let own_resource = section(4, &[b"\0asm\x0d\0\x01\0".to_vec(), resource_type, resource_new].concat());
    let run_with = |added: &[u8]| {
        lab.write("added/gate.wasm", [gate(), added].concat());
        lab.run(&["list", "--components", "../added"])
    };
    run_with(&module_with(2, 2)).succeeds();
    run_with(&module_with(30, 1)).fails_with("table count too high");
    run_with(&module_with(0, 30)).fails_with("instance count too high");
    run_with(&own_resource).fails_with("resources of its own");
}

#[test]
fn compiled_code_that_is_damaged_or_open_to_others_is_compiled_again() {
    let lab = Lab::new();
    let compiles = || {
        let mut command = lab.command(&["list"]);
        let ran = Ran::from(command.env("XDG_CACHE_HOME", lab.path("cache")).output().unwrap());
        ran.succeeds().err.contains("compiling")
    };
    assert_eq!([compiles(), compiles()], [true, false]);
    let folder = lab.path("cache/skillbox/compiled");
    // The gate's is the smallest, and the quickest to compile.
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let file = files.min_by_key(|file| fs::metadata(file).unwrap().len()).unwrap();
    let [old, recent] = [("old.cwasm", 31), ("recent.cwasm", 29)].map(|(name, days)| {
        let then = std::time::SystemTime::now() - std::time::Duration::from_secs(days * 24 * 60 * 60);
        fs::File::create(folder.join(name)).unwrap().set_modified(then).unwrap();
        folder.join(name)
    });

    let whole = fs::read(&file).unwrap();
    let mut bad_page = whole.clone();
    bad_page[8192..12288].fill(0xcc);
    for damaged in [&bad_page[..], &whole[..whole.len() / 2], &[]] {
        fs::write(&file, damaged).unwrap();
        assert_eq!([compiles(), compiles()], [true, false]);
    }
    assert_eq!([old.exists(), recent.exists()], [false, true], "compiling removes the files that are over a month old");
    fs::set_permissions(&file, Permissions::from_mode(0o666)).unwrap();
    assert_eq!([compiles(), compiles()], [true, false]);

    let kept = fs::metadata(&file).unwrap().ino();
    fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
    assert!(compiles());
    fs::set_permissions(&folder, Permissions::from_mode(0o700)).unwrap();
    assert!(!compiles());
    // Only root can give a folder away.
    if rustix::process::geteuid().is_root() {
        chown(&folder, Some(65534), None).unwrap();
        assert!(compiles());
    }
    assert_eq!(fs::metadata(&file).unwrap().ino(), kept, "nothing is written to a folder that is not private");
}

#[test]
fn a_policy_cannot_widen() {
    let (lab, mut host) = with_rogues();
    set_mode(&lab, "policy", "widen");
    assert_eq!(for_model(&mut host, &Scope::default()), ["a", "b"]);
    assert!(host.invoke("c", Route::User, &Scope::default()).is_err());
    assert_found(&mut host, "can only narrow");
}

#[test]
fn a_tool_cannot_load_what_another_policy_hides() {
    let (lab, mut host) = with_rogues();
    set_mode(&lab, "policy", "behave");
    let mut load = |name| host.tool("rogue_load", &json!({ "name": name }), &Scope::default());
    assert!(load("a").unwrap().contains("Body of home/skills/a"));
    assert_eq!(load("c").unwrap_err().code(), "skill.not-invocable");
}

#[test]
fn while_a_policy_fails_its_last_answer_stands_and_new_skills_are_kept_from_the_model() {
    let failures = [
        ("trap", "unreachable"),
        ("loop", "past its limit of 1s"),
        ("grow", "64 MiB of memory"),
        ("stray", "not there"),
    ];
    for (mode, cause) in failures {
        let (lab, mut host) = with_rogues();
        let scope = Scope::default();
        set_mode(&lab, "policy", "behave");
        assert_eq!(for_model(&mut host, &scope), ["b"]);
        set_mode(&lab, "policy", mode);
        lab.skill("home/skills/set/new");
        assert!(eventually(&mut host, &scope, |host| names(host).len() == 4));
        assert_eq!(for_model(&mut host, &scope), ["b"], "{mode}");
        assert!(host.invoke("new", Route::User, &scope).is_ok());
        assert_found(&mut host, cause);

        let stranger = lab.scope("new", "project");
        assert_eq!(for_model(&mut host, &stranger), [""; 0]);
        assert!(host.invoke("a", Route::User, &stranger).is_err());
        lab.skill("home/skills/set/b");
        fs::remove_dir_all(lab.path("home/skills/b")).unwrap();
        let is_replaced = |host: &mut Host| host.list(&scope).iter().any(|own| own.folder.as_deref() == Some("set/b"));
        assert!(eventually(&mut host, &scope, is_replaced));
        assert_eq!(for_model(&mut host, &scope), [""; 0], "{mode}");

        set_mode(&lab, "policy", "behave");
        assert_eq!(for_model(&mut host, &scope), ["b", "new"], "{mode}");
    }
}

#[test]
fn an_unusable_wasm_file_is_named_with_the_cause() {
    let lab = Lab::new();
    let gate = gate();
    let with = |old: &str, new: &str| {
        let mut bytes = gate.to_vec();
        let places: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(old.as_bytes())).collect();
        places.into_iter().for_each(|at| bytes[at..at + new.len()].copy_from_slice(new.as_bytes()));
        bytes
    };
    let nosy = fs::read(lab.components_with(&["nosy"]).join("nosy.wasm")).unwrap();
    for (bytes, cause) in [
        (b"not wasm".to_vec(), "magic header"),
        (gate[..gate.len() / 2].to_vec(), "failed to parse"),
        (b"\0asm\x01\0\0\0".to_vec(), "module"),
        (b"\0asm\x0d\0\x01\0".to_vec(), "exports no interface"),
        (with("restriction@0.1.0", "restriction@0.9.0"), "restriction@0.9.0"),
        (with("mounted", "mountex"), "mounted"),
        (nosy, "wasi:cli/environment"),
    ] {
        lab.write("broken/odd.wasm", bytes);
        let ran = lab.run(&["list", "--components", "../broken"]);
        ran.fails_with("odd.wasm` is not a usable skillbox component");
        ran.fails_with(cause);
    }
}

#[test]
fn stray_files_beside_the_components_are_passed_over() {
    let lab = Lab::new();
    lab.skill("home/skills/set/a");
    lab.components_with(&[]);
    for stray in [".DS_Store", "._gate.wasm", "Thumbs.db"] {
        lab.write(&format!("components/{stray}"), "stray");
    }
    assert_eq!(column(&lab.json(&["--components", "../components", "list"])["skills"], "name"), ["a"]);
}

#[test]
fn only_recursive_imports_files_and_none_the_environment_or_the_network() {
    let engine = wasmtime::Engine::default();
    for (name, bytes) in skillbox::embedded() {
        let kind = wasmtime::component::Component::from_binary(&engine, bytes).unwrap().component_type();
        let mut imports: Vec<&str> =
            kind.imports(&engine).map(|(import, _)| import.split('@').next().unwrap()).collect();
        imports.retain(|import| *import != "skillbox:contract/types");
        imports.sort_unstable();
        let expected: &[&str] = match name {
            "recursive" => &["skillbox:contract/files", "wasi:filesystem/types"],
            "preferences" => &["skillbox:contract/fingerprints", "skillbox:contract/locations"],
            "search" => &["wasi:clocks/wall-clock"],
            "groups" => &["wasi:clocks/wall-clock", "wasi:random/random"],
            _ => &[],
        };
        assert_eq!(imports, expected, "{name}");
    }
}

#[test]
fn the_example_component_joins_the_others() {
    let lab = Lab::new();
    lab.skill("home/skills/done");
    lab.write("home/skills/set/idea/SKILL.md", "---\nname: idea\ndescription: Draft of an idea\n---\n");
    lab.components_with(&["drafts"]);
    let table = lab.json(&["--components", "../components", "rpc", "skillPreferences/table"]);
    assert_eq!(column(&table["skills"], "state"), ["on", "draft"]);
}
