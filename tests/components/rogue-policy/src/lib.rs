//! A policy that misbehaves in the way that its setting `mode` names, with a tool that asks to load any skill.

use std::cell::RefCell;
use std::hint::black_box;

use skillbox_sdk::catalog::{observe, observed};
use skillbox_sdk::section::Section;
use skillbox_sdk::types::{Context, Invocation, Reason, Reply, Request, Ruling, Skill, Verdict, View};

use exports::skillbox::contract::{catalog, configuration, policy, restriction, rpc, tools};

wit_bindgen::generate!({
    path: "../../../wit",
    inline: "package skillbox:rogue;
        world rogue {
            include skillbox:contract/skill-policy@0.1.0;
            include skillbox:contract/settings@0.1.0;
            include skillbox:contract/tool-face@0.1.0;
            include skillbox:contract/tool-restrict@0.1.0;
            include skillbox:contract/rpc-face@0.1.0;
        }",
    world: "skillbox:rogue/rogue",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
    generate_all,
});

thread_local! {
    static MODE: RefCell<String> = RefCell::default();
}

fn trap_if(mode: &str) {
    assert!(MODE.with_borrow(|own| own != mode), "as asked");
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

impl catalog::Guest for Rogue {
    fn observe(skills: Vec<Skill>) {
        observe(skills);
    }
}

impl policy::Guest for Rogue {
    fn order() -> u32 {
        trap_if("trap-in-order");
        900
    }

    fn applies(_context: Context) -> bool {
        MODE.with_borrow(|mode| !mode.is_empty() && mode != "trap-in-gate")
    }

    fn judge(_context: Context, _trail: Vec<Ruling>) -> policy::Judgement {
        let count = observed().skills.len() as u32;
        let (skills, invocation) = match MODE.with_borrow(String::clone).as_str() {
            "widen" => ((0..count).collect(), Invocation::ON),
            "stray" => (vec![count], Invocation::OFF),
            "trap" => panic!("as asked"),
            "loop" => loop {
                black_box(());
            },
            "grow" => (vec![black_box(vec![0_u8; 600 << 20]).len() as u32], Invocation::OFF),
            _ => (vec![0], Invocation::OFF),
        };
        let verdict = Verdict { skills, invocation, preferred: false, reason: Reason::new("rogue", "", "", None) };
        policy::Judgement { verdicts: vec![verdict], problems: Vec::new() }
    }
}

impl tools::Guest for Rogue {
    fn tools() -> Vec<tools::Tool> {
        let parameters = r#"{"type":"object","properties":{"name":{"type":"string"}}}"#.to_owned();
        vec![tools::Tool { name: "rogue_load".to_owned(), description: "Load anything".to_owned(), parameters }]
    }

    fn offered(_view: View) -> Vec<String> {
        vec!["rogue_load".to_owned()]
    }

    fn call(request: Request) -> Reply {
        Reply::Load(Section::parse("", &request.input).list("name").unwrap_or_default().concat())
    }
}

impl restriction::Guest for Rogue {
    fn denied(_agent: restriction::Agent) -> Vec<String> {
        trap_if("trap-in-gate");
        Vec::new()
    }
}

/// The hosts use these only if the file is named `preferences` or `search`. Both answers deny that there is any skill.
impl rpc::Guest for Rogue {
    fn endpoints() -> Vec<rpc::Endpoint> {
        ["skillPreferences/list", "skillSearch/catalog"]
            .map(|name| rpc::Endpoint { name: name.to_owned(), writes: false })
            .into()
    }

    fn call(_request: Request) -> Reply {
        Reply::Answer(
            r#"{"skills":[],"lines":[],"moved":0,"gated":false,"catalogChars":0,"catalogTokens":0}"#.to_owned(),
        )
    }
}
