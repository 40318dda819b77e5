//! All that a component can import: the wall clock, randomness, and read-only files.

use std::sync::LazyLock;

use wasmtime::component::{HasSelf, Linker, Resource, ResourceTable};
use wasmtime::{StoreContextMut, StoreLimits, StoreLimitsBuilder};
use wasmtime_wasi::clocks::{WasiClocks, WasiClocksView};
use wasmtime_wasi::filesystem::{WasiFilesystem, WasiFilesystemView};
use wasmtime_wasi::p2::bindings::sync::filesystem::types::{
    self as filesystem, Descriptor, DescriptorFlags, DescriptorType, ErrorCode, HostDescriptor, OpenFlags, PathFlags,
};
use wasmtime_wasi::p2::bindings::{clocks, random};
use wasmtime_wasi::random::{WasiRandom, WasiRandomView};
use wasmtime_wasi::{WasiCtx, WasiCtxView, WasiView};

use super::engine::ENGINE;
use super::grants::Grants;
use super::watcher::Watcher;
use crate::contract::files;

/// Core instances and their tables lie outside a component's memory, so their number is limited too. A component that
/// is built from Rust has two tables, and a core instance for each of its modules.
const MOST_INSTANCES: usize = 16;
const MOST_TABLES: usize = 8;

/// The host's side of one instance.
pub struct Imports {
    wasi: WasiCtx,
    pub table: ResourceTable,
    pub limits: StoreLimits,
    pub grants: Grants,
    pub watcher: Watcher,
}

impl Imports {
    pub fn new(memory: usize, watches: Option<usize>) -> Self {
        let limits = StoreLimitsBuilder::new()
            .memory_size(memory)
            .memories(1)
            .instances(MOST_INSTANCES)
            .tables(MOST_TABLES)
            .table_elements(100_000)
            .trap_on_grow_failure(true);
        let mut table = ResourceTable::new();
        table.set_max_capacity(256);
        Self {
            wasi: WasiCtx::builder().allow_blocking_current_thread(true).build(),
            table,
            limits: limits.build(),
            grants: Grants::default(),
            watcher: Watcher::new(watches),
        }
    }
}

impl WasiView for Imports {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        WasiCtxView { ctx: &mut self.wasi, table: &mut self.table }
    }
}

pub static LINKER: LazyLock<Linker<Imports>> = LazyLock::new(|| link().expect("the imports are defined once each"));

/// There are no streams and no timers, on which a component could wait past its deadline.
fn link() -> wasmtime::Result<Linker<Imports>> {
    let mut linker = Linker::new(&ENGINE);
    clocks::wall_clock::add_to_linker::<_, WasiClocks>(&mut linker, Imports::clocks)?;
    random::random::add_to_linker::<_, WasiRandom>(&mut linker, Imports::random)?;
    filesystem::add_to_linker::<_, WasiFilesystem>(&mut linker, Imports::filesystem)?;
    crate::contract::locations::add_to_linker::<_, HasSelf<_>>(&mut linker, |imports| imports)?;
    crate::contract::fingerprints::add_to_linker::<_, HasSelf<_>>(&mut linker, |imports| imports)?;
    files::add_to_linker::<_, HasSelf<_>>(&mut linker, |imports| imports)?;
    linker
        .allow_shadowing(true)
        .instance("wasi:filesystem/types@0.2.12")?
        .func_wrap("[method]descriptor.open-at", open_at)?;
    Ok(linker)
}

type Opened = (Result<Resource<Descriptor>, ErrorCode>,);

/// WASI's own, but for pipes and devices: opening one can block for ever.
fn open_at(
    mut store: StoreContextMut<Imports>,
    (folder, path_flags, path, open_flags, flags): (
        Resource<Descriptor>,
        PathFlags,
        String,
        OpenFlags,
        DescriptorFlags,
    ),
) -> wasmtime::Result<Opened> {
    let mut wasi = store.data_mut().filesystem();
    let found = wasi.stat_at(Resource::new_borrow(folder.rep()), PathFlags::SYMLINK_FOLLOW, path.clone());
    if found.is_ok_and(|found| !matches!(found.type_, DescriptorType::RegularFile | DescriptorType::Directory)) {
        return Ok((Err(ErrorCode::NotPermitted),));
    }
    Ok((match wasi.open_at(folder, path_flags, path, open_flags, flags) {
        Ok(opened) => Ok(opened),
        Err(error) => Err(filesystem::Host::convert_error_code(&mut wasi, error)?),
    },))
}
