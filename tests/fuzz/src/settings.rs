//! Any text as a settings file. Reading and editing do not panic, and an edit keeps two promises that the editor does not
//! check by itself: no comment line is lost, and making the same edit again changes nothing.
#![no_main]

use serde_json::{Map, json};
use skillbox_settings::{Content, File, Files, edit, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (name, text) = text.split_once('\0').unwrap_or(("b", text));
    let file = |content| File { path: String::new(), content };
    let of_dsh = file(Content::Present(text.into()));
    read(&Files { own: file(Content::Absent), of_dsh, imported: file(Content::Absent) }, None, &[]);

    let patch = Map::from_iter([("off".to_owned(), json!(["a", name]))]);
    let Ok(edited) = edit(text, "skill-ours", &patch) else { return };
    assert_eq!(edit(&edited.text, "skill-ours", &patch).map(|again| again.text).as_ref(), Ok(&edited.text));
    // Inside quotes or a block of text, a line that starts with `#` is part of a value, which an edit may replace.
    if !text.contains(['"', '\'', '|', '>']) {
        let mut comments = text.split(['\n', '\r']).filter(|line| line.starts_with('#'));
        assert!(comments.all(|comment| edited.text.contains(comment.trim_end())));
    }
});
