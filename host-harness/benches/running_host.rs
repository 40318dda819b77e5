//! Times calls to a running host, for `make bench`, and prints each median in milliseconds as JSON.
//!
//! Its arguments are a folder with `home` in it, and the path of one SKILL.md there to edit.

use std::path::Path;
use std::time::Instant;
use std::{env, fs};

use serde_json::{Map, Value, json};
use skillbox::{Home, Host, Options, Scope};

const ROUNDS: usize = 21;

fn median(mut act: impl FnMut(usize)) -> Value {
    let time = |round: usize| {
        let started = Instant::now();
        act(round);
        started.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..ROUNDS).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[ROUNDS / 2].into()
}

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [folder, file] = arguments.as_slice() else { anyhow::bail!("run this through `make bench`") };
    let mut host = Host::open(Options { watch: true, ..Options::new(Home::inside(Path::new(folder))) })?;
    let scope = |id: &str| Scope { session: Some(id.to_owned()), ..Scope::default() };
    let own = scope("bench");
    let mut times = Map::new();

    let edited =
        host.list(&own).into_iter().find(|skill| skill.path.as_ref() == Some(file)).expect("the file is a skill").name;
    let edit = |round: usize| {
        let description = format!("Edit {round}");
        fs::write(file, format!("---\nname: {edited}\ndescription: {description}\n---\n")).expect("the file is ours");
        while !host.list(&own).iter().any(|skill| skill.description == description) {}
    };
    times.insert("edit and list".into(), median(edit));

    let switch = |host: &mut Host, scope: &Scope, round: usize| {
        host.command("skillset", &format!("mode-{}", round % 2), scope).expect("the group exists");
        host.list(scope);
    };
    times.insert("switch and list".into(), median(|round| switch(&mut host, &own, round)));

    let queries = ["review a pull request", "plot sales by month", "部署 服务"];
    let search = |round: usize| json!({ "query": queries[round % queries.len()] });
    let toggle = |round: usize| json!({ "group": "mode-0", "enabled": round.is_multiple_of(2) });
    let set_enabled = |round: usize| json!({ "name": edited, "enabled": round.is_multiple_of(2) });
    let create = |round: usize| json!({ "name": format!("made-{round}"), "members": [edited] });
    let save = |round: usize| json!({ "group": { "id": "mode-0", "note": round.to_string() } });
    let nothing = |_: usize| json!({});
    let calls: [(&str, &dyn Fn(usize) -> Value); 18] = [
        ("skillSearch/search", &search),
        ("skillSearch/budget", &nothing),
        ("skillPreferences/list", &nothing),
        ("skillPreferences/table", &nothing),
        ("skillPreferences/doctor", &nothing),
        ("skillPreferences/why", &|_| json!({ "name": "no-such-skill" })),
        ("skillPreferences/setEnabled", &set_enabled),
        ("skillGroups/state", &nothing),
        ("skillGroups/toggle", &toggle),
        ("skillGroups/saveGroup", &save),
        ("skillGroups/undo", &nothing),
        ("skillGroups/export", &nothing),
        ("skillgroup_current", &nothing),
        ("skillgroup_list", &nothing),
        ("skillgroup_toggle", &toggle),
        ("skillgroup_create", &create),
        ("skillgroup_clear", &nothing),
        ("skill_search", &search),
    ];
    for (name, arguments) in calls {
        if name == "skill_search" {
            switch(&mut host, &own, 1);
            host.rpc(
                "skillbox/configure",
                json!({ "section": "skill-search", "values": { "catalogBudget": 0 } }),
                &own,
            )?;
        }
        let call = |round: usize| match name.contains('/') {
            true => _ = host.rpc(name, arguments(round), &own).expect("the call is valid"),
            false => _ = host.approved_tool(name, &arguments(round), &own).expect("the call is valid"),
        };
        times.insert(name.into(), median(call));
    }
    host.rpc("skillbox/configure", json!({ "section": "skill-search", "values": { "catalogBudget": null } }), &own)?;

    if host.list(&own).len() == 1000 {
        times.insert("switch before 10,000 conversations".into(), median(|round| switch(&mut host, &own, round)));
        (0..10_000).for_each(|number| switch(&mut host, &scope(&format!("other-{number}")), number));
        times.insert("switch after 10,000 conversations".into(), median(|round| switch(&mut host, &own, round)));
    }
    println!("{}", Value::Object(times));
    Ok(())
}
