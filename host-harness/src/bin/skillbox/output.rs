//! Writes to the terminal. Skill text is other people's, so all of it passes through [`harmless`].

use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use serde::Serialize;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WARNING: Style = AnsiColor::Yellow.on_default();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();

/// The width to fill when the output is not a terminal.
const DEFAULT_WIDTH: usize = 100;
/// The last column keeps this much, however wide the others are.
const NARROWEST: usize = 20;
/// One very long cell does not widen its whole column past this.
const WIDEST: usize = 40;

/// `text` with whatever a terminal would obey, but for line ends and tabs, replaced.
pub fn harmless(text: &str) -> String {
    let is_command = |c: char| {
        (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace("\r\n", "\n").replace(is_command, "\u{fffd}")
}

fn paint(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", harmless(text))
}

fn print(styled: &str) -> Result<()> {
    Ok(anstream::stdout().write_all(styled.as_bytes())?)
}

pub fn text(text: &str) -> Result<()> {
    Ok(io::stdout().write_all(harmless(text).as_bytes())?)
}

pub fn line(line: &str) -> Result<()> {
    text(&format!("{line}\n"))
}

/// One line, made of pieces in different styles.
pub fn styled(pieces: &[(Style, &str)]) -> Result<()> {
    print(&(pieces.iter().map(|&(style, text)| paint(style, &text.replace('\n', " "))).collect::<String>() + "\n"))
}

pub fn json(value: &impl Serialize) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    serde_json::to_writer(&mut out, value).map_err(io::Error::from)?;
    out.write_all(b"\n")?;
    Ok(out.flush()?)
}

pub fn pretty_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(value)?)?)
}

/// Tells the user something that is not the command's result.
pub fn tell(style: Style, label: &str, message: &str) {
    // With stderr closed there is nobody to tell.
    let _ = writeln!(anstream::stderr(), "{}: {}", paint(style, label), harmless(message));
}

/// A row on each line. Only the last column is cut to fit, so that names can always be copied.
pub fn table<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [(Style, String); N]>) -> Result<()> {
    let one_line = |(style, text): (Style, String)| (style, harmless(&skillbox_format::catalog::collapse(&text)));
    let rows: Vec<_> =
        [header.map(|title| (BOLD, title.to_owned()))].into_iter().chain(rows.map(|row| row.map(one_line))).collect();
    let width_of = |column: usize| {
        rows.iter().map(|row| row[column].1.width()).filter(|&width| width <= WIDEST).max().unwrap_or(0) + 2
    };
    let widths: Vec<usize> = (0..N - 1).map(width_of).collect();
    let total = terminal_size::terminal_size_of(io::stdout()).map_or(DEFAULT_WIDTH, |(width, _)| width.0.into());
    let mut out = String::new();
    for row in &rows {
        let (mut used, mut edge) = (0, 0);
        let (style, last) = &row[N - 1];
        for ((style, cell), width) in row.iter().zip(&widths) {
            out += &format!("{}{style}{cell}{style:#}", " ".repeat(edge - used));
            used = edge + cell.width();
            edge = (edge + width).max(used + 2);
        }
        let room = total.saturating_sub(edge).max(NARROWEST);
        let (shown, dots) = if last.width() <= room {
            (last.as_str(), "")
        } else {
            (last.unicode_truncate(room - 1).0.trim_end(), "…")
        };
        let gap = if last.is_empty() { 0 } else { edge - used };
        out += &format!("{}{style}{shown}{dots}{style:#}\n", " ".repeat(gap));
    }
    print(&out)
}

/// `1 skill`, `2,000 skills`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

pub fn grouped(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// `path:line`
pub fn place(path: Option<&str>, line: Option<u32>) -> Option<String> {
    path.map(|path| line.map_or(path.to_owned(), |line| format!("{path}:{line}")))
}
