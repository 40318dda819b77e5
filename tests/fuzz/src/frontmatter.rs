//! Any bytes as a SKILL.md: no panic, a head reads like the whole file, and what loads is a valid candidate.
#![no_main]

use skillbox_format::skill_file::{SkillFile, Unread, body, read};
use skillbox_format::{catalog, name};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let size = bytes.len() as u64;
    let Ok(file) = read(bytes, size) else { return };
    assert!(!file.description.is_empty() && file.name.as_deref().is_none_or(name::is_valid));
    assert_eq!(catalog::line("a", &file.description).matches('\n').count(), 1);
    body(bytes);
    // A character cut in two looks like broken text, which only matters beside a literal replacement character.
    if bytes.len() > 8 && !String::from_utf8_lossy(bytes).contains('\u{fffd}') {
        match read(&bytes[..bytes.len() * 3 / 4], size) {
            Ok(from_head) => assert_eq!(SkillFile { dsh_reads: file.dsh_reads, ..from_head }, file),
            Err(unread) => assert_eq!(unread, Unread::NeedMore),
        }
    }
});
