//! Stores what a component asks for, if what it read is still current.

use std::time::{Duration, Instant};

use serde_json::{Map, Value};

use super::Host;
use crate::contract::types::{Changes, Context};
use crate::storage::Lock;
use crate::{Error, Result};

const PATIENCE: Duration = Duration::from_secs(30);

impl Host {
    /// Repeats `attempt` until the changes that it returns, made in that context, meet no conflict.
    pub(super) fn transact<T>(
        &mut self,
        plugin: usize,
        mut attempt: impl FnMut(&mut Self) -> Result<(T, Option<(Changes, Context)>)>,
    ) -> Result<T> {
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            let (outcome, changes) = attempt(self)?;
            if changes.map_or(Ok(true), |(changes, context)| self.commit(plugin, &changes, &context))? {
                return Ok(outcome);
            }
        }
        Err(Error::refused("conflict", "others kept changing the same data, and nothing was stored; try again"))
    }

    /// Returns false, with nothing stored, on a conflict.
    fn commit(&mut self, index: usize, changes: &Changes, context: &Context) -> Result<bool> {
        let plugin = &self.plugins[index];
        let record = changes.conversation.as_ref().zip(context.conversation.as_ref());
        let may_set = plugin.exports.configuration && !plugin.reads_files;
        if (changes.settings.is_some() && !may_set)
            || ((changes.state.is_some() || record.is_some()) && !plugin.exports.state)
        {
            return Err(plugin.failure("it asked to store what it may not"));
        }
        let patch = changes.settings.as_deref().map(serde_json::from_str::<Map<String, Value>>).transpose();
        let patch = patch.map_err(|_| plugin.failure("its change to the settings is not a JSON object"))?;

        let folder = self.state_folder(index);
        let _locks = [
            patch.as_ref().map(|_| Lock::on(&self.settings.path)).transpose()?,
            changes.state.as_ref().map(|_| Lock::on(&folder.shared_path())).transpose()?,
            record.map(|(_, conversation)| Lock::on(&folder.record_path(&conversation.id))).transpose()?,
        ];
        if patch.is_some() {
            let read = plugin.settings().clone();
            if self.settings.reload()? {
                self.distribute_settings();
            }
            if *self.plugins[index].settings() != read {
                return Ok(false);
            }
        }
        let plugin = &self.plugins[index];
        if (changes.state.is_some() && plugin.state() != Some(&folder.read_shared()))
            || record.is_some_and(|(_, conversation)| conversation.stored != folder.read_record(&conversation.id))
        {
            return Ok(false);
        }
        patch.map(|patch| self.settings.write(&plugin.name, &patch)).transpose()?;
        changes.state.as_ref().map(|text| folder.write_shared(text, changes.keep_copy)).transpose()?;
        record.map(|(text, conversation)| folder.write_record(&conversation.id, text)).transpose()?;
        Ok(true)
    }
}
