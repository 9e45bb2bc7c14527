//! Lays out the structs of kernels/abi.h, from the copy of that file in a kernel's source.

use crate::hearth::Source;
use anyhow::{Context, Result, bail};
use std::ops::Range;

/// A struct's fields, each with its bytes.
pub struct Layout {
    fields: Vec<(String, Range<usize>)>,
    pub size: usize,
}

impl Layout {
    /// A field is a `uint` or an earlier struct, or an array of those, so there is no padding.
    pub fn of(name: &str, source: &Source) -> Result<Self> {
        let body = (source.0.split_once(&format!("\n}} {name};")))
            .and_then(|(before, _)| before.rsplit_once("typedef struct {"));
        let (_, body) = body.with_context(|| format!("the kernel has no struct {name}"))?;
        let (mut fields, mut size) = (Vec::new(), 0);
        for line in body.lines().filter_map(|line| line.split("//").next()) {
            let words = line.split([' ', '[', ']', ';']).filter(|it| !it.is_empty());
            let (kind, field, count) = match Vec::from_iter(words)[..] {
                [] => continue,
                [kind, field] => (kind, field, 1),
                [kind, field, count] => (
                    kind,
                    field,
                    count.parse().or_else(|_| source.number(count))?,
                ),
                _ => bail!("cannot read this field of {name}: {line}"),
            };
            let each = if kind == "uint" {
                4
            } else {
                Self::of(kind, source)?.size
            };
            let end = size + each * count as usize;
            fields.push((field.to_owned(), size..end));
            size = end;
        }
        Ok(Self { fields, size })
    }

    pub fn field(&self, name: &str) -> Result<Range<usize>> {
        let found = self.fields.iter().find(|it| it.0 == name);
        Ok(found
            .with_context(|| format!("abi.h has no field {name}"))?
            .1
            .clone())
    }

    /// Reads a field of one word from the struct's bytes.
    pub fn word(&self, bytes: &[u8], name: &str) -> Result<u32> {
        Ok(u32::from_le_bytes(bytes[self.field(name)?].try_into()?))
    }

    /// Returns the struct's bytes with these fields set, and zeros elsewhere.
    pub fn fill(&self, values: &[(&str, &[u8])]) -> Result<Vec<u8>> {
        let mut bytes = vec![0; self.size];
        for (name, value) in values {
            bytes[self.field(name)?][..value.len()].copy_from_slice(value);
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrays_of_earlier_structs_take_their_room() {
        let text = "#define N 3\ntypedef struct {\n    uint a[2];\n} Inner;\n\
                    typedef struct {\n    // A comment.\n    uint b;\n    Inner c[N];\n} Outer;\n";
        let outer = Layout::of("Outer", &Source(text.to_owned())).unwrap();
        assert_eq!((outer.field("c").unwrap(), outer.size), (4..28, 28));
        assert!(outer.field("a").is_err());
    }
}
