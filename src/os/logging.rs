//! The log: rotating files, the last lines in memory for the window, and a terminal if there is one.

use super::{Paths, make_private, private_file};
use crate::{text, text::Problem};
use flexi_logger::{
    Cleanup, Criterion, DeferredNow, FileSpec, Naming,
    writers::{FileLogWriter, LogWriter},
};
use log::{Level, LevelFilter, Log, Metadata, Record};
use std::{
    collections::VecDeque,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock, PoisonError},
};

const FILE_BYTES: u64 = 2 << 20;
const OLD_FILES: usize = 3;
const TAIL_LINES: usize = 500;
const LINE_CHARACTERS: usize = 2000;
/// Copies of one program that can keep files at once.
const COPIES: usize = 8;

static LOGGER: OnceLock<Logger> = OnceLock::new();

/// Shows one line, which has the time of day and no line ending.
pub type ConsoleWriter = Box<dyn Fn(&str) + Send + Sync>;

#[derive(Default)]
pub struct LogOptions {
    /// The start of the files' names.
    pub stem: &'static str,
    /// A file that the user named. It is added to and never rotated.
    pub extra_file: Option<PathBuf>,
    /// Also keep debugging records.
    pub verbose: bool,
    pub console: Option<ConsoleWriter>,
}

/// Starts the process's log; later calls change nothing. Only an `extra_file` that cannot be
/// written is an error: Hearth mines without its own files.
pub fn start(paths: &Paths, options: LogOptions) -> Result<(), Problem> {
    let logger = Logger::open(&paths.logs, options, FILE_BYTES)?;
    let logger = LOGGER.get_or_init(|| logger);
    if log::set_logger(logger).is_ok() {
        log::set_max_level(logger.level);
        if let Err(error) = &logger.files {
            log::warn!("Cannot keep a log in {}: {error}", paths.logs.display());
        }
    }
    Ok(())
}

/// The last lines, oldest first.
pub fn tail() -> Vec<String> {
    LOGGER.get().map(Logger::tail).unwrap_or_default()
}

struct Logger {
    level: LevelFilter,
    files: io::Result<Files>,
    extra_file: Option<File>,
    console: Option<ConsoleWriter>,
    tail: Mutex<VecDeque<String>>,
}

/// One set of rotating files, and the lock that keeps other processes off it.
struct Files {
    writer: FileLogWriter,
    _lock: File,
}

impl Files {
    fn open(folder: &Path, stem: &str, file_bytes: u64) -> io::Result<Self> {
        // A pool may repeat the wallet in its messages. The folder covers files that rotation makes.
        fs::create_dir_all(folder)?;
        make_private(folder);
        fs::read_dir(folder)?
            .flatten()
            .for_each(|it| make_private(&it.path()));
        for copy in 1..=COPIES {
            let name = format!("{stem}-{copy}");
            let lock = File::create(folder.join(format!(".{name}.lock")))?;
            if lock.try_lock().is_err() {
                continue;
            }
            let current = folder.join(format!("{name}_rCURRENT.log"));
            private_file().create(true).append(true).open(current)?;
            let writer =
                FileLogWriter::builder(FileSpec::default().directory(folder).basename(name))
                    .format(|file, _, record| write!(file, "{}", record.args()))
                    .rotate(
                        Criterion::Size(file_bytes),
                        Naming::Numbers,
                        Cleanup::KeepLogFiles(OLD_FILES),
                    )
                    .cleanup_in_background_thread(false)
                    .append()
                    .try_build()
                    .map_err(io::Error::other)?;
            return Ok(Self {
                writer,
                _lock: lock,
            });
        }
        Err(io::Error::other(format!(
            "{COPIES} other copies are running"
        )))
    }
}

impl Logger {
    fn open(folder: &Path, options: LogOptions, file_bytes: u64) -> Result<Self, Problem> {
        let append = |path: PathBuf| {
            // The name may be that of a device, such as /dev/stdout.
            if fs::symlink_metadata(&path).is_ok_and(|it| it.is_file()) {
                make_private(&path);
            }
            private_file()
                .create(true)
                .append(true)
                .open(&path)
                .map_err(|error| {
                    Problem::new(
                        format!("Cannot write the log to {}: {error}.", path.display()),
                        "Name a file in a folder that you can write to.",
                    )
                })
        };
        Ok(Self {
            level: if options.verbose {
                LevelFilter::Debug
            } else {
                LevelFilter::Info
            },
            extra_file: options.extra_file.map(append).transpose()?,
            files: Files::open(folder, options.stem, file_bytes),
            console: options.console,
            tail: Mutex::default(),
        })
    }

    fn tail(&self) -> Vec<String> {
        let tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.iter().cloned().collect()
    }
}

impl Log for Logger {
    /// Libraries are heard only when something is wrong: their other records can hold raw traffic.
    fn enabled(&self, metadata: &Metadata) -> bool {
        let ours = metadata.target().starts_with(env!("CARGO_CRATE_NAME"));
        metadata.level() <= if ours { self.level } else { LevelFilter::Warn }
    }

    fn log(&self, record: &Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let level = match record.level() {
            Level::Error => "error: ",
            Level::Warn => "warning: ",
            Level::Info => "",
            Level::Debug | Level::Trace => "debug: ",
        };
        let message = text::one_line(&record.args().to_string(), LINE_CHARACTERS);
        let now = chrono::Local::now();
        let line = format!("{} {level}{message}", now.format("%H:%M:%S"));
        let dated = format!("{} {line}", now.format("%Y-%m-%d"));

        // A log that cannot be written has nowhere to say so.
        if let Ok(files) = &self.files {
            let _ = files.writer.write(
                &mut DeferredNow::new(),
                &Record::builder().args(format_args!("{dated}")).build(),
            );
        }
        if let Some(mut file) = self.extra_file.as_ref() {
            let _ = file.write_all(format!("{dated}\n").as_bytes());
        }
        if let Some(console) = &self.console {
            console(&line);
        }
        let mut tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        if tail.len() == TAIL_LINES {
            tail.pop_front();
        }
        tail.push_back(line);
    }

    /// Nothing is buffered, so a crash loses no line.
    fn flush(&self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(folder: &Path, stem: &'static str) -> Logger {
        let options = LogOptions {
            stem,
            ..Default::default()
        };
        Logger::open(folder, options, 1000).unwrap()
    }

    fn say(logger: &Logger, target: &str, level: Level, message: &str) {
        let mut record = Record::builder();
        logger.log(
            &record
                .target(target)
                .level(level)
                .args(format_args!("{message}"))
                .build(),
        );
    }

    fn files(folder: &Path, prefix: &str) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap().flatten();
        entries
            .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
            .map(|entry| fs::read_to_string(entry.path()).unwrap())
            .collect()
    }

    #[test]
    fn a_record_is_one_safe_line_everywhere() {
        let folder = tempfile::tempdir().unwrap();
        let (show, shown) = crossbeam_channel::bounded(8);
        let options = LogOptions {
            stem: "hearth",
            extra_file: Some(folder.path().join("extra")),
            verbose: false,
            console: Some(Box::new(move |line| show.send(line.to_owned()).unwrap())),
        };
        let logger = Logger::open(folder.path(), options, 1000).unwrap();
        say(&logger, "hearth::pool", Level::Warn, "a\nb\x1b[2J");
        say(&logger, "hearth::pool", Level::Debug, "too fine");
        say(&logger, "rustls", Level::Info, "not ours");

        let lines = logger.tail();
        assert_eq!(lines.len(), 1);
        assert!(lines[0].ends_with(" warning: a b [2J"), "{lines:?}");
        assert_eq!(shown.try_iter().collect::<Vec<_>>(), lines);
        for name in ["hearth", "extra"] {
            let date = "2000-01-01 ".len();
            assert_eq!(
                files(folder.path(), name)[0][date..],
                format!("{}\n", lines[0])
            );
        }
    }

    #[test]
    fn files_and_tail_are_bounded_and_programs_keep_their_own() {
        let folder = tempfile::tempdir().unwrap();
        let loggers = ["hearth", "hearth-cli", "hearth-cli"].map(|stem| open(folder.path(), stem));
        for line in 0..TAIL_LINES + 10 {
            for (index, logger) in loggers.iter().enumerate() {
                say(
                    logger,
                    "hearth",
                    Level::Info,
                    &format!("{line} from {index}"),
                );
            }
        }
        for (index, name) in ["hearth-1", "hearth-cli-1", "hearth-cli-2"]
            .iter()
            .enumerate()
        {
            let files = files(folder.path(), name);
            assert_eq!(files.len(), OLD_FILES + 1);
            assert!(
                files
                    .concat()
                    .lines()
                    .all(|line| line.ends_with(&format!("from {index}")))
            );
        }
        assert_eq!(loggers[0].tail().len(), TAIL_LINES);
        assert!(loggers[0].tail()[0].ends_with(" 10 from 0"));
    }

    #[test]
    fn only_the_users_own_file_is_required() {
        let folder = tempfile::tempdir().unwrap();
        let blocked = folder.path().join("a file");
        fs::write(&blocked, "").unwrap();
        let logger = open(&blocked, "hearth");
        say(&logger, "hearth", Level::Info, "still heard");
        assert_eq!(logger.tail().len(), 1);

        let options = LogOptions {
            extra_file: Some(blocked.join("log")),
            ..Default::default()
        };
        let problem = Logger::open(folder.path(), options, 1000).err().unwrap();
        assert!(problem.cause.contains("a file"));
    }
}
