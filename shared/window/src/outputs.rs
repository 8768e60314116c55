//! What a run leaves behind: its recording, its screenshot and its caption.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use nearmiss_runtime::Framebuffer;
use nearmiss_runtime::shell::{Figure, Framing, Player, Replay};

use crate::terminal::{print, warn};
use crate::{Flags, output_file};

#[derive(Default)]
pub struct Outputs {
    record: Option<PathBuf>,
    /// The replay that is being played, if the recording is to take its place.
    replaced: Option<Replay>,
    screenshot: Option<PathBuf>,
    caption: bool,
    figure: Option<Framing>,
}

impl Outputs {
    /// Finds out now, and not after ten minutes of play, that a file cannot or must not be saved.
    pub fn prepare(flags: &Flags, replay: Replay) -> Result<Self> {
        let mut in_use = flags.inputs.clone();
        let mut in_place = false;
        // While these are kept each output exists, so a link to a new one can be recognised.
        let mut trials = Vec::new();
        for (flag, path) in [("record", &flags.record), ("screenshot", &flags.screenshot)] {
            let Some(path) = path else { continue };
            for (other, _) in in_use.iter().filter(|(_, used)| is_same(used, path)) {
                ensure!(
                    (*other, flag) == ("replay", "record"),
                    "--{other} and --{flag} name the same file, {}; give --{flag} another",
                    path.display()
                );
                in_place = true;
            }
            trials.push(output_file::try_out(path)?);
            in_use.push((flag, path.clone()));
        }
        Ok(Self {
            record: flags.record.clone(),
            replaced: in_place.then_some(replay),
            screenshot: flags.screenshot.clone(),
            caption: flags.caption,
            figure: flags.figure,
        })
    }

    /// The recording comes first, since it needs nothing of a scene that may have panicked.
    pub fn save(self, player: &mut Player) -> Result<()> {
        let recorded = self.save_recording(player);
        let pictured = self.save_screenshot(player);
        recorded.and(pictured)?;
        if self.caption {
            print(player.caption())?;
        }
        Ok(())
    }

    fn save_recording(&self, player: &Player) -> Result<()> {
        let Some(path) = &self.record else {
            return Ok(());
        };
        let recording = player.recording();
        let text = recording.to_string();
        if (self.replaced.as_ref()).is_none_or(|old| extends(&recording, old)) {
            return output_file::write(path, text.as_bytes());
        }
        let spare = unused_name(path);
        output_file::write(&spare, text.as_bytes())?;
        warn(format_args!(
            "note: this run did not play all of {}, so that is kept, and the recording is {}",
            path.display(),
            spare.display()
        ));
        Ok(())
    }

    /// A figure's words are printed, and are not in its picture.
    fn save_screenshot(&self, player: &mut Player) -> Result<()> {
        let Some(path) = &self.screenshot else {
            return Ok(());
        };
        let mut picture = player.picture();
        if let Some(framing) = self.figure {
            print(Figure { player, framing }.draw(&mut picture))?;
        }
        output_file::write(path, &encode_png(&picture)?)
    }
}

/// Whether two paths lead to one file, by any spelling or link.
fn is_same(a: &Path, b: &Path) -> bool {
    // Comparing opens the files, and opening a pipe can wait for ever.
    a == b || (a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false))
}

/// Whether `new` has all the frames and events of `old`.
fn extends(new: &Replay, old: &Replay) -> bool {
    let without_length = |replay: &Replay| {
        let mut replay = replay.clone();
        replay.frames = None;
        replay.to_string()
    };
    new.length() >= old.length() && without_length(new).starts_with(&without_length(old))
}

/// `path` with `.1` on the end, or else `.2`, and so on.
fn unused_name(path: &Path) -> PathBuf {
    let mut names = (1..).map(|n: u64| path.with_added_extension(n.to_string()));
    names
        .find(|name| !name.exists())
        .expect("numbers never run out")
}

pub fn encode_png(frame: &Framebuffer) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, frame.width(), frame.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(frame.bytes())?;
    writer.finish()?;
    Ok(file)
}
