//! Stores what a component asks for, if what it read is still current.

use std::time::{Duration, Instant};

use serde_json::{Map, Value};

use super::Host;
use crate::contract::types::{Changes, Context, Problem};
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

        if patch.is_none() && changes.state.is_none() && record.is_none() {
            return Ok(true);
        }

        if let Some(records) = &mut self.trial {
            records.extend(record.map(|(text, _)| (index, text.clone())));
            return Ok(true);
        }

        let (read_settings, read_state) = (plugin.settings().clone(), plugin.state().cloned());
        let _lock = self.lock()?;
        let (plugin, folder) = (&self.plugins[index], self.state_folder(index));
        if let Some(Problem { path, mend, .. }) = record.and_then(|(_, own)| self.damaged_record(index, &own.id)) {
            let cause = format!("it is damaged; {}", mend.unwrap_or_default());
            return Err(Error::Corrupt { path: path.unwrap_or_default().into(), cause });
        }
        if (patch.is_some() && *plugin.settings() != read_settings)
            || (changes.state.is_some() && plugin.state() != read_state.as_ref())
            || record.is_some_and(|(_, conversation)| conversation.stored != folder.read_record(&conversation.id).text)
        {
            return Ok(false);
        }
        match patch {
            Some(patch) => self.settings.own.write(&self.settings.edited(&plugin.name, &patch)?.text)?,
            None if plugin.exports.bookkeeping => {}
            None => self.settings.copy_from_dsh()?,
        }
        changes.state.as_ref().map(|text| folder.write_shared(text, changes.keep_copy)).transpose()?;
        record.map(|(text, conversation)| folder.record(&conversation.id).write(text)).transpose()?;
        Ok(true)
    }
}
