//! Puts a kernel's source together: the host's constants, then files with their includes resolved.

use super::{Algo, Family, Lanes, Layout, MissingRows, Variant};
use crate::text::{Problem, problem};
use include_dir::{Dir, include_dir};
use std::{collections::HashSet, fs, io, path::PathBuf};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/kernels");

/// A description of one kernel (a program that runs on the device), with everything that decides
/// its source.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KernelSpec {
    pub purpose: Purpose,

    pub variant: Variant,
}

/// The task of a kernel, with all that its source depends on apart from tuning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    BuildDag(Layout),
    /// The kernel reads random rows of the DAG, to measure the memory.
    ReadRows(Layout),
    DagSearch {
        layout: Layout,
        period_start: u64,
    },
    DirectSearch(Algo),
}

impl Purpose {
    pub fn dag_search(layout: Layout, height: u64) -> Self {
        let period_start = layout.algo.period(height).start;
        Self::DagSearch {
            layout,
            period_start,
        }
    }

    /// Returns the search of `algo` at `height` on a device that stores `room` bytes of the DAG, in
    /// buffers of up to `max_buffer` bytes.
    pub fn search(algo: Algo, height: u64, room: u64, max_buffer: u64) -> Result<Self, Problem> {
        let Some(dag) = algo.dag() else {
            return Ok(Self::DirectSearch(algo));
        };
        let layout = Layout::new(dag, dag.checked_epoch(height)?, room, max_buffer);
        Ok(Self::dag_search(layout, height))
    }

    /// Returns the first height that runs this search's program, in an algorithm that has heights.
    pub fn period_start(&self) -> Option<u64> {
        match *self {
            Self::DagSearch { period_start, .. } => Some(period_start),
            _ => None,
        }
    }

    /// Returns the DAG that the kernel works on, if any.
    pub fn layout(&self) -> Option<Layout> {
        match *self {
            Self::BuildDag(layout) | Self::ReadRows(layout) | Self::DagSearch { layout, .. } => {
                Some(layout)
            }
            Self::DirectSearch(_) => None,
        }
    }

    pub fn algo(&self) -> Algo {
        match *self {
            Self::BuildDag(layout) | Self::ReadRows(layout) | Self::DagSearch { layout, .. } => {
                layout.algo.algo
            }
            Self::DirectSearch(algo) => algo,
        }
    }

    pub fn missing_rows(&self) -> MissingRows {
        self.layout().map_or(MissingRows::None, |it| it.missing)
    }

    /// Returns the fraction of the nonces tried whose hash is finished and not skipped.
    pub fn finished_fraction(&self) -> f64 {
        self.layout().map_or(1.0, |it| it.finished_fraction())
    }
}

impl KernelSpec {
    pub fn entry_point(&self) -> &'static str {
        match self.purpose {
            Purpose::BuildDag(_) => "build_dag",
            Purpose::ReadRows(_) => "read_rows",
            Purpose::DagSearch { .. } | Purpose::DirectSearch(_) => "search",
        }
    }

    fn text(&self) -> String {
        let Self { purpose, variant } = *self;
        let upper = |name: &dyn std::fmt::Debug| format!("{name:?}").to_uppercase();
        // A team that has skipped its hash moves on, unless a barrier or another hash holds it.
        let diverge = purpose.missing_rows() == MissingRows::Skip
            && variant.lanes != Lanes::Local
            && variant.in_flight == 1;
        let mut constants = vec![
            ("LANES", format!("LANES_{}", upper(&variant.lanes))),
            ("GROUP_SIZE", variant.group_size.to_string()),
            ("IN_FLIGHT", variant.in_flight.to_string()),
            ("UNROLL", variant.unroll.to_string()),
            ("PORTABLE", u8::from(variant.portable).to_string()),
            ("VOLATILE", u8::from(variant.volatile).to_string()),
            ("TEAMS_DIVERGE", u8::from(diverge).to_string()),
        ];
        if let Some(layout) = purpose.layout() {
            let parts = layout
                .parts()
                .enumerate()
                .map(|(n, rows)| format!("X({n}, {}u) ", rows.start));
            // To a kernel, a buffer in the PC's memory is like any other.
            let missing = match layout.missing {
                MissingRows::Host => MissingRows::None,
                other => other,
            };
            constants.extend([
                ("TEAM_SIZE", (layout.algo.row_bytes() / 16).to_string()),
                ("CACHE_NODES", format!("{}u", layout.epoch.cache_nodes)),
                ("PARENTS", layout.epoch.parents.to_string()),
                ("ROWS", format!("{}u", layout.algo.rows(&layout.epoch))),
                (
                    "STORED_ROWS",
                    format!("{}u", layout.parts().last().map_or(0, |it| it.end)),
                ),
                ("PARTS", layout.parts().count().to_string()),
                ("FOR_EACH_PART(X)", parts.collect()),
                ("MISSING_ROWS", format!("MISSING_{}", upper(&missing))),
            ]);
        }
        let body = match purpose {
            Purpose::BuildDag(_) => "#include \"dag/build.cl\"\n".to_owned(),
            Purpose::ReadRows(_) => "#include \"dag/bandwidth.cl\"\n".to_owned(),
            Purpose::DagSearch {
                layout,
                period_start,
            } => layout.algo.search_source(period_start),
            Purpose::DirectSearch(algo) => match algo.family() {
                Family::Direct(rules) => rules.search_source(),
                Family::Dag(_) => unreachable!("{algo} needs a DAG"),
            },
        };
        let defines = constants
            .iter()
            .map(|(name, value)| format!("#define {name} {value}\n"));
        defines.collect::<String>() + "#include \"prelude.h\"\n" + &body
    }
}

/// The place that kernel files are read from: the user's folder, if any, and then the built-in
/// files.
#[derive(Clone, Debug, Default)]
pub struct Sources(pub Option<PathBuf>);

impl Sources {
    /// Returns the kernel's source as one text with no includes. The compiler is given no path,
    /// because some mishandle non-ASCII ones.
    pub fn assemble(&self, spec: &KernelSpec) -> Result<String, Problem> {
        self.check_version()?;
        let mut out = String::new();
        self.expand("generated", &spec.text(), &mut HashSet::new(), &mut out)?;
        Ok(out)
    }

    /// Refuses a folder whose kernels would read the host's arguments wrongly.
    fn check_version(&self) -> Result<(), Problem> {
        const INTERFACE: &str = "abi.h";
        let Some(folder) = &self.0 else { return Ok(()) };
        let (own, built_in) = (self.read(INTERFACE)?, Self::default().read(INTERFACE)?);
        if folder.join(INTERFACE).is_file()
            && own.split_whitespace().eq(built_in.split_whitespace())
        {
            return Ok(());
        }
        Err(problem!(kernel_folder_of_other_version, folder))
    }

    /// Appends `text` to `out` with its includes resolved. Each file is included once, and keeps
    /// its name and line numbers in the compiler's messages.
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
            (Err(error), _) => Err(problem!(cannot_read_kernel_file, path, error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{algo::Algo, text::Problem};

    fn assemble(folder: Option<PathBuf>) -> Result<String, Problem> {
        let algo = Algo::default();
        let purpose = Purpose::search(algo, 0, u64::MAX, u64::MAX).unwrap();
        Sources(folder).assemble(&KernelSpec {
            purpose,
            variant: Variant::new(Lanes::Local),
        })
    }

    #[test]
    fn a_folder_overrides_single_files() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
        for abi in ["", "typedef struct { uint other; } Search;"] {
            let refusal = assemble(Some(folder.path().to_owned())).unwrap_err();
            assert!(
                refusal.to_string().contains("this version's abi.h"),
                "{refusal}"
            );
            write("abi.h", abi);
        }
        assert!(assemble(Some(folder.path().to_owned())).is_err());
        let as_saved_on_windows = include_str!("../../kernels/abi.h").replace('\n', "\r\n");
        write("abi.h", &as_saved_on_windows);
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
