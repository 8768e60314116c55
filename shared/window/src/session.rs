//! One run of a chapter, and everything that it prints or saves.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use nearmiss_runtime::Framebuffer;
use nearmiss_runtime::shell::{MAX_FRAMES, Player, Replay};

use crate::Flags;

pub struct Session {
    pub flags: Flags,
    pub player: Player,
}

impl Session {
    pub fn start(flags: Flags, replay: Replay) -> Result<Self> {
        let mut player = Player::new(replay)?;
        player.overlay = flags.overlay;
        if flags.frames.is_some() {
            player.stop_waiting();
        }
        // Find out now, and not after ten minutes of play, that a file cannot be saved.
        for path in flags.record.iter().chain(&flags.screenshot) {
            check_writable(path).with_context(|| cannot_write(path))?;
        }
        ensure!(
            flags.record.is_none() || flags.record != flags.screenshot,
            "--record and --screenshot name the same file"
        );
        Ok(Self { flags, player })
    }

    /// Whether the run has had all the updates that it was to have.
    pub fn is_over(&self) -> bool {
        self.player.frame() >= self.flags.frames.unwrap_or(MAX_FRAMES)
    }

    /// Runs one update.
    pub fn step(&mut self) -> Result<()> {
        self.player.step();
        if self.flags.trace {
            self.flags.trace = print(self.player.trace())?;
        }
        Ok(())
    }

    /// Prints the chapter's answer to each question.
    pub fn answer(&self) -> Result<()> {
        for (flag, question) in &self.flags.questions {
            let answer = self.player.answer(question);
            print(answer.map_err(|cause| anyhow!("--{flag}: {cause}"))?)?;
        }
        Ok(())
    }

    /// Saves and prints what was asked for at the end of the run.
    pub fn finish(&self) -> Result<()> {
        if let Some(path) = &self.flags.record {
            let text = self.player.recording().to_string();
            fs::write(path, text).with_context(|| cannot_write(path))?;
        }
        if let Some(path) = &self.flags.screenshot {
            let file = encode_png(&self.player.picture())?;
            fs::write(path, file).with_context(|| cannot_write(path))?;
        }
        if self.flags.caption {
            print(self.player.caption())?;
        }
        Ok(())
    }
}

/// Prints a line, and says whether anyone is still reading: `head` stops, and that is no error.
pub fn print(line: impl Display) -> Result<bool> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot print"),
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Tries the file out, and leaves it as it was.
fn check_writable(path: &Path) -> io::Result<()> {
    match File::create_new(path).map(drop) {
        Ok(()) => fs::remove_file(path),
        Err(_) => File::options()
            .append(true)
            .create(true)
            .open(path)
            .map(drop),
    }
}

fn encode_png(frame: &Framebuffer) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, frame.width(), frame.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(frame.bytes())?;
    writer.finish()?;
    Ok(file)
}
