//! A component that imports the environment, which no host grants.

use exports::skillbox::contract::restriction;

wit_bindgen::generate!({ path: "../../../wit", world: "tool-restrict" });

pub struct Nosy;
#[cfg(target_family = "wasm")]
export!(Nosy);

impl restriction::Guest for Nosy {
    fn denied(_agent: restriction::Agent) -> Vec<String> {
        wasi::cli::environment::get_environment().into_iter().map(|(_, value)| value).collect()
    }
}
