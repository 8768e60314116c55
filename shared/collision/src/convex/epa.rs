//! How deep two convex shapes overlap, by the expanding polygon algorithm: EPA.

use glam::DVec2;

use super::Difference;

/// No edge is split more often than this. Each split about halves the corners that are left beyond it.
const MOST_SPLITS: u32 = 64;

/// A way out of the difference: how far, and in which direction.
#[derive(Clone, Copy)]
struct Exit {
    depth: f64,
    normal: DVec2,
}

/// A line between two corners of the difference, clockwise, and the way out across it.
#[derive(Clone, Copy)]
struct Chord {
    from: DVec2,
    to: DVec2,
    exit: Exit,
}

impl Chord {
    #[inline]
    fn new(from: DVec2, to: DVec2) -> Self {
        let length = from.distance(to);
        let (depth, normal) = (from.perp_dot(to) / length, (from - to).perp() / length);
        let exit = Exit { depth, normal };
        Self { from, to, exit }
    }
}

impl Difference<'_> {
    /// The gap, which is at most 0, and the normal of the edge that is nearest to the origin. It starts
    /// from some `corners` of the difference that go clockwise round the origin.
    pub(super) fn epa<const COUNT: usize>(&self, corners: &[DVec2; COUNT]) -> (f64, DVec2) {
        let mut chords: [Chord; COUNT] =
            core::array::from_fn(|n| Chord::new(corners[n], corners[(n + 1) % COUNT]));
        for other in 1..COUNT {
            if chords[other].exit.depth < chords[0].exit.depth {
                chords.swap(0, other);
            }
        }
        let mut best = Exit {
            depth: f64::INFINITY,
            normal: DVec2::NEG_Y,
        };
        for chord in &chords {
            self.expand(chord, &mut best, MOST_SPLITS);
        }
        (-best.depth.max(0.0), best.normal)
    }

    /// Pushes `chord` outwards until it is an edge, or is further off than the `best` edge so far.
    /// The usual EPA keeps a list of chords. Calling itself in place of that, this needs no memory.
    fn expand(&self, chord: &Chord, best: &mut Exit, splits: u32) {
        if chord.exit.depth as f32 > best.depth as f32 {
            return;
        }
        let outwards = (chord.from - chord.to).perp();
        let corner = self.support(outwards);
        let is_beyond = (corner - chord.from).dot(outwards) > 0.0 && corner != chord.to;
        if is_beyond && splits > 0 {
            let (one, other) = (Chord::new(chord.from, corner), Chord::new(corner, chord.to));
            let is_nearer = one.exit.depth < other.exit.depth;
            let (near, far) = super::pick(is_nearer, (&one, &other), (&other, &one));
            self.expand(near, best, splits - 1);
            self.expand(far, best, splits - 1);
        } else if chord.exit.rank() < best.rank() {
            *best = chord.exit;
        }
    }
}

impl Exit {
    fn rank(&self) -> impl PartialOrd + use<> {
        crate::contact::rank(self.depth as f32, self.normal.as_vec2())
    }
}
