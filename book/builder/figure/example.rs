//! `{{#example NAME FLAGS | ALT TEXT}}`: a still picture, made by running an example of `nearmiss-game`.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use html_escape::encode_double_quoted_attribute as attribute;

use super::Figures;
use crate::workspace::run;

impl Figures<'_> {
    pub fn render_example(&mut self, directive: &str, home: &str) -> Result<String> {
        let parts = directive.split_once('|');
        let (command, alt) = parts
            .filter(|(_, alt)| !alt.trim().is_empty())
            .context("a picture needs alt text, after a `|`")?;
        let words = shlex::split(command).context("a quote is not closed")?;
        let (name, flags) = words.split_first().context("a picture needs an example")?;
        let file = self.workspace.scratch("figure.png");
        let mut command = Command::new(self.workspace.program_file(&format!("examples/{name}")));
        command.current_dir(self.workspace.root.join("shared/game/examples"));
        run(command
            .args(flags)
            .args(["--headless", "--screenshot"])
            .arg(&file))?;
        let still = self.save(name, "png", &fs::read(file)?)?;
        let alt = attribute(alt.trim());
        Ok(format!(
            "<p><img src=\"{home}{still}\" alt=\"{alt}\"></p>\n"
        ))
    }
}
