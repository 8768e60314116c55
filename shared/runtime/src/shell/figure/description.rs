//! All that a page shows besides the picture, as lines of fields with tabs between them. The first
//! field says what the line is. `book/src/live/description.js` lists the kinds.

use std::fmt::{Display, Write};

use nearmiss::Vec2;

use super::Figure;
use crate::controls::Described;
use crate::page::Page;
use crate::quote::Quotes;

/// A ring that is nearer than this to an earlier one moves aside, if its shape has room.
const CROWDED: f32 = 10.0;

#[derive(Default)]
struct Lines(String);

impl Lines {
    fn add(&mut self, kind: &str, fields: &[&dyn Display]) {
        self.0 += kind;
        for field in fields {
            let _ = write!(self.0, "\t{field}");
        }
        self.0.push('\n');
    }
}

impl Figure<'_> {
    pub(super) fn describe(&self, page: &Page) -> String {
        let mut lines = Lines::default();
        let (corner, size) = (page.area.top_left(), page.area.size());
        lines.add("area", &[&corner.x, &corner.y, &size.x, &size.y]);
        lines.add("svg", &[&page.svg()]);
        for note in &page.notes {
            lines.add("note", &[note]);
        }
        self.describe_chapter(&mut lines);
        self.describe_time(&mut lines);
        self.describe_controls(&mut lines);
        self.describe_handles(&mut lines);
        self.describe_words(&mut lines);
        lines.0
    }

    fn describe_chapter(&self, lines: &mut Lines) {
        let chapter = self.player.chapter();
        lines.add(
            "chapter",
            &[&chapter.name, &chapter.size.0, &chapter.size.1],
        );
        for (key, label) in chapter.buttons {
            lines.add("button", &[key, label]);
        }
        for key in self.player.keys() {
            lines.add("button", &[&key, &key]);
        }
    }

    fn describe_time(&self, lines: &mut Lines) {
        let (player, reach) = (&*self.player, self.player.reach());
        lines.add(
            "frame",
            &[&player.destination(), reach.start(), reach.end()],
        );
        let now = &player.timeline.now;
        for (name, holds) in [
            ("own", player.chapter().is_own),
            ("still", now.scene.is_still()),
            ("running", player.is_running()),
            ("replaying", player.is_replaying()),
            ("seeking", player.is_seeking()),
            ("busy", player.is_busy()),
            ("slow", player.is_slow()),
            ("overlay", player.overlay),
            ("tapped", now.status().wants_taps),
        ] {
            if holds {
                lines.add("is", &[&name]);
            }
        }
    }

    /// A pitfall that is on is listed even if it is not on offer, so that it can be switched off.
    fn describe_controls(&self, lines: &mut Lines) {
        let (offered, on) = (self.player.offered_pitfalls(), self.player.pitfall());
        let extra = on.filter(|on| !offered.contains(on));
        for pitfall in offered.into_iter().chain(extra) {
            let is_on = Some(pitfall) == on;
            lines.add("pitfall", &[&pitfall.name(), &pitfall.about(), &is_on]);
        }
        let Some(views) = self.views() else { return };
        lines.add("view", &[&views.name().id]);
        // Each view has figures of its own, so the tabs that lead to the others are left out.
        let controls = views.board().describe().into_iter();
        for control in controls.filter(|control| !control.options.contains(&views.name())) {
            let Described {
                kind,
                name,
                value,
                range,
                options,
            } = control;
            let fields: &[&dyn Display] =
                &[&kind, &name.id, &name.label, &value, &range.0, &range.1];
            lines.add("control", fields);
            for option in options {
                lines.add("option", &[&option.id, &option.label]);
            }
        }
        for (setting, value) in views.board().arrangement() {
            lines.add("link", &[&setting.name, &value]);
        }
    }

    fn describe_handles(&self, lines: &mut Lines) {
        let mut rings: Vec<Vec2> = Vec::new();
        for handle in self.handles() {
            let (middle, setting) = (handle.bounds.center(), handle.setting);
            let is_crowded = rings.iter().any(|ring| ring.distance(middle) < CROWDED);
            let aside = handle.bounds.size() / 3.0 * f32::from(is_crowded);
            let ring = self.area().closest_point(middle + aside);
            let (id, label) = (setting.name, setting.help);
            lines.add(
                "handle",
                &[
                    &id,
                    &label,
                    &middle.x,
                    &middle.y,
                    &ring.x,
                    &ring.y,
                    &handle.jumps,
                ],
            );
            rings.push(ring);
        }
    }

    fn describe_words(&self, lines: &mut Lines) {
        let caption = self.player.caption();
        lines.add("verdict", &[&caption.verdict]);
        let mut quotes: Quotes = caption.quotes.clone();
        if let Some(views) = self.views() {
            views.board().quote(&mut quotes);
        }
        for (name, value) in &quotes {
            lines.add("quote", &[name, value]);
        }
        let mut clauses = 0;
        for (holds, text) in &caption.lines {
            let (class, answer) = match holds {
                Some(true) => ("holds", "yes"),
                Some(false) => ("fails", "no"),
                None => ("note", ""),
            };
            lines.add("clause", &[&class, text]);
            if holds.is_some() {
                clauses += 1;
                lines.add("quote", &[&format_args!("clause.{clauses}"), &answer]);
            }
        }
        if let Some(ghost) = &self.player.ghost {
            let (theirs, ours) = (ghost.now(), &self.player.timeline.now);
            let is_alike = theirs.status().actors == ours.status().actors;
            lines.add("ghost", &[&theirs.scene.caption().verdict, &is_alike]);
        }
    }
}
