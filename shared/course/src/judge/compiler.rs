//! Makes a program from an answer. It calls `rustc` itself, so no manifest or build script has a say.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::forbidden;
use super::outcome::{Outcome, Status};
use super::process::{Event, Process, limited};
use crate::course::{Course, Lesson};
use crate::files;

const TIME_LIMIT: Duration = Duration::from_secs(60);
const MOST_ERRORS: usize = 1 << 16;
const HARNESS: &str = "harness.rs";
const STAND_IN: &str = "allowed.rs";

pub struct Compiler {
    rustc: PathBuf,
    /// The flags that say where `nearmiss` and the rest are.
    libraries: Vec<String>,
}

impl Compiler {
    pub fn new(course: &Course) -> Result<Self> {
        let mut build = course.cargo("build");
        build.args([
            "--quiet",
            "--package",
            "nearmiss-exercise",
            "--message-format=json-render-diagnostics",
        ]);
        let built =
            output(build.current_dir(&course.root)).context("cannot build the course's library")?;
        let mut libraries = Vec::new();
        for message in built
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        {
            let name = message["target"]["name"].as_str().unwrap_or("");
            let files = message["filenames"].as_array().into_iter().flatten();
            // Another build can replace the copy at the top of `target`, but not the one beside its metadata.
            let archives =
                files.filter_map(|file| Some(Path::new(file.as_str()?).with_extension("rlib")));
            if let Some(archive) = archives.rev().find(|archive| archive.exists()) {
                let folder = archive.parent().unwrap_or(&course.root);
                libraries.push(format!("-Ldependency={}", folder.display()));
                if name.starts_with("nearmiss") {
                    libraries.push(format!("--extern={name}={}", archive.display()));
                }
            }
        }
        libraries.sort();
        libraries.dedup();

        // Answers are compiled outside the course, where rustup might choose another version.
        let named = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let sysroot = output(
            Command::new(&named)
                .arg("--print=sysroot")
                .current_dir(&course.root),
        )?;
        let rustc = Path::new(sysroot.trim()).join(format!("bin/rustc{EXE_SUFFIX}"));
        Ok(Self {
            rustc: if rustc.exists() { rustc } else { named },
            libraries,
        })
    }

    /// Gives the program, which is in `folder`, or else why there is none.
    pub fn compile(
        &self,
        lesson: &Lesson,
        source: &str,
        folder: &Path,
    ) -> Result<Result<PathBuf, Outcome>> {
        let program = folder.join(format!("answer{EXE_SUFFIX}"));
        let mut complaint = None;
        if !forbidden::named_in(source, lesson).is_empty() {
            let libraries = self.without_forbidden(lesson, folder)?;
            match self.build(lesson, source, &libraries, folder)? {
                Ok(()) => return Ok(Ok(program)),
                Err(errors) => complaint = Some(forbidden::complaint(&errors, lesson)),
            }
        }
        let Err(errors) = self.build(lesson, source, &self.libraries, folder)? else {
            let refusal = complaint.map(|text| Outcome::without_running(Status::Forbidden, &text));
            return Ok(refusal.map_or(Ok(program), Err));
        };
        // With no code in the complaint, the fault may be a full disk or a missing linker.
        if !errors.contains(" --> ")
            && let Err(errors) = self.build(lesson, &lesson.starter()?, &self.libraries, folder)?
        {
            bail!(
                "cannot compile even the starter of {}:\n{errors}",
                lesson.name
            );
        }
        let mut errors = errors.replace(&folder.display().to_string(), ".");
        if errors.contains(&format!("--> {HARNESS}")) {
            let declaration = &lesson.exercise.declaration;
            errors = format!(
                "The checks need `pub {declaration}`, with that name and those types.\n\n{errors}"
            );
        }
        Ok(Err(Outcome::without_running(Status::CompileError, &errors)))
    }

    /// Builds the stand-in for the libraries, and gives the flags that put it in their place.
    fn without_forbidden(&self, lesson: &Lesson, folder: &Path) -> Result<Vec<String>> {
        files::write(&folder.join(STAND_IN), forbidden::stand_in(lesson))?;
        if let Err(errors) = self.run(&[STAND_IN, "--crate-type=lib"], &self.libraries, folder)? {
            bail!("cannot hide what {} forbids:\n{errors}", lesson.name);
        }
        let swap = |flag: &String| match flag
            .strip_prefix("--extern=")
            .and_then(|rest| rest.split_once('='))
        {
            Some((name, _)) => format!("--extern={name}=liballowed.rlib"),
            None => flag.clone(),
        };
        Ok(self.libraries.iter().map(swap).collect())
    }

    fn build(
        &self,
        lesson: &Lesson,
        source: &str,
        libraries: &[String],
        folder: &Path,
    ) -> Result<Result<(), String>> {
        files::write(&folder.join(lesson.file()), source)?;
        files::write(&folder.join(HARNESS), harness(lesson))?;
        self.run(
            &[HARNESS, "-o", &format!("answer{EXE_SUFFIX}")],
            libraries,
            folder,
        )
    }

    fn run(
        &self,
        arguments: &[&str],
        libraries: &[String],
        folder: &Path,
    ) -> Result<Result<(), String>> {
        let mut command = limited(&self.rustc);
        command.args(["--edition=2024", "-Awarnings", "-Ccodegen-units=1"]);
        command.args(arguments).args(libraries).current_dir(folder);

        let (mut process, mut errors) = (Process::start(command)?, String::new());
        let deadline = Instant::now() + TIME_LIMIT;
        loop {
            match process.next(deadline)? {
                Event::Line(line) if line.starts_with("error: aborting") => {}
                Event::Line(line) if errors.len() < MOST_ERRORS => errors += &line,
                Event::Ended(status) if status.success() => return Ok(Ok(())),
                Event::Ended(status) if status.code() != Some(1) => {
                    return Ok(Err(
                        "The compiler gave up, most likely for want of memory.".to_owned()
                    ));
                }
                Event::Ended(_) | Event::Line(_) => return Ok(Err(errors)),
                Event::TimeUp => {
                    return Ok(Err(format!("It took over {TIME_LIMIT:?} to compile.")));
                }
            }
        }
    }
}

fn harness(lesson: &Lesson) -> String {
    let (file, name, signature) = (lesson.file(), lesson.name, lesson.exercise.signature);
    let arguments = lesson.exercise.arguments.join(", ");
    format!(
        "#[path = {file:?}]
mod answer;
use nearmiss::*;
use nearmiss_exercise::serve::{{Cap, MEMORY_LIMIT, serve}};
#[global_allocator]
static MEMORY: Cap<std::alloc::System> = Cap::new(std::alloc::System, MEMORY_LIMIT);
const FUNCTION: {signature} = answer::{name};
fn main() {{ serve(|({arguments},)| FUNCTION({arguments})) }}
"
    )
}

fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed ({})", output.status);
    Ok(String::from_utf8(output.stdout)?)
}
