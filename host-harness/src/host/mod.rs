//! The host: what it is opened with, and how it keeps up with the user's files.
//!
//! A lookup goes through `providers` (the catalog below), `policies` (the trail) and `lookup` (what DSH would answer).
//! `agents` has conversations and their tools, `requests` the calls to components, and `commit` what those store.

mod agents;
mod commit;
mod json;
mod listings;
mod lookup;
mod policies;
mod providers;
mod requests;
mod settings_rpc;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use serde_json::{Map, Value};

pub use agents::Event;
pub use lookup::{Listed, Loaded, Route, Snapshot};

use crate::contract::types::{Context, Conversation, Problem};
use crate::dsh::project_of;
use crate::paths::{real_path, to_contract};
use crate::sandbox::{self, Plugin};
use crate::storage::{SettingsFile, StateFolder, merge};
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
    /// The row's `config`: a base for each settings section, by the section's name.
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
    /// Why the file on disk is not the one in force.
    settings_fault: Option<Problem>,
    /// Rises when any component's settings or state change.
    revision: u64,
    providers: providers::Providers,
    policies: policies::Policies,
    agents: FxHashMap<String, agents::Agent>,
    /// Each restricting component's last answer for a preset.
    denials: FxHashMap<(usize, Option<String>), Vec<String>>,
}

impl Host {
    /// Starts the components. Fails if one is unusable or `settings.yaml` cannot be parsed, as DSH does. Writes nothing
    /// in the home.
    pub fn open(options: Options) -> Result<Self> {
        let mut settings = SettingsFile::new(&options.home.dsh);
        settings.reload()?;
        let mut plugins = sandbox::load(&options)?;
        let mut host = Self {
            policies: policies::Policies::new(&mut plugins)?,
            providers: providers::Providers::default(),
            options,
            plugins,
            settings,
            settings_fault: None,
            revision: 0,
            agents: FxHashMap::default(),
            denials: FxHashMap::default(),
        };
        host.distribute_settings();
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

    /// Takes in what was written to the settings and state since the last call, by anyone.
    fn catch_up(&mut self) {
        let fault = match self.settings.reload() {
            Ok(changed) => {
                if changed {
                    self.distribute_settings();
                }
                None
            }
            Err(error) => Some(Problem::error("setting", error, "mend it; until then the last good settings hold")),
        };
        self.revision += u64::from(fault != self.settings_fault);
        self.settings_fault = fault;
        for plugin in self.plugins.iter_mut().filter(|plugin| plugin.exports.state) {
            let folder = StateFolder::new(&self.options.home.dsh, &plugin.name);
            self.revision += u64::from(plugin.set_state(to_contract(&folder.shared_path()), folder.read_shared()));
        }
    }

    fn distribute_settings(&mut self) {
        for index in 0..self.plugins.len() {
            let name = &self.plugins[index].name;
            let section = self.over_base(name, self.settings.section(name));
            self.set_settings(index, section);
        }
    }

    fn over_base(&self, name: &str, section: Value) -> Value {
        let base = self.options.config.get(name).cloned().unwrap_or(Map::new().into());
        if section.is_null() { base } else { merge(base, section) }
    }

    fn set_settings(&mut self, plugin: usize, section: Value) {
        if self.plugins[plugin].set_settings(section) {
            self.revision += 1;
            self.providers.expire(plugin);
        }
    }

    fn preset(&self, id: Option<&String>) -> Preset {
        id.and_then(|id| self.options.presets.get(id)).copied().unwrap_or_default()
    }

    fn state_folder(&self, plugin: usize) -> StateFolder {
        StateFolder::new(&self.options.home.dsh, &self.plugins[plugin].name)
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

    fn conversation(&self, plugin: usize, id: &str) -> Conversation {
        let stored = self.plugins[plugin].exports.state.then(|| self.state_folder(plugin).read_record(id)).flatten();
        Conversation { id: id.to_owned(), stored }
    }

    fn context_for(&self, plugin: usize, place: &Context, scope: &Scope) -> Context {
        Context { conversation: scope.session.as_deref().map(|id| self.conversation(plugin, id)), ..place.clone() }
    }
}
