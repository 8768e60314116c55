//! A private Wayland compositor, with a bare desktop and no input devices.

use std::fs;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};

use nearmiss_tests::{Chapter, output};
use tempfile::{TempDir, tempdir};

use crate::process::{Process, wait_for};
use crate::run::{self, Picture, read_png};

const CONFIG: &str = "[shell]\npanel-position=none\nbackground-color=0xff000000\n\
                      startup-animation=none\n";

pub struct Weston {
    pub server: Process,
    pub folder: TempDir,
}

impl Weston {
    /// The screen's size is in logical pixels, each `scale` real ones across.
    pub fn new((width, height): (u32, u32), scale: u32) -> Self {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("weston.ini"), CONFIG).unwrap();
        // `--debug` allows screenshots. Weston 10's other renderer, pixman, crashes when a Vulkan
        // window changes scale, and leaves a software window out of its screenshots.
        let flags = format!(
            "--backend=headless-backend.so --use-gl --debug --socket=wayland --idle-time=0 \
             --width={width} --height={height} --scale={scale}"
        );
        let server = Command::new("weston")
            .args(flags.split(' '))
            .env("XDG_RUNTIME_DIR", folder.path())
            .env("XDG_CONFIG_HOME", folder.path())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("weston must be installed");
        wait_for("Weston", || {
            UnixStream::connect(folder.path().join("wayland")).ok()
        });
        Self { server, folder }
    }

    /// A command for the chapter on this desktop, with the GPU drivers hidden unless `gpu`.
    pub fn command(&self, chapter: &Chapter, gpu: bool) -> Command {
        let mut command = run::command(chapter, self.folder.path(), gpu);
        command.env("WAYLAND_DISPLAY", "wayland");
        command
    }

    pub fn screenshot(&self) -> Picture {
        let pictures = tempdir().unwrap();
        output(
            Command::new("weston-screenshooter")
                .current_dir(&pictures)
                .env("XDG_PICTURES_DIR", pictures.path())
                .env("XDG_RUNTIME_DIR", self.folder.path())
                .env("WAYLAND_DISPLAY", "wayland"),
        );
        let file = fs::read_dir(&pictures).unwrap().next();
        read_png(&file.unwrap().unwrap().path())
    }
}
