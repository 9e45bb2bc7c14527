//! Where scripts/lib/radeon.sh has put the compilers, and how to start programs on Mesa.

use anyhow::{Context, Result, ensure};
use elf::{ElfBytes, abi::PT_INTERP, endian::LittleEndian};
use std::{
    env, fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::{self, Command},
    sync::atomic::{AtomicU32, Ordering},
};

/// Returns a folder of the installation: `comgr`, `mesa` or `homes`.
pub fn installed(folder: &str) -> Result<PathBuf> {
    let root = env::var_os("HEARTH_RADEON").context("start this through scripts/radeon-test")?;
    Ok(Path::new(&root).join(folder))
}

/// A folder that is removed with all that it holds when it is dropped.
pub struct TempFolder(pub PathBuf);

impl TempFolder {
    pub fn new() -> Result<Self> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let path = env::temp_dir().join(format!("hearth-radeon-{}-{number}", process::id()));
        fs::create_dir(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(Self(path))
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        // What is left behind only takes space.
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// A copy of an executable that runs on Mesa's Radeon driver, over a stand-in for the kernel's
/// driver. The driver then lists a card and compiles for it, and runs nothing.
pub struct OnMesa {
    folder: TempFolder,
}

impl OnMesa {
    /// Mesa needs a newer C library than the system may have, and so that library's loader. The
    /// copy names the loader itself, so that the children that it starts of itself use it too.
    ///
    /// Call this before starting threads: a process that one of them forks would hold the copy
    /// open for writing, and then it cannot be executed.
    pub fn copy_of(executable: &Path) -> Result<Self> {
        const LOADER: &[u8] = b"./ld.so\0";
        let mut bytes = fs::read(executable)?;
        let segments = ElfBytes::<LittleEndian>::minimal_parse(&bytes)?.segments();
        let loader = segments
            .into_iter()
            .flatten()
            .find(|it| it.p_type == PT_INTERP);
        let loader = loader.context("the executable is not linked dynamically")?;
        bytes[loader.p_offset as usize..][..LOADER.len()].copy_from_slice(LOADER);
        let folder = TempFolder::new()?;
        let copy = folder.0.join("program");
        fs::write(&copy, bytes)?;
        fs::set_permissions(&copy, fs::Permissions::from_mode(0o700))?;
        Ok(Self { folder })
    }

    /// Returns a command that sees only the card with this `AMDGPU_GPU_ID`.
    pub fn command(&self, stand_in: &str) -> Result<Command> {
        let root = installed("mesa")?;
        let libraries = root.join("usr/lib/x86_64-linux-gnu");
        let mut command = Command::new(self.folder.0.join("program"));
        command
            .current_dir(&root)
            .env_clear()
            .env("LD_LIBRARY_PATH", &libraries)
            .env("LD_PRELOAD", "libamdgpu_noop_drm_shim.so")
            .env("OCL_ICD_VENDORS", libraries.join("libRusticlOpenCL.so.1"))
            .env("MESA_SHADER_CACHE_DISABLE", "true")
            .env("AMDGPU_GPU_ID", stand_in);
        Ok(command)
    }
}

/// Runs a command that must succeed, and returns its standard output and its standard error.
pub fn output_of(command: &mut Command) -> Result<(String, String)> {
    let name = Vec::from_iter(
        command
            .get_args()
            .take(1)
            .map(|it| it.display().to_string()),
    )
    .concat();
    let output = (command.output()).with_context(|| format!("cannot start {command:?}"))?;
    let [out, errors] =
        [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
    let last_lines = Vec::from_iter(
        errors
            .lines()
            .skip(errors.lines().count().saturating_sub(30)),
    );
    ensure!(
        output.status.success(),
        "`{name}` ended with {}:\n{}",
        output.status,
        last_lines.join("\n")
    );
    Ok((out, errors))
}
