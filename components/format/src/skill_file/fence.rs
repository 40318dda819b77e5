//! Finds the frontmatter between its two `---` lines.

use super::{FRONTMATTER_LIMIT, Remark, Topic, Unread, entries};

const COMMENT_START: &str = "<!--";

pub struct Parts<'a> {
    pub frontmatter: &'a str,
    /// The number of the frontmatter's first line.
    pub first_line: u32,
    pub body: &'a str,
    /// The fences are as DSH wants them: first in the file, and with nothing after the dashes.
    pub is_exact: bool,
    /// What was passed over above the frontmatter.
    pub remarks: Vec<Remark>,
}

/// Splits `text`, which is the start of a file unless `is_whole`. `is_enough` says that reading more would not help.
pub fn split(text: &str, is_whole: bool, is_enough: bool) -> Result<Parts<'_>, Unread> {
    let plain = split_from(text, 1, is_whole, is_enough);
    if plain.as_ref().is_ok_and(|parts| !parts.frontmatter.trim_start().is_empty()) {
        return plain;
    }
    // The rest of the file may still close this frontmatter, and then that reading counts.
    if matches!(plain, Err(Unread::NeedMore)) {
        return plain;
    }
    let (rest, remarks) = skip_preamble(text);
    // The text may end inside a comment, or inside the `<!--` that starts one.
    let next = rest.trim_start();
    if !is_whole && !is_enough && (next.starts_with(COMMENT_START) || COMMENT_START.starts_with(next)) {
        return Err(Unread::NeedMore);
    }
    if remarks.is_empty() {
        return plain;
    }
    // If there is no name or description, this is an ordinary document with `---` rules, and no error may quote its
    // text.
    match split_from(rest, line_at(text, rest), is_whole, is_enough) {
        Ok(parts) if entries::describes_a_skill(parts.frontmatter) => Ok(Parts { is_exact: false, remarks, ..parts }),
        Err(Unread::NeedMore) => Err(Unread::NeedMore),
        Err(unread) if entries::describes_a_skill(rest) => Err(unread),
        _ => plain,
    }
}

/// The number of the line of `text` on which its tail `rest` starts.
fn line_at(text: &str, rest: &str) -> u32 {
    1 + text[..text.len() - rest.len()].matches('\n').count() as u32
}

/// `text` without the HTML comments and the spare `---` lines at its start, and a remark on the first of each kind.
fn skip_preamble(text: &str) -> (&str, Vec<Remark>) {
    let starts_with_fence = |text: &str| text.lines().next().is_some_and(|line| line.trim_end() == "---");
    let (mut rest, mut remarks) = (text, Vec::<Remark>::new());
    loop {
        let next = rest.trim_start();
        let (after, cause, fix) = if let Some(comment) = next.strip_prefix(COMMENT_START) {
            let after = comment.split_once("-->").map(|(_, after)| after);
            (after, "a comment stands above the frontmatter", "move the comment below the closing `---`")
        } else {
            let after = next.strip_prefix("---").filter(|_| starts_with_fence(next));
            let after = after.filter(|after| starts_with_fence(after.trim_start()));
            (after, "the opening `---` is doubled", "remove this line")
        };
        let Some(after) = after else { return (rest, remarks) };
        if remarks.iter().all(|remark| remark.cause != cause) {
            remarks.push(Remark::new(Topic::Other, line_at(text, next), cause, fix));
        }
        rest = after;
    }
}

/// Splits at the first two `---` lines of `text`, which starts on line `start_line` of its file.
fn split_from(text: &str, start_line: u32, is_whole: bool, is_enough: bool) -> Result<Parts<'_>, Unread> {
    let mut opening = None;
    let mut is_exact = true;
    let mut end = 0;
    for (line, number) in text.split_inclusive('\n').zip(start_line..) {
        if !is_whole && !line.ends_with('\n') && (opening.is_some() || "---".starts_with(line.trim())) {
            break;
        }
        let start = end;
        end += line.len();
        let is_fence = line.trim_end() == "---";
        is_exact &= !is_fence || matches!(&line[3..], "" | "\n" | "\r" | "\r\n");
        match opening {
            None if is_fence => opening = Some((end, number + 1)),
            None if line.trim().is_empty() => is_exact = false,
            None if line.starts_with("---\r") => {
                let fix = "save it with LF or CRLF line ends";
                return Err(Remark::new(Topic::Other, number, "its lines end in a bare CR", fix).into());
            }
            None => return Err(no_frontmatter()),
            Some((from, _)) if start - from > FRONTMATTER_LIMIT => return Err(too_long()),
            Some((from, first_line)) if is_fence => {
                let (frontmatter, body) = (&text[from..start], &text[end..]);
                return Ok(Parts { frontmatter, first_line, body, is_exact, remarks: Vec::new() });
            }
            Some(_) => {}
        }
    }
    Err(match opening {
        _ if !is_whole && !is_enough => Unread::NeedMore,
        None => no_frontmatter(),
        Some(_) if !is_whole => too_long(),
        Some((_, first_line)) => {
            let fix = "end it with a line that holds only `---`";
            Remark::new(Topic::Other, first_line - 1, "the frontmatter is never closed", fix).into()
        }
    })
}

fn no_frontmatter() -> Unread {
    let fix = "start the file with `---`, a `name:` line, a `description:` line and `---`, with no text above";
    Remark::new(Topic::NoFrontmatter, 1, "there is no frontmatter", fix).into()
}

fn too_long() -> Unread {
    let fix = "shorten it, or close it with a `---` line";
    Remark::new(Topic::Limit, 1, "the frontmatter is over the limit of 64 KiB", fix).into()
}
