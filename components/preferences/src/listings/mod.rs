//! Lists of skills and folders, for the command and the web page.

pub mod browse;
pub mod collections;
pub mod tree;
