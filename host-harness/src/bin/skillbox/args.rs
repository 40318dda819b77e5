//! The command line's grammar. The doc comments are its help.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use serde_json::Value;

/// Manage the skills of DeepSeek Harness (DSH)
#[derive(Parser)]
#[command(name = "skillbox", version, max_term_width = 110)]
#[command(after_help = "Exit status: 0 on success, 1 if the command was refused or a check failed, 2 for wrong usage.")]
pub struct Args {
    #[command(flatten)]
    pub global: Global,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Global {
    /// DSH's home [default: $DSH_HOME, or ~/.dsh]
    #[arg(long, global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,
    /// The working directory, which selects the project [default: this one]
    #[arg(long, global = true, value_name = "DIR")]
    pub cwd: Option<PathBuf>,
    /// A conversation's id [default: none, so your default selection of groups is used]
    #[arg(long, global = true, value_name = "ID", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub session: Option<String>,
    /// Answer as for DSH's headless profile, which has no presets
    #[arg(long, global = true, conflicts_with = "preset")]
    pub headless: bool,
    /// An agent preset, in place of DSH's default one
    #[arg(long, global = true, value_name = "ID")]
    pub preset: Option<String>,
    /// Also run the .wasm files in this folder. One with the name of a built-in component replaces it
    #[arg(long, global = true, value_name = "DIR")]
    pub components: Option<PathBuf>,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Show every skill with its state and its loads, and what the catalog costs
    List {
        /// Keep running, and show each change
        #[arg(long, conflicts_with = "Filter")]
        watch: bool,
        #[command(flatten)]
        filter: Filter,
    },
    /// Show each collection with its skills, their states, cost, clashes and loads
    Folders {
        /// Show the folders inside this one, such as folder:vendor
        #[arg(value_name = "FOLDER")]
        inside: Option<String>,
    },
    /// Mark all skills as seen, so that `list` no longer shows them as new or changed
    Seen,
    /// Print a skill's instructions
    Get {
        name: String,
        /// Load it as the model's skill tool or the user's /name would, and fail if that may not
        #[arg(long = "as", value_name = "WHO")]
        route: Option<Who>,
        /// Read the copy in this folder, such as folder:superpowers, also if it lost the name
        #[arg(long, value_name = "FOLDER", conflicts_with = "route")]
        from: Option<String>,
        /// Also show its path, its frontmatter and the files beside it
        #[arg(long, conflicts_with = "route")]
        full: bool,
    },
    /// Print the lines that the model gets inside <available_skills>
    Catalog {
        /// For a new conversation that starts with this message
        #[arg(long, value_name = "TEXT", conflicts_with = "session", allow_hyphen_values = true)]
        message: Option<String>,
    },
    /// Rank skills for a task
    Search {
        #[arg(required = true)]
        query: Vec<String>,
        /// How many to show
        #[arg(long, default_value_t = 10)]
        limit: u32,
    },
    /// Turn skills on
    Enable(Names),
    /// Hide skills from the model, and keep /name
    Manual(Names),
    /// Turn skills off
    Disable(Names),
    /// Remove your choice for skills. With --project, the project follows your general choice again
    Reset(Names),
    /// Keep skills in the catalog before all others, when it is over its budget
    Pin(Names),
    /// Take pins off
    Unpin(Names),
    /// Where several files have one name, use the copies in this folder
    Prefer {
        /// Such as folder:superpowers
        folder: String,
        /// For these names alone
        #[arg(value_name = "NAME")]
        names: Vec<String>,
        /// Take the preference back
        #[arg(long)]
        withdraw: bool,
        /// For this project alone
        #[arg(long)]
        project: bool,
    },
    /// Give one file a name of its own. The file is not changed
    Rename {
        /// The skill's folder or file: from here, or relative to its skill root
        path: String,
        /// The new name. Give the file's own name to undo a rename
        name: String,
    },
    /// Take back the last change of choices, pins, preferred copies or names
    Undo,
    /// Switch groups, as /skillset does: GROUP, add GROUP, rm GROUP, off, default or undo
    Skillset {
        words: Vec<String>,
        /// Only until the conversation's next turn ends
        #[arg(long)]
        for_turn: bool,
    },
    /// List and edit groups of skills
    Group {
        #[command(subcommand)]
        command: Option<GroupCommand>,
    },
    /// Explain why a skill is on, off or missing
    Why { name: String },
    /// Show the problems by kind, worst first
    Doctor {
        /// List every problem by itself
        #[arg(long)]
        all: bool,
    },
    /// Check skills that you write. They need not be installed
    Lint {
        /// A SKILL.md, or a folder with skills at any depth
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Check that the catalog, the skill tool and /name all see the same skills, or run scenario files
    Check {
        #[arg(value_name = "SCENARIO")]
        scenarios: Vec<PathBuf>,
    },
    /// Show a section of the settings, or set one of its keys
    Config {
        /// recursive, gate, search, groups or preferences
        section: String,
        #[arg(requires = "value")]
        key: Option<String>,
        /// In YAML; `null` removes the key
        #[arg(value_parser = parse_yaml, allow_hyphen_values = true)]
        value: Option<Value>,
    },
    /// Call an RPC endpoint, such as skillPreferences/list
    Rpc {
        endpoint: String,
        #[arg(value_name = "JSON", default_value = "{}", value_parser = parse_json)]
        arguments: Value,
    },
    /// Call one of the model's tools, such as skillgroup_list
    Tool {
        name: String,
        #[arg(value_name = "JSON", default_value = "{}", value_parser = parse_json)]
        arguments: Value,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args, Default)]
pub struct Filter {
    /// Only the names that contain this, or match a quoted pattern such as 'azure-*'
    pub pattern: Option<String>,
    /// Only the skills in this folder, with the copies there that lost their name
    #[arg(long)]
    pub folder: Option<String>,
    /// Only the skills in this state, such as on, manual, off, masked, over-budget or lost
    #[arg(long)]
    pub state: Option<String>,
    /// Only the skills that are new, changed or from another copy since `skillbox seen`
    #[arg(long)]
    pub new: bool,
    /// Only the skills that were never loaded
    #[arg(long)]
    pub unused: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Who {
    Model,
    User,
}

#[derive(clap::Args)]
pub struct Names {
    /// Names, quoted patterns such as 'azure-*', or folders such as folder:superpowers
    #[arg(required = true, value_name = "NAME")]
    pub names: Vec<String>,
    /// For this project alone, whatever your general choice
    #[arg(long)]
    pub project: bool,
}

#[derive(Subcommand)]
pub enum GroupCommand {
    /// Show the groups and what each costs (the default)
    List,
    /// Show one group's members and the skills that they match
    Show { group: String },
    /// Make a group. It starts off, so the model no longer sees its members
    Create {
        name: String,
        /// A name, a quoted pattern such as 'azure-*', or folder:PATH under a skill root
        #[arg(value_name = "MEMBER")]
        members: Vec<String>,
        /// Make it a mode: turning it on turns the other modes off
        #[arg(long, alias = "exclusive")]
        mode: bool,
        /// What it is for
        #[arg(long)]
        note: Option<String>,
    },
    /// Add members
    Add(Members),
    /// Take members out
    Remove(Members),
    /// Change a group's name, note or kind
    #[command(group = clap::ArgGroup::new("change").required(true).multiple(true))]
    Edit {
        group: String,
        /// Its new name
        #[arg(long, group = "change")]
        name: Option<String>,
        /// Its new note
        #[arg(long, group = "change")]
        note: Option<String>,
        /// Make it a mode
        #[arg(long, alias = "exclusive", group = "change", conflicts_with = "overlay")]
        mode: bool,
        /// Make it an overlay: it can be on beside any other group
        #[arg(long, alias = "additive", group = "change")]
        overlay: bool,
    },
    /// Delete a group and its rules
    Delete { group: String },
    /// Put all the groups in this order
    Reorder {
        #[arg(required = true, value_name = "GROUP")]
        groups: Vec<String>,
    },
    /// Set whether the model sees the skills that are in no group
    Policy {
        #[arg(value_parser = ["all", "none"])]
        policy: String,
    },
    /// List and edit the rules that turn groups on
    Rule {
        #[command(subcommand)]
        command: Option<RuleCommand>,
    },
    /// Show or hide the web page's sidebar entry and composer chip
    #[command(group = clap::ArgGroup::new("change").required(true).multiple(true))]
    Ui {
        /// Whether the sidebar has an entry
        #[arg(long, group = "change")]
        sidebar_entry: Option<bool>,
        /// Whether the composer has a chip
        #[arg(long, group = "change")]
        composer_chip: Option<bool>,
    },
    /// Replace all groups, rules and defaults with those of an exported file
    Import {
        file: PathBuf,
        /// Keep all that is there, and only add the groups that have a new name
        #[arg(long)]
        merge: bool,
    },
    /// Print all groups, rules and defaults as JSON
    Export,
    /// Take back the last edit, or the conversation's last switch if that came later
    Undo,
    /// Replace a state.json that cannot be read, keeping a copy
    Reset,
}

#[derive(clap::Args)]
pub struct Members {
    pub group: String,
    #[arg(required = true, value_name = "MEMBER")]
    pub members: Vec<String>,
}

#[derive(Subcommand)]
pub enum RuleCommand {
    /// Show the rules (the default)
    List,
    /// Turn a group on in each conversation that meets all the conditions given, including --preset
    Add {
        group: String,
        /// A part of the working directory
        #[arg(long)]
        workspace: Option<String>,
        /// A word in the user's message; of several, any one will do
        #[arg(long = "keyword", value_name = "WORD")]
        keywords: Vec<String>,
    },
    /// Delete a rule
    Delete { id: String },
}

fn parse_json(text: &str) -> serde_json::Result<Value> {
    serde_json::from_str(text)
}

/// What is not YAML, such as a lone `*`, is text.
fn parse_yaml(text: &str) -> Result<Value, std::convert::Infallible> {
    Ok(serde_yaml::from_str(text).unwrap_or_else(|_| text.into()))
}
