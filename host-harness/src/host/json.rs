//! Snapshots and loaded skills as the JSON that the command prints.

use serde::Serialize;
use serde::ser::{SerializeMap, SerializeStruct, Serializer};
use skillbox_api as api;

use super::{Listed, Loaded, Snapshot};
use crate::contract::types::{Invocation, Skill};

impl Listed<'_> {
    fn write_entries<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        let Skill { name, description, when_to_use, source, directory, path, folder, .. } = self.skill;
        let Invocation { model_invocable, user_invocable } = self.invocation;
        map.serialize_entry("name", name)?;
        map.serialize_entry("description", description)?;
        map.serialize_entry("source", source)?;
        map.serialize_entry("provider", self.provider)?;
        map.serialize_entry("invocation", &api::Invocation { model_invocable, user_invocable })?;
        let (code, text) = self.reason.map(|reason| (&reason.code, &reason.text)).unzip();
        let optional = [
            ("whenToUse", when_to_use.as_ref()),
            ("path", path.as_ref()),
            ("directory", directory.as_ref()),
            ("folder", folder.as_ref()),
        ];
        let mut present = optional
            .into_iter()
            .chain([("state", code), ("reason", text)])
            .filter_map(|(key, value)| Some((key, value?)));
        present.try_for_each(|(key, value)| map.serialize_entry(key, value))
    }
}

impl Serialize for Listed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.write_entries(&mut map)?;
        map.end()
    }
}

impl Serialize for Loaded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { skill, metadata, content } = self;
        let mut map = serializer.serialize_map(None)?;
        Listed {
            skill,
            invocation: skill.invocation,
            provider: &skill.provider,
            reason: None,
            is_left_out: false,
            shortened_to: None,
        }
        .write_entries(&mut map)?;
        metadata.iter().try_for_each(|metadata| map.serialize_entry("metadata", metadata))?;
        map.serialize_entry("content", content)?;
        map.end()
    }
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut snapshot = serializer.serialize_struct("Snapshot", 2)?;
        snapshot.serialize_field("complete", &self.is_complete())?;
        snapshot.serialize_field("skills", &self.skills().collect::<Vec<_>>())?;
        snapshot.end()
    }
}
