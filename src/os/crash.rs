//! Writes a report when Hearth crashes, and ends the process.

use super::{Paths, exit_now};
use crate::text::{Problem, msg};
use std::{
    backtrace::Backtrace,
    env::consts::{ARCH, OS},
    fs, io, panic,
    path::{Path, PathBuf},
    process,
    sync::Mutex,
    thread,
};

const REPORTS_KEPT: usize = 10;

/// A crash of this process, and where its report is.
pub struct Crash {
    /// The library that crashed, or `None` for a panic of Hearth's own.
    pub module: Option<String>,
    report: io::Result<PathBuf>,
    details: String,
}

impl Crash {
    pub fn problem(&self) -> Problem {
        let cause = self
            .module
            .as_ref()
            .map_or(msg!(own_bug), |module| msg!(crash_in_module, module));
        Problem::new(
            cause,
            match &self.report {
                Ok(path) => msg!(send_crash_report, path),
                Err(error) => msg!(crash_report_not_saved, error, details = self.details),
            },
        )
    }
}

/// Makes a panic on any thread write a report, `tell` the user where it is, and end the process:
/// a miner that has lost a thread may have lost its temperature guard. On Windows so does a crash
/// inside a library, such as a graphics driver.
pub fn install(paths: &Paths, tell: impl Fn(&Crash) + Clone + Send + Sync + 'static) {
    let folder = paths.data.join("crashes");
    let end = move |module: Option<&str>, details: String| {
        // Threads that fail after the first one wait here until the process ends.
        static FIRST: Mutex<()> = Mutex::new(());
        let _first = FIRST.lock();

        // The command line is left out because it can hold a password.
        let report = format!(
            "Hearth {} on {OS} {ARCH}\nThread '{}' {details}\n\n{}",
            env!("CARGO_PKG_VERSION"),
            thread::current().name().unwrap_or("unnamed"),
            Backtrace::force_capture(),
        );
        let report = save(&folder, &report);
        super::logging::flush();
        tell(&Crash {
            module: module.map(str::to_owned),
            report,
            details,
        });
        exit_now(1)
    };
    #[cfg(windows)]
    {
        let end = end.clone();
        super::system::on_exception(move |code, module| {
            end(
                Some(module),
                format!("met the exception {code:#x} in {module}"),
            );
        });
    }
    panic::set_hook(Box::new(move |panic| end(None, panic.to_string())));
}

fn save(folder: &Path, report: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut earlier: Vec<_> = fs::read_dir(folder)?
        .flatten()
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("crash-"))
        .map(|entry| entry.path())
        .collect();
    earlier.sort();
    for path in earlier.iter().rev().skip(REPORTS_KEPT - 1) {
        // Saving the new report matters more than keeping to the limit.
        let _ = fs::remove_file(path);
    }
    let time = chrono::Local::now().format("%Y%m%d-%H%M%S");
    let path = folder.join(format!("crash-{time}-{}.txt", process::id()));
    fs::write(&path, report)?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{env, process::Command};

    /// Runs the test again in a process of its own, where `crash` happens. Returns the report.
    fn report_of(crash: fn()) -> String {
        const HOME: &str = "HEARTH_TEST_CRASH_IN";
        if let Some(home) = env::var_os(HOME) {
            install(&Paths::under(Path::new(&home)), |crash| {
                println!("{}", crash.problem())
            });
            let _ = crate::os::spawn("doomed", crash).join();
            exit_now(0);
        }
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("crashes");
        fs::create_dir(&folder).unwrap();
        for old in 0..REPORTS_KEPT + 5 {
            fs::write(folder.join(format!("crash-1999-{old}.txt")), "").unwrap();
        }
        let output = Command::new(env::current_exe().unwrap())
            .args([
                thread::current().name().unwrap(),
                "--nocapture",
                "secret-password",
            ])
            .env(HOME, home.path())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));

        let told = String::from_utf8(output.stdout).unwrap();
        let report =
            fs::read_to_string(told.trim_end().split_once("bug report: ").unwrap().1).unwrap();
        assert!(report.contains(env!("CARGO_PKG_VERSION")) && report.contains("'doomed'"));
        assert!(!report.contains("secret-password"));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), REPORTS_KEPT);
        report
    }

    #[test]
    fn a_panic_leaves_a_report_and_says_where() {
        let report = report_of(|| panic!("a made-up bug"));
        for expected in ["a made-up bug", "crash.rs", " 0: "] {
            assert!(report.contains(expected), "{expected} is not in {report}");
        }
    }

    #[cfg(windows)]
    #[test]
    fn so_does_an_access_violation() {
        // SAFETY: none, which is the test.
        let report = report_of(|| unsafe { std::ptr::dangling_mut::<u64>().write_volatile(0) });
        let own = env::current_exe().unwrap();
        let expected = format!("0xc0000005 in {}", own.file_name().unwrap().display());
        assert!(report.contains(&expected), "{report}");
    }
}
