//! One node of the tree. Its boxes are stored edge by edge, so that four are tested at a time.

use glam::Vec4;

use crate::{Layers, Rect, Vec2};

/// How many entries a node has room for.
pub const WIDTH: usize = 16;

/// Stands for no node.
pub const NONE: u32 = u32::MAX;

/// Boxes stop this far out, where their areas still fit in an `f32`.
const FURTHEST: f32 = 1e15;

/// A box as its left, top, minus right and minus bottom. So the box round two is the least of each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cover(pub Vec4);

impl Cover {
    /// It meets no box, and adds nothing to one.
    pub const EMPTY: Self = Self(Vec4::splat(4.0 * FURTHEST));

    #[inline]
    pub fn new(rect: Rect) -> Self {
        let edges = Vec4::new(rect.left(), rect.top(), -rect.right(), -rect.bottom());
        Self(edges.clamp(Vec4::splat(-FURTHEST), Vec4::splat(FURTHEST)))
    }

    /// Larger by `margin`, and by enough that rounding cannot hide a hit.
    #[inline]
    pub fn padded(self, margin: f32) -> Self {
        Self(self.0 - self.0.abs() * 1e-6 - (margin + 0.01))
    }

    /// Longer, so as to hold itself after `motion`.
    #[inline]
    pub fn stretched(self, motion: Vec2) -> Self {
        Self(self.0 + Vec4::from((motion, -motion)).min(Vec4::ZERO))
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline]
    pub fn holds(self, other: Self) -> bool {
        self.0.cmple(other.0).all()
    }

    /// Its width plus its height. The chance that a ray or a small box meets it goes by this.
    #[inline]
    pub fn girth(self) -> f32 {
        -self.0.element_sum()
    }

    #[inline]
    pub fn area(self) -> f32 {
        (self.0.x + self.0.z) * (self.0.y + self.0.w)
    }
}

/// An item if it is in a leaf, and otherwise a node. Its box and its layers cover all that is below it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub cover: Cover,
    pub layers: Layers,
    pub below: u32,
}

impl Entry {
    pub const EMPTY: Self = Self {
        cover: Cover::EMPTY,
        layers: Layers::NONE,
        below: NONE,
    };
}

#[derive(Clone)]
#[repr(align(64))]
pub struct Node {
    /// The four numbers of each entry's [`Cover`].
    edges: [[f32; WIDTH]; 4],
    /// The layers of each entry, and what is below it.
    pub links: [(Layers, u32); WIDTH],
    pub count: usize,
    pub parent: u32,
    pub is_leaf: bool,
}

impl Node {
    pub fn new(parent: u32, is_leaf: bool) -> Self {
        Self {
            edges: [[Cover::EMPTY.0.x; WIDTH]; 4],
            links: [(Layers::NONE, NONE); WIDTH],
            count: 0,
            parent,
            is_leaf,
        }
    }

    #[inline]
    pub fn get(&self, place: usize) -> Entry {
        let cover = Cover(Vec4::from_array(core::array::from_fn(|edge| {
            self.edges[edge][place]
        })));
        let (layers, below) = self.links[place];
        Entry {
            cover,
            layers,
            below,
        }
    }

    #[inline]
    pub fn set(&mut self, place: usize, entry: Entry) {
        for (edges, edge) in self.edges.iter_mut().zip(entry.cover.0.to_array()) {
            edges[place] = edge;
        }
        self.links[place] = (entry.layers, entry.below);
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..self.count).map(|place| self.get(place))
    }

    #[inline]
    pub fn place_of(&self, below: u32) -> usize {
        self.links
            .iter()
            .position(|link| link.1 == below)
            .unwrap_or(0)
    }

    pub fn remove(&mut self, below: u32) {
        self.count -= 1;
        self.set(self.place_of(below), self.get(self.count));
        self.set(self.count, Entry::EMPTY);
    }

    /// The entry for this node, which is at `index`, in its parent.
    pub fn summary(&self, index: u32) -> Entry {
        let least = |edge: usize| {
            self.fours(edge)
                .fold(Cover::EMPTY.0, Vec4::min)
                .min_element()
        };
        Entry {
            cover: Cover(Vec4::from_array(core::array::from_fn(least))),
            layers: self
                .links
                .iter()
                .fold(Layers::NONE, |all, link| all | link.0),
            below: index,
        }
    }

    /// One of the four numbers, for four entries from `4 * group` on.
    #[inline]
    pub fn four(&self, edge: usize, group: usize) -> Vec4 {
        Vec4::from_slice(&self.edges[edge][4 * group..])
    }

    fn fours(&self, edge: usize) -> impl Iterator<Item = Vec4> {
        (0..WIDTH / 4).map(move |group| self.four(edge, group))
    }

    /// The place of the entry that `cover` would enlarge the least. Of those that hold it, the smallest.
    pub fn best_for(&self, cover: Cover) -> usize {
        let mut costs = [0.0; WIDTH];
        for group in 0..WIDTH / 4 {
            let old: [Vec4; 4] = core::array::from_fn(|edge| self.four(edge, group));
            let new: [Vec4; 4] =
                core::array::from_fn(|edge| old[edge].min(Vec4::splat(cover.0[edge])));
            let area = |edges: [Vec4; 4]| (edges[0] + edges[2]) * (edges[1] + edges[3]);
            let girth = |edges: [Vec4; 4]| -(edges[0] + edges[2] + edges[1] + edges[3]);
            let size = |edges| area(edges) + girth(edges) * girth(edges) / 8.0;
            (size(new) - size(old) * 0.999).write_to_slice(&mut costs[4 * group..]);
        }
        (0..self.count).fold(0, |best, place| {
            if costs[place] < costs[best] {
                place
            } else {
                best
            }
        })
    }
}
