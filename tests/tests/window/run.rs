//! A running chapter, on whatever display, followed by its trace.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use nearmiss_testing::decode_png;
use nearmiss_tests::{Chapter, output};
use serde_json::Value;

use crate::process::{Process, wait_for};

/// The width, the height and the pixels.
pub type Picture = (u32, u32, Vec<u8>);

/// The flags that [`Ending::expect_saved`] needs.
pub const SAVE: [&str; 2] = ["--record=r", "--screenshot=last.png"];

/// A command for the chapter in `folder`, with no display, and the GPU drivers hidden unless `gpu`.
pub fn command(chapter: &Chapter, folder: &Path, gpu: bool) -> Command {
    // If the tests are themselves run under `nohup`, the chapter must not inherit that.
    let mut command = Command::new("env");
    command.arg("--default-signal");
    command.arg(chapter.command().get_program());
    command.current_dir(folder).env("XDG_RUNTIME_DIR", folder);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    if !gpu {
        for drivers in [
            "VK_DRIVER_FILES",
            "VK_ICD_FILENAMES",
            "__EGL_VENDOR_LIBRARY_FILENAMES",
        ] {
            command.env(drivers, folder.join("none.json"));
        }
    }
    command
}

/// The last frame of a headless run.
pub fn headless(chapter: &Chapter, folder: &Path, flags: &[&str]) -> Picture {
    let mut command = command(chapter, folder, false);
    output(
        command
            .args(["--headless", "--screenshot=frame.png"])
            .args(flags),
    );
    read_png(&folder.join("frame.png"))
}

pub fn read_png(path: &Path) -> Picture {
    decode_png(&fs::read(path).unwrap()).unwrap()
}

pub struct Run {
    process: Process,
    folder: PathBuf,
    trace: Receiver<String>,
    last_line: RefCell<String>,
}

impl Run {
    pub fn start(command: &mut Command) -> Self {
        let folder = command.get_current_dir().unwrap().to_owned();
        let errors = File::create(folder.join("errors")).unwrap();
        let command = command.arg("--trace").stdout(Stdio::piped()).stderr(errors);
        let mut process = Process(command.spawn().unwrap());
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
        let (sender, trace) = channel();
        thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self {
            process,
            folder,
            trace,
            last_line: RefCell::default(),
        }
    }

    /// Reads the trace up to the first state that passes `test`.
    pub fn until(&self, what: &str, test: impl Fn(&Value) -> bool) -> Value {
        wait_for(what, || {
            self.trace.try_iter().find_map(|line| {
                let state = serde_json::from_str(&line).unwrap();
                self.last_line.replace(line);
                Some(state).filter(&test)
            })
        })
    }

    pub fn signal(&self, name: &str) {
        self.process.signal(name);
    }

    /// Waits for the program to end, well or badly.
    pub fn end(mut self) -> Ending {
        Ending {
            status: self.process.wait(),
            errors: fs::read_to_string(self.folder.join("errors")).unwrap(),
            last_line: self.trace.iter().last().unwrap_or(self.last_line.take()),
            folder: self.folder,
        }
    }
}

pub struct Ending {
    pub status: ExitStatus,
    pub errors: String,
    last_line: String,
    folder: PathBuf,
}

impl Ending {
    /// The recording must replay to the last state that was traced, and to the screenshot.
    pub fn expect_saved(&self, chapter: &Chapter) {
        assert!(
            self.folder.join("r").exists(),
            "{}: {}",
            self.status,
            self.errors
        );
        let mut replay = command(chapter, &self.folder, false);
        let trace = output(replay.args(["--headless", "--replay=r", "--trace"]));
        assert_eq!(trace.lines().last(), Some(&*self.last_line));
        let replayed = headless(chapter, &self.folder, &["--replay=r"]);
        assert!(read_png(&self.folder.join("last.png")) == replayed);
    }
}
