//! Any text as a settings file: reading and editing do not panic, and a file that was edited reads back with the change.
#![no_main]

use serde_json::{Map, json};
use skillbox_settings::{Content, File, Files, Reading, edit, read};

fn read_as_dshs(text: &str) -> Reading {
    let file = |content| File { path: String::new(), content };
    let of_dsh = file(Content::Present(text.into()));
    read(&Files { own: file(Content::Absent), of_dsh, imported: file(Content::Absent) }, None, &[])
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (name, text) = text.split_once('\0').unwrap_or(("b", text));
    read_as_dshs(text);
    let patch = Map::from_iter([("off".to_owned(), json!(["a", name]))]);
    let Ok(edited) = edit(text, "skill-ours", &patch) else { return };
    // This takes the section out of the text and parses it alone, which the editor's own check does not.
    assert_eq!(read_as_dshs(&edited.text).sections.expect("it is readable")["skill-ours"]["off"], patch["off"]);
});
