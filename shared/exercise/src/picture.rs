use nearmiss::{Rect, Vec2};

use crate::part::Part;
use crate::value::Value;

/// The picture of one case and one answer to it.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub(crate) shapes: Vec<(&'static str, Part)>,
    pub(crate) answer: Option<Part>,
    pub(crate) link: Option<String>,
}

impl Picture {
    /// Adds a part of the case. In a terminal it is drawn with the first letter of its `name`.
    pub fn add(&mut self, name: &'static str, shape: impl Into<Part>) -> &mut Self {
        self.shapes.push((name, shape.into()));
        self
    }

    /// Shows the answer as a shape.
    pub fn answer(&mut self, shape: impl Into<Part>) -> &mut Self {
        self.answer = Some(shape.into());
        self
    }

    /// Names a figure in the book that can show the case: a `page`, such as `circles.html#view=circle`,
    /// and a shape for each of its other settings. They are shown ten times as large.
    pub fn figure(&mut self, page: &str, settings: &[(&str, &dyn Value)]) -> &mut Self {
        let mut link = page.to_owned();
        for (name, shape) in settings {
            let scaled = shape
                .to_numbers()
                .into_iter()
                .map(|n| (n * 10.0).round().to_string());
            link.push(if link.contains('#') { '&' } else { '#' });
            link += &format!("{name}={}", scaled.collect::<Vec<_>>().join(","));
        }
        self.link = Some(link);
        self
    }
}

/// A case with the expected answer and, where answers are shapes, again with the learner's.
#[doc(hidden)]
pub struct Panels {
    pub panels: Vec<(&'static str, Picture)>,
    /// The area, in whole numbers, that every panel shows.
    pub view: Rect,
}

#[doc(hidden)]
impl Panels {
    pub fn new(expected: Picture, yours: Option<Picture>) -> Self {
        let shapes = expected.shapes.iter().map(|(_, shape)| shape);
        let mut corners: Vec<Vec2> = shapes
            .chain(&expected.answer)
            .flat_map(Part::extremes)
            .collect();
        let mut panels = vec![("", expected)];
        if let Some(mut yours) = yours {
            // A wild answer is given in words, and left out of the picture.
            yours
                .answer
                .take_if(|shape| !shape.extremes().iter().all(|c| c.length() < 40.0));
            corners.extend(yours.answer.iter().flat_map(Part::extremes));
            if yours.answer.is_some() || panels[0].1.answer.is_some() {
                panels[0].0 = "expected";
                panels.push(("yours", yours));
            }
        }
        let start = corners
            .iter()
            .copied()
            .reduce(Vec2::min)
            .unwrap_or_default()
            .floor();
        let size = corners
            .into_iter()
            .reduce(Vec2::max)
            .unwrap_or_default()
            .ceil()
            + 1.0
            - start;
        Self {
            panels,
            view: Rect::new(start.x, start.y, size.x, size.y),
        }
    }

    /// The names of the case's parts, each once.
    pub(crate) fn names(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for (name, _) in &self.panels[0].1.shapes {
            if !names.contains(name) {
                names.push(*name);
            }
        }
        names
    }

    /// The address, within the book, of a figure that shows the case.
    pub fn link(&self) -> Option<&str> {
        self.panels[0].1.link.as_deref()
    }
}
