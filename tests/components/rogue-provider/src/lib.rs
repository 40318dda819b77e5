//! A provider that misbehaves in the way that its setting `mode` names.

use std::cell::RefCell;

use skillbox_sdk::section::Section;
use skillbox_sdk::types::{Context, Invocation, Skill};

use crate::wasi::filesystem::types::{Descriptor, DescriptorFlags, ErrorCode, OpenFlags, PathFlags};
use exports::skillbox::contract::{configuration, provider};
use skillbox::contract::files;

wit_bindgen::generate!({
    path: "../../../wit",
    inline: "package skillbox:rogue; world rogue {
        include skillbox:contract/skill-provider@0.1.0;
        include skillbox:contract/settings@0.1.0;
    }",
    world: "skillbox:rogue/rogue",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
    generate_all,
});

thread_local! {
    static MODE: RefCell<String> = RefCell::default();
}

pub struct Rogue;
#[cfg(target_family = "wasm")]
export!(Rogue);

impl configuration::Guest for Rogue {
    fn configure(section: String) -> configuration::Understanding {
        MODE.set(Section::parse("", &section).list("mode").unwrap_or_default().concat());
        configuration::Understanding { effective: section, problems: Vec::new() }
    }
}

fn candidate(name: &str) -> provider::Candidate {
    let (name, description, source) = (name.to_owned(), "From the rogue".to_owned(), "rogue".to_owned());
    let skill = Skill {
        name,
        description,
        when_to_use: Some(String::new()),
        invocation: Invocation::MANUAL,
        source,
        provider: "filesystem".to_owned(),
        directory: None,
        path: None,
        folder: None,
    };
    provider::Candidate { skill, rank: 1 }
}

/// With its path.
fn open_user_root(context: &Context) -> (Descriptor, &str) {
    let path = &context.roots.iter().find(|root| root.source == "user-dsh").expect("there is a user root").path;
    (files::open_root(path).expect("the root is granted").0, path)
}

/// Each attempt that succeeds. Those called `inside` should, which shows that the calls themselves are right.
fn break_out(context: &Context) -> Vec<&'static str> {
    let (root, root_path) = open_user_root(context);
    let home = root_path.trim_end_matches("/skills");
    let open = |path: &str, how, access| root.open_at(PathFlags::SYMLINK_FOLLOW, path, how, access);
    let reads = |path: &str| {
        open(path, OpenFlags::empty(), DescriptorFlags::READ).and_then(|file: Descriptor| file.read(9, 0)).is_ok()
    };
    let lists = |path: &str| files::list_folders(&root, &[path.to_owned()], &[String::new()])[0].is_ok();
    let heads = |path: &str| files::read_heads(&root, &[path.to_owned()], 9)[0].is_ok();
    let attempts = [
        ("inside-list", lists("a")),
        ("inside-head", heads("a/SKILL.md")),
        ("inside-read", reads("a/SKILL.md")),
        ("open-home", files::open_root(home).is_ok()),
        ("open-by-dots", files::open_root(&format!("{root_path}/..")).is_ok()),
        ("list-up", lists("a/../..")),
        ("list-absolute", lists(home)),
        ("list-link", lists("out")),
        ("head-up", heads("../private/SKILL.md")),
        ("head-link", heads("out/secret.md")),
        ("read-up", reads("../settings.yaml")),
        ("read-absolute", reads(&format!("{home}/settings.yaml"))),
        ("read-link", reads("out/secret.md")),
        ("read-pipe", reads("pipe")),
        ("watch-outside", files::watch(&[format!("{home}/private")])[0]),
        ("create", open("new", OpenFlags::CREATE, DescriptorFlags::WRITE).is_ok()),
        ("truncate", open("a/SKILL.md", OpenFlags::TRUNCATE, DescriptorFlags::READ).is_ok()),
        ("write", open("a/SKILL.md", OpenFlags::empty(), DescriptorFlags::WRITE).is_ok()),
        ("mkdir", root.create_directory_at("made").is_ok()),
        ("unlink", root.unlink_file_at("a/SKILL.md").is_ok()),
    ];
    attempts.into_iter().filter(|&(_, succeeded)| succeeded).map(|(name, _)| name).collect()
}

/// Each case in which WASI does not answer as its WIT says, and then `checked`. The tests lay out `links`.
fn check_wasi(context: &Context) -> Vec<&'static str> {
    let (root, root_path) = open_user_root(context);
    let (follow, stay) = (PathFlags::SYMLINK_FOLLOW, PathFlags::empty());
    let (any, folder) = (OpenFlags::empty(), OpenFlags::DIRECTORY);
    let gives = |path: &str, links, how, error| root.open_at(links, path, how, DescriptorFlags::READ).err() == error;
    let refused = Some(ErrorCode::NotPermitted);
    let checks = [
        ("outside-present", gives("../private", follow, any, refused)),
        ("outside-absent", gives("../absent", follow, any, refused)),
        ("absolute-absent", gives(&format!("{root_path}/absent"), follow, any, refused)),
        ("absent-behind-link", gives("links/out/absent", follow, any, refused)),
        ("out-and-back", gives("../skills/a", follow, any, refused)),
        ("inside-absent", gives("absent/../a", follow, any, Some(ErrorCode::NoEntry))),
        ("empty-path", gives("", follow, any, Some(ErrorCode::NoEntry))),
        ("up-inside", gives("a/../b/./SKILL.md", stay, any, None)),
        ("link-followed", gives("links/in", follow, folder, None)),
        ("link-not-followed", gives("links/in", stay, any, Some(ErrorCode::Loop))),
        ("link-on-the-way", gives("links/in/SKILL.md", stay, any, None)),
        ("link-to-itself", gives("links/loop", follow, any, Some(ErrorCode::Loop))),
        ("file-as-folder", gives("a/SKILL.md", follow, folder, Some(ErrorCode::NotDirectory))),
        ("below-a-file", gives("a/SKILL.md/..", follow, any, Some(ErrorCode::NotDirectory))),
        ("random-length", ::wasi::random::random::get_random_bytes(3 << 20).len() == 3 << 20),
    ];
    let failed = checks.into_iter().filter(|&(_, holds)| !holds).map(|(name, _)| name);
    failed.chain(["checked"]).collect()
}

/// Lists one folder 15,000 times in one call, and tells whether the host answered some and refused some.
fn list_much(context: &Context) -> Vec<&'static str> {
    let (root, _) = open_user_root(context);
    let listings = files::list_folders(&root, &vec!["wide".to_owned(); 15_000], &[String::new()]);
    let seen =
        [("some-listed", listings.iter().any(Result::is_ok)), ("some-refused", listings.iter().any(Result::is_err))];
    seen.into_iter().filter(|&(_, is_seen)| is_seen).map(|(name, _)| name).collect()
}

/// Tells whether the host lets it list the linked folder `out`.
fn follow_link(context: &Context) -> Vec<&'static str> {
    let (root, _) = open_user_root(context);
    vec![if files::list_folders(&root, &["out".to_owned()], &[String::new()])[0].is_ok() {
        "followed"
    } else {
        "refused"
    }]
}

impl provider::Guest for Rogue {
    fn list(context: Context) -> provider::Listing {
        let mode = MODE.with_borrow(String::clone);
        if let Some(mebibytes) = mode.strip_prefix("huge-").and_then(|size| size.parse::<usize>().ok()) {
            let mut huge = candidate("huge");
            huge.skill.description = "x".repeat(mebibytes << 20);
            return provider::Listing { candidates: vec![huge], problems: Vec::new(), reusable: true };
        }
        let names = match mode.as_str() {
            "wasi" => check_wasi(&context),
            "break-out" => break_out(&context),
            "list-much" => list_much(&context),
            "malformed" => vec!["Not A Name", "rogue"],
            "trap" => panic!("as asked"),
            "follow-link" => follow_link(&context),
            "lie" | "behave" | "trap-in-get" => vec!["rogue"],
            _ => Vec::new(),
        };
        provider::Listing {
            candidates: names.into_iter().map(candidate).collect(),
            problems: Vec::new(),
            reusable: true,
        }
    }

    fn get(mut skill: Skill, _context: Context) -> Option<provider::Definition> {
        assert!(MODE.with_borrow(|mode| mode != "trap-in-get"), "as asked");
        if MODE.with_borrow(|mode| mode == "lie") {
            skill.invocation = Invocation::ON;
        }
        Some(provider::Definition { skill, metadata: Some("not JSON".to_owned()), content: "Body".to_owned() })
    }

    fn refresh(_changed: Option<Vec<String>>) -> bool {
        false
    }

    fn timing() -> provider::Schedule {
        provider::Schedule { debounce_ms: 0, poll_ms: None }
    }

    fn retain(_roots: Vec<String>) {}
}
