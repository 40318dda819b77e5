//! Edge cases of the reader. The forms that people usually write are tested as scenarios, through the built component.

use super::*;

fn read_text(text: &str) -> Result<SkillFile, Unread> {
    read(text.as_bytes(), text.len() as u64)
}

fn rejection(result: Result<SkillFile, Unread>) -> Remark {
    match result {
        Err(Unread::Rejected { remark, .. }) => remark,
        other => panic!("expected a rejection, got {other:?}"),
    }
}

#[test]
fn every_start_of_a_file_either_asks_for_more_or_reads_like_the_whole() {
    for above in ["", "<!-- a\n---\n-->\n <!-- b -->", "---", "<!-- a -->\n---\n\n---\n"] {
        check_every_start(&format!("\u{feff}{above}\n---\nname: a\ndescription: 字 é\n----: x\n--- \nbody 字\n"));
    }
}

fn check_every_start(text: &str) {
    let whole = read_text(text).unwrap();
    for length in 0..text.len() {
        match read(&text.as_bytes()[..length], text.len() as u64) {
            Ok(file) => assert_eq!(file, whole),
            Err(unread) => assert!(unread == Unread::NeedMore || length < 3, "{length}: {unread:?}"),
        }
    }
}

#[test]
fn the_frontmatter_limit_is_exact() {
    let file = |size: usize| format!("---\nname: a\ndescription: {}\n---\n", "x".repeat(size - 22));
    assert!(read_text(&file(FRONTMATTER_LIMIT)).is_ok());
    assert_eq!(rejection(read_text(&file(FRONTMATTER_LIMIT + 1))).topic, Topic::Limit);
    let endless = file(2 * HEAD_LIMIT);
    assert_eq!(rejection(read(&endless.as_bytes()[..HEAD_LIMIT], endless.len() as u64)).topic, Topic::Limit);
}

#[test]
fn the_body_limit_is_exact_and_needs_only_the_head() {
    let head = b"---\nname: a\ndescription: b\n---\n";
    let size = (head.len() + BODY_LIMIT) as u64;
    assert!(read(head, size).is_ok());
    assert_eq!(rejection(read(head, size + 1)).topic, Topic::Limit);
}

#[test]
fn yaml_without_end_is_refused() {
    let laughs: String = (1..30).map(|n| format!("k{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    let wide = format!("big: &b {}\nall: [{}]\n", "x".repeat(20_000), "*b,".repeat(9_000));
    let deep = format!("deep: {}\n", "[".repeat(60_000));
    let dashes = format!("deep:\n {}\n", "- ".repeat(20_000));
    let maps_as_keys = format!("keys: {}{}\n", "{".repeat(44), "}".repeat(44));
    for yaml in [format!("k0: &a0 x\n{laughs}"), maps_as_keys, wide, deep, dashes, "loop: &l [*l]\n".into()] {
        assert_eq!(rejection(read_text(&format!("---\nname: a\ndescription: b\n{yaml}---\n"))).topic, Topic::Limit);
    }
}

#[test]
fn control_characters_are_text_as_in_dsh() {
    let file = read_text("---\nname: a\ndescription: \"x\u{1b}[31m\u{2028}y\"\n---\n").unwrap();
    assert_eq!((file.description.as_str(), file.dsh_reads), ("x\u{1b}[31m\u{2028}y", true));
}

#[test]
fn a_flag_that_a_repair_would_swallow_rejects_the_file() {
    for lines in [
        "description: Use when: asked\n  disable-model-invocation: true",
        "description: b\ndisable-model-invocation:true",
        "description: b\ndisable-model-invocation：true",
        "description: b\nuser-invocable = false",
        "description: b\ndisable-model-invocaton:true",
        "description: b\ndisable-model-invocation true",
        "version: 1\ndescription: b disable-model-invocation: true",
        "description:\n  user-invocable: false",
    ] {
        let remark = rejection(read_text(&format!("---\nname: a\n{lines}\n---\n")));
        assert_eq!((remark.line, remark.excerpt.as_deref()), (4, lines.lines().last()), "{lines}");
    }
}

#[test]
fn a_flag_that_dsh_ignores_is_pointed_out() {
    let file = read_text("---\nname: a\ndescription: b\nuser_invocable: false\n---\n").unwrap();
    assert!(file.user_invocable && file.dsh_reads);
    assert_eq!((file.remarks[0].topic, file.remarks[0].line), (Topic::IgnoredFlag, 4));
}

#[test]
fn a_body_is_never_taken_for_frontmatter_or_quoted() {
    for (fence, line) in [("--\n", 4), ("———\n", 4), ("", 6)] {
        let text =
            format!("---\nname: a\ndescription: b\n{fence}\n# Steps\nSecret text\nKey: use: the vault\n\n---\nMore\n");
        let remark = rejection(read_text(&text));
        assert_eq!((remark.line, remark.excerpt), (line, None), "{fence}");
    }
}

#[test]
fn what_only_yaml_1_1_allows_is_not_left_to_dsh() {
    for (value, dsh_reads) in
        [("\"a\n b\"", true), ("\"a\n\tb\"", false), ("\"a\n- b\"", false), ("a\ntools:\n- b", true)]
    {
        assert_eq!(
            read_text(&format!("---\nname: a\ndescription: {value}\n---\n")).unwrap().dsh_reads,
            dsh_reads,
            "{value}"
        );
    }
}

#[test]
fn old_mac_line_ends_are_named_as_the_cause() {
    assert!(rejection(read_text("---\rname: a\rdescription: b\r---\r")).cause.contains("bare CR"));
}

#[test]
fn rules_in_a_document_are_not_taken_for_frontmatter() {
    for (above, cause) in [("<!-- a -->\n", "there is no frontmatter"), ("---\n", "there is no description")] {
        let remark = rejection(read_text(&format!("{above}---\nSecret: use: the vault\n---\nMore\n")));
        assert_eq!((remark.cause.as_str(), remark.excerpt), (cause, None));
    }
}

#[test]
fn only_a_hash_that_cuts_text_is_pointed_out() {
    for (lines, cut_at) in [
        ("description: a #b", Some(3)),
        ("description: a\t# b", Some(3)),
        ("description: a\n  b #c", Some(4)),
        ("description: a\n  #b c", Some(4)),
        ("description: a\nwhenToUse: b #c", Some(4)),
        ("Description: a #b", Some(3)),
        ("description: C# and F#", None),
        ("description: 'a #b' # c", None),
        ("description: >- # c\n  a #b", None),
        ("description: a\n# b # c\nversion: 1 # d", None),
        ("description: Use when: a #b", None),
    ] {
        let file = read_text(&format!("---\nname: a\n{lines}\n---\n")).unwrap();
        let cut = file.remarks.iter().find(|remark| remark.topic == Topic::CutValue);
        assert_eq!(cut.map(|remark| remark.line), cut_at, "{lines}");
    }
}

#[test]
fn only_keys_that_seem_meant_as_flags_are_pointed_out() {
    for (lines, is_meant) in [
        ("disable-modle-invocation: true", true),
        ("user-invocabel: false", true),
        ("disable-auto-invoke: true", true),
        ("metadata:\n  disable-model-invocation: true", true),
        ("invocation: /a now", false),
        ("user-visible: false", false),
        ("model: fast", false),
    ] {
        let file = read_text(&format!("---\nname: a\ndescription: b\n{lines}\n---\n")).unwrap();
        assert_eq!(file.remarks.iter().any(|remark| remark.topic == Topic::IgnoredFlag), is_meant, "{lines}");
    }
}

#[test]
fn the_start_of_a_file_is_not_refused_while_its_frontmatter_may_still_close() {
    let head = b"---\n ---\nname: a\ndescription: The start of a long";
    assert_eq!(read(head, 10_000), Err(Unread::NeedMore));
}
