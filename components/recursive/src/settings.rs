//! The `skill-recursive` section, and the roots that follow from it.

use serde_json::json;
use skillbox_sdk::paths::{absolute_path, is_same, join};
use skillbox_sdk::section::Section;
use skillbox_sdk::types::Context;

use crate::agents::{self, AGENTS};

/// How far a nested skill ranks behind the flat ones of its root.
const NESTED_STEP: u32 = 10;
/// DSH's rank for roots that the user adds.
const CUSTOM_RANK: u32 = 300;
/// Other agents' folders come behind all of DSH's, whose ranks end at 600.
const AGENT_PROJECT_RANK: u32 = 700;
const AGENT_USER_RANK: u32 = 800;

#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    pub min_depth: u32,
    pub max_depth: u32,
    pub watch: bool,
    pub debounce_ms: u32,
    pub poll_interval_ms: u32,
    include_project_roots: bool,
    include_user_roots: bool,
    pub follow_symlinks: bool,
    extra_roots: Vec<String>,
    /// The ids of the other agents whose skills are used.
    pub agents: Vec<String>,
    pub ignore_dirs: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Owner {
    /// DSH reads this root's flat skills itself.
    #[default]
    Dsh,
    /// The user added it.
    User,
    OtherAgent,
}

pub struct Root {
    pub path: String,
    pub source: String,
    /// DSH's rank for its flat skills.
    pub flat_rank: u32,
    pub owner: Owner,
    /// For a project's root, the project's real path. Outside it, only the files that DSH itself loads count.
    pub boundary: Option<String>,
}

impl Root {
    pub fn is_project(&self) -> bool {
        self.source.starts_with("project")
    }

    pub fn nested_rank(&self) -> u32 {
        self.flat_rank + NESTED_STEP
    }
}

impl Settings {
    pub fn read(section: &mut Section) -> Self {
        let (extra_roots, relative) = (section.list("extraRoots").unwrap_or_default().into_iter())
            .partition::<Vec<String>, _>(|root| absolute_path(root, "/home").is_some());
        for root in relative {
            section.reject("extraRoots", &root.into(), "write an absolute path, or one that starts with `~/`");
        }
        let mut agents = Vec::new();
        for typed in section.list("agents").unwrap_or_default().iter().flat_map(|typed| typed.split(',')) {
            match agents::id_of(typed) {
                Some(id) if agents.contains(&id) => {}
                Some(id) => agents.push(id),
                None => {
                    let ids: Vec<&str> = AGENTS.keys().map(String::as_str).collect();
                    section.reject("agents", &typed.into(), format!("write some of {}", ids.join(", ")));
                }
            }
        }
        section.describe("agents", json!({ "items": { "oneOf": agents::as_options() } }));
        let mut min_depth = section.integer("minDepth", 1);
        let max_depth = section.integer("maxDepth", 1).unwrap_or(8);
        section.describe("maxDepth", json!({ "notBelow": "minDepth" }));
        if let Some(too_deep) = min_depth.take_if(|depth| *depth > max_depth) {
            section.reject("minDepth", &too_deep.into(), format!("write at most `maxDepth`, which is {max_depth}"));
        }
        let default_ignored = || [".system", "node_modules", ".git"].map(String::from).to_vec();
        let ignore_dirs = section.list("ignoreDirs").unwrap_or_else(default_ignored);
        let settings = Self {
            min_depth: min_depth.unwrap_or(2),
            max_depth,
            include_project_roots: section.boolean("includeProjectRoots", true),
            include_user_roots: section.boolean("includeUserRoots", true),
            follow_symlinks: section.boolean("followSymlinks", false),
            watch: section.boolean("watch", true),
            debounce_ms: section.integer("debounceMs", 0).unwrap_or(200),
            poll_interval_ms: section.integer("pollIntervalMs", 250).unwrap_or(2000),
            extra_roots,
            agents,
            ignore_dirs: ignore_dirs.iter().map(|name| name.trim_end_matches(['/', '\\']).to_owned()).collect(),
        };
        for path in settings.ignore_dirs.iter().filter(|name| name.contains(['/', '\\', '*'])) {
            section.reject("ignoreDirs", &path.as_str().into(), "write a folder's name alone, with no path or pattern");
        }
        settings
    }

    pub fn to_json(&self) -> String {
        json!({
            "minDepth": self.min_depth,
            "maxDepth": self.max_depth,
            "watch": self.watch,
            "debounceMs": self.debounce_ms,
            "pollIntervalMs": self.poll_interval_ms,
            "includeProjectRoots": self.include_project_roots,
            "includeUserRoots": self.include_user_roots,
            "followSymlinks": self.follow_symlinks,
            "extraRoots": self.extra_roots,
            "agents": self.agents,
            "ignoreDirs": self.ignore_dirs,
        })
        .to_string()
    }

    /// The roots to scan, by rising rank. A path that occurs twice keeps only its first entry.
    pub fn roots(&self, context: &Context) -> Vec<Root> {
        let is_included = |source: &str| {
            if source.starts_with("project") { self.include_project_roots } else { self.include_user_roots }
        };
        let extra_roots: Vec<String> =
            self.extra_roots.iter().filter_map(|root| absolute_path(root, &context.user_home)).collect();
        // When the project is the home folder, its roots are the user's too.
        let of_user = context.roots.iter().filter(|root| !root.source.starts_with("project")).map(|root| &root.path);
        let is_users = |path: &str| of_user.clone().chain(&extra_roots).any(|own| is_same(own, path));
        let of_dsh = context.roots.iter().filter(|root| is_included(&root.source));
        let mut all: Vec<Root> = of_dsh
            .map(|root| Root {
                path: root.path.clone(),
                source: root.source.clone(),
                flat_rank: root.rank,
                owner: Owner::Dsh,
                boundary: context.project.clone().filter(|_| !self.follow_symlinks && !is_users(&root.path)),
            })
            .collect();
        for path in extra_roots {
            let dsh_root = context.roots.iter().find(|root| is_same(&root.path, &path));
            let (path, owner) = dsh_root.map_or((path, Owner::User), |root| (root.path.clone(), Owner::Dsh));
            all.push(Root { path, source: "custom".to_owned(), flat_rank: CUSTOM_RANK, owner, boundary: None });
        }
        all.extend(self.agents.iter().flat_map(|id| self.roots_of_agent(id, context)));
        all.sort_by_key(|root| root.flat_rank);
        let mut seen = std::collections::BTreeSet::new();
        all.retain(|root| seen.insert(root.path.clone()));
        all
    }

    /// The folders of the other agents that are not in use, each with its agent's id.
    pub fn unused_agent_roots(&self, context: &Context) -> Vec<(&'static str, Root)> {
        let in_use = self.roots(context);
        let all = AGENTS.keys().flat_map(|id| self.roots_of_agent(id, context).map(|root| (id.as_str(), root)));
        all.filter(|(_, root)| !in_use.iter().any(|used| is_same(&used.path, &root.path))).collect()
    }

    fn roots_of_agent(&self, id: &str, context: &Context) -> impl Iterator<Item = Root> + use<> {
        let agent = &AGENTS[id];
        let root = |path, side: &str, flat_rank, boundary| Root {
            path,
            source: format!("{side}-{id}"),
            flat_rank,
            owner: Owner::OtherAgent,
            boundary,
        };
        let of_user = root(join(&context.user_home, &agent.user), "user", AGENT_USER_RANK, None);
        let of_project = context.project.as_ref().map(|project| {
            let boundary = (!self.follow_symlinks).then(|| project.clone());
            root(join(project, &agent.project), "project", AGENT_PROJECT_RANK, boundary)
        });
        // When the project is the home folder, that root is the user's.
        let of_project = of_project.filter(|own| self.include_project_roots && !is_same(&own.path, &of_user.path));
        of_project.into_iter().chain(self.include_user_roots.then_some(of_user))
    }
}
