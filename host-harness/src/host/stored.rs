//! Keeps the components' settings and state current, and keeps a good copy of each for the day that it is damaged.

use serde_json::{Map, Value};
use skillbox_settings as settings;

use super::{Host, Scope};
use crate::Result;
use crate::contract::state::Document;
use crate::contract::types::{Conversation, Problem, Severity};
use crate::paths::to_contract;
use crate::storage::{KeptFile, Lock, StateFolder, own_folder};

impl Host {
    /// Does what the plugin does when DSH starts: creates `$DSH_HOME/skillbox`, and copies the settings there if they
    /// are still in DSH's own file. Until that folder exists, a host that only looks writes nothing.
    pub fn move_in(&mut self) -> Result<()> {
        let _lock = self.lock()?;
        self.settings.copy_from_dsh()
    }

    /// The stored files that cannot be used, and what holds in their place. [`Host::problems`] has these too.
    pub fn damage(&mut self, scope: &Scope) -> Vec<Problem> {
        self.catch_up();
        let reading = &self.settings.reading;
        let mut problems: Vec<Problem> =
            reading.problems.first().filter(|_| reading.text.is_none()).map(Problem::from).into_iter().collect();
        for plugin in self.stateful_plugins() {
            // A component that nothing has called has not yet read its state. One that fails is reported as that.
            let _ = self.plugins[plugin].call(|_, _| Ok(()));
            problems.extend(self.plugins[plugin].state_problems.iter().cloned());
            problems.extend(scope.session.as_deref().and_then(|id| self.damaged_record(plugin, id)));
        }
        problems
    }

    pub(super) fn damaged_record(&self, plugin: usize, conversation: &str) -> Option<Problem> {
        let folder = self.state_folder(plugin);
        let KeptFile { path, copy_path } =
            folder.read_record(conversation).is_copy.then(|| folder.record(conversation))?;
        let message = "this conversation's record cannot be used, so its last good copy holds";
        let problem = Problem::error("state", message, &format!("copy `{}` over it", to_contract(&copy_path)));
        Some(Problem { path: Some(to_contract(&path)), ..problem })
    }

    /// Takes the writers' lock, and then whatever other writers have stored.
    pub(super) fn lock(&mut self) -> Result<Lock> {
        let lock = Lock::wait(&self.options.home.dsh)?;
        self.reload();
        Ok(lock)
    }

    /// Takes in what was written to the settings and state since the last call, by anyone.
    pub(super) fn catch_up(&mut self) {
        self.reload();
        if self.copies_may_lag && own_folder(&self.options.home.dsh).is_dir() {
            // In a home that cannot be written to, the last good values last as long as this host.
            self.copies_may_lag = !self.update_copies().unwrap_or(true);
        }
    }

    /// Returns whether anything has changed.
    fn reload(&mut self) -> bool {
        let mut has_changed = self.settings.reload();
        if has_changed {
            self.distribute_settings();
        }
        for plugin in self.stateful_plugins() {
            let folder = self.state_folder(plugin);
            let (shared, document) = (folder.shared(), folder.read_shared());
            if self.plugins[plugin].state() != Some(&document) {
                let copy = shared.read_copy().map(Document::Present).filter(|copy| *copy != document);
                self.plugins[plugin].set_state(to_contract(&shared.path), copy, document);
                has_changed = true;
            }
        }
        self.revision += u64::from(has_changed);
        self.copies_may_lag |= has_changed;
        has_changed
    }

    /// Copies the good files that were edited by hand. Returns false if another writer was in the way.
    fn update_copies(&mut self) -> Result<bool> {
        let text = self.settings.reading.text.clone();
        let mut good =
            Vec::from_iter(text.map(|text| (self.settings.own.clone(), (!text.is_empty()).then(|| text.into_bytes()))));
        good.retain(|(file, bytes)| file.read_copy() != *bytes);
        for index in self.stateful_plugins() {
            let (file, plugin) = (self.state_folder(index).shared(), &mut self.plugins[index]);
            let bytes = match plugin.state() {
                Some(Document::Present(bytes)) => Some(bytes.clone()),
                Some(Document::Absent) => None,
                _ => continue,
            };
            let is_error = |problem: &Problem| problem.severity == Severity::Error;
            if file.read_copy() != bytes
                && plugin.call(|_, _| Ok(())).is_ok()
                && !plugin.state_problems.iter().any(is_error)
            {
                good.push((file, bytes));
            }
        }
        if good.is_empty() {
            return Ok(true);
        }
        let Some(_lock) = Lock::try_take(&self.options.home.dsh)? else { return Ok(false) };
        let is_current = !self.reload();
        good.iter().filter(|_| is_current).for_each(|(file, bytes)| file.set_copy(bytes.as_deref()));
        Ok(is_current)
    }

    pub(super) fn distribute_settings(&mut self) {
        for plugin in 0..self.plugins.len() {
            self.set_settings(plugin, self.settings.section(&self.plugins[plugin].name));
        }
    }

    /// Gives a component the user's section, with the plugin config as its base.
    pub(super) fn set_settings(&mut self, index: usize, section: Value) {
        let plugin = &mut self.plugins[index];
        let base = if plugin.exports.base { Map::new().into() } else { plugin.base.clone() };
        if plugin.set_settings(if section.is_null() { base } else { settings::merge(base, section) }) {
            self.revision += 1;
            self.providers.expire(index);
        }
    }

    fn stateful_plugins(&self) -> Vec<usize> {
        (0..self.plugins.len()).filter(|&plugin| self.plugins[plugin].exports.state).collect()
    }

    pub(super) fn state_folder(&self, plugin: usize) -> StateFolder {
        StateFolder::new(&self.options.home.dsh, &self.plugins[plugin].name, self.plugins[plugin].exports.bookkeeping)
    }

    pub(super) fn conversation(&self, plugin: usize, id: &str) -> Conversation {
        if let Some(records) = &self.trial {
            return Conversation { id: id.to_owned(), stored: records.get(&plugin).cloned() };
        }
        let stored = self.plugins[plugin].exports.state.then(|| self.state_folder(plugin).read_record(id).text);
        Conversation { id: id.to_owned(), stored: stored.flatten() }
    }
}

impl From<&settings::Problem> for Problem {
    fn from(problem: &settings::Problem) -> Self {
        let severity = match problem.severity {
            settings::Severity::Error => Severity::Error,
            settings::Severity::Warning => Severity::Warning,
            settings::Severity::Note => Severity::Note,
        };
        let (path, line) = (Some(problem.path.clone()), problem.line);
        Self { severity, path, line, ..Self::error("setting", &problem.message, &problem.mend) }
    }
}
