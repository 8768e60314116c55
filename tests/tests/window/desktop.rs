//! A private X server, and a chapter's window on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::process::{Command, Stdio};

use nearmiss_tests::{Chapter, output};
use tempfile::{TempDir, tempdir};

use crate::process::{Process, wait_for};
use crate::run::{self, Picture, Run};

pub struct Desktop {
    pub server: Process,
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
            server,
            display,
            folder,
        }
    }

    /// A command for the chapter on this desktop, with the GPU drivers hidden unless `gpu`.
    pub fn command(&self, chapter: &Chapter, gpu: bool) -> Command {
        let mut command = run::command(chapter, self.folder.path(), gpu);
        command.env("DISPLAY", &self.display);
        command.env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn open(&self, command: &mut Command) -> Window<'_> {
        let run = Run::start(command);
        let id = wait_for("the window", || {
            let found = self
                .xdotool("search --onlyvisible --name Near.Miss")
                .output();
            let id = String::from_utf8(found.expect("xdotool must be installed").stdout).unwrap();
            id.lines().next().map(str::to_owned)
        });
        let window = Window {
            desktop: self,
            run,
            id,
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
    pub fn headless(&self, chapter: &Chapter, flags: &[&str]) -> Picture {
        run::headless(chapter, self.folder.path(), flags)
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub run: Run,
    id: String,
}

impl Deref for Window<'_> {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.run
    }
}

impl Window<'_> {
    /// Runs xdotool. With no window manager the window is at the screen's top left.
    pub fn send(&self, words: &str) -> String {
        output(&mut self.desktop.xdotool(&words.replace("WINDOW", &self.id)))
    }

    /// Waits until the screen shows exactly `frame`, `zoom` times as large, `left` pixels in.
    pub fn expect_picture(&self, (width, height, frame): &Picture, zoom: u32, left: u32) {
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

    /// Waits for the program to end well, and gives what it said on standard error.
    pub fn finish(self) -> String {
        let ending = self.run.end();
        assert!(
            ending.status.success(),
            "{}: {}",
            ending.status,
            ending.errors
        );
        ending.errors
    }

    /// Presses Escape, and then does as [`Self::finish`].
    pub fn close(self) -> String {
        self.send("key Escape");
        self.finish()
    }
}
