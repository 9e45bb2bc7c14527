//! The log: rotating files, the last lines in memory for the window, and a terminal if there is
//! one.

use super::{Paths, make_private, private_file};
use crate::{
    bounded::push_bounded,
    text,
    text::{Problem, problem},
};
use flexi_logger::{
    Cleanup, Criterion, DeferredNow, ErrorChannel, FileSpec, LogSpecification, Logger,
    LoggerHandle, Naming, writers::LogWriter,
};
use log::{Level, LevelFilter, Log, Record};
use std::{
    collections::VecDeque,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

const FILE_BYTES: u64 = 2 << 20;
const OLD_FILES: usize = 3;
const TAIL_LINES: usize = 500;
const LINE_CHARACTERS: usize = 2000;
/// The most copies of one program that can write log files at once.
const COPIES: usize = 8;

static LOG: OnceLock<OpenLog> = OnceLock::new();

/// A function that shows one log line on a terminal. The line has the time of day and no line
/// ending.
pub type ConsoleWriter = Box<dyn Fn(&str) + Send + Sync>;

/// The settings of a process's log: where it goes and how much it keeps.
#[derive(Default)]
pub struct LogOptions {
    /// The start of the files' names.
    pub stem: &'static str,
    /// A file that the user named. It is added to and never rotated.
    pub extra_file: Option<PathBuf>,
    /// Whether to also keep debugging records.
    pub verbose: bool,
    pub console: Option<ConsoleWriter>,
}

/// Starts the process's log, unless it has one. Only an `extra_file` that cannot be written is an
/// error, since Hearth mines without its own files.
pub fn start(paths: &Paths, options: LogOptions) -> Result<(), Problem> {
    let opened = OpenLog::open(&paths.logs, options, FILE_BYTES)?;
    let log = LOG.get_or_init(|| opened);
    if log::set_logger(&*log.logger).is_ok()
        && let Err(error) = &log.files
    {
        log::warn!("Cannot keep a log in {}: {error}", paths.logs.display());
    }
    Ok(())
}

/// Returns the last lines, oldest first.
pub fn tail() -> Vec<String> {
    LOG.get().map(OpenLog::tail).unwrap_or_default()
}

/// A running logger, with the handle, lock and recent lines that must live as long as it does.
struct OpenLog {
    logger: Box<dyn Log>,
    _handle: LoggerHandle,
    /// The lock on this process's set of files, or why there is none.
    files: io::Result<File>,
    tail: Arc<Mutex<VecDeque<String>>>,
}

impl OpenLog {
    fn open(folder: &Path, options: LogOptions, file_bytes: u64) -> Result<Self, Problem> {
        let tail = Arc::default();
        let copies = Box::new(LineCopies {
            extra_file: options.extra_file.as_deref().map(append_to).transpose()?,
            console: options.console,
            tail: Arc::clone(&tail),
        });
        // Libraries log only warnings and errors, as their other records can hold raw traffic.
        let levels = LogSpecification::builder()
            .default(LevelFilter::Warn)
            .module(
                env!("CARGO_CRATE_NAME"),
                if options.verbose {
                    LevelFilter::Debug
                } else {
                    LevelFilter::Info
                },
            )
            .build();
        let logger = Logger::with(levels).error_channel(ErrorChannel::DevNull);
        let files = claim_files(folder, options.stem);
        let logger = match &files {
            Err(_) => logger.log_to_writer(copies),
            Ok((name, _)) => logger
                .log_to_file_and_writer(
                    FileSpec::default().directory(folder).basename(name),
                    copies,
                )
                .format(|file, now, record| write!(file, "{}", dated(now, record)))
                .rotate(
                    Criterion::Size(file_bytes),
                    Naming::Numbers,
                    Cleanup::KeepLogFiles(OLD_FILES),
                )
                .cleanup_in_background_thread(false)
                .append(),
        };
        let (logger, _handle) = logger
            .build()
            .map_err(|error| unwritable(folder, io::Error::other(error)))?;
        Ok(Self {
            logger,
            _handle,
            files: files.map(|(_, lock)| lock),
            tail,
        })
    }

    fn tail(&self) -> Vec<String> {
        let tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.iter().cloned().collect()
    }
}

/// Returns the name of a set of files that no other process writes, and the lock on it. Two
/// processes that rotated the same files would lose each other's lines.
fn claim_files(folder: &Path, stem: &str) -> io::Result<(String, File)> {
    // Logs are private, since a pool may repeat the wallet in its messages. A private folder also
    // protects the files that rotation makes.
    fs::create_dir_all(folder)?;
    make_private(folder);
    fs::read_dir(folder)?
        .flatten()
        .for_each(|it| make_private(&it.path()));
    for name in (1..=COPIES).map(|copy| format!("{stem}-{copy}")) {
        let lock = File::create(folder.join(format!(".{name}.lock")))?;
        if lock.try_lock().is_ok() {
            let current = folder.join(format!("{name}_rCURRENT.log"));
            return private_file()
                .create(true)
                .append(true)
                .open(current)
                .map(|_| (name, lock));
        }
    }
    Err(io::ErrorKind::ResourceBusy.into())
}

fn append_to(path: &Path) -> Result<File, Problem> {
    // The name may be that of a device, such as /dev/stdout.
    if fs::symlink_metadata(path).is_ok_and(|it| it.is_file()) {
        make_private(path);
    }
    (private_file().create(true).append(true).open(path)).map_err(|error| unwritable(path, error))
}

fn unwritable(path: &Path, error: io::Error) -> Problem {
    problem!(cannot_write_log, path, error)
}

/// Returns a record as one line, after the date and the time.
fn dated(now: &mut DeferredNow, record: &Record) -> String {
    let level = match record.level() {
        Level::Error => "error: ",
        Level::Warn => "warning: ",
        Level::Info => "",
        Level::Debug | Level::Trace => "debug: ",
    };
    let message = text::one_line(&record.args().to_string(), LINE_CHARACTERS);
    format!("{} {level}{message}", now.format("%Y-%m-%d %H:%M:%S"))
}

/// The places that get a copy of each log line, besides the rotating files.
struct LineCopies {
    extra_file: Option<File>,
    console: Option<ConsoleWriter>,
    tail: Arc<Mutex<VecDeque<String>>>,
}

impl LogWriter for LineCopies {
    fn write(&self, now: &mut DeferredNow, record: &Record) -> io::Result<()> {
        let dated = dated(now, record);
        let (_date, line) = dated.split_once(' ').unwrap_or_default();
        self.console.iter().for_each(|console| console(line));
        let mut tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        push_bounded(&mut tail, line.to_owned(), TAIL_LINES);
        drop(tail);
        (self.extra_file.as_ref())
            .map_or(Ok(()), |mut file| file.write_all((dated + "\n").as_bytes()))
    }

    /// Nothing is buffered, so a crash loses no line.
    fn flush(&self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(folder: &Path, stem: &'static str) -> OpenLog {
        let options = LogOptions {
            stem,
            ..Default::default()
        };
        OpenLog::open(folder, options, 1000).unwrap()
    }

    fn say(logger: &OpenLog, target: &str, level: Level, message: &str) {
        let mut record = Record::builder();
        logger.logger.log(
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
        let logger = OpenLog::open(folder.path(), options, 1000).unwrap();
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
        let problem = OpenLog::open(folder.path(), options, 1000).err().unwrap();
        assert!(problem.cause.contains("a file"));
    }
}
