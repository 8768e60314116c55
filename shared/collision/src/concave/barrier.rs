//! The difference of two convex pieces, with its whole outline traced.

use alloc::vec::Vec;

use glam::DVec2;

use super::curve::{Curve, Track};
use crate::convex::Difference;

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
        let ways = [DVec2::NEG_Y, DVec2::X, DVec2::Y, DVec2::NEG_X];
        let [top, right, bottom, left] = ways.map(|way| difference.support(way));
        let mut edges = Vec::new();
        let mut chords = Vec::from([(left, top), (bottom, left), (right, bottom), (top, right)]);
        // A chord with a corner beyond it becomes two. The count is only there in case of rounding.
        let mut splits = 0..100_000;
        while let Some((from, to)) = chords.pop() {
            let outwards = (from - to).perp();
            let corner = difference.support(outwards);
            if (corner - from).dot(outwards) > 0.0 && corner != to && splits.next().is_some() {
                chords.extend([(corner, to), (from, corner)]);
            } else if from != to {
                let normal = outwards / outwards.length();
                edges.push(Edge { from, to, normal });
            }
        }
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
            && self.edges.iter().all(|edge| height(edge) < reach)
            && (self.edges.iter().all(|edge| height(edge) < -margin / 4.0)
                || (reach > 0.0 && self.edges.iter().any(is_near)))
    }

    /// The rim, drawn in by `margin`.
    pub fn rim(&self, margin: f64) -> impl Iterator<Item = Curve> {
        let radius = self.radius - margin;
        let next_edges = self.edges.iter().cycle().skip(1);
        self.edges
            .iter()
            .zip(next_edges)
            .flat_map(move |(edge, next)| {
                let (normal, center) = (edge.normal, edge.to);
                let side = Curve {
                    from: edge.from + normal * radius,
                    to: center + normal * radius,
                    track: Track::Line {
                        normal,
                        distance: center.dot(normal) + radius,
                    },
                };
                // A corner may turn by half a turn, so it is rounded by two arcs.
                let halfway = (normal + next.normal + (normal - next.normal).perp()).normalize();
                let arc = |from: DVec2, to: DVec2| {
                    (radius > 0.0 && from.perp_dot(to) > 0.0).then(|| Curve {
                        from: center + from * radius,
                        to: center + to * radius,
                        track: Track::Circle { center, radius },
                    })
                };
                [Some(side), arc(normal, halfway), arc(halfway, next.normal)]
                    .into_iter()
                    .flatten()
            })
    }
}
