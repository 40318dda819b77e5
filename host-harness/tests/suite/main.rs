//! The harness's tests, all on the built components. One binary, because each links wasmtime.

mod cli;
mod faults;
mod identity;
mod model;
mod released;
mod sandbox;
mod scenarios;
mod support;
mod undoing;
mod watching;
mod writers;
