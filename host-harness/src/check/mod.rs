//! Checks that every route to a skill agrees, on a user's own catalog or on scenarios.

mod agreement;
mod expectation;
mod player;
mod scenario;
mod workspace;

pub use agreement::disagreements;
pub use player::play;
pub use scenario::Scenario;
