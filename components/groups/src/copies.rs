//! Gives a name that several files claim to one whose group is on.

use std::rc::Rc;

use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::types::Context;

use crate::document::Document;
use crate::membership::{Member, Membership, Standing};
use crate::selection::Record;

fn is_folder(member: &Member) -> bool {
    matches!(member, Member::Folder(_))
}

/// Only a folder tells the files of one name apart.
pub fn has_folder_members(document: &Document) -> bool {
    let members = document.groups.iter().flat_map(|group| &group.members);
    members.filter_map(|member| Member::parse(member)).any(|member| is_folder(&member))
}

/// Of each name's files, those that are not masked. If a member by name saves several, those whose folder is not off.
pub fn unmasked(document: &Rc<Document>, rivals: Catalog, context: &Context) -> Vec<u32> {
    let rivals = Rc::new(rivals);
    let active_ids = Record::of(context, document).selection(document, context).active_ids;
    let standings = |counts: fn(&Member) -> bool| {
        Membership::of_members(Rc::clone(document), Rc::clone(&rivals), counts).standings(&active_ids)
    };
    let (overall, by_folder) = (standings(|_| true), standings(is_folder));
    rivals.best_of_each_name(|file| (overall[file].is_masked(), matches!(by_folder[file], Standing::Inactive(_))))
}
