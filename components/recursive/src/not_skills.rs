//! Recognises what only looks like a skill: a folder that was put aside, a template, or a test's fixture.

use skillbox_format::skill_file::SkillFile;

/// After a leading `.` or `_`, any of these words marks a folder as put aside.
const ASIDE_WORDS: [&str; 15] = [
    "archive",
    "archived",
    "archives",
    "attic",
    "backup",
    "backups",
    "bak",
    "deleted",
    "deprecated",
    "disabled",
    "old",
    "recycle",
    "trash",
    "trashes",
    "unused",
];
const ASIDE_WORDS_IN_CHINESE: [&str; 5] = ["备份", "归档", "存档", "废弃", "回收站"];
/// As in `lint.bak`, also with a date or a number after it.
const ASIDE_ENDINGS: [&str; 5] = ["bak", "backup", "disabled", "old", "orig"];

const TEST_FOLDERS: [&str; 5] = ["test", "tests", "spec", "e2e", "evals"];
const FIXTURE_FOLDERS: [&str; 2] = ["fixture", "fixtures"];
/// Folders with these names hold only test data, never real skills.
const ONLY_FOR_TESTS: [&str; 5] = ["testdata", "test-data", "test-fixtures", "__fixtures__", "__tests__"];
const TEMPLATE_FOLDERS: [&str; 2] = ["template", "templates"];

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|own| own.eq_ignore_ascii_case(word))
}

/// Whether a folder's name marks it as a backup, an archive or the like.
pub fn is_put_aside(name: &str) -> bool {
    let has_aside_word = || {
        name.split(|c: char| !c.is_ascii_alphabetic()).any(|word| is_among(word, &ASIDE_WORDS))
            || ASIDE_WORDS_IN_CHINESE.iter().any(|word| name.contains(word))
    };
    let ending = name.trim_end_matches(|c: char| c.is_ascii_digit() || "-_.".contains(c)).rsplit_once('.');
    (name.starts_with(['.', '_']) && has_aside_word())
        || ending.is_some_and(|(_, ending)| is_among(ending, &ASIDE_ENDINGS))
        || name.ends_with('~')
}

/// Whether the skill in `folder` lies among fixtures or templates. `outer` is the folder of a skill that it is part of.
///
/// A collection may well file real skills under `tests` or `templates`, and a skill's own folder may have any name.
pub fn is_sample(folder: &str, outer: Option<&str>) -> bool {
    let Some((above, _)) = folder.rsplit_once('/') else { return false };
    let mut is_in_tests = false;
    let is_fixture = above.split('/').any(|part| {
        is_in_tests |= is_among(part, &TEST_FOLDERS);
        is_among(part, &ONLY_FOR_TESTS) || (is_in_tests && is_among(part, &FIXTURE_FOLDERS))
    });
    let holds_samples =
        |part| [&TEST_FOLDERS[..], &FIXTURE_FOLDERS, &TEMPLATE_FOLDERS].iter().any(|all| is_among(part, all));
    is_fixture
        || outer.and_then(|outer| above.strip_prefix(outer)).is_some_and(|inside| inside.split('/').any(holds_samples))
}

/// Whether the name or the description is still waiting to be filled in.
pub fn has_placeholder(file: &SkillFile) -> bool {
    let is_in_name = |name: &str| name.contains("{{") || name.contains("${") || is_placeholder(name);
    file.invalid_name.as_deref().is_some_and(is_in_name) || is_placeholder(&file.description)
}

fn is_placeholder(text: &str) -> bool {
    const MARKS: [(&str, &str); 7] =
        [("{{", "}}"), ("${", "}"), ("{", "}"), ("<", ">"), ("[TODO", "]"), ("__", "__"), ("%", "%")];
    MARKS.iter().any(|(opening, closing)| {
        let inside = text.trim().strip_prefix(opening).and_then(|rest| rest.strip_suffix(closing));
        inside.is_some_and(|inside| !inside.contains(closing))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_mark_puts_a_folder_aside() {
        for name in
            [".lint-backup", "_archive", ".Trash-1000", "_old_skills", "_备份", "lint.bak", "a.bak.2026-01", "a~"]
        {
            assert!(is_put_aside(name), "{name}");
        }
        for name in ["backup", "db-backup", ".claude", ".curated", "_golden", ".scaffold", "node.js", "old", "web3.0"] {
            assert!(!is_put_aside(name), "{name}");
        }
    }

    #[test]
    fn samples_are_told_from_skills_by_where_they_lie() {
        assert!(is_sample("repo/tests/fixtures/pdf", None) && is_sample("repo/testdata/pdf", None));
        assert!(is_sample("maker/templates/basic", Some("maker")) && is_sample("a/b/tests/c", Some("a/b")));
        assert!(
            !is_sample("tests/unit", None)
                && !is_sample("tests/fixtures", None)
                && !is_sample("templates/letter", None)
        );
        assert!(!is_sample("builder/templates", Some("builder")) && !is_sample("tests/a/b", Some("tests/a")));
    }

    #[test]
    fn a_description_that_only_mentions_placeholders_is_none() {
        assert!(["{{ description }}", "<what it does>", "[TODO: explain]", "${TEXT}"].into_iter().all(is_placeholder));
        assert!(
            !["Fill {{slots}}", "{{a}} becomes {{b}}", "<b>Bold</b>", "[Beta] Charts"].into_iter().any(is_placeholder)
        );
    }
}
