//! The host's own endpoints, which read and set any component's section: `skillbox/settings`, `skillbox/forms` and
//! `skillbox/configure`.
//!
//! The value stored is the user's own, so a component that reads files can judge its settings but never write them.

use serde_json::{Map, Value, json};

use super::Host;
use crate::{Error, Result};

impl Host {
    pub(super) fn settings_rpc(&mut self, method: &str, arguments: &Value) -> Result<Value> {
        if method == "forms" {
            return self.forms();
        }
        let sections = || self.plugins.iter().enumerate().filter(|(_, plugin)| plugin.exports.configuration);
        let Some((plugin, _)) = sections().find(|(_, plugin)| arguments["section"] == plugin.name.as_str()) else {
            let names: Vec<&str> = sections().map(|(_, plugin)| plugin.name.as_str()).collect();
            return Err(Error::refused("body.invalid", format!("the section must be one of {}", names.join(", "))));
        };
        match (method, arguments["values"].as_object()) {
            ("settings", _) => {}
            ("configure", Some(values)) => self.configure(plugin, values, arguments["from"].as_object())?,
            ("configure", None) => return Err(Error::refused("body.invalid", "`values` must be an object")),
            _ => return Err(Error::refused("route.not-found", format!("there is no `skillbox/{method}`"))),
        }
        self.catch_up();
        let problems = self.settings_problems(plugin)?;
        let values: Value = serde_json::from_str(&self.plugins[plugin].effective_settings).unwrap_or_default();
        Ok(json!({ "values": values, "problems": problems }))
    }

    fn forms(&mut self) -> Result<Value> {
        self.catch_up();
        let mut forms = Vec::new();
        for plugin in self.plugins.iter_mut().filter(|plugin| plugin.exports.settings_schema) {
            let schema = plugin.call(|guests, store| guests.settings_schema()?.call_describe(store))?;
            let [schema, values] = [&schema, &plugin.effective_settings]
                .map(|json| serde_json::from_str::<Value>(json).unwrap_or_default());
            let written = self.settings.section(&plugin.name).as_object().cloned().unwrap_or_default();
            forms.push(json!({ "section": plugin.name, "schema": schema, "values": values, "written": written }));
        }
        Ok(json!({ "forms": forms }))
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

    /// Stores `values` unless the component finds a problem that it did not find before, or a key is no longer as in `from`.
    fn configure(
        &mut self,
        plugin: usize,
        values: &Map<String, Value>,
        from: Option<&Map<String, Value>>,
    ) -> Result<()> {
        let _lock = self.lock()?;
        let written = self.settings.section(&self.plugins[plugin].name);
        if let Some((key, _)) = from.into_iter().flatten().find(|(key, value)| written[key] != **value) {
            return Err(Error::refused(
                "conflict",
                format!("it was changed elsewhere meanwhile, to `{}`", written[key]),
            ));
        }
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
