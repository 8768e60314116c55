//! What a chapter says of a figure, besides its picture. `live/description.js` lists the lines.

use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use html_escape::encode_text;
use regex::Regex;

static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b\d+(,\d{3})*(\.\d+)?\b").unwrap());
static TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new("<[^>]*>").unwrap());

pub struct Description(pub String);

impl Description {
    /// The fields of each line of this `kind`.
    pub fn lines(&self, kind: &str) -> impl Iterator<Item = Vec<&str>> {
        let lines = self.0.lines().filter_map(|line| line.split_once('\t'));
        let wanted = lines.filter(move |line| line.0 == kind);
        wanted.map(|(_, fields)| fields.split('\t').collect())
    }

    pub fn field(&self, kind: &str) -> &str {
        self.lines(kind).next().map_or("", |fields| fields[0])
    }

    pub fn is(&self, state: &str) -> bool {
        self.lines("is").any(|fields| fields[0] == state)
    }

    pub fn area(&self) -> Result<[u32; 4]> {
        let fields = self.lines("area").next().unwrap_or_default();
        let numbers: Vec<u32> = fields.iter().filter_map(|n| n.parse().ok()).collect();
        numbers.try_into().ok().context("the figure has no area")
    }

    /// Everything that `show=` can name.
    pub fn control_ids(&self) -> Vec<&str> {
        let mut ids = vec!["overlay", "arrows"];
        ids.extend(self.lines("pitfall").map(|pitfall| pitfall[0]));
        ids.extend(self.lines("control").map(|control| control[1]));
        if self
            .lines("control")
            .any(|control| control[0] == "switches")
        {
            ids.extend(self.lines("option").map(|switch| switch[0]));
        }
        ids
    }

    /// The lines that a page needs to lay out the controls before the chapter has loaded.
    pub fn for_controls(&self) -> String {
        let is_words = |kind| ["svg", "note", "verdict", "clause", "quote"].contains(&kind);
        let lines = self.0.split_inclusive('\n');
        lines
            .filter(|line| !line.split('\t').next().is_some_and(is_words))
            .collect()
    }

    /// The notes and the caption. `live/caption.js` writes the same HTML.
    pub fn words_html(&self) -> String {
        let mut html = "<p class=\"notes\">".to_owned();
        for note in self.lines("note") {
            html += &format!("<span>{}</span>", encode_text(note[0]));
        }
        let verdict = encode_text(self.field("verdict"));
        html += &format!("</p><figcaption><p class=\"verdict\">{verdict}</p><ul>");
        for clause in self.lines("clause") {
            html += &format!(
                "<li class=\"{}\">{}</li>",
                clause[0],
                encode_text(clause[1])
            );
        }
        html + "</ul></figcaption>"
    }

    /// Refuses alt text that has a number in figures which the figure has nowhere.
    pub fn check_numbers(&self, alt: &str) -> Result<()> {
        let mut words = TAG.replace_all(self.field("svg"), " ").into_owned();
        for kind in ["note", "verdict", "clause", "quote"] {
            words.extend(
                self.lines(kind)
                    .map(|fields| format!(" {}", fields[fields.len() - 1])),
            );
        }
        let known: Vec<&str> = NUMBER.find_iter(&words).map(|n| n.as_str()).collect();
        for number in NUMBER.find_iter(alt).map(|n| n.as_str()) {
            ensure!(
                known.contains(&number),
                "the alt text says {number}, which is nowhere in the figure"
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caption_marks_its_failing_clause_and_stays_text() {
        let html = Description("verdict\t<b>\nclause\tfails\t4 < 3: no\n".into()).words_html();
        let expected =
            "<p class=\"verdict\">&lt;b&gt;</p><ul><li class=\"fails\">4 &lt; 3: no</li>";
        assert!(html.contains(expected), "{html}");
    }

    #[test]
    fn alt_text_may_give_only_numbers_that_the_figure_has() {
        let figure = Description("svg\t<text x=\"7\">0.5</text>\nverdict\tTests: 1,200\n".into());
        assert!(
            figure
                .check_numbers("At 0.5, by pocket 3B, 1,200 tests.")
                .is_ok()
        );
        for wrong in ["7", "5", "200"] {
            assert!(figure.check_numbers(wrong).is_err(), "{wrong}");
        }
    }
}
