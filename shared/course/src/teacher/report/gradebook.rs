//! A row for each student, for a spreadsheet.

use anyhow::Result;

use super::Student;
use crate::assignment::Assignment;
use crate::judge::outcome::Status;

pub fn csv(assignment: &Assignment, students: &[Student]) -> Result<Vec<u8>> {
    // Without the byte order mark, Excel garbles names that are not ASCII.
    let mut csv = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let names = assignment.tasks.iter().map(|task| task.lesson.name);
    csv.write_record(
        ["student", "total", "out_of"]
            .into_iter()
            .chain(names)
            .chain(["notes"]),
    )?;
    for student in students {
        let mut row = vec![
            as_text(&student.name),
            student.total(assignment).to_string(),
            assignment.points().to_string(),
        ];
        let mut notes = student.notes.clone();
        for (task, outcome, marks) in student.results(assignment) {
            row.push(marks.to_string());
            if outcome.status != Status::Passed {
                notes.push(format!("{}: {}", task.lesson.name, outcome.status));
            }
        }
        row.push(as_text(&notes.join("; ")));
        csv.write_record(row)?;
    }
    Ok(csv.into_inner()?)
}

/// A spreadsheet takes a cell for a formula if it starts with one of these. An apostrophe stops that.
fn as_text(cell: &str) -> String {
    let is_formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}
