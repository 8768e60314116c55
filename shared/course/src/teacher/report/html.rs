//! One page about the whole class, which needs no other file and runs no script.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use nearmiss_exercise::svg;
use quick_xml::escape::escape;

use super::Student;
use crate::assignment::Assignment;
use crate::judge::outcome::{Outcome, Status};
use crate::terminal::count;

const TEMPLATE: &str = include_str!("../../../templates/report.html");
const MOST_MISTAKES: usize = 15;

pub fn page(assignment: &Assignment, students: &[Student]) -> Result<String, fmt::Error> {
    let (top, bottom) = TEMPLATE.split_once("{report}").ok_or(fmt::Error)?;
    let mut html = top.to_owned();
    let mut totals: Vec<f64> = students
        .iter()
        .map(|student| student.total(assignment))
        .collect();
    totals.sort_by(f64::total_cmp);
    let median = totals[totals.len() / 2].midpoint(totals[(totals.len() - 1) / 2]);
    let (class, most) = (count(students.len(), "student"), assignment.points());
    writeln!(
        html,
        "<p>{class}. The median mark is {median:.1} of {most}.</p>"
    )?;

    exercises(&mut html, assignment, students)?;
    mistakes(&mut html, assignment, students)?;
    marks(&mut html, assignment, students)?;
    for (index, student) in students.iter().enumerate() {
        failures(&mut html, assignment, student, index)?;
    }
    Ok(html + bottom)
}

fn exercises(html: &mut String, assignment: &Assignment, students: &[Student]) -> fmt::Result {
    *html += "<h2>By exercise</h2><table><tr><th>exercise<th>passed<th><th>mean mark<th>the rest";
    for (index, task) in assignment.tasks.iter().enumerate() {
        let (mut counts, mut sum) = (BTreeMap::new(), 0.0);
        for outcome in students.iter().map(|student| &student.outcomes[index]) {
            *counts.entry(outcome.status).or_insert(0) += 1;
            sum += task.marks(outcome.points(&task.lesson.exercise));
        }
        let (passed, all) = (counts.remove(&Status::Passed).unwrap_or(0), students.len());
        let rest: Vec<String> = counts
            .iter()
            .map(|(status, count)| format!("{status}&nbsp;{count}"))
            .collect();
        let mean = match task.points {
            0.0 => "no marks".to_owned(),
            most => format!("{:.1} of {most}", sum / all as f64),
        };
        write!(
            html,
            "<tr><th>{}<td class=n>{passed}<td><meter value={passed} max={all}></meter>",
            task.lesson.name
        )?;
        writeln!(html, "<td class=n>{mean}<td>{}", rest.join(", "))?;
    }
    writeln!(html, "</table>")
}

fn mistakes(html: &mut String, assignment: &Assignment, students: &[Student]) -> fmt::Result {
    let mut counts = BTreeMap::new();
    for (task, outcome, _) in students
        .iter()
        .flat_map(|student| student.results(assignment))
    {
        if let Some(mistake) = &outcome.mistake {
            *counts.entry((task.lesson.name, mistake)).or_insert(0) += 1;
        }
    }
    *html += "<h2>The commonest mistakes</h2>";
    if counts.is_empty() {
        return writeln!(html, "<p>No answer matches a known mistake.</p>");
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count): &(_, usize)| std::cmp::Reverse(count));
    *html += "<table><tr><th>students<th>exercise<th>what they were told";
    for ((name, mistake), count) in counts.iter().take(MOST_MISTAKES) {
        writeln!(
            html,
            "<tr><td class=n>{count}<td>{name}<td>{}",
            with_code(mistake)
        )?;
    }
    writeln!(html, "</table>")
}

fn marks(html: &mut String, assignment: &Assignment, students: &[Student]) -> fmt::Result {
    *html += "<h2>Marks</h2><div class=wide tabindex=0><table class=marks><tr><th>student<th>total";
    for task in &assignment.tasks {
        write!(html, "<th><span>{}</span>", task.lesson.name)?;
    }
    for (index, student) in students.iter().enumerate() {
        let (name, total) = (escape(&student.name), student.total(assignment));
        write!(
            html,
            "\n<tr><th><a href=\"#s{index}\">{name}</a><td><b>{total}</b>"
        )?;
        for (task, outcome, marks) in student.results(assignment) {
            let (class, text) = match outcome.status {
                status if is_absent(status) => ("absent", "–".to_owned()),
                Status::Passed if task.points == 0.0 => ("passed", "✓".to_owned()),
                Status::Passed => ("passed", marks.to_string()),
                _ if task.points == 0.0 => ("failed", "✗".to_owned()),
                _ => ("failed", marks.to_string()),
            };
            write!(
                html,
                "<td class={class} title=\"{}\">{text}",
                outcome.status
            )?;
        }
    }
    writeln!(html, "</table></div><h2>By student</h2>")
}

fn failures(
    html: &mut String,
    assignment: &Assignment,
    student: &Student,
    index: usize,
) -> fmt::Result {
    let (name, total, most) = (
        escape(&student.name),
        student.total(assignment),
        assignment.points(),
    );
    writeln!(
        html,
        "<h3 id=\"s{index}\">{name} <small>{total} of {most}</small></h3>"
    )?;
    for note in &student.notes {
        writeln!(html, "<p class=note>{}</p>", escape(note))?;
    }
    for status in [Status::Missing, Status::NotStarted] {
        let results = student
            .results(assignment)
            .filter(|(_, outcome, _)| outcome.status == status);
        let names: Vec<&str> = results.map(|(task, ..)| task.lesson.name).collect();
        if !names.is_empty() {
            writeln!(html, "<p><b>{status}:</b> {}</p>", names.join(", "))?;
        }
    }
    *html += "<div class=cards>";
    let is_failure =
        |outcome: &Outcome| outcome.status != Status::Passed && !is_absent(outcome.status);
    for (task, outcome, marks) in student
        .results(assignment)
        .filter(|(_, outcome, _)| is_failure(outcome))
    {
        let (exercise, status) = (&task.lesson.exercise, outcome.status);
        let marks = match task.points {
            0.0 => "no marks".to_owned(),
            most => format!("{marks} of {most}"),
        };
        writeln!(
            html,
            "<section><h4>{}: {status} <small>{marks}</small></h4>",
            exercise.name
        )?;
        if let Some(mistake) = &outcome.mistake {
            writeln!(html, "<p>{}</p>", with_code(mistake))?;
        }
        if let Some((panels, words)) = outcome.failure(exercise) {
            writeln!(html, "{}<pre>{}</pre>", svg::draw(&panels), escape(&words))?;
        }
        if let Some(detail) = outcome.detail() {
            writeln!(html, "<pre>{}</pre>", escape(&detail))?;
        }
        *html += "</section>";
    }
    writeln!(html, "</div>")
}

fn is_absent(status: Status) -> bool {
    matches!(status, Status::Missing | Status::NotStarted)
}

/// Text in which backticks mark code.
fn with_code(text: &str) -> String {
    let part = |(index, part)| match index % 2 {
        0 => escape(part).into_owned(),
        _ => format!("<code>{}</code>", escape(part)),
    };
    text.split('`').enumerate().map(part).collect()
}
