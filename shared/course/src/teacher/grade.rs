//! Grades a submission, or a class of them.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::collect::Submission;
use super::report::{self, Student};
use super::roster::Roster;
use crate::assignment::Assignment;
use crate::course::Course;
use crate::judge::Judge;
use crate::judge::process::go_on;
use crate::terminal::count;

#[derive(clap::Args)]
pub struct Options {
    /// A student's folder, zip or file, or a folder or zip with one of those for each student
    path: PathBuf,
    /// The folder for the reports
    #[arg(long, default_value = "grades", value_name = "DIR")]
    out: PathBuf,
    /// PATH is one student's work, whatever it looks like
    #[arg(long, conflicts_with = "class")]
    one: bool,
    /// PATH holds a class, whatever it looks like
    #[arg(long)]
    class: bool,
    /// How many students to grade at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

pub fn grade(course: &Course, assignment: &Assignment, options: &Options) -> Result<()> {
    let (given, out) = (options.path.display(), &options.out);
    let path = options
        .path
        .canonicalize()
        .with_context(|| format!("cannot read {given}"))?;
    ensure!(
        !real_path(out)?.starts_with(&path),
        "the reports in {} would be inside {given}, which must not change; choose a folder with --out",
        out.display()
    );
    let roster = Roster::read(
        course,
        &path,
        (options.one || options.class).then_some(options.class),
    )?;
    for stray in &roster.strays {
        eprintln!("note: {stray} is not a student's folder or zip, and was left out");
    }
    let submissions = count(roster.students.len(), "submission");
    eprintln!(
        "Grading {submissions}. This runs students' code with your rights: it is not a sandbox."
    );

    let judge = Judge::new(course, assignment.seed, out.join("finished"));
    let jobs = options
        .jobs
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get);
    let students = grade_all(course, assignment, &judge, &roster, jobs);
    let students =
        students.context("grading stopped; the same command will go on from the results so far")?;
    report::write_all(assignment, &students, out)
}

fn grade_all(
    course: &Course,
    assignment: &Assignment,
    judge: &Judge,
    roster: &Roster,
    jobs: usize,
) -> Result<Vec<Student>> {
    let style = ProgressStyle::with_template("{bar:40} {pos} of {len} answers, {eta} to go")?;
    let bar =
        ProgressBar::new((roster.students.len() * assignment.tasks.len()) as u64).with_style(style);
    let grade_one = |name: &String, paths: &[PathBuf]| -> Result<Student> {
        let (submission, mut outcomes) = (Submission::read(course, paths), Vec::new());
        for &task in &assignment.tasks {
            go_on()?;
            outcomes.push(match submission.answer(task.lesson)? {
                Ok(source) => judge.recall_or_mark(task, source)?,
                Err(outcome) => outcome,
            });
            bar.inc(1);
        }
        Ok(Student {
            name: name.clone(),
            outcomes,
            notes: submission.notes,
        })
    };

    let queue = Mutex::new(roster.students.iter());
    let work = || {
        let next = || queue.lock().ok()?.next();
        std::iter::from_fn(next)
            .map(|(name, paths)| grade_one(name, paths))
            .collect::<Result<Vec<_>>>()
    };
    let shares: Result<Vec<Vec<Student>>> = thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs.min(roster.students.len()))
            .map(|_| scope.spawn(work))
            .collect();
        workers
            .into_iter()
            .map(|worker| {
                worker
                    .join()
                    .ok()
                    .context("an exercise's checks panicked")?
            })
            .collect()
    });
    bar.finish_and_clear();
    let mut students: Vec<Student> = shares?.into_iter().flatten().collect();
    students.sort_by_key(|student| (student.name.to_lowercase(), student.name.clone()));
    Ok(students)
}

/// As `canonicalize`, for a path that need not exist yet.
fn real_path(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let known = path
        .ancestors()
        .find(|folder| folder.exists())
        .unwrap_or(&path);
    Ok(known.canonicalize()?.join(path.strip_prefix(known)?))
}
