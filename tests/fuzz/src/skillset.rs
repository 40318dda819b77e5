//! Any words after `/skillset`: no panic, spacing does not matter, and `--for-turn` never makes a lasting switch.
#![no_main]

#[path = "../../../components/groups/src/switching.rs"]
mod switching;

use switching::{Form, Switching, is_reserved, parse};

libfuzzer_sys::fuzz_target!(|input: (&str, &str)| {
    let (words, group) = input;
    let form = parse(words, |name| name == group);
    assert_eq!(form, parse(&format!(" {} ", words.replace(' ', " \t")), |name| name == group));
    if !is_reserved(group) && group.split_whitespace().collect::<Vec<_>>().join(" ") == group {
        let turn_on = Form::Switch(Switching::Turn { group: group.to_owned(), on: true });
        assert_eq!(parse(group, |name| name == group), Ok(turn_on));
    }
    if words.split_whitespace().any(|word| word == "--for-turn") {
        assert!(matches!(form, Err(_) | Ok(Form::Switch(Switching::ForTurn { .. }))));
    }
});
