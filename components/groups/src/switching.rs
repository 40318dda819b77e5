//! The ways to switch groups, and the words for them in `/skillset`.

const FOR_TURN: &str = "--for-turn";

#[derive(Debug, PartialEq)]
pub enum Switching {
    Turn {
        group: String,
        on: bool,
    },
    ForTurn {
        group: String,
    },
    AllOff,
    BackToDefault,
    /// A conversation goes back to the default selection, and the default selection to none.
    Clear,
}

#[derive(Debug, PartialEq)]
pub enum Form {
    Report,
    Undo,
    Switch(Switching),
}

/// Whether `/skillset NAME` would do something else than turn on the group of that name.
pub fn is_reserved(name: &str) -> bool {
    !matches!(parse(name, |_| true), Ok(Form::Switch(Switching::Turn { on: true, .. })))
}

/// `is_group` lets a group called "add ons" be named without a verb.
pub fn parse(input: &str, is_group: impl Fn(&str) -> bool) -> Result<Form, String> {
    let (flags, words): (Vec<&str>, Vec<&str>) =
        input.split_whitespace().partition(|word| word.eq_ignore_ascii_case(FOR_TURN));
    let for_turn = !flags.is_empty();
    let name = |words: &[&str]| {
        let typed = words.join(" ");
        if is_group(&typed) { typed } else { typed.trim_matches(['"', '\'', '“', '”']).to_owned() }
    };
    let turn_on =
        |group| Form::Switch(if for_turn { Switching::ForTurn { group } } else { Switching::Turn { group, on: true } });
    let turn_off = |group| Form::Switch(Switching::Turn { group, on: false });
    let form = match (words.first().map(|verb| verb.to_lowercase()).as_deref(), words.get(1..).unwrap_or_default()) {
        (None, _) => Form::Report,
        (Some("off" | "none"), []) => Form::Switch(Switching::AllOff),
        (Some("default"), []) => Form::Switch(Switching::BackToDefault),
        (Some("reset" | "clear"), []) => Form::Switch(Switching::Clear),
        (Some("undo"), []) => Form::Undo,
        _ if is_group(&words.join(" ")) => turn_on(name(&words)),
        (Some("list" | "help"), []) => Form::Report,
        (Some(verb @ ("add" | "on" | "enable" | "rm" | "remove" | "disable")), []) => {
            return Err(format!("`{verb}` needs a group."));
        }
        (Some("add" | "on" | "enable"), group) => turn_on(name(group)),
        (Some("rm" | "remove" | "disable" | "off"), group) => turn_off(name(group)),
        _ => turn_on(name(&words)),
    };
    if for_turn && !matches!(form, Form::Switch(Switching::ForTurn { .. })) {
        return Err(format!("{FOR_TURN} needs a group to turn on."));
    }
    Ok(form)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turn(group: &str, on: bool) -> Result<Form, String> {
        Ok(Form::Switch(Switching::Turn { group: group.into(), on }))
    }

    #[test]
    fn a_group_whose_name_starts_with_a_verb_can_be_named() {
        let is_group = |name: &str| ["add ons", "off"].contains(&name);
        assert_eq!(parse(" add  ons ", is_group), turn("add ons", true));
        assert_eq!(parse("rm add ons", is_group), turn("add ons", false));
        assert_eq!(parse("off", is_group), Ok(Form::Switch(Switching::AllOff)));
        assert_eq!(parse("add off", is_group), turn("off", true));
    }

    #[test]
    fn quotes_around_a_name_are_not_part_of_it() {
        assert_eq!(parse("ADD \"Daily tools\"", |_| false), turn("Daily tools", true));
    }

    #[test]
    fn for_turn_stands_anywhere_but_only_turns_on() {
        assert_eq!(parse("--for-turn a b", |_| false), Ok(Form::Switch(Switching::ForTurn { group: "a b".into() })));
        for input in ["--for-turn", "off --for-turn", "rm a --for-turn", "undo --for-turn", "add"] {
            assert!(parse(input, |_| false).is_err(), "{input}");
        }
    }
}
