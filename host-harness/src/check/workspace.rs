//! The temporary folder in which a scenario plays.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use serde_json::{Map, Value, json};
use tempfile::TempDir;

use super::scenario::Content;
use crate::paths::{real_path, to_contract};

pub struct Workspace {
    pub root: PathBuf,
    _removed_on_drop: TempDir,
}

impl Workspace {
    pub fn new() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("skillbox-").tempdir()?;
        Ok(Self { root: real_path(folder.path())?, _removed_on_drop: folder })
    }

    /// `text` with `$ROOT` standing for this folder.
    pub fn expand(&self, text: &str) -> String {
        text.replace("$ROOT", &to_contract(&self.root))
    }

    pub fn expand_json(&self, value: &Value) -> Value {
        serde_json::from_str(&self.expand(&value.to_string())).unwrap_or_default()
    }

    /// A scenario may come from anyone, so it reaches nothing outside this folder, through links neither.
    pub fn path(&self, relative: &str) -> io::Result<PathBuf> {
        let path = self.root.join(relative);
        let is_plain =
            !relative.is_empty() && Path::new(relative).components().all(|part| matches!(part, Component::Normal(_)));
        let nearest = path.ancestors().skip(1).find(|folder| folder.symlink_metadata().is_ok());
        if is_plain
            && nearest.and_then(|folder| real_path(folder).ok()).is_some_and(|real| real.starts_with(&self.root))
        {
            Ok(path)
        } else {
            Err(io::Error::other(format!("`{relative}` is outside the scenario's folder")))
        }
    }

    pub fn remove(&self, relative: &str) -> io::Result<()> {
        let path = self.path(relative)?;
        if path.symlink_metadata()?.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
    }

    pub fn write(&self, relative: &str, content: &Content) -> io::Result<()> {
        let path = self.path(relative)?;
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
            self.remove(relative)?;
        }
        match content {
            Content::Text(text) => fs::write(path, self.expand(text)),
            Content::Utf16 { utf16 } => fs::write(
                path,
                format!("\u{feff}{utf16}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
            ),
            Content::Bytes { bytes } => fs::write(path, bytes.chars().map(|c| c as u8).collect::<Vec<_>>()),
            Content::Long { start, fill, size, end } => {
                let mut file = File::options().create(true).append(true).open(path)?;
                file.set_len(0)?;
                file.write_all(start.as_bytes())?;
                match fill {
                    Some(fill) => {
                        _ = io::copy(
                            &mut io::Read::take(io::repeat(*fill as u8), size.saturating_sub(start.len() as u64)),
                            &mut file,
                        )?
                    }
                    None => file.set_len(*size)?,
                }
                file.write_all(end.as_deref().unwrap_or_default().as_bytes())
            }
            Content::Link { link } => {
                // A link out of the folder would let the host's own writes follow it.
                let target = crate::Home::absolute(&path.with_file_name(self.expand(link)));
                self.path(&target.strip_prefix(&self.root).unwrap_or(&target).to_string_lossy())?;
                make_link(&self.expand(link), &path)?;
                if real_path(&path).is_ok_and(|real| !real.starts_with(&self.root)) {
                    return Err(io::Error::other(format!("`{relative}` leads outside the scenario's folder")));
                }
                Ok(())
            }
            Content::Pipe { pipe } => Command::new("mkfifo").arg(path).status().and_then(|status| {
                (*pipe && status.success()).then_some(()).ok_or_else(|| io::Error::other("cannot make a pipe"))
            }),
        }
    }

    /// A plain skill named after its folder.
    pub fn write_skill(&self, folder: &str) -> io::Result<()> {
        let name = folder.rsplit('/').next().unwrap_or(folder);
        let text = format!("---\nname: {name}\ndescription: About {name}\n---\nBody of {folder}\n");
        self.write(&format!("{folder}/SKILL.md"), &Content::Text(text))
    }

    pub fn write_settings(&self, settings: &Value) -> io::Result<()> {
        self.write(
            "home/skillbox/settings.yaml",
            &Content::Text(serde_yaml::to_string(settings).map_err(io::Error::other)?),
        )
    }

    /// Each group's id is its name.
    pub fn write_groups(&self, groups: &Map<String, Value>) -> io::Result<()> {
        let group = |(key, members): (&String, &Value)| {
            let (name, kind) = key.strip_suffix('!').map_or((key.as_str(), "additive"), |name| (name, "exclusive"));
            json!({ "id": name, "name": name, "kind": kind, "members": members })
        };
        let document = json!({ "version": 3, "groups": groups.iter().map(group).collect::<Vec<_>>() });
        self.write("home/skill-groups/state.json", &Content::Text(document.to_string()))
    }
}

#[cfg(unix)]
fn make_link(target: &str, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

/// Windows has one kind of link for folders and another for files, and follows neither if its target has a `/`.
#[cfg(windows)]
fn make_link(target: &str, link: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    let target = target.replace('/', r"\");
    if link.with_file_name(&target).is_dir() { symlink_dir(target, link) } else { symlink_file(target, link) }
}
