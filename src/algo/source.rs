//! Puts a kernel's source together: the host's constants, then files with their includes resolved.

use super::{Lanes, Layout, MissingRows, Variant};
use crate::text::Problem;
use include_dir::{Dir, include_dir};
use std::{collections::HashSet, fs, io, path::PathBuf};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/kernels");

/// Everything that decides a kernel's source.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KernelSpec {
    pub purpose: Purpose,
    pub layout: Layout,
    pub variant: Variant,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    BuildDag,
    ReadRows,
    Search { period_start: u64 },
}

impl KernelSpec {
    pub fn search(layout: Layout, variant: Variant, height: u64) -> Self {
        let period_start = layout.algo.period(height).start;
        Self {
            purpose: Purpose::Search { period_start },
            layout,
            variant,
        }
    }

    pub fn entry_point(&self) -> &'static str {
        match self.purpose {
            Purpose::BuildDag => "build_dag",
            Purpose::ReadRows => "read_rows",
            Purpose::Search { .. } => "search",
        }
    }

    fn text(&self) -> String {
        let Self {
            layout, variant, ..
        } = self;
        let algo = layout.algo;
        let upper = |name: &dyn std::fmt::Debug| format!("{name:?}").to_uppercase();
        let parts: String = (0..layout.parts().count())
            .map(|n| format!("X({n}) "))
            .collect();
        // A team that has given its hash up moves on, unless a barrier or another hash holds it.
        let diverge = layout.missing == MissingRows::Skip
            && variant.lanes != Lanes::Local
            && variant.in_flight == 1;
        let constants = [
            ("LANES", format!("LANES_{}", upper(&variant.lanes))),
            ("GROUP_SIZE", variant.group_size.to_string()),
            ("TEAM_SIZE", (algo.row_bytes() / 16).to_string()),
            ("IN_FLIGHT", variant.in_flight.to_string()),
            ("UNROLL", variant.unroll.to_string()),
            ("PORTABLE", u8::from(variant.portable).to_string()),
            ("TEAMS_DIVERGE", u8::from(diverge).to_string()),
            ("CACHE_NODES", format!("{}u", layout.epoch.cache_nodes)),
            ("PARENTS", layout.epoch.parents.to_string()),
            ("ROWS", format!("{}u", algo.rows(&layout.epoch))),
            ("STORED_ROWS", format!("{}u", layout.stored_rows)),
            ("PART_ROWS", format!("{}u", layout.part_rows)),
            ("FOR_EACH_PART(X)", parts),
            (
                "MISSING_ROWS",
                format!("MISSING_{}", upper(&layout.missing)),
            ),
        ];
        let constants = constants.map(|(name, value)| format!("#define {name} {value}\n"));
        let body = match self.purpose {
            Purpose::BuildDag => "#include \"dag/build.cl\"\n".to_owned(),
            Purpose::ReadRows => "#include \"dag/bandwidth.cl\"\n".to_owned(),
            Purpose::Search { period_start } => algo.search_source(period_start),
        };
        constants.concat() + "#include \"prelude.h\"\n" + &body
    }
}

/// Where kernel files come from: a folder of the user's, and then those built in.
#[derive(Clone, Debug, Default)]
pub struct Sources(pub Option<PathBuf>);

impl Sources {
    /// One text with no includes: the compiler is given no path, as some mishandle non-ASCII ones.
    pub fn assemble(&self, spec: &KernelSpec) -> Result<String, Problem> {
        let mut out = String::new();
        self.expand("generated", &spec.text(), &mut HashSet::new(), &mut out)?;
        Ok(out)
    }

    /// Each file is included once, and keeps its name and line numbers in the compiler's messages.
    fn expand(
        &self,
        name: &str,
        text: &str,
        seen: &mut HashSet<String>,
        out: &mut String,
    ) -> Result<(), Problem> {
        *out += &format!("#line 1 {name:?}\n");
        for (next_line, line) in (2..).zip(text.lines()) {
            let included = (line.trim_start().strip_prefix("#include"))
                .and_then(|rest| rest.split('"').nth(1));
            match included {
                Some(file) if seen.insert(file.to_owned()) => {
                    self.expand(file, &self.read(file)?, seen, out)?;
                    *out += &format!("#line {next_line} {name:?}");
                }
                Some(_) => {}
                None => *out += line,
            }
            out.push('\n');
        }
        Ok(())
    }

    fn read(&self, file: &str) -> Result<String, Problem> {
        let built_in = BUILT_IN.get_file(file).and_then(|it| it.contents_utf8());
        let Some(folder) = &self.0 else {
            return Ok(built_in
                .expect("built-in kernels include only each other")
                .to_owned());
        };
        let path = folder.join(file);
        match (fs::read(&path), built_in) {
            (Ok(bytes), _) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
            (Err(error), Some(text))
                if error.kind() == io::ErrorKind::NotFound && folder.is_dir() =>
            {
                Ok(text.to_owned())
            }
            (Err(error), _) => Err(Problem::new(
                format!("Cannot read the kernel file {}: {error}.", path.display()),
                "Give --kernel-dir a folder laid out like kernels/, with includes named from its top.",
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{algo::Algo, text::Problem};

    fn assemble(folder: Option<PathBuf>) -> Result<String, Problem> {
        let algo = Algo::default();
        let layout = Layout::new(algo, algo.epoch(0).unwrap(), u64::MAX, u64::MAX);
        Sources(folder).assemble(&KernelSpec::search(layout, Variant::new(Lanes::Local), 0))
    }

    #[test]
    fn a_folder_overrides_single_files() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
        write("finds.h", "\u{feff}#include \"mine.h\"\r\nafter\r\n");
        let missing = assemble(Some(folder.path().to_owned())).unwrap_err();
        assert!(missing.cause.contains("mine.h"));

        write("mine.h", "#include \"finds.h\"\nmine");
        let source = assemble(Some(folder.path().to_owned())).unwrap();
        assert!(source.contains("#line 1 \"mine.h\"\n\nmine\n#line 2 \"finds.h\"\nafter\n"));
        assert!(source.contains("keccak_f800") && !source.contains("#include"));
        assert!(assemble(Some(folder.path().join("absent"))).is_err());
    }
}
