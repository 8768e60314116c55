//! A private X server, and a chapter running on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use nearmiss_testing::decode_png;
use nearmiss_tests::{Chapter, output};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A process that ends with the test, pass or fail.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            signal(&self.0, "-TERM");
            let _ = self.0.wait();
        }
    }
}

fn signal(child: &Child, which: &str) {
    let script = format!("kill {which} {}", child.id());
    output(Command::new("sh").args(["-c", &script]));
}

fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(40));
    }
}

pub struct Desktop {
    _server: Process,
    display: String,
    pub folder: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let folder = tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(
                "-displayfd 1 -screen 0 1600x1500x24 -nolisten tcp -noreset -nocursor -fbdir"
                    .split(' '),
            )
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb must be installed");
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next();
        let display = format!(":{}", number.unwrap().unwrap());
        Self {
            _server: server,
            display,
            folder,
        }
    }

    /// A command for the chapter on this desktop, with the GPU drivers hidden unless `gpu`.
    pub fn command(&self, chapter: &Chapter, gpu: bool) -> Command {
        let mut command = chapter.command();
        command
            .current_dir(&self.folder)
            .env_remove("WAYLAND_DISPLAY");
        command
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command.env("XDG_RUNTIME_DIR", self.folder.path());
        if !gpu {
            for drivers in [
                "VK_DRIVER_FILES",
                "VK_ICD_FILENAMES",
                "__EGL_VENDOR_LIBRARY_FILENAMES",
            ] {
                command.env(drivers, self.folder.path().join("none.json"));
            }
        }
        command
    }

    pub fn open(&self, command: &mut Command) -> Window<'_> {
        let errors = fs::File::create(self.folder.path().join("errors")).unwrap();
        let command = command.arg("--trace").stdout(Stdio::piped()).stderr(errors);
        let mut process = Process(command.spawn().unwrap());
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
        let (sender, trace) = channel();
        thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });

        let id = wait_for("the window", || {
            let found = self
                .xdotool("search --onlyvisible --name Near.Miss")
                .output();
            let id = String::from_utf8(found.expect("xdotool must be installed").stdout).unwrap();
            id.lines().next().map(str::to_owned)
        });
        let window = Window {
            desktop: self,
            process,
            id,
            trace,
        };
        window.send("windowfocus --sync WINDOW");
        window
    }

    fn xdotool(&self, words: &str) -> Command {
        let mut command = Command::new("xdotool");
        command.args(words.split(' ')).env("DISPLAY", &self.display);
        command
    }

    /// The last frame of a headless run.
    pub fn headless(&self, chapter: &Chapter, flags: &[&str]) -> (u32, u32, Vec<u8>) {
        let mut command = self.command(chapter, false);
        output(
            command
                .args(["--headless", "--screenshot=frame.png"])
                .args(flags),
        );
        decode_png(&fs::read(self.folder.path().join("frame.png")).unwrap()).unwrap()
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    process: Process,
    id: String,
    trace: Receiver<String>,
}

impl Window<'_> {
    /// Runs xdotool. With no window manager the window is at the screen's top left.
    pub fn send(&self, words: &str) -> String {
        output(&mut self.desktop.xdotool(&words.replace("WINDOW", &self.id)))
    }

    /// Reads the trace up to the first state that passes `test`.
    pub fn until(&self, what: &str, test: impl Fn(&Value) -> bool) -> Value {
        wait_for(what, || {
            let mut states = self
                .trace
                .try_iter()
                .map(|line| serde_json::from_str(&line).unwrap());
            states.find(&test)
        })
    }

    /// Waits until the screen shows exactly `frame`, `zoom` times as large, `left` pixels in.
    pub fn expect_picture(
        &self,
        (width, height, frame): &(u32, u32, Vec<u8>),
        zoom: u32,
        left: u32,
    ) {
        wait_for("the screen to match the headless frame", || {
            // Xvfb keeps its screen in this file, in the XWD format.
            let file = fs::read(self.desktop.folder.path().join("Xvfb_screen0")).unwrap();
            let field = |n: usize| u32::from_be_bytes(file[4 * n..][..4].try_into().unwrap());
            let (start, stride) = (field(0) + 12 * field(19), field(12));
            let same = |x: u32, y: u32| {
                let seen = &file[(start + y * stride + (left + x) * 4) as usize..];
                let wanted = &frame[(x / zoom + y / zoom * width) as usize * 4..];
                [seen[2], seen[1], seen[0]] == wanted[..3]
            };
            (0..height * zoom)
                .all(|y| (0..width * zoom).all(|x| same(x, y)))
                .then_some(())
        });
    }

    pub fn interrupt(&self) {
        signal(&self.process.0, "-INT");
    }

    /// Waits for the program to end well, and gives what it said on standard error.
    pub fn finish(mut self) -> String {
        let status = wait_for("the program to end", || self.process.0.try_wait().unwrap());
        let errors = fs::read_to_string(self.desktop.folder.path().join("errors")).unwrap();
        assert!(status.success(), "{status}: {errors}");
        errors
    }

    /// Presses Escape, and then does as [`Self::finish`].
    pub fn close(self) -> String {
        self.send("key Escape");
        self.finish()
    }
}
