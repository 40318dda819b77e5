use std::fs;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use serde_json::Value;
use skillbox::{Home, Host, Options, Scope};
use skillbox_builder::{Toolchain, build};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_skillbox");
pub const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned()
}

/// The misbehaving components and the example.
pub static EXTRA_COMPONENTS: LazyLock<PathBuf> = LazyLock::new(|| {
    let out = Path::new(SCRATCH).join("components");
    let names = ["rogue-provider", "rogue-policy", "nosy", "drafts"];
    build(&Toolchain::find().unwrap(), &workspace(), &names, &Path::new(SCRATCH).with_file_name("guests"), &out)
        .unwrap();
    out
});

/// A temporary DSH home and project.
pub struct Lab {
    pub root: PathBuf,
    _removed_on_drop: TempDir,
}

impl Lab {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let lab = Self { root: folder.path().canonicalize().unwrap(), _removed_on_drop: folder };
        for folder in ["home", "project"] {
            fs::create_dir(lab.path(folder)).unwrap();
        }
        lab
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.root.join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// A plain skill named after its folder.
    pub fn skill(&self, folder: &str) {
        let name = folder.rsplit('/').next().unwrap();
        self.write(
            &format!("{folder}/SKILL.md"),
            format!("---\nname: {name}\ndescription: About {name}\n---\nBody of {folder}\n"),
        );
    }

    /// A folder with the built-in components and these others.
    pub fn components_with(&self, extra: &[&str]) -> PathBuf {
        skillbox::embedded().for_each(|(name, bytes)| self.write(&format!("components/{name}.wasm"), bytes));
        for name in extra {
            self.write(
                &format!("components/{name}.wasm"),
                fs::read(EXTRA_COMPONENTS.join(format!("{name}.wasm"))).unwrap(),
            );
        }
        self.path("components")
    }

    pub fn options(&self) -> Options {
        Options {
            watch: true,
            cache: Some(Path::new(SCRATCH).join("skillbox/compiled")),
            ..Options::new(Home::inside(&self.root))
        }
    }

    pub fn host(&self) -> Host {
        Host::open(self.options()).unwrap()
    }

    pub fn scope(&self, session: &str, project: &str) -> Scope {
        Scope { cwd: Some(self.path(project)), preset: None, session: Some(session.into()) }
    }

    pub fn prepare(&self, mut command: Command) -> Command {
        command.current_dir(self.path("project")).env_clear().env("HOME", &self.root).env("XDG_CACHE_HOME", SCRATCH);
        command.env("DSH_HOME", self.path("home")).env("DSH_AGENTS_HOME", self.path("agents"));
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.prepare(Command::new(BINARY));
        command.args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    /// Runs the command after a shell has set limits on it.
    pub fn run_limited(&self, limits: &str, arguments: &[&str]) -> Ran {
        let mut shell = self.prepare(Command::new("/bin/sh"));
        shell.args(["-c", &format!("{limits}; exec \"$@\""), "sh", BINARY]).args(arguments).output().unwrap().into()
    }

    /// Runs the command as a user whom permissions bind, which root is not.
    pub fn run_unprivileged(&self, arguments: &[&str]) -> Ran {
        if !rustix::process::geteuid().is_root() {
            return self.run(arguments);
        }
        // Through `cp`, so that no child of this process holds the copy open for writing.
        assert!(Command::new("cp").arg(BINARY).arg(&self.root).status().unwrap().success());
        assert!(Command::new("chown").args(["-R", "65534"]).arg(&self.root).status().unwrap().success());
        let mut command = self.prepare(Command::new(self.path("skillbox")));
        command.env("XDG_CACHE_HOME", self.path("cache")).uid(65534).args(arguments).output().unwrap().into()
    }

    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        self.run(&[arguments, &["--json"]].concat()).json()
    }
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.code, Some(0), "{self:?}");
        self
    }

    #[track_caller]
    pub fn fails_with(&self, piece: &str) {
        assert!(
            self.code == Some(1) && format!("{}{}", self.out, self.err).contains(piece),
            "wanted {piece:?} in {self:?}"
        );
    }
}

/// The `key` of each item of a JSON list.
pub fn column<'a>(list: &'a Value, key: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap()).collect()
}

pub fn for_model(host: &mut Host, scope: &Scope) -> Vec<String> {
    host.catalog(scope).lines().map(|line| line.split('`').nth(1).unwrap().to_owned()).collect()
}

/// Whether `holds` comes true while changes to the files come in.
pub fn eventually(host: &mut Host, scope: &Scope, mut holds: impl FnMut(&mut Host) -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(20);
    loop {
        let seen = host.snapshot(scope);
        if holds(host) {
            return true;
        }
        if Instant::now() > deadline {
            return false;
        }
        host.wait_for_change(scope, &seen, Duration::from_millis(1));
    }
}
