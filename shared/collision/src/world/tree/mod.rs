//! A tree of bounding boxes that is kept up to date as things come, move and go: an R-tree.
//!
//! Each node holds up to 16 boxes, and every leaf is equally deep. A new box goes down to the leaf that
//! it enlarges least. A node that is too full splits in two, and a leaf that is nearly empty hands its
//! boxes back. A box that has moved is given some room, so that most moves leave the tree as it is.

mod node;
mod search;
mod split;

use alloc::vec::Vec;

use node::{Cover, Entry, NONE, Node, WIDTH};

use crate::{Layers, Rect, Vec2};

/// A leaf with fewer items than this is taken apart.
const FEWEST: usize = WIDTH / 4;

/// A box that moves is given room to go on as it is going for this many more moves.
const MOVES_AHEAD: f32 = 8.0;

/// Its items are small numbers.
#[derive(Clone, Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    /// The nodes that are not in use.
    spare: Vec<u32>,
    root: Option<u32>,
    /// For each item, its leaf and its box there.
    homes: Vec<(u32, Cover)>,
}

impl Tree {
    pub fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    /// Adds `item`, or moves it if it is here already. An item whose bounds hold a NaN is left out.
    #[inline]
    pub fn place(&mut self, item: u32, bounds: Rect, layers: Layers, motion: Vec2) {
        if bounds.is_nan() {
            return self.remove(item);
        }
        let tight = Cover::new(bounds);
        let mut cover = tight.padded(0.0);
        if let Some(&(_, old)) = self.homes.get(item as usize).filter(|home| home.0 != NONE) {
            let size = tight.girth() / 2.0;
            if old.holds(cover) && old.girth() <= 8.0 * cover.girth() {
                return;
            }
            let ahead =
                (motion * MOVES_AHEAD).clamp(Vec2::splat(-2.0 * size), Vec2::splat(2.0 * size));
            cover = tight.padded(size / 4.0).stretched(ahead);
            self.remove(item);
        }
        if self.homes.len() <= item as usize {
            self.homes.resize(item as usize + 1, (NONE, cover));
        }
        self.insert(Entry {
            cover,
            layers,
            below: item,
        });
    }

    fn insert(&mut self, entry: Entry) {
        let mut index = match self.root {
            Some(root) => root,
            None => self.new_node(NONE, true),
        };
        self.root.get_or_insert(index);
        while let node = &mut self.nodes[index as usize]
            && !node.is_leaf
        {
            let place = node.best_for(entry.cover);
            let mut branch = node.get(place);
            branch.cover = branch.cover.union(entry.cover);
            branch.layers |= entry.layers;
            node.set(place, branch);
            index = branch.below;
        }
        self.add(index, entry);
    }

    /// Puts `entry` in a node, and splits the node if it is full.
    fn add(&mut self, index: u32, entry: Entry) {
        let node = &mut self.nodes[index as usize];
        if node.count == WIDTH {
            return self.split(index, entry);
        }
        node.set(node.count, entry);
        node.count += 1;
        if node.is_leaf {
            self.homes[entry.below as usize] = (index, entry.cover);
        } else {
            self.nodes[entry.below as usize].parent = index;
        }
    }

    pub fn remove(&mut self, item: u32) {
        let Some((home, _)) = self
            .homes
            .get_mut(item as usize)
            .filter(|home| home.0 != NONE)
        else {
            return;
        };
        let mut index = core::mem::replace(home, NONE);
        self.nodes[index as usize].remove(item);

        let mut orphans = Vec::new();
        while let node = &self.nodes[index as usize]
            && node.parent != NONE
        {
            let (parent, summary) = (node.parent, node.summary(index));
            let is_dropped = node.count < if node.is_leaf { FEWEST } else { 1 };
            if is_dropped {
                orphans.extend(node.entries());
                self.nodes[parent as usize].remove(index);
                self.spare.push(index);
            } else if !self.update(parent, summary) {
                break;
            }
            index = parent;
        }
        self.lower_root();
        orphans.into_iter().for_each(|orphan| self.insert(orphan));
    }

    /// Replaces the entry for one of a node's children. It gives whether that made any difference.
    fn update(&mut self, index: u32, entry: Entry) -> bool {
        let node = &mut self.nodes[index as usize];
        let place = node.place_of(entry.below);
        let old = node.get(place);
        node.set(place, entry);
        (old.cover, old.layers) != (entry.cover, entry.layers)
    }

    /// A root needs two children, or one item.
    fn lower_root(&mut self) {
        while let Some(root) = self.root
            && let node = &self.nodes[root as usize]
            && node.count < if node.is_leaf { 1 } else { 2 }
        {
            self.root = (node.count == 1).then_some(node.links[0].1);
            self.spare.push(root);
            if let Some(root) = self.root {
                self.nodes[root as usize].parent = NONE;
            }
        }
    }

    fn new_node(&mut self, parent: u32, is_leaf: bool) -> u32 {
        let node = Node::new(parent, is_leaf);
        if let Some(index) = self.spare.pop() {
            self.nodes[index as usize] = node;
            return index;
        }
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }
}
