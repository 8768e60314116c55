//! The difference of two convex pieces, with its whole outline traced.

use alloc::vec::Vec;

use glam::DVec2;

use super::curve::{Curve, Track};
use crate::convex::{Core, Difference};

/// The moves that leave two pieces overlapping: a convex polygon, grown by a radius.
pub(super) struct Barrier {
    /// Clockwise. A point has one, and a line has two.
    edges: Vec<Edge>,
    radius: f64,
    /// The top left and the bottom right of the whole.
    bounds: [DVec2; 2],
}

#[derive(Clone, Copy)]
struct Edge {
    from: DVec2,
    to: DVec2,
    normal: DVec2,
}

impl Barrier {
    pub fn new(difference: &Difference) -> Self {
        let (a, b) = (corners(difference.a.core), corners(difference.b.core));
        // A corner of the difference is a corner of each. Between two, only the corners between are tried.
        let support = |way: DVec2, from: [usize; 2], to: [usize; 2]| {
            [
                furthest(&a, -way, from[0], to[0]),
                furthest(&b, way, from[1], to[1]),
            ]
        };
        let at = |[on_a, on_b]: [usize; 2]| b[on_b] - a[on_a] - difference.offset;
        let ways = [DVec2::NEG_Y, DVec2::X, DVec2::Y, DVec2::NEG_X];
        let ends @ [top, right, bottom, left] =
            ways.map(|way| support(way, [0, 0], [a.len() - 1, b.len() - 1]));
        let mut edges = Vec::new();
        // The count is only there in case of rounding.
        let mut splits = 0..a.len() + b.len();
        let mut chords = Vec::from([(left, top), (bottom, left), (right, bottom), (top, right)]);
        // A chord with a corner beyond it becomes two.
        while let Some((first, last)) = chords.pop() {
            let (from, to) = (at(first), at(last));
            let outwards = (from - to).perp();
            let corner = support(outwards, first, last);
            if (at(corner) - from).dot(outwards) > 0.0 && corner != last && splits.next().is_some()
            {
                chords.extend([(corner, last), (first, corner)]);
            } else if from != to {
                let normal = outwards / outwards.length();
                edges.push(Edge { from, to, normal });
            }
        }
        let [top, right, bottom, left] = ends.map(at);
        let radius = difference.radius();
        let bounds = [
            DVec2::new(left.x, top.y) - radius,
            DVec2::new(right.x, bottom.y) + radius,
        ];
        if edges.is_empty() {
            let corner = |normal| Edge {
                from: top,
                to: top,
                normal,
            };
            edges.extend(ways.map(corner));
        }
        Self {
            edges,
            radius,
            bounds,
        }
    }

    /// Whether `point` is inside by more than `margin`.
    #[inline]
    pub fn holds(&self, point: DVec2, margin: f64) -> bool {
        let reach = self.radius - margin;
        let height = |edge: &Edge| (point - edge.from).dot(edge.normal);
        let is_near = |edge: &Edge| {
            let arrow = edge.to - edge.from;
            let along = (point - edge.from).dot(arrow);
            let share = if along > 0.0 {
                (along / arrow.length_squared()).min(1.0)
            } else {
                0.0
            };
            point.distance_squared(edge.from + arrow * share) < reach * reach
        };
        (point.cmpgt(self.bounds[0]) & point.cmplt(self.bounds[1])).all()
            // A few edges from all round the rim rule out most points.
            && self.edges.iter().step_by(1 + self.edges.len() / 12).all(|edge| height(edge) < reach)
            && self.edges.iter().all(|edge| height(edge) < reach)
            && (self.edges.iter().all(|edge| height(edge) < -margin / 4.0)
                || (reach > 0.0 && self.edges.iter().any(is_near)))
    }

    /// The lines and circles that the rim lies along, once it is drawn in by `margin`.
    #[inline]
    pub fn tracks(&self, margin: f64) -> impl Iterator<Item = Track> {
        let radius = self.radius - margin;
        let corners = if radius > 0.0 { &self.edges[..] } else { &[] };
        let circles = corners.iter().map(move |edge| Track::Circle {
            center: edge.to,
            radius,
        });
        self.edges
            .iter()
            .map(move |edge| edge.track(radius))
            .chain(circles)
    }

    /// Visits each curve of the rim.
    pub fn trace(&self, mut visit: impl FnMut(Curve)) {
        let radius = self.radius;
        for (edge, next) in self.edges.iter().zip(self.edges.iter().cycle().skip(1)) {
            let (normal, center) = (edge.normal, edge.to);
            visit(Curve {
                from: edge.from + normal * radius,
                to: center + normal * radius,
                track: edge.track(radius),
            });
            if radius > 0.0 {
                // A corner may turn by half a turn, so it is rounded by two arcs.
                let halfway = (normal + next.normal + (normal - next.normal).perp()).normalize();
                for (from, to) in [(normal, halfway), (halfway, next.normal)] {
                    if from.perp_dot(to) > 0.0 {
                        let track = Track::Circle { center, radius };
                        visit(Curve {
                            from: center + from * radius,
                            to: center + to * radius,
                            track,
                        });
                    }
                }
            }
        }
    }
}

impl Edge {
    #[inline]
    fn track(&self, radius: f64) -> Track {
        let (normal, distance) = (self.normal, self.to.dot(self.normal) + radius);
        Track::Line { normal, distance }
    }
}

/// Clockwise.
fn corners(core: Core) -> Vec<DVec2> {
    match core {
        Core::Line(start, end) => Vec::from([start, end]),
        Core::Box(least, most) => {
            Vec::from([least, most.with_y(least.y), most, least.with_y(most.y)])
        }
        Core::Corners(corners) => corners.iter().map(|corner| corner.as_dvec2()).collect(),
    }
}

/// Which of a ring of `corners` is furthest along `way`, going round from `first` to `last`.
fn furthest(corners: &[DVec2], way: DVec2, first: usize, last: usize) -> usize {
    let (mut best, mut index) = (first, first);
    while index != last {
        index = if index + 1 < corners.len() {
            index + 1
        } else {
            0
        };
        if (corners[index] - corners[best]).dot(way) > 0.0 {
            best = index;
        }
    }
    best
}
