use serde_json::{Value, json};
use skillbox_settings::{Content, File, Files, Reading, Severity, read};

const OFF: &str = "skill-preferences:\n  disabled: [a]\n";

fn read_bytes(contents: [Option<&[u8]>; 3], last_good: Option<&str>) -> Reading {
    let mut paths = ["own", "dsh", "imported"].into_iter();
    let [own, of_dsh, imported] = contents.map(|bytes| File {
        path: paths.next().unwrap().into(),
        content: bytes.map_or(Content::Absent, |bytes| Content::Present(bytes.into())),
    });
    read(&Files { own, of_dsh, imported }, last_good, &["skill-preferences".into(), "skill-gate".into()])
}

fn read_files(own: Option<&str>, of_dsh: Option<&str>, imported: Option<&str>) -> Reading {
    read_bytes([own, of_dsh, imported].map(|text| text.map(str::as_bytes)), None)
}

fn disabled(reading: &Reading) -> &Value {
    &reading.sections.as_ref().unwrap_or_else(|| panic!("{reading:?}"))["skill-preferences"]["disabled"]
}

#[test]
fn a_slip_is_named_with_its_line_its_cause_and_its_fix() {
    for (text, line, cause, fix) in [
        ("skill-preferences:\ndisabled: [a]\n", 2, "`disabled` is not indented", "indent `disabled`"),
        ("skill-preferences:\ndisabled: a\n", 2, "`disabled` is not indented", "indent `disabled`"),
        ("skill-preferences:\n  manual: [b]\ndisabled:\n- a\n", 3, "`disabled` is not indented", "two spaces"),
        ("skill-preferences:\n\tdisabled: [a]\n", 2, "a tab", "ordinary spaces"),
        ("skill-preferences:\n\u{a0}\u{a0}disabled: [a]\n", 2, "a no-break space", "ordinary spaces"),
        ("skill-preferences:\n  disabled:\u{a0}[a]\n", 2, "a no-break space", "ordinary spaces"),
        ("skill-preferences:\n  disabled:\n    -\u{a0}a\n", 3, "a no-break space", "ordinary spaces"),
        ("skill-preferences:\n  manual: []\n\u{3000}disabled: [a]\n", 3, "a full-width space", "ordinary spaces"),
        ("skill-gate:\nskill-preferences:\nskill-gate:\n", 3, "the first is at line 1", "into one `skill-gate`"),
        ("skill-gate:\n  presets: [*]\n", 2, "starts with `*`", "in quotes"),
        ("skill-gate:\n  presets: [a\n", 2, "is not closed", "close the bracket"),
        ("skill-recursive:\n  extraRoots: \"C:\\Users\"\n", 2, "starts an escape", "single quotes"),
    ] {
        for (own, of_dsh, offset) in [(Some(text), None, 0), (None, Some(format!("theme:\n  mode: dark\n{text}")), 2)] {
            let reading = read_files(own, of_dsh.as_deref(), None);
            let problem = reading.problems.first().unwrap_or_else(|| panic!("{text:?} {reading:?}"));
            let cause = cause.replace("line 1", &format!("line {}", 1 + offset));
            assert!(problem.message.contains(&cause) && problem.mend.contains(fix), "{text:?} {problem:?}");
            assert_eq!(
                (problem.line, &reading.sections, &reading.text),
                (Some(line + offset), &None, &None),
                "{text:?}"
            );
        }
    }
}

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    let utf16: Vec<u8> = format!("\u{feff}{OFF}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", OFF.replace('\n', "\r\n")),
        OFF.replace('\n', "\n\t\n"),
        format!("---\n{OFF}---\n"),
        format!("{OFF}  hints: 123456789012345678901234"),
        format!("{OFF}  hints: |\n    no final newline"),
        format!("{OFF}  hints: it\u{92}s\u{2028}disabled"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let reading = read_bytes([Some(&bytes), None, None], None);
        assert_eq!((disabled(&reading), &reading.problems[..], &reading.refusal), (&json!(["a"]), &[][..], &None));
    }
}

#[test]
fn names_that_look_like_numbers_stay_as_written() {
    let reading = read_files(Some("skill-preferences: { disabled: [007, 1e3, 12, 0.50] }"), None, None);
    assert_eq!(disabled(&reading), &json!(["007", "1e3", 12, 0.5]));
}

#[test]
fn a_file_that_is_not_utf8_is_read_but_never_changed() {
    let reading = read_bytes([Some(&[OFF.as_bytes(), b"# caf\xe9\n"].concat()), None, None], None);
    assert_eq!(disabled(&reading), &json!(["a"]));
    assert!(reading.refusal.unwrap().contains("save it as UTF-8"));
}

#[test]
fn a_damaged_or_emptied_file_gives_way_to_the_last_good_copy() {
    for damaged in [&b"skill-preferences: [\n"[..], b"", b"\0\0\0\0"] {
        let reading = read_bytes([Some(damaged), None, None], Some(OFF));
        assert_eq!((disabled(&reading), &reading.text), (&json!(["a"]), &None));
        assert!(reading.refusal.is_some() && reading.problems[0].message.contains("last good settings hold"));
    }
}

#[test]
fn aliases_cannot_blow_up() {
    let levels = (1..30).map(|level| format!("  k{level}: &a{level} [*a{0}, *a{0}, *a{0}]\n", level - 1));
    let text = format!("skill-gate:\n  k0: &a0 x\n{}", levels.collect::<String>());
    assert!(read_files(Some(&text), None, None).problems[0].message.contains("over 1 MiB"));
}

#[test]
fn our_sections_come_out_of_dshs_file_with_their_comments() {
    let ours = "# Why.\nskill-preferences: # beside\n  disabled:\n# - b\n  - a # for now\n  # end\n\n";
    let text = format!("# Theirs.\ntheme:\n  key: secret\n{ours}# Theirs too.\nlast: [broken\n")
        .replace("last: [", "last:\n  a: [");
    let reading = read_files(None, Some(&text), None);
    assert_eq!((reading.text.as_deref(), reading.path.as_str()), (Some(ours), "dsh"));
}

#[test]
fn sections_that_lean_on_the_rest_of_dshs_file_are_written_out() {
    for text in [
        "base: &b\n  disabled: [a]\nskill-preferences: *b\n",
        "{\"x\": 1, \"skill-preferences\": {\"disabled\": [\"a\"]}}",
    ] {
        assert_eq!(read_files(None, Some(text), None).text.unwrap(), "skill-preferences:\n  disabled:\n    - a\n");
    }
}

#[test]
fn a_file_of_dshs_without_our_sections_is_passed_over_even_if_broken() {
    for theirs in ["theme: dark\n", "theme: [\n\tbroken", ""] {
        let reading = read_files(None, Some(theirs), Some(OFF));
        assert_eq!((disabled(&reading), reading.path.as_str(), reading.problems.len()), (&json!(["a"]), "imported", 0));
    }
}

#[test]
fn sections_left_behind_are_reported_only_if_they_differ() {
    assert_eq!(read_files(Some(OFF), Some(OFF), Some(OFF)).problems, []);
    let reading = read_files(Some("skill-preferences: { disabled: [b] }"), Some(OFF), Some(OFF));
    let found: Vec<_> = reading.problems.iter().map(|problem| (problem.severity, problem.path.as_str())).collect();
    assert_eq!(found, [(Severity::Warning, "dsh"), (Severity::Note, "imported")]);
    assert_eq!(disabled(&reading), &json!(["b"]));
}

#[test]
fn a_key_that_is_no_section_is_pointed_out() {
    let text = format!("{OFF}projects:\n  /a: {{}}\nskill_gates:\nskill-added:\nskill-prefrences:\n");
    let reading = read_files(Some(&text), None, None);
    let found: Vec<_> = reading.problems.iter().map(|own| (own.line, own.severity, &own.mend[..14])).collect();
    let expected = [
        (Some(3), Severity::Error, "indent it belo"),
        (Some(5), Severity::Error, "did you mean `"),
        (Some(7), Severity::Warning, "did you mean `"),
    ];
    assert_eq!(found, expected);
}
