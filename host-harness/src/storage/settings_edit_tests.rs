use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use super::*;

fn edit(text: &str, patch: Value) -> Result<String, String> {
    apply(text, "ours", patch.as_object().unwrap())
}

#[test]
fn comments_and_other_sections_stay() {
    let text = "# top\nother:   {a: 1} # theirs\nours:\n  off:\n    - b # why b\n    - d\n\n# end\n";
    let expected = "# top\nother:   {a: 1} # theirs\nours:\n  off:\n    - a\n    - b # why b\n    - c\n\n# end\n";
    assert_eq!(edit(text, json!({ "off": ["a", "b", "c"] })).unwrap(), expected);
}

#[test]
fn emptying_a_list_keeps_the_comments_in_it() {
    let text = "ours:\n  off:\n    # until March\n    # - b\n    - a\n  other: 1\n";
    let emptied = edit(text, json!({ "off": [] })).unwrap();
    assert_eq!(emptied, "ours:\n  off:\n    # until March\n    # - b\n  other: 1\n");
    assert!(edit(&emptied, json!({ "off": ["c"] })).unwrap().contains("# until March"));
}

#[test]
fn a_windows_file_stays_one() {
    assert_eq!(
        edit("\u{feff}a: 1\r\n", json!({ "list": ["x"] })).unwrap(),
        "\u{feff}a: 1\r\nours:\r\n  list:\r\n    - x\r\n"
    );
}

#[test]
fn a_file_of_comments_alone_keeps_them() {
    assert_eq!(edit("# only this", json!({ "a": 1 })).unwrap(), "# only this\nours:\n  a: 1\n");
}

#[test]
fn a_change_that_an_anchor_would_spread_is_refused() {
    assert!(edit("ours: &shared\n  a: 1\nother: *shared\n", json!({ "a": 2 })).unwrap_err().contains("by hand"));
}

#[test]
fn a_section_that_is_no_map_is_not_overwritten() {
    assert!(edit("ours: [pdf]\n", json!({ "a": 2 })).unwrap_err().contains("not a map"));
}

const LAYOUTS: [&str; 14] = [
    "",
    "# kept\n",
    "---\n# kept\n",
    "{}\n",
    "ours:\n",
    "ours: {}\nlast: 1 # kept\n",
    "ours: {off: [a, b]} # kept\n",
    "ours:\n  off: []\n# kept\nlast: 1",
    "ours:\n  off: a # kept\n",
    "ours:\n  # kept\n  off:\n  - a\n  - b\nlast: |\n  text\n",
    "first: 1 # kept\nours:\n    off: [a,\n      b]\n    hints:\n        a: {text: x}\n",
    "ours:\n  off: # kept\n    - a # a\n\n    # between\n    - 'b'\n  hints:\n    a:\n      text: >\n        folded\n",
    "\"ours\":\r\n  off:\r\n    - a\r\n# kept\r\n",
    "---\nlast: 1 # kept\n...\n",
];

fn text() -> impl Strategy<Value = String> {
    prop_oneof!["[abc]", "(null|true|no|007|1e3|0x1f|~|-|/a b/c|\\*)", "[ -~\n\t\u{1b}\u{85}\u{2028}字😀]{0,12}"]
}

fn patch() -> impl Strategy<Value = Value> {
    let list = || proptest::collection::vec(text(), 0..4).prop_map(|items| json!(items));
    let entry = prop_oneof![list(), text().prop_map(|text| json!({ "text": text }))];
    let map = proptest::collection::btree_map(text(), entry, 0..3).prop_map(|map| json!(map));
    let value = prop_oneof![
        list(),
        map,
        Just(Value::Null),
        any::<u32>().prop_map(Value::from),
        any::<bool>().prop_map(Value::from)
    ];
    proptest::collection::btree_map("(off|hints|new)", value, 1..3).prop_map(|patch| json!(patch))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// `apply` checks the values itself, so what is left to show is that it never has to refuse.
    #[test]
    fn any_changes_to_any_layout_are_made(layout in proptest::sample::select(&LAYOUTS[..]), patches in proptest::collection::vec(patch(), 1..4)) {
        let mut text = layout.to_owned();
        for patch in patches {
            let keeps_comment = !layout.contains("off: a #") && !layout.contains("off: #") && !layout.contains("  # kept");
            text = edit(&text, patch.clone()).map_err(|cause| TestCaseError::fail(format!("{cause}\n{text}\n{patch}")))?;
            prop_assert!(!keeps_comment || text.contains("# kept") == layout.contains("# kept"), "{}", text);
        }
    }
}
