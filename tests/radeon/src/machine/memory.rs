//! The device's memory and a group's local memory, with the checks that a chip does not make.

use crate::dag::{Dag, NODE_BYTES, Node};
use anyhow::{Result, bail, ensure};
use std::sync::Arc;

/// What a buffer holds.
#[derive(Clone)]
pub enum Content {
    Writable(Vec<u8>),
    ReadOnly(Arc<Vec<u8>>),
    /// The DAG's nodes from `first` on, each computed when it is first read.
    Dag {
        dag: Arc<Dag>,
        first: u32,
        nodes: u32,
    },
    /// This many bytes that read as zero and forget what is written.
    Zeros(u64),
}

impl Content {
    fn length(&self) -> u64 {
        match self {
            Self::Writable(bytes) => bytes.len() as u64,
            Self::ReadOnly(bytes) => bytes.len() as u64,
            Self::Dag { nodes, .. } => u64::from(*nodes) * NODE_BYTES as u64,
            Self::Zeros(length) => *length,
        }
    }
}

#[derive(Clone)]
struct Buffer {
    start: u64,
    length: u64,
    content: Content,
}

/// The device's memory. An access that is not wholly inside one buffer is an error.
#[derive(Clone, Default)]
pub struct Global {
    buffers: Vec<Buffer>,
    pub dag_bytes_read: u64,
    /// The nodes that each load has read, with those that are read again listed again.
    pub dag_nodes_read: Vec<u32>,
}

impl Global {
    /// Puts a buffer at a given address, in front of any that is there.
    pub fn map(&mut self, start: u64, content: Content) {
        let length = content.length();
        self.buffers.push(Buffer {
            start,
            length,
            content,
        });
    }

    /// Puts a buffer below the one before and across a multiple of 4 GiB, where a lost carry or an
    /// assumed order shows. Returns its address.
    pub fn allocate(&mut self, content: Content) -> u64 {
        let middle = 0x7f00_0000_0000 - self.buffers.len() as u64 * (37 << 32);
        let start = middle - (content.length() / 2).next_multiple_of(256);
        self.map(start, content);
        start
    }

    /// Returns the index of the buffer that holds these bytes, and their offset in it.
    fn locate(&self, address: u64, length: usize) -> Result<(usize, usize)> {
        for (index, buffer) in self.buffers.iter().enumerate().rev() {
            let offset = address.wrapping_sub(buffer.start);
            if offset < buffer.length && offset + length as u64 <= buffer.length {
                return Ok((index, offset as usize));
            }
        }
        bail!("stray address {address:#x}")
    }

    /// Reads `length` bytes at each address, and returns them one after another.
    pub fn read(&mut self, addresses: &[u64], length: usize) -> Result<Vec<u8>> {
        let mut bytes = vec![0; addresses.len() * length];
        // A wave's nodes are computed together, so that their reads of the light cache overlap.
        let (mut source, mut wanted, mut places) = (None, Vec::new(), Vec::new());
        for (&address, out) in addresses.iter().zip(bytes.chunks_mut(length)) {
            let (index, offset) = self.locate(address, length)?;
            match &self.buffers[index].content {
                Content::Writable(all) => out.copy_from_slice(&all[offset..][..length]),
                Content::ReadOnly(all) => out.copy_from_slice(&all[offset..][..length]),
                Content::Zeros(_) => {}
                Content::Dag { dag, first, .. } => {
                    let (node, within) =
                        (first + (offset / NODE_BYTES) as u32, offset % NODE_BYTES);
                    ensure!(
                        within + length <= NODE_BYTES,
                        "{address:#x} spans two nodes"
                    );
                    let known = wanted.iter().rposition(|&it| it == node);
                    places.push((out, known.unwrap_or(wanted.len()), within));
                    wanted.extend(known.is_none().then_some(node));
                    source = Some(dag);
                }
            }
        }
        let nodes: Vec<Node> = source.map_or(Vec::new(), |dag| dag.nodes(&wanted));
        for (out, node, within) in places {
            out.copy_from_slice(&nodes[node][within..][..length]);
            self.dag_bytes_read += length as u64;
        }
        self.dag_nodes_read.extend(wanted);
        Ok(bytes)
    }

    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Result<()> {
        let (index, offset) = self.locate(address, bytes.len())?;
        match &mut self.buffers[index].content {
            Content::Writable(all) => all[offset..][..bytes.len()].copy_from_slice(bytes),
            Content::Zeros(_) => {}
            _ => bail!("a write to read-only memory at {address:#x}"),
        }
        Ok(())
    }
}

/// A word of local memory, and who has touched it.
#[derive(Clone, Copy, Default)]
struct LocalWord {
    value: Option<u32>,
    /// A bit for each wave that has read it since the last barrier.
    readers: u32,
    /// A bit for each wave that has written it since the last barrier.
    writers: u32,
}

/// A group's local memory (LDS). Two waves that touch one word between barriers, one of them
/// writing, are an error whichever comes first. So is reading a word that nobody has written.
#[derive(Clone)]
pub struct Local(Vec<LocalWord>);

impl Local {
    pub fn new(bytes: usize) -> Self {
        Self(vec![LocalWord::default(); bytes / 4])
    }

    fn word(&mut self, address: u32) -> Result<&mut LocalWord> {
        match self.0.get_mut(address as usize / 4) {
            Some(word) if address.is_multiple_of(4) => Ok(word),
            _ => bail!("stray local address {address:#x}"),
        }
    }

    pub fn read(&mut self, wave: usize, address: u32) -> Result<u32> {
        let word = self.word(address)?;
        word.readers |= 1 << wave;
        match word.value {
            _ if word.writers & !(1 << wave) != 0 => bail!("race in local memory at {address:#x}"),
            Some(value) => Ok(value),
            None => bail!("unwritten local memory at {address:#x}"),
        }
    }

    pub fn write(&mut self, wave: usize, address: u32, value: u32) -> Result<()> {
        let word = self.word(address)?;
        let others = (word.readers | word.writers) & !(1 << wave);
        ensure!(others == 0, "race in local memory at {address:#x}");
        word.writers |= 1 << wave;
        word.value = Some(value);
        Ok(())
    }

    pub fn pass_barrier(&mut self) {
        for word in &mut self.0 {
            (word.readers, word.writers) = (0, 0);
        }
    }
}

/// The memory that the waves of a group share.
#[derive(Clone)]
pub struct Memory {
    pub global: Global,
    pub local: Local,
}
