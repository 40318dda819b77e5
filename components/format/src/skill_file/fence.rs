//! Finds the frontmatter between its two `---` lines.

use super::{FRONTMATTER_LIMIT, Remark, Topic, Unread};

pub struct Parts<'a> {
    pub frontmatter: &'a str,
    /// The number of the frontmatter's first line.
    pub first_line: u32,
    pub body: &'a str,
    /// The fences are as DSH wants them: first in the file, and with nothing after the dashes.
    pub is_exact: bool,
}

/// Splits `text`, which is the start of a file unless `is_whole`. `is_enough` says that reading more would not help.
pub fn split(text: &str, is_whole: bool, is_enough: bool) -> Result<Parts<'_>, Unread> {
    let mut opening = None;
    let mut is_exact = true;
    let mut end = 0;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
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
                let mend = "save it with LF or CRLF line ends";
                return Err(Remark::new(Topic::Other, number, "its lines end in a bare CR", mend).into());
            }
            None => return Err(no_frontmatter()),
            Some((from, _)) if start - from > FRONTMATTER_LIMIT => return Err(too_long()),
            Some((from, first_line)) if is_fence => {
                return Ok(Parts { frontmatter: &text[from..start], first_line, body: &text[end..], is_exact });
            }
            Some(_) => {}
        }
    }
    Err(match opening {
        _ if !is_whole && !is_enough => Unread::NeedMore,
        None => no_frontmatter(),
        Some(_) if !is_whole => too_long(),
        Some((_, first_line)) => {
            let mend = "end it with a line that holds only `---`";
            Remark::new(Topic::Other, first_line - 1, "the frontmatter is never closed", mend).into()
        }
    })
}

fn no_frontmatter() -> Unread {
    let mend = "start the file with `---`, a `name:` line, a `description:` line and `---`";
    Remark::new(Topic::NoFrontmatter, 1, "there is no frontmatter", mend).into()
}

fn too_long() -> Unread {
    let mend = "shorten it, or close it with a `---` line";
    Remark::new(Topic::Limit, 1, "the frontmatter is over the limit of 64 KiB", mend).into()
}
