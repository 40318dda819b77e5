//! Names the files that declare no valid name, so that different ones get different names.

use rustc_hash::FxHashMap;
use skillbox_format::name::to_kebab;

/// What a file without a valid name can be named after.
pub struct Unnamed<'a> {
    /// The name of its folder, or of a loose file.
    pub place: &'a str,
    /// The name that it declares.
    pub declared: Option<&'a str>,
}

/// For each name, the identities of the files that want it. Files with the same identity count as copies of one skill.
#[derive(Default)]
pub struct Wishes(FxHashMap<String, Vec<String>>);

impl Unnamed<'_> {
    /// The name that the file gets unless a different skill wants it too.
    pub fn first_choice(&self) -> String {
        // If the folder's name has no ASCII letter or digit, a declared ASCII name reads better than its
        // transliteration.
        let in_ascii =
            self.declared.filter(|name| name.is_ascii() && to_kebab(self.place).is_none()).and_then(to_kebab);
        let readable = in_ascii.or_else(|| transliterated(self.place)).or_else(|| transliterated(self.declared?));
        readable.unwrap_or_else(|| format!("skill-{}", self.fingerprint()))
    }

    /// The names to try if the first choice is contested, the more readable first.
    pub fn later_choices(&self) -> Vec<String> {
        let first = self.first_choice();
        let declared = self.declared.and_then(transliterated).filter(|name| *name != first);
        declared.into_iter().chain([format!("{first}-{}", self.fingerprint())]).collect()
    }

    /// The name that release 0.1.0 gave the file. That release dropped all characters that are not ASCII.
    pub fn name_in_first_release(&self) -> Option<String> {
        to_kebab(self.place).or_else(|| to_kebab(self.declared?))
    }

    /// The declared name, or else the folder's name, without differences of case and spacing.
    fn identity(&self) -> String {
        let own = self.declared.unwrap_or(self.place).to_lowercase();
        own.split(|c: char| c.is_whitespace() || "-_.".contains(c))
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("-")
    }

    /// Four hexadecimal digits of the identity's FNV-1a hash. They become part of names that users store, so this must
    /// never change.
    fn fingerprint(&self) -> String {
        let hash = self
            .identity()
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        format!("{:04x}", (hash >> 16) ^ (hash & 0xffff))
    }
}

impl Wishes {
    /// `is_declared` tells whether any file declares a name as its own.
    pub fn of<'a>(files: impl Iterator<Item = &'a Unnamed<'a>>, is_declared: impl Fn(&str) -> bool) -> Self {
        let mut wishes = Self::default();
        let files: Vec<&Unnamed> = files.collect();
        files.iter().for_each(|file| wishes.add(file.first_choice(), file.identity(), &is_declared));
        let displaced: Vec<&&Unnamed> =
            files.iter().filter(|file| !wishes.is_free(&file.first_choice(), file)).collect();
        for file in displaced {
            file.later_choices().into_iter().for_each(|name| wishes.add(name, file.identity(), &is_declared));
        }
        wishes
    }

    fn add(&mut self, name: String, identity: String, is_declared: impl Fn(&str) -> bool) {
        let identities =
            self.0.entry(name).or_insert_with_key(|name| Vec::from_iter(is_declared(name).then(|| name.clone())));
        // Two are enough to tell that the name is contested.
        if identities.len() < 2 && !identities.contains(&identity) {
            identities.push(identity);
        }
    }

    /// Whether `file` can take `name`. A file whose identity is exactly `name` always can.
    fn is_free(&self, name: &str, file: &Unnamed) -> bool {
        self.0.get(name).is_none_or(|identities| identities.len() == 1) || file.identity() == name
    }

    pub fn name_for(&self, file: &Unnamed) -> String {
        let first = file.first_choice();
        if self.is_free(&first, file) {
            return first;
        }
        let mut later = file.later_choices();
        let free = later.iter().position(|name| self.is_free(name, file));
        later.swap_remove(free.unwrap_or(later.len() - 1))
    }
}

fn transliterated(text: &str) -> Option<String> {
    // A word in another script is set apart from an ASCII one that it touches: `PDF合并` gives `pdf-he-bing`.
    let spelt = |c: char| match deunicode::deunicode_char(c).unwrap_or(" ") {
        _ if c.is_ascii() => c.to_string(),
        word if word.ends_with(' ') => format!(" {word}"),
        letters => letters.to_owned(),
    };
    to_kebab(&text.chars().map(spelt).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(files: &[(&str, Option<&str>)]) -> Vec<String> {
        let files: Vec<Unnamed> = files.iter().map(|&(place, declared)| Unnamed { place, declared }).collect();
        let wishes = Wishes::of(files.iter(), |name| name == "taken");
        files.iter().map(|file| wishes.name_for(file)).collect()
    }

    #[test]
    fn other_scripts_are_spelt_out() {
        let folders = ["周报", "PDF合并", "01-需求分析", "résumé", "re\u{301}sume\u{301}s", "Отчёт", "My Skill"];
        let expected = ["zhou-bao", "pdf-he-bing", "01-xu-qiu-fen-xi", "resume", "resumes", "otchiot", "my-skill"];
        assert_eq!(names(&folders.map(|folder| (folder, None))), expected);
    }

    #[test]
    fn different_files_get_different_names_in_any_order_and_copies_the_same() {
        let mut files =
            [("C++", None), ("C#", None), ("skill", Some("周报")), ("skill", Some("日报")), ("tåken", None)];
        let mut given = names(&files);
        assert_eq!(given[2..4], ["zhou-bao", "ri-bao"]);
        assert!(given[0] != given[1] && given[0].starts_with("c-") && given[4].starts_with("taken-"), "{given:?}");
        files.reverse();
        given.reverse();
        assert_eq!(names(&files), given);
        assert_eq!(names(&[("taken", Some("Taken")), ("a b", None), ("A_B", None)]), ["taken", "a-b", "a-b"]);
    }
}
