//! One component: its instance, which is replaced after a trap, and the inputs that each instance is sent.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use wasmtime::component::{Component, Instance, InstancePre};
use wasmtime::{Store, Trap, bail};

use super::engine::{ENGINE, TICK};
use super::imports::{Imports, LINKER};
use crate::contract::types::{Alias, Problem, Rename, Skill};
use crate::contract::{
    additions, aliases, approvals, base, bookkeeping, catalog, catalog_aliases, catalog_copies, commands,
    configuration, copies, dormant, events, picks, policy, problem_readers, provider, restriction, rpc,
    settings_schema, state, steps, tools,
};
use crate::{Error, Options, Result};

const PACKAGE: &str = "skillbox:contract/";
const VERSION: &str = "@0.1.0";

macro_rules! interfaces {
    ($($name:ident),*) => {
        /// Which interfaces a component exports.
        #[derive(Clone, Copy)]
        pub struct Exports { $(pub $name: bool),* }

        /// Those interfaces of an instance.
        pub struct Guests { $($name: Option<$name::Guest>),* }

        impl Exports {
            fn of(component: &Component) -> wasmtime::Result<Self> {
                let mut exports = Self { $($name: false),* };
                let kind = component.component_type();
                for (export, _) in kind.exports(&ENGINE).filter(|(export, _)| export.starts_with(PACKAGE)) {
                    match export[PACKAGE.len()..].replace('-', "_").strip_suffix(VERSION) {
                        $(Some(stringify!($name)) => exports.$name = true,)*
                        _ => bail!("it exports `{export}`, which version {} of the contract does not have", &VERSION[1..]),
                    }
                }
                wasmtime::ensure!($(exports.$name)||*, "it exports no interface of `skillbox:contract`");
                Ok(exports)
            }
        }

        impl Guests {
            fn load(exports: Exports, pre: &InstancePre<Imports>, store: &mut Store<Imports>, instance: &Instance) -> wasmtime::Result<Self> {
                Ok(Self { $($name: exports.$name.then(|| $name::GuestIndices::new(pre)?.load(&mut *store, instance)).transpose()?),* })
            }

            // `additions` spares the Node host a lookup. This one has the catalog anyway. `bookkeeping` and `dormant` are marks.
            $(#[allow(dead_code)] pub fn $name(&self) -> wasmtime::Result<&$name::Guest> {
                self.$name.as_ref().ok_or_else(|| wasmtime::format_err!("it does not export `{}`", stringify!($name)))
            })*
        }
    };
}

interfaces!(
    additions,
    aliases,
    approvals,
    base,
    bookkeeping,
    catalog,
    catalog_aliases,
    catalog_copies,
    commands,
    configuration,
    copies,
    dormant,
    events,
    picks,
    policy,
    problem_readers,
    provider,
    restriction,
    rpc,
    settings_schema,
    state,
    steps,
    tools
);

pub struct Plugin {
    /// `skill-` and its file's stem.
    pub name: String,
    pub exports: Exports,
    pub reads_files: bool,
    /// How it understood its settings and its state.
    pub effective_settings: String,
    pub settings_problems: Vec<Problem>,
    pub state_problems: Vec<Problem>,
    /// Its answer to `problem-readers`, once it has been asked.
    pub problem_readers: Option<Vec<String>>,
    /// Its section in the plugin config.
    pub base: Value,
    settings: Value,
    state: Option<State>,
    pre: InstancePre<Imports>,
    running: Option<Running>,
    memory_limit: usize,
    time_limit: Duration,
    watches: Option<usize>,
    user_home: PathBuf,
}

/// What a component observes.
pub struct Catalog {
    /// The winners, sorted by name.
    pub skills: Arc<[Skill]>,
    /// The other files that claim their names, sorted by name.
    pub losers: Vec<Skill>,
    pub renames: Vec<Rename>,
    pub aliases: Arc<[Alias]>,
}

struct State {
    path: String,
    /// Sent first, so that the component has a value to keep if it cannot use the document.
    last_good: Option<state::Document>,
    document: state::Document,
}

struct Running {
    store: Store<Imports>,
    guests: Guests,
    has_settings: bool,
    has_state: bool,
    catalog: Option<Arc<[Skill]>>,
}

impl Plugin {
    pub fn new(stem: &str, component: &Component, options: &Options) -> wasmtime::Result<Self> {
        let exports = Exports::of(component)?;
        wasmtime::ensure!(exports.catalog || !exports.policy, "it exports `policy` without `catalog`");
        let reads_files =
            component.component_type().imports(&ENGINE).any(|(name, _)| name.starts_with("skillbox:contract/files"));
        let name = format!("skill-{stem}");
        let mut plugin = Self {
            base: options.config.get(&name).filter(|base| !base.is_null()).cloned().unwrap_or(json!({})),
            name,
            exports,
            reads_files,
            effective_settings: "{}".into(),
            settings_problems: Vec::new(),
            state_problems: Vec::new(),
            problem_readers: None,
            settings: json!({}),
            state: None,
            pre: LINKER.instantiate_pre(component)?,
            running: None,
            memory_limit: options.limits.memory,
            time_limit: if reads_files { options.limits.scan } else { options.limits.call },
            watches: options.watch.then_some(options.limits.watches),
            user_home: options.home.user.clone(),
        };
        plugin.running = Some(plugin.start()?);
        Ok(plugin)
    }

    fn start(&self) -> wasmtime::Result<Running> {
        let mut store = Store::new(&ENGINE, Imports::new(self.memory_limit, self.watches));
        store.limiter(|imports| &mut imports.limits);
        store.set_hostcall_fuel(self.answer_limit());
        store.set_epoch_deadline(self.ticks());
        let instance = self.pre.instantiate(&mut store)?;
        let guests = Guests::load(self.exports, &self.pre, &mut store, &instance)?;
        Ok(Running { store, guests, has_settings: false, has_state: false, catalog: None })
    }

    /// The most bytes in an answer, or in the arguments for an import. The host copies them, and more than once.
    fn answer_limit(&self) -> usize {
        self.memory_limit / 4
    }

    fn ticks(&self) -> u64 {
        self.time_limit.div_duration_f64(TICK).ceil() as u64 + 1
    }

    pub fn settings(&self) -> &Value {
        &self.settings
    }

    /// Returns whether they differ from those before.
    pub fn set_settings(&mut self, settings: Value) -> bool {
        let differs = self.settings != settings;
        self.running.iter_mut().for_each(|running| running.has_settings &= !differs);
        self.settings = settings;
        differs
    }

    pub fn state(&self) -> Option<&state::Document> {
        self.state.as_ref().map(|state| &state.document)
    }

    pub fn set_state(&mut self, path: String, last_good: Option<state::Document>, document: state::Document) {
        self.running.iter_mut().for_each(|running| running.has_state = false);
        self.state = Some(State { path, last_good, document });
    }

    /// The host's side of the instance, if there is one.
    pub fn imports(&self) -> Option<&Imports> {
        self.running.as_ref().map(|running| running.store.data())
    }

    pub fn call<T>(&mut self, call: impl FnOnce(&Guests, &mut Store<Imports>) -> wasmtime::Result<T>) -> Result<T> {
        self.call_with(None, call)
    }

    /// Calls with `catalog` observed.
    pub fn call_with<T>(
        &mut self,
        catalog: Option<&Catalog>,
        call: impl FnOnce(&Guests, &mut Store<Imports>) -> wasmtime::Result<T>,
    ) -> Result<T> {
        let attempt = || {
            let mut running = self.running.take().map_or_else(|| self.start(), Ok)?;
            running.store.set_epoch_deadline(self.ticks());
            self.send_inputs(&mut running, catalog)?;
            let answer = call(&running.guests, &mut running.store)?;
            // Only an instance that got this far is used again.
            self.running = Some(running);
            Ok(answer)
        };
        attempt().map_err(|error: wasmtime::Error| match error.downcast_ref::<Trap>() {
            Some(Trap::Interrupt) => self.failure(format!("it ran past its limit of {:?}", self.time_limit)),
            _ if error.root_cause().to_string().contains("growing memory") => {
                self.failure(format!("it asked for more than its {} MiB of memory", self.memory_limit >> 20))
            }
            _ if error.root_cause().to_string().contains("fuel allocated for hostcalls") => {
                self.failure(format!("it sent more than {} MiB at once", self.answer_limit() >> 20))
            }
            _ => self.failure(error.root_cause()),
        })
    }

    pub fn failure(&self, cause: impl ToString) -> Error {
        Error::Crashed { component: self.name.clone(), cause: cause.to_string() }
    }

    fn send_inputs(&mut self, running: &mut Running, catalog: Option<&Catalog>) -> wasmtime::Result<()> {
        let Running { store, guests, .. } = running;
        if self.exports.configuration && !std::mem::replace(&mut running.has_settings, true) {
            store.data_mut().grants.read_settings(&self.settings, &self.user_home);
            if self.exports.base {
                guests.base()?.call_set_base(&mut *store, &self.base.to_string())?;
            }
            let understood = guests.configuration()?.call_configure(&mut *store, &self.settings.to_string())?;
            (self.effective_settings, self.settings_problems) = (understood.effective, understood.problems);
        }
        if let Some(State { path, last_good, document }) = self.state.as_ref().filter(|_| !running.has_state) {
            for document in last_good.iter().chain([document]) {
                self.state_problems = guests.state()?.call_restore(&mut *store, path, document)?;
            }
            running.has_state = true;
        }
        let is_new =
            |catalog: &&Catalog| running.catalog.as_ref().is_none_or(|sent| !Arc::ptr_eq(sent, &catalog.skills));
        if let Some(Catalog { skills, losers, renames, aliases }) =
            catalog.filter(|_| self.exports.catalog).filter(is_new)
        {
            guests.catalog()?.call_observe(&mut *store, skills)?;
            if self.exports.catalog_copies {
                guests.catalog_copies()?.call_observe_copies(&mut *store, losers, renames)?;
            }
            if self.exports.catalog_aliases {
                guests.catalog_aliases()?.call_observe_aliases(store, aliases)?;
            }
            running.catalog = Some(Arc::clone(skills));
        }
        Ok(())
    }
}
