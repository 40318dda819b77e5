//! Keeps the web page's copy of these types current.

use std::{env, fs, path::Path};

use ts_rs::{Config, TS};

use crate::{browse::*, collections::*, groups::*, preferences::*, recursive::*, search::*, *};

macro_rules! declarations {
    ($($type:ty),* $(,)?) => { [$(format!("export {}\n", <$type>::decl(&Config::default()))),*].concat() };
}

#[test]
fn the_typescript_types_are_current() {
    #[rustfmt::skip]
    let types = declarations![
        Invocation, Cost, Severity, Problem,
        Choice, Choose, Pin, Prefer, Rename, Undo, Undone, Chosen, SkillRow, AbsentSkill, Step, Why, Story, Checkup,
        ProblemKind, Filter, Overview, LostCopy, Mark, See, Seen,
        Browse, Only, Rows, Row, Tree, Branches, Branch, Summary, Workspaces, Projects,
        Read, SkillText, Lint, Findings, OtherAgents, OtherAgent,
        Search, Ranking, Budget, Cause, Kept, Usage, Loads, CatalogLines, CatalogLine,
        Kind, DefaultPolicy, Group, Rule, Conditions, Ui, Apply, Toggle, SaveGroup, GroupEdit, SetMembers, Delete, Reorder,
        SetPolicy, SetUi, SaveRule, RuleEdit, UndoOnly, Members, Matches, Import, Export, Status, Shared, ActiveIds,
        Selection, Preview, Entry,
    ];
    let text = format!("// Generated from components/api by `make api`. Do not edit.\n{types}");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../dsh-plugin/src/client/api.generated.ts");
    if env::var_os("SKILLBOX_WRITE_API").is_some() {
        fs::write(&path, &text).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap() == text, "{} is stale: run `make api`", path.display());
}
