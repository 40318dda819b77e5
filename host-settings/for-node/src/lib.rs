//! Converts between `settings.wit` and `skillbox-settings`.

use serde_json::Value;
use skillbox_settings as native;

use exports::skillbox::settings::text::{Content, Edited, File, Files, Guest, Problem, Reading, Severity};

wit_bindgen::generate!({ path: "settings.wit" });

pub struct Settings;
#[cfg(target_family = "wasm")]
export!(Settings);

impl Guest for Settings {
    fn read(Files { own, of_dsh, imported }: Files, last_good: Option<String>, known: Vec<String>) -> Reading {
        let files = native::Files { own: own.into(), of_dsh: of_dsh.into(), imported: imported.into() };
        let native::Reading { path, sections, text, refusal, problems } =
            native::read(&files, last_good.as_deref(), &known);
        let sections = sections.map(|all| all.into_iter().map(|(name, value)| (name, value.to_string())).collect());
        Reading { path, sections, text, refusal, problems: problems.into_iter().map(Problem::from).collect() }
    }

    fn edit(text: String, section: String, patch: String) -> Result<Edited, String> {
        let patch = serde_json::from_str(&patch).map_err(|error| format!("the change is not valid: {error}"))?;
        let native::Edited { text, section } = native::edit(&text, &section, &patch)?;
        Ok(Edited { text, section: section.to_string() })
    }

    fn merge(base: String, over: String) -> String {
        let parse = |json: &str| serde_json::from_str::<Value>(json).unwrap_or_default();
        native::merge(parse(&base), parse(&over)).to_string()
    }
}

impl From<File> for native::File {
    fn from(File { path, content }: File) -> Self {
        let content = match content {
            Content::Absent => native::Content::Absent,
            Content::Present(bytes) => native::Content::Present(bytes),
            Content::Unreadable(cause) => native::Content::Unreadable(cause),
        };
        Self { path, content }
    }
}

impl From<native::Problem> for Problem {
    fn from(native::Problem { severity, message, mend, path, line }: native::Problem) -> Self {
        let severity = match severity {
            native::Severity::Error => Severity::Error,
            native::Severity::Warning => Severity::Warning,
            native::Severity::Note => Severity::Note,
        };
        Self { severity, message, mend, path, line }
    }
}
