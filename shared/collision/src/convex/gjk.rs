//! The distance between two convex shapes, by the method of Gilbert, Johnson and Keerthi: GJK.

use glam::DVec2;
use libm::sqrt;

use super::{Difference, pick};
use crate::Contact;

/// How two shapes stand to each other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    /// How far apart they are. Below 0, it is how deep they overlap.
    pub width: f64,
    /// The way for the first shape to go, to widen the gap most quickly. Its length is 1.
    pub normal: DVec2,
    /// The second shape's nearest point to the first. If they overlap, a point that is in both.
    pub point: DVec2,
}

impl Gap {
    pub fn contact(self) -> Option<Contact> {
        (self.width < 0.0).then(|| Contact {
            normal: self.normal.as_vec2() + 0.0,
            depth: -self.width as f32,
            point: self.point.as_vec2(),
        })
    }
}

/// A corner of the difference, and the corner of the second shape that it came from.
#[derive(Clone, Copy)]
struct Corner {
    at: DVec2,
    on_b: DVec2,
}

/// The one or two corners that are the nearest to the origin so far. They are called the simplex.
#[derive(Clone, Copy)]
struct Simplex {
    /// From here to `to` is clockwise round the origin.
    from: Corner,
    to: Corner,
    /// The way from the simplex to the origin, of any length.
    inwards: DVec2,
    /// The square of how far that is.
    squared: f64,
}

impl Simplex {
    #[inline]
    fn corner(corner: Corner) -> Self {
        Self {
            from: corner,
            to: corner,
            inwards: -corner.at,
            squared: corner.at.length_squared(),
        }
    }

    /// What is nearest of the line from `old` to `new`. The search has been past `old` already.
    #[inline]
    fn line(old: Corner, new: Corner) -> Self {
        let arrow = old.at - new.at;
        let side = new.at.perp_dot(arrow);
        let (from, to) = pick(side > 0.0, (new, old), (old, new));
        let line = Self {
            from,
            to,
            inwards: (to.at - from.at).perp(),
            squared: side * side / arrow.length_squared(),
        };
        pick(new.at.dot(arrow) < 0.0, line, Self::corner(new))
    }

    /// The point of the second shape that the nearest point of the simplex came from.
    #[inline]
    fn on_b(&self) -> DVec2 {
        let arrow = self.to.at - self.from.at;
        // For a single corner the share is NaN, which `max` turns into 0.
        let share = (-self.from.at.dot(arrow) / arrow.length_squared()).max(0.0);
        self.from.on_b + (self.to.on_b - self.from.on_b) * share
    }
}

/// How the search ends.
enum Found {
    /// Nothing in the difference is nearer to the origin than this.
    Nearest(Simplex),
    /// The origin is strictly inside these, which go clockwise.
    Triangle([Corner; 3]),
}

impl Difference<'_> {
    #[inline(always)]
    fn corner(&self, direction: DVec2) -> Corner {
        let on_b = self.b.core.support(direction);
        let at = on_b - self.a.core.support(-direction) - self.offset;
        Corner { at, on_b }
    }

    /// Each turn asks for the corner that is furthest towards the origin, and keeps what is nearest.
    #[inline(always)]
    fn gjk(&self) -> Found {
        let apart = self.a.core.middle() + self.offset - self.b.core.middle();
        let mut direction = pick(apart == DVec2::ZERO, DVec2::NEG_Y, apart);
        let mut simplex = Simplex::corner(self.corner(direction));
        while simplex.squared > 0.0 {
            direction = simplex.inwards;
            let (from, to, new) = (simplex.from, simplex.to, self.corner(direction));
            if (new.at - from.at).dot(direction) <= 0.0 || new.at == to.at {
                break;
            }
            // Whether the origin is on the inner side of each of the two new sides of the triangle.
            let (within_to, within_from) =
                (to.at.perp_dot(new.at) > 0.0, new.at.perp_dot(from.at) > 0.0);
            if within_to & within_from {
                return Found::Triangle([from, to, new]);
            }
            let is_beside_to = !within_to & (within_from | (new.at.dot(to.at - new.at) < 0.0));
            let next = Simplex::line(pick(is_beside_to, to, from), new);
            // Only rounding can fail to get nearer, and so the search always ends.
            if next.squared >= simplex.squared {
                break;
            }
            simplex = next;
        }
        if simplex.inwards == DVec2::ZERO {
            simplex.inwards = direction;
        }
        Found::Nearest(simplex)
    }

    /// How far apart the shapes are, or 0 if they meet.
    pub fn distance(&self) -> f64 {
        match self.gjk() {
            Found::Nearest(simplex) => (sqrt(simplex.squared) - self.radius()).max(0.0),
            Found::Triangle(_) => 0.0,
        }
    }

    /// Whether the shapes overlap, and do not only touch.
    pub fn overlaps(&self) -> bool {
        match self.gjk() {
            Found::Nearest(Simplex { squared: 0.0, .. }) => self.gap().width < 0.0,
            Found::Nearest(simplex) => sqrt(simplex.squared) < self.radius(),
            Found::Triangle(_) => true,
        }
    }

    /// How the shapes stand, whether they are apart or overlap.
    pub fn gap(&self) -> Gap {
        let ((between, normal), on_b) = match self.gjk() {
            Found::Triangle([a, b, c]) => {
                // The mixture of the corners that gives the origin, gives a point of both shapes.
                let shares = [
                    b.at.perp_dot(c.at),
                    c.at.perp_dot(a.at),
                    a.at.perp_dot(b.at),
                ];
                let mixture = a.on_b * shares[0] + b.on_b * shares[1] + c.on_b * shares[2];
                let total = shares[0] + shares[1] + shares[2];
                (self.epa(&[a.at, b.at, c.at]), mixture / total)
            }
            Found::Nearest(line) if line.squared == 0.0 && line.from.at != line.to.at => {
                (self.epa(&[line.from.at, line.to.at]), line.on_b())
            }
            Found::Nearest(simplex) => {
                let normal = simplex.inwards / simplex.inwards.length();
                ((sqrt(simplex.squared), normal), simplex.on_b())
            }
        };
        // That is how the cores stand. The point moves out to the rim, or to where the rims overlap.
        let share = (between / self.radius()).clamp(0.0, 1.0);
        let outwards = if self.b.radius > 0.0 {
            self.b.radius * share
        } else {
            0.0
        };
        Gap {
            width: between - self.radius(),
            normal,
            point: on_b + normal * outwards,
        }
    }
}
