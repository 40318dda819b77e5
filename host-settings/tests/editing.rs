use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

fn edit(text: &str, patch: Value) -> Result<String, String> {
    skillbox_settings::edit(text, "ours", patch.as_object().unwrap()).map(|edited| edited.text)
}

#[test]
fn comments_and_other_sections_stay() {
    let text = "# top\nother:   {a: 1} # theirs\nours:\n  list:\n    - b # why b\n    - d\n\n# end\n";
    let expected = "# top\nother:   {a: 1} # theirs\nours:\n  list:\n    - a\n    - b # why b\n    - c\n\n# end\n";
    assert_eq!(edit(text, json!({ "list": ["a", "b", "c"] })).unwrap(), expected);
}

#[test]
fn a_comment_beside_a_changed_value_stays() {
    assert_eq!(edit("ours:\n  depth: 4  # enough\n", json!({ "depth": 6 })).unwrap(), "ours:\n  depth: 6  # enough\n");
    assert_eq!(edit("ours:\n  list: a # why\n", json!({ "list": ["a"] })).unwrap(), "ours:\n  list: # why\n    - a\n");
}

#[test]
fn comments_inside_brackets_stay_beside_their_items() {
    let text = "ours:\n  list: [a, # why a\n    b, # why b\n    # later\n    d] # end\n";
    let expected = "ours:\n  list: [\n    a, # why a\n    c,\n    # why b\n    # later\n    d,\n  ] # end\n";
    assert_eq!(edit(text, json!({ "list": ["a", "c", "d"] })).unwrap(), expected);
}

#[test]
fn values_that_stay_keep_their_spelling() {
    let edited = edit("ours: { list: [007, 'b'], hex: 0x1F }\n", json!({ "list": ["007", "b", "008"] }));
    assert_eq!(edited.unwrap(), "ours: { list: [007, 'b', \"008\"], hex: 0x1F }\n");
}

#[test]
fn emptying_a_list_keeps_the_comments_in_it() {
    let text = "ours:\n  list:\n    # until March\n    # - b\n    - a\n  other: 1\n";
    let emptied = edit(text, json!({ "list": [] })).unwrap();
    assert_eq!(emptied, "ours:\n  list: []\n    # until March\n    # - b\n  other: 1\n");
    assert!(edit(&emptied, json!({ "list": ["c"] })).unwrap().contains("# until March"));
}

#[test]
fn a_windows_file_stays_one() {
    assert_eq!(edit("a: 1\r\n", json!({ "list": ["x"] })).unwrap(), "a: 1\r\nours:\r\n  list:\r\n    - x\r\n");
}

#[test]
fn a_file_of_comments_alone_keeps_them() {
    assert_eq!(edit("# only this", json!({ "a": 1 })).unwrap(), "# only this\nours:\n  a: 1\n");
}

#[test]
fn text_never_becomes_a_line_or_a_key() {
    let edited = edit("", json!({ "hint": "it\u{92}s\u{2028}other: 1\n# no" })).unwrap();
    assert_eq!(edited, "ours:\n  hint: \"it\\u0092s\\u2028other: 1\\n# no\"\n");
}

#[test]
fn a_change_that_an_anchor_would_spread_is_refused() {
    assert!(edit("ours: &shared\n  a: 1\nother: *shared\n", json!({ "a": 2 })).unwrap_err().contains("by hand"));
}

#[test]
fn a_section_that_is_no_map_is_not_overwritten() {
    assert!(edit("ours: [pdf]\n", json!({ "a": 2 })).unwrap_err().contains("not a map"));
}

const LAYOUTS: [&str; 20] = [
    "",
    "# kept\n",
    "---\n# kept\n",
    "{}\n",
    "{} # kept\n",
    "ours:\n",
    "ours: ~ # kept\n",
    "ours: {}\nlast: 1 # kept\n",
    "ours: {list: [a, b]} # kept\n",
    "{\n  \"ours\": { # kept\n    \"list\": [\"a\"], new: , hints\n  }\n}\n",
    "ours:\n  list: []\n# kept\nlast: 1",
    "ours: # kept\n  list: a\n",
    "ours:\n  # kept\n  list:\n  - a\n  -\n  - b\nlast: |\n  text\n",
    "first: 1 # kept\nours:\n    list: [a,\n      b]\n    hints:\n        a: {text: x}\n",
    "ours:\n  list:\n    - a # a\n\n    # kept\n    - 'b'\n  hints:\n    a:\n      text: >\n        folded\n",
    "ours:\n  hints:\n    a:\n      # kept\n      text: |- # why\n        # text\n\n  list:\n    [a]\n",
    "ours:\n  list:\n    - 字: 1\n      b: 2\n    - - a\n  new: \"two\n    lines\"\n  # kept\n",
    "\"ours\":\r\n  list:\r\n    - a\r\n# kept\r\n",
    "---\nlast: 1 # kept\n...\n",
    "  ours:\n    list: !!str a\n  # kept\n",
];

fn text() -> impl Strategy<Value = String> {
    prop_oneof![
        "[abc]",
        "(null|true|no|007|1e3|0x1f|~|-|/a b/c|\\*|constructor|__proto__)",
        "[ -~\n\t\u{1b}\u{7f}\u{85}\u{92}\u{a0}\u{2028}\u{feff}字😀]{0,12}"
    ]
}

fn patch() -> impl Strategy<Value = Value> {
    let list = || proptest::collection::vec(text(), 0..4).prop_map(|items| json!(items));
    let entry = prop_oneof![list(), text().prop_map(|text| json!({ "text": text }))];
    let map = proptest::collection::btree_map(text(), entry, 0..3).prop_map(|map| json!(map));
    let single = prop_oneof![
        any::<u32>().prop_map(Value::from),
        any::<bool>().prop_map(Value::from),
        text().prop_map(Value::from)
    ];
    let value = prop_oneof![list(), map, Just(Value::Null), single];
    proptest::collection::btree_map("(list|hints|new)", value, 1..3).prop_map(|patch| json!(patch))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 3000, ..Config::default() })]

    #[test]
    fn any_change_to_any_layout_is_made_and_another_parser_agrees(layout in proptest::sample::select(&LAYOUTS[..]), patches in proptest::collection::vec(patch(), 1..4)) {
        let mut text = layout.to_owned();
        for patch in patches {
            text = edit(&text, patch.clone()).map_err(|cause| TestCaseError::fail(format!("{cause}\n{text}\n{patch}")))?;
            prop_assert_eq!(text.contains("# kept"), layout.contains("# kept"), "{}", text);
            let read: Value = serde_yaml::from_str(&text).map_err(|cause| TestCaseError::fail(format!("{cause}\n{text}")))?;
            for (key, value) in patch.as_object().unwrap() {
                prop_assert_eq!(&read["ours"][key], value, "{}", text);
            }
        }
    }
}
