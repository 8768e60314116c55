//! Finds the items whose boxes meet a box, or a ray. Both may also give a few that only come near.

use glam::Vec4;

use super::Tree;
use super::node::{Cover, WIDTH};
use crate::convex::pick;
use crate::{Layers, Rect, Segment, Vec2};

/// A ray, ready for testing against the numbers of a [`Cover`].
struct Beam {
    /// For `x` and `y`, and for the way in and the way out: which number, and the `from` and `scale` that
    /// turn it into a time.
    sides: [[(usize, Vec4, Vec4); 2]; 2],
    layers: Layers,
}

impl Tree {
    /// Visits the items on `layers` whose boxes meet `bounds`.
    #[inline]
    pub fn search(&self, bounds: Rect, layers: Layers, mut visit: impl FnMut(u32)) {
        if let Some(root) = self.root.filter(|_| !bounds.is_nan()) {
            let Cover(edges) = Cover::new(bounds);
            let most = [edges.z, edges.w, edges.x, edges.y].map(|edge| Vec4::splat(-edge));
            self.search_below(root, &most, layers, &mut visit);
        }
    }

    fn search_below(
        &self,
        index: u32,
        most: &[Vec4; 4],
        layers: Layers,
        visit: &mut impl FnMut(u32),
    ) {
        let node = &self.nodes[index as usize];
        let mut found = 0;
        for group in 0..WIDTH / 4 {
            let meets = |edge: usize| node.four(edge, group).cmple(most[edge]);
            found |= (meets(0) & meets(1) & meets(2) & meets(3)).bitmask() << (4 * group);
        }
        for place in places(found) {
            match node.links[place] {
                (on, _) if !on.meets(layers) => {}
                (_, item) if node.is_leaf => visit(item),
                (_, child) => self.search_below(child, most, layers, visit),
            }
        }
    }

    /// Visits the items on `layers` along `ray`, the nearer ones first. `visit` gives the time of the
    /// soonest hit so far, and what lies beyond that is passed over.
    #[inline]
    pub fn cast(&self, ray: Segment, layers: Layers, mut visit: impl FnMut(u32) -> f32) {
        let Some(root) = self.root.filter(|_| !ray.is_nan()) else {
            return;
        };
        let scale = ray
            .arrow()
            .recip()
            .clamp(Vec2::splat(-1e20), Vec2::splat(1e20));
        let sides = [0, 1].map(|axis| {
            let (start, scale) = (Vec4::splat(ray.start()[axis]), Vec4::splat(scale[axis]));
            let (low, high) = ((axis, start, scale), (axis + 2, -start, -scale));
            pick(scale.x < 0.0, [high, low], [low, high])
        });
        self.cast_below(root, &Beam { sides, layers }, &mut 1.0, &mut visit);
    }

    fn cast_below(
        &self,
        index: u32,
        beam: &Beam,
        limit: &mut f32,
        visit: &mut impl FnMut(u32) -> f32,
    ) {
        /// Times are cut short by this much, so that rounding cannot hide a hit or a tie.
        const EARLY: f32 = 1.0 - 8.0 * f32::EPSILON;

        let node = &self.nodes[index as usize];
        // Copied now, the links come from memory along with the boxes, and not after them.
        let links = node.links;
        let (mut found, mut times) = (0, [0.0; WIDTH]);
        for group in 0..WIDTH / 4 {
            let time = |(edge, from, scale): (usize, Vec4, Vec4)| {
                (node.four(edge % 4, group) - from) * scale
            };
            let [[enter_x, leave_x], [enter_y, leave_y]] = beam.sides;
            let enter = time(enter_x).max(time(enter_y)).max(Vec4::ZERO) * EARLY;
            let leave = time(leave_x).min(time(leave_y)).min(Vec4::splat(*limit));
            found |= enter.cmple(leave).bitmask() << (4 * group);
            enter.write_to_slice(&mut times[4 * group..]);
        }
        while found != 0 {
            let sooner = |best: usize, next: usize| pick(times[next] < times[best], next, best);
            let place = places(found).reduce(sooner).unwrap_or(0);
            found &= !(1 << place);
            match links[place] {
                _ if times[place] > *limit => return,
                (on, _) if !on.meets(beam.layers) => {}
                (_, item) if node.is_leaf => *limit = visit(item),
                (_, child) => self.cast_below(child, beam, limit, visit),
            }
        }
    }
}

/// The places of the bits that are set.
#[inline]
fn places(mut bits: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize % WIDTH)?;
        bits &= bits - 1;
        Some(place)
    })
}
