use std::fmt;

use crate::diagram::compared;
use crate::quote::{Quote, Quotes};

/// What a scene says about its collision test: a verdict, and the clauses behind it.
///
/// As text it is the verdict and then a line for each clause, which starts with `✓` if the clause
/// holds, `✗` if it fails and `·` if it is only a note. The window has room for five such lines of
/// 76 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub(crate) verdict: String,
    pub(crate) lines: Vec<(Option<bool>, String)>,
    pub(crate) quotes: Quotes,
}

impl Caption {
    /// A caption with a verdict, such as "Apart", and no clauses yet.
    pub fn new(verdict: impl Into<String>) -> Self {
        Self {
            verdict: verdict.into(),
            lines: Vec::new(),
            quotes: Vec::new(),
        }
    }

    /// Adds `condition: yes` or `condition: no`.
    pub fn clause(mut self, condition: &str, holds: bool) -> Self {
        let answer = if holds { "yes" } else { "no" };
        let text = format!("{condition}: {answer}");
        self.lines.push((Some(holds), text));
        self
    }

    /// Adds a reason to the last clause, if that clause fails.
    pub fn if_not(mut self, reason: &str) -> Self {
        if let Some((Some(false), text)) = self.lines.last_mut() {
            *text += &format!(", {reason}");
        }
        self
    }

    /// Adds the clause `low < high`, for two named edges on one axis, and the gap if it fails.
    pub fn edges(self, axis: char, low: (&str, f32), high: (&str, f32)) -> Self {
        let ([a, b], [gap, _]) = (compared(low.1, high.1, 1), compared(low.1 - high.1, 0.0, 1));
        let reason = if low.1 == high.1 {
            format!("they touch on {axis}")
        } else {
            format!("{gap} px gap on {axis}")
        };
        self.clause(&format!("{} {a} < {} {b}", low.0, high.0), low.1 < high.1)
            .if_not(&reason)
    }

    /// Adds a line that neither holds nor fails.
    pub fn note(mut self, text: impl Into<String>) -> Self {
        self.lines.push((None, text.into()));
        self
    }

    /// Marks the verdict as wrong if a pitfall's `answer` is not the `right` one.
    pub fn compare(mut self, answer: bool, right: bool) -> Self {
        if answer != right {
            self.verdict += ", says the pitfall. That is wrong.";
        }
        self
    }

    /// Names values that the book's prose can quote. They are not shown.
    #[doc(hidden)]
    pub fn quoting(mut self, values: &[(&str, &dyn Quote)]) -> Self {
        for (name, value) in values {
            value.quote(name, &mut self.quotes);
        }
        self
    }
}

impl fmt::Display for Caption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.verdict)?;
        self.lines.iter().try_for_each(|(holds, text)| {
            let mark = match holds {
                Some(true) => '✓',
                Some(false) => '✗',
                None => '·',
            };
            write!(f, "\n{mark} {text}")
        })
    }
}
