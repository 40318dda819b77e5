//! Any text as `settings.yaml`: an edit does not panic, and one that is made changes the one key and nothing else.
#![no_main]

#[path = "../../../host-harness/src/storage/settings_edit.rs"]
mod settings_edit;

use serde_json::{Map, json};
use settings_edit::{apply, parse, to_json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (name, text) = text.split_once('\0').unwrap_or(("b", text));
    let patch = Map::from_iter([("off".to_owned(), json!(["a", name]))]);
    let Ok(edited) = apply(text, "ours", &patch) else { return };
    let mut expected = to_json(&parse(text).expect("it was edited"));
    expected["ours"]["off"] = patch["off"].clone();
    assert_eq!(parse(&edited).map(|document| to_json(&document)), Ok(expected));
});
