//! The chapter's three tests. Each comes down to one distance and one reach.

use nearmiss::{Circle, Rect, Vec2, circle_rect_overlap, circles_overlap, point_in_circle};

/// The large circle, and what it is tested against.
#[derive(Clone, Copy)]
pub enum Pair {
    Point(Circle, Vec2),
    Circle(Circle, Circle),
    Rect(Circle, Rect),
}

impl Pair {
    pub fn hit(self) -> bool {
        match self {
            Self::Point(target, point) => point_in_circle(point, target),
            Self::Circle(target, ball) => circles_overlap(ball, target),
            Self::Rect(target, block) => circle_rect_overlap(target, block),
        }
    }

    pub fn target(self) -> Circle {
        let (Self::Point(target, _) | Self::Circle(target, _) | Self::Rect(target, _)) = self;
        target
    }

    /// From the large circle's centre to the point that decides the test.
    pub fn offset(self) -> Vec2 {
        let center = self.target().center();
        match self {
            Self::Point(_, point) => point - center,
            Self::Circle(_, ball) => ball.center() - center,
            Self::Rect(_, block) => block.closest_point(center) - center,
        }
    }

    /// The distance below which there is a hit.
    pub fn reach(self) -> f32 {
        match self {
            Self::Circle(target, ball) => target.radius() + ball.radius(),
            _ => self.target().radius(),
        }
    }

    /// The pair as it would be if the reader dragged its first shape's centre to `place`.
    pub fn moved_to(self, place: Vec2) -> Self {
        match self {
            Self::Point(target, _) => Self::Point(target, place),
            Self::Circle(target, ball) => Self::Circle(target, Circle::new(place, ball.radius())),
            Self::Rect(target, block) => Self::Rect(Circle::new(place, target.radius()), block),
        }
    }

    /// The word for a test's `answer`.
    pub fn verdict(self, answer: bool) -> &'static str {
        let on_the_rim = self.offset().length_squared() == self.reach() * self.reach();
        match (answer, on_the_rim) {
            (true, _) => "Hit",
            (false, true) => "Touching",
            (false, false) => "Miss",
        }
    }
}
