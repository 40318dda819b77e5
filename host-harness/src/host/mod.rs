//! The host, and what it is opened with.
//!
//! A lookup goes through `providers` (the catalog below), `picks` (which file gets each name), `policies` (the trail)
//! and `lookup` (what DSH would answer).
//! `agents` has conversations and their tools, `requests` the calls to components, and `commit` what those store.
//! `steps` is what the components hear before a request to the model. `stored` keeps up with the user's files.

mod agents;
mod commit;
mod json;
mod listings;
mod lookup;
mod picks;
mod policies;
mod providers;
mod requests;
mod settings_rpc;
mod steps;
mod stored;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use serde_json::{Map, Value};

pub use agents::Event;
pub use lookup::{Listed, Loaded, Route, Snapshot};

use crate::contract::types::{Context, Problem};
use crate::dsh::project_of;
use crate::paths::{real_path, to_contract};
use crate::sandbox::{self, Plugin};
use crate::storage::SettingsFile;
use crate::{Components, Home, Limits, Preset, Provided, Result};

/// How a [`Host`] is set up.
#[derive(Clone, Debug)]
pub struct Options {
    /// The user's folders.
    pub home: Home,
    /// Which `.wasm` files to run.
    pub components: Components,
    /// What each may use.
    pub limits: Limits,
    /// Whether to notice changes to nested skills. A host that looks only once starts faster without.
    pub watch: bool,
    /// The plugin config: a base for each settings section, by the section's name.
    pub config: Map<String, Value>,
    /// Any other preset has DSH's skills and no gate row.
    pub presets: BTreeMap<String, Preset>,
    /// Where compiled components are kept. Only the user may be able to write there.
    pub cache: Option<PathBuf>,
    /// Called before the first component is compiled, which takes seconds.
    pub on_compile: Option<fn()>,
}

impl Options {
    /// The embedded components, not watching, cached in the user's cache folder.
    pub fn new(home: Home) -> Self {
        Self {
            home,
            components: Components::default(),
            limits: Limits::default(),
            watch: false,
            config: Map::new(),
            presets: [("minimal".to_owned(), Preset { skills: false, gate: false })].into(),
            cache: dirs::cache_dir().map(|cache| cache.join("skillbox/compiled")),
            on_compile: None,
        }
    }
}

/// Who is asking, and from where.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scope {
    /// An absolute path. Without one there are no project skills.
    pub cwd: Option<PathBuf>,
    /// With a preset, discovery sits in its layer, as in DSH's web profile. Without, it is global, as in headless.
    pub preset: Option<String>,
    /// A conversation's id. Without one the user's defaults count.
    pub session: Option<String>,
}

/// Plays DSH with the components installed.
pub struct Host {
    options: Options,
    plugins: Vec<Plugin>,
    settings: SettingsFile,
    /// A file has changed since the last good copies were brought up to date.
    copies_may_lag: bool,
    /// Rises when any component's settings or state change.
    revision: u64,
    providers: providers::Providers,
    picked: picks::Picked,
    policies: policies::Policies,
    agents: FxHashMap<String, agents::Agent>,
    /// Each restricting component's last answer for a preset.
    denials: FxHashMap<(usize, Option<String>), Vec<String>>,
    /// For each provider whose last `get` failed, that failure.
    load_failures: FxHashMap<usize, Problem>,
    /// While a message is only tried, the conversation's record for each component. Nothing is stored then.
    trial: Option<FxHashMap<usize, String>>,
}

impl Host {
    /// Starts the components. Fails if one is unusable.
    pub fn open(options: Options) -> Result<Self> {
        let plugins = sandbox::load(&options)?;
        let settings = SettingsFile::new(&options.home.dsh, plugins.iter().map(|plugin| plugin.name.clone()).collect());
        let mut host = Self {
            policies: policies::Policies::default(),
            providers: providers::Providers::default(),
            picked: picks::Picked::default(),
            options,
            plugins,
            settings,
            copies_may_lag: false,
            revision: 0,
            agents: FxHashMap::default(),
            denials: FxHashMap::default(),
            trial: None,
            load_failures: FxHashMap::default(),
        };
        host.catch_up();
        Ok(host)
    }

    /// Adds a provider, after those that are there.
    pub fn register(&mut self, provided: Provided) {
        self.providers.register(provided);
    }

    /// Waits until a lookup in `scope` may give another answer than `seen`, and returns whether that happened within
    /// `timeout`. A change counts even if another lookup has taken it in since.
    pub fn wait_for_change(&mut self, scope: &Scope, seen: &Snapshot, timeout: Duration) -> bool {
        const PACE: Duration = Duration::from_millis(25);
        let started = Instant::now();
        while started.elapsed() < timeout {
            let is_settled = !self.providers.is_debouncing(&self.plugins);
            if is_settled && !seen.is_of(&self.resolve(scope, false)) {
                return true;
            }
            thread::sleep(PACE);
        }
        false
    }

    fn preset(&self, id: Option<&String>) -> Preset {
        id.and_then(|id| self.options.presets.get(id)).copied().unwrap_or_default()
    }

    /// The context that all components share. `context_for` adds the conversation.
    fn place(&self, scope: &Scope) -> Context {
        let project = scope.cwd.as_deref().map(project_of);
        Context {
            cwd: scope.cwd.as_deref().map(to_contract),
            project: project.map(|project| to_contract(real_path(project).as_deref().unwrap_or(project))),
            roots: self.options.home.roots(project),
            user_home: to_contract(&self.options.home.user),
            preset: scope.preset.clone(),
            conversation: None,
        }
    }

    fn context_for(&self, plugin: usize, place: &Context, scope: &Scope) -> Context {
        Context { conversation: scope.session.as_deref().map(|id| self.conversation(plugin, id)), ..place.clone() }
    }
}
