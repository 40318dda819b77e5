//! Bindings for `wit/`.

#[allow(missing_docs)]
mod generated {
    wasmtime::component::bindgen!({
        path: "../wit",
        world: "everything",
        additional_derives: [PartialEq],
        imports: { default: trappable },
        with: { "wasi": wasmtime_wasi::p2::bindings::sync },
    });
}

pub use generated::exports::skillbox::contract::{
    additions, aliases, approvals, base, bookkeeping, catalog, catalog_aliases, catalog_copies, commands,
    configuration, copies, dormant, events, picks, policy, problem_readers, provider, restriction, rpc,
    settings_schema, state, steps, tools,
};
pub use generated::skillbox::contract::{files, fingerprints, locations, types};

use types::{Invocation, Problem, Severity};

impl Invocation {
    /// The flags that both allow.
    pub fn within(self, limit: Self) -> Self {
        Self {
            model_invocable: self.model_invocable && limit.model_invocable,
            user_invocable: self.user_invocable && limit.user_invocable,
        }
    }
}

impl Problem {
    /// The code of a problem that a component caused by failing or by breaking the contract.
    pub const COMPONENT: &str = "component";

    pub(crate) fn error(code: &str, message: impl ToString, mend: &str) -> Self {
        let (code, message, mend) = (code.to_owned(), message.to_string(), Some(mend.to_owned()));
        Self { severity: Severity::Error, code, message, mend, skill: None, path: None, line: None, excerpt: None }
    }

    pub(crate) fn of_component(message: impl ToString) -> Self {
        Self::error(Self::COMPONENT, message, "update or remove the component")
    }
}
