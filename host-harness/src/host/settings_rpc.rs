//! The host's own endpoints, which read and set any component's section: `skillbox/settings` and `skillbox/configure`.
//!
//! The value stored is the user's own, so a component that reads files can judge its settings but never write them.

use serde_json::{Map, Value, json};

use super::Host;
use crate::{Error, Result};

impl Host {
    pub(super) fn settings_rpc(&mut self, method: &str, arguments: &Value) -> Result<Value> {
        let sections = || self.plugins.iter().enumerate().filter(|(_, plugin)| plugin.exports.configuration);
        let Some((plugin, _)) = sections().find(|(_, plugin)| arguments["section"] == plugin.name.as_str()) else {
            let names: Vec<&str> = sections().map(|(_, plugin)| plugin.name.as_str()).collect();
            return Err(Error::refused("body.invalid", format!("the section must be one of {}", names.join(", "))));
        };
        match (method, arguments["values"].as_object()) {
            ("settings", _) => {}
            ("configure", Some(values)) => self.configure(plugin, values)?,
            ("configure", None) => return Err(Error::refused("body.invalid", "`values` must be an object")),
            _ => return Err(Error::refused("route.not-found", format!("there is no `skillbox/{method}`"))),
        }
        self.catch_up();
        let problems = self.settings_problems(plugin)?;
        let values: Value = serde_json::from_str(&self.plugins[plugin].effective_settings).unwrap_or_default();
        Ok(json!({ "values": values, "problems": problems }))
    }

    fn settings_problems(&mut self, plugin: usize) -> Result<Vec<String>> {
        self.plugins[plugin].call(|_, _| Ok(()))?;
        let problems = self.plugins[plugin].settings_problems.iter();
        Ok(problems
            .map(|problem| {
                [Some(problem.message.as_str()), problem.mend.as_deref()]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(": ")
            })
            .collect())
    }

    /// Stores `values` unless the component finds a problem that it did not find before.
    fn configure(&mut self, plugin: usize, values: &Map<String, Value>) -> Result<()> {
        let _lock = self.lock()?;
        let before = self.settings_problems(plugin)?;
        let edited = self.settings.edited(&self.plugins[plugin].name, values)?;
        self.set_settings(plugin, edited.section);
        let after = self.settings_problems(plugin);
        self.distribute_settings();
        match after?.into_iter().find(|problem| !before.contains(problem)) {
            Some(problem) => Err(Error::refused("settings.invalid", format!("nothing was saved: {problem}"))),
            None => self.settings.own.write(&edited.text),
        }
    }
}
