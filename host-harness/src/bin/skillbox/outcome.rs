//! How a command that ran to its end turned out, which decides the exit code.

#[derive(PartialEq)]
pub enum Outcome {
    Passed,
    /// A check failed, or what was asked for is not there.
    Failed,
}
