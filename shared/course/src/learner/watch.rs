//! Checks an exercise each time that it is saved.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, io, thread};

use anyhow::Result;
use console::{Term, style};

use super::Learner;
use crate::judge::process::go_on;
use crate::terminal::say;

/// Reading a few small files this often costs little, and works on every kind of drive.
const TICK: Duration = Duration::from_millis(100);

impl Learner<'_> {
    pub fn watch(&self) -> Result<()> {
        let lessons = &self.course.lessons;
        let read = || -> Vec<_> {
            lessons
                .iter()
                .map(|lesson| fs::read(lesson.path()).ok())
                .collect()
        };
        let (mut checked, typed) = (read(), typed_lines());
        let mut previous = checked.clone();
        screen(|| self.check_started().map(drop))?;
        while go_on().is_ok() {
            thread::sleep(TICK);
            match typed
                .try_recv()
                .unwrap_or_default()
                .trim()
                .to_lowercase()
                .as_str()
            {
                "h" | "hint" => screen(|| self.hint(None))?,
                "l" | "list" => screen(|| self.list())?,
                "n" | "next" => screen(|| self.next_step())?,
                "q" | "quit" => break,
                _ => {}
            }
            // An editor may save in several steps, so wait for the file to hold still.
            let now = read();
            let is_saved = |&at: &usize| now[at] != checked[at] && now[at] == previous[at];
            if let Some(at) = (0..lessons.len()).find(is_saved) {
                checked[at] = now[at].clone();
                screen(|| self.check(&lessons[at]).map(drop))?;
            }
            previous = now;
        }
        Ok(())
    }
}

fn screen(show: impl FnOnce() -> Result<()>) -> Result<()> {
    let terminal = Term::stdout();
    if terminal.is_term() {
        terminal.clear_screen()?;
    }
    show()?;
    let keys =
        "Waiting for a save. Or type h (hint), n (next task), l (list) or q (quit), and Enter.";
    say!("\n{}\n", style(keys).dim());
    Ok(())
}

fn typed_lines() -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        io::stdin()
            .lines()
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(line))
    });
    lines
}
