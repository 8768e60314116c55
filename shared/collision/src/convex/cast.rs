//! When one convex shape, moving in a straight line, runs into another.

use glam::DVec2;
use libm::sqrt;

use super::{Difference, pick};

/// The search stops after this many corners. Each about halves the corners that are left.
const MOST_STEPS: u32 = 64;

/// Where the line of a motion enters the difference.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    /// As a share of the motion. It is below 0 if the place is behind the start.
    pub time: f64,
    /// Its length is 1.
    pub normal: DVec2,
}

impl Difference<'_> {
    /// Where the line of `motion` enters, unless that is later than `limit`, or the line only grazes.
    /// At an exact corner, the normal is the one that faces the motion most squarely.
    ///
    /// It takes a corner on each side of the line. While there is another in front of the two, that one
    /// replaces the corner on its own side. Then the two are the ends of the edge that the line crosses.
    pub fn entry(&self, motion: DVec2, limit: f64) -> Option<Entry> {
        let (radius, speed) = (self.radius(), motion.length());
        let mut near = self.support(-motion);
        if near.dot(motion) - radius * speed > limit * motion.length_squared() {
            return None;
        }
        // `across` points from the front corner to the other side of the line.
        let turn = pick(motion.perp_dot(near) > 0.0, -1.0, 1.0);
        let across = motion.perp() * turn;
        let goes_past = |side: DVec2, corner: DVec2| corner.dot(side) + radius * speed > 0.0;
        let mut far = self.support(across);
        if !goes_past(across, far) {
            return None;
        }
        if near.dot(across) == 0.0 {
            let time = (near.dot(motion) - radius * speed) / motion.length_squared();
            let normal = -motion / speed;
            return goes_past(-across, self.support(-across)).then_some(Entry { time, normal });
        }

        let mut steps = 0;
        let entry = loop {
            if near == far {
                break round_corner(motion, near, radius);
            }
            let outwards = (far - near).perp() * turn;
            let length = outwards.length();
            // Whether the rim outside a corner is on the far side of the line, or on it.
            let is_across =
                |corner: DVec2| corner.dot(across) * length + outwards.dot(across) * radius >= 0.0;
            let corner = self.support(outwards);
            steps += 1;
            if (corner - near).dot(outwards) > 0.0 && corner != far && steps < MOST_STEPS {
                (near, far) = pick(is_across(corner), (near, corner), (corner, far));
            } else if is_across(near) {
                break round_corner(motion, near, radius);
            } else if !is_across(far) {
                break round_corner(motion, far, radius);
            } else {
                let time = (near.dot(outwards) + radius * length) / motion.dot(outwards);
                let normal = outwards / length;
                break Entry { time, normal };
            }
        };
        (entry.time <= limit && entry.normal.is_finite()).then_some(entry)
    }
}

/// Where a line that is known to cross the circle round `corner` enters it.
fn round_corner(motion: DVec2, corner: DVec2, radius: f64) -> Entry {
    let (squared, aside) = (motion.length_squared(), motion.perp_dot(corner));
    let back = sqrt((radius * radius * squared - aside * aside).max(0.0));
    Entry {
        time: (motion.dot(corner) - back) / squared,
        normal: -(motion * back + motion.perp() * aside) / (radius * squared),
    }
}
