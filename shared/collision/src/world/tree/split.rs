//! Shares the entries of a node that is too full between two.

use super::Tree;
use super::node::{Cover, Entry, NONE, Node, WIDTH};

/// Neither half gets fewer entries than this.
const FEWEST: usize = WIDTH * 3 / 8;

impl Tree {
    pub(super) fn split(&mut self, index: u32, extra: Entry) {
        let node = &self.nodes[index as usize];
        let (mut parent, is_leaf) = (node.parent, node.is_leaf);
        let entries = core::array::from_fn(|place| {
            if place < WIDTH {
                node.get(place)
            } else {
                extra
            }
        });
        let (across, down) = (best_cut(entries, 0), best_cut(entries, 1));
        let (_, cut, entries) = if across.0 < down.0 { across } else { down };

        self.nodes[index as usize] = Node::new(parent, is_leaf);
        let sibling = self.new_node(parent, is_leaf);
        for (place, entry) in entries.into_iter().enumerate() {
            self.add(if place < cut { index } else { sibling }, entry);
        }

        let [first, second] =
            [index, sibling].map(|index| self.nodes[index as usize].summary(index));
        if parent == NONE {
            parent = self.new_node(NONE, false);
            self.root = Some(parent);
            self.add(parent, first);
        } else {
            self.update(parent, first);
        }
        self.add(parent, second);
    }
}

/// Sorts the entries along an axis, and finds where to cut the row so that the halves are smallest.
/// It gives their size, how many go in the first, and the row.
fn best_cut(mut entries: [Entry; WIDTH + 1], axis: usize) -> (f32, usize, [Entry; WIDTH + 1]) {
    let middle = |entry: &Entry| entry.cover.0[axis] - entry.cover.0[axis + 2];
    // An insertion sort, which is the least code for so few.
    for next in 1..entries.len() {
        let place =
            entries[..next].partition_point(|entry| middle(entry) <= middle(&entries[next]));
        entries[place..=next].rotate_right(1);
    }
    let size = |half: &[Entry]| {
        let cover = half
            .iter()
            .fold(Cover::EMPTY, |all, entry| all.union(entry.cover));
        cover.area() + cover.girth() * cover.girth() / 8.0
    };
    let cuts = (FEWEST..=entries.len() - FEWEST)
        .map(|cut| (size(&entries[..cut]) + size(&entries[cut..]), cut));
    let (size, cut) = cuts.fold((f32::INFINITY, FEWEST), |best, next| {
        if next.0 < best.0 { next } else { best }
    });
    (size, cut, entries)
}
