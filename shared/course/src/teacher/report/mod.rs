//! The results of grading, in each form that a teacher may want.

mod gradebook;
mod html;
mod junit;
mod results_json;
mod summary;

use std::path::Path;

use anyhow::Result;

use crate::assignment::{Assignment, Task, rounded};
use crate::files;
use crate::judge::outcome::Outcome;
use crate::terminal::say;

pub struct Student {
    pub name: String,
    /// For each task of the assignment in turn.
    pub outcomes: Vec<Outcome>,
    pub notes: Vec<String>,
}

impl Student {
    /// Each task, with its outcome and its marks.
    fn results<'a>(
        &'a self,
        assignment: &'a Assignment,
    ) -> impl Iterator<Item = (Task<'a>, &'a Outcome, f64)> {
        let tasks = assignment.tasks.iter().zip(&self.outcomes);
        tasks.map(|(&task, outcome)| {
            (
                task,
                outcome,
                task.marks(outcome.points(&task.lesson.exercise)),
            )
        })
    }

    fn total(&self, assignment: &Assignment) -> f64 {
        rounded(self.results(assignment).map(|(_, _, marks)| marks).sum())
    }
}

pub fn write_all(assignment: &Assignment, students: &[Student], folder: &Path) -> Result<()> {
    let mut reports = vec![
        (
            "report.html",
            html::page(assignment, students)?.into_bytes(),
        ),
        ("gradebook.csv", gradebook::csv(assignment, students)?),
        ("junit.xml", junit::xml(assignment, students)?),
    ];
    if let [student] = students {
        reports.push(("results.json", results_json::json(assignment, student)?));
    }
    say!("{}\n", summary::text(assignment, students));
    for (name, bytes) in reports {
        files::write(&folder.join(name), bytes)?;
        say!("Wrote {}", folder.join(name).display());
    }
    Ok(())
}
