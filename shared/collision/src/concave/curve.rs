//! A stretch of the rim of a convex shape: a straight line, or an arc of less than half a turn.

use alloc::vec::Vec;

use glam::DVec2;
use libm::sqrt;

/// The whole line or circle that a curve is a part of.
#[derive(Clone, Copy, Debug)]
pub(super) enum Track {
    /// The points whose dot product with `normal` is `distance`.
    Line {
        normal: DVec2,
        distance: f64,
    },
    Circle {
        center: DVec2,
        radius: f64,
    },
}

/// It goes clockwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curve {
    pub from: DVec2,
    pub to: DVec2,
    pub track: Track,
}

impl Track {
    /// Where two tracks cross. A crossing that does not exist is not finite.
    fn crossings(self, other: Self) -> [DVec2; 2] {
        match (self, other) {
            (
                Self::Line { normal, distance },
                Self::Line {
                    normal: other,
                    distance: further,
                },
            ) => {
                let foot = normal * distance;
                let along = (further - foot.dot(other)) / normal.perp_dot(other);
                [foot + normal.perp() * along, DVec2::NAN]
            }
            (Self::Line { normal, distance }, Self::Circle { center, radius }) => {
                let aside = distance - center.dot(normal);
                let half = normal.perp() * sqrt(radius * radius - aside * aside);
                [half, -half].map(|half| center + normal * aside + half)
            }
            (
                Self::Circle { center, radius },
                Self::Circle {
                    center: other,
                    radius: wider,
                },
            ) => {
                // Both crossings are on one line, square on to the line between the centres.
                let apart = center.distance(other);
                let aside = (apart + (radius - wider) * (radius + wider) / apart) / 2.0;
                let normal = (other - center) / apart;
                let distance = center.dot(normal) + aside;
                Self::Line { normal, distance }.crossings(self)
            }
            (Self::Circle { .. }, Self::Line { .. }) => other.crossings(self),
        }
    }

    /// The point of the track that is nearest to `point`.
    fn nearest(self, point: DVec2) -> DVec2 {
        match self {
            Self::Line { normal, distance } => point + normal * (distance - point.dot(normal)),
            Self::Circle { center, radius } => {
                center + (point - center).normalize_or(DVec2::NEG_Y) * radius
            }
        }
    }
}

impl Curve {
    /// How far along a point of the track is, if it is on the curve and not at an end.
    fn along(&self, point: DVec2) -> Option<f64> {
        let chord = self.to - self.from;
        let along = (point - self.from).dot(chord);
        let is_this_side = match self.track {
            Track::Line { .. } => true,
            Track::Circle { center, .. } => chord.perp_dot(point - center) < 0.0,
        };
        (is_this_side && 0.0 < along && along < chord.length_squared()).then_some(along)
    }

    pub fn nearest_to_origin(&self) -> DVec2 {
        let foot = self.track.nearest(DVec2::ZERO);
        if self.along(foot).is_some() {
            foot
        } else if self.from.length_squared() < self.to.length_squared() {
            self.from
        } else {
            self.to
        }
    }

    /// Gives `keep` each part of the curve that is outside a shape, whose rim lies along `tracks`.
    pub fn outside(
        self,
        tracks: impl Iterator<Item = Track>,
        is_inside: impl Fn(DVec2) -> bool,
        mut keep: impl FnMut(Self),
    ) {
        let mut cuts: Vec<(f64, DVec2)> = Vec::new();
        tracks
            .filter(|track| !self.stays_to_one_side_of(*track))
            .for_each(|track| {
                let crossings = self.track.crossings(track).into_iter();
                cuts.extend(crossings.filter_map(|point| Some((self.along(point)?, point))));
            });
        cuts.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));

        let (mut part, mut from) = (None::<Self>, self.from);
        for to in cuts.iter().map(|cut| cut.1).chain([self.to]) {
            if is_inside(self.track.nearest(from.midpoint(to))) {
                part.take().into_iter().for_each(&mut keep);
            } else {
                part.get_or_insert(Self { from, ..self }).to = to;
            }
            from = to;
        }
        part.into_iter().for_each(keep);
    }

    /// A quick way to know that two straight ones do not cross.
    #[inline]
    fn stays_to_one_side_of(&self, track: Track) -> bool {
        let (Track::Line { .. }, Track::Line { normal, distance }) = (self.track, track) else {
            return false;
        };
        (self.from.dot(normal) - distance) * (self.to.dot(normal) - distance) > 0.0
    }
}
