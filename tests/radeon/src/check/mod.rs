//! Runs each kind of kernel on the data that Hearth would give it, and checks what it does.

mod abi;
mod dag;
mod search;

use crate::{
    compile::Kernel,
    dag::{Dag, NODE_BYTES},
    hearth::{Hearth, Source, Work},
    launch,
    machine::{Content, Global, Group},
};
use anyhow::{Result, bail};
use std::sync::Arc;

/// A group that has run to its end with the right results.
pub struct Run {
    pub group: Group,
    /// The rounds that each wave has worked through.
    pub rounds: u32,
}

/// A compiled kernel, and what it was made from.
pub struct Subject<'a> {
    pub hearth: &'a Hearth,
    pub work: &'a Work,
    pub source: &'a Source,
    pub kernel: &'a Kernel,
}

/// Returns the name of the kernel in one of Hearth's sources.
pub fn entry_point(source: &Source) -> Result<&str> {
    let after_macro = source
        .0
        .lines()
        .find_map(|it| it.strip_prefix("KERNEL(GROUP_SIZE) "));
    match after_macro.and_then(|it| it.split_once('(')) {
        Some((name, _)) => Ok(name),
        None => bail!("the source has no line that starts with KERNEL(GROUP_SIZE)"),
    }
}

impl Subject<'_> {
    pub fn check(&self) -> Result<Run> {
        match entry_point(self.source)? {
            "search" => search::check(self),
            "build_dag" => dag::check_builder(self),
            "read_rows" => dag::check_reader(self),
            other => bail!("there is no check for the kernel {other}"),
        }
    }

    fn items(&self) -> Result<u32> {
        self.source.number("GROUP_SIZE")
    }

    fn dag(&self) -> Result<Arc<Dag>> {
        self.hearth.dag(self.work, self.source)
    }

    fn row_nodes(&self) -> Result<u32> {
        Ok(self.source.number("TEAM_SIZE")? * 16 / NODE_BYTES as u32)
    }

    /// Allocates what `DAG_PARAMETERS` stands for, and returns those arguments.
    fn dag_arguments(&self, global: &mut Global) -> Result<Vec<Vec<u8>>> {
        let dag = self.dag()?;
        // Hearth frees the light cache unless rows are computed.
        let computes = self.source.has("MISSING_ROWS", "MISSING_COMPUTE");
        let cache = if computes {
            Arc::clone(&dag.light_cache)
        } else {
            Arc::default()
        };
        let mut arguments = vec![pointer(global, Content::ReadOnly(cache))];
        let mut bounds = self.source.first_rows()?;
        bounds.push(self.source.number("STORED_ROWS")?);
        for rows in bounds.windows(2) {
            let (first, nodes) = (
                rows[0] * self.row_nodes()?,
                (rows[1] - rows[0]) * self.row_nodes()?,
            );
            let dag = Arc::clone(&dag);
            arguments.push(pointer(global, Content::Dag { dag, first, nodes }));
        }
        Ok(arguments)
    }
}

/// Allocates a buffer, and returns its address as an argument.
fn pointer(global: &mut Global, content: Content) -> Vec<u8> {
    global.allocate(content).to_le_bytes().into()
}

/// Runs another miner's KawPow kernel, only to count its instructions. Every argument and all
/// memory is zero, which changes the path of no round.
pub fn count_peer(kernel: &Kernel, items: u32) -> Result<Run> {
    let mut global = Global::default();
    global.map(0, Content::Zeros(1 << 36));
    let arguments = vec![Vec::new(); 64];
    let mut group = launch::prepare(kernel, launch::GROUP, items, &arguments, global)?;
    group.run()?;
    let rounds = 16 * 64;
    Ok(Run { group, rounds })
}
