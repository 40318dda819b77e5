//! When several files claim one name, picks a file that groups do not mask.

use std::rc::Rc;

use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::types::Context;

use crate::document::Document;
use crate::membership::{Member, Membership, Standing};
use crate::selection::Record;

fn is_folder(member: &Member) -> bool {
    matches!(member, Member::Folder(_))
}

/// Whether any group has a folder as a member. Only such a member can tell the files of one name apart.
pub fn has_folder_members(document: &Document) -> bool {
    let members = document.groups.iter().flat_map(|group| &group.members);
    members.filter_map(|member| Member::parse(member)).any(|member| is_folder(&member))
}

/// For each name, keeps the files that are not masked. If that leaves several, as when a group lists the name itself,
/// it prefers the files whose folder is not masked.
pub fn unmasked(document: &Rc<Document>, rivals: Catalog, context: &Context) -> Vec<u32> {
    let rivals = Rc::new(rivals);
    let active_ids = Record::of(context, document).selection(document, context).active_ids;
    let standings = |counts: fn(&Member) -> bool| {
        Membership::of_members(Rc::clone(document), Rc::clone(&rivals), counts).standings(&active_ids)
    };
    let (overall, by_folder) = (standings(|_| true), standings(is_folder));
    rivals.best_of_each_name(|file| (overall[file].is_masked(), matches!(by_folder[file], Standing::Inactive(_))))
}
