//! Each library, used as a game would use it. A frame's time is from a list of boxes to a list of pairs.

use broccoli::aabb::pin::AabbPin;
use nearmiss::{BroadPhase, Rect};
use nearmiss_peers::vector;
use parry2d::bounding_volume::Aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};

use nearmiss_peers::scenes::Lists;

pub type Pairs = Vec<(u32, u32)>;

pub trait Finder {
    fn find(&mut self, lists: Lists, pairs: &mut Pairs);

    /// A frame before the timing starts, for one that carries anything from frame to frame.
    fn age(&mut self, _lists: Lists) {}
}

pub fn all() -> Vec<Box<dyn Finder>> {
    vec![
        Box::new(BroadPhase::default()),
        Box::new(Broccoli::default()),
        Box::new(Parry::default()),
        Box::new(Rstar),
    ]
}

impl Finder for BroadPhase {
    fn find(&mut self, (first, second): Lists, pairs: &mut Pairs) {
        let report = |a, b| pairs.push((a as u32, b as u32));
        match second {
            None => self.pairs(first, report),
            Some(second) => self.pairs_between(first, second, report),
        }
    }
}

/// It builds a new tree in each frame, as its guide advises.
#[derive(Default)]
struct Broccoli(Vec<(broccoli::axgeom::Rect<f32>, u32)>);

impl Finder for Broccoli {
    fn find(&mut self, (first, second): Lists, pairs: &mut Pairs) {
        let convert =
            |rect: &Rect| broccoli::rect(rect.left(), rect.right(), rect.top(), rect.bottom());
        self.0.clear();
        self.0.extend(first.iter().map(convert).zip(0..));
        let mut tree = broccoli::Tree::new(&mut self.0);
        let Some(second) = second else {
            return tree.find_colliding_pairs(|a, b| pairs.push((a.1, b.1)));
        };
        // Its `find_colliding_pairs_with` misses boxes that overlap only in part.
        for (mut rect, b) in second.iter().map(convert).zip(0..) {
            tree.find_all_intersect_rect(AabbPin::new(&mut rect), |_, a| pairs.push((a.1, b)));
        }
    }
}

/// It keeps its trees, and refits and improves them in each frame.
#[derive(Default)]
struct Parry {
    trees: [Bvh; 2],
    workspaces: [BvhWorkspace; 2],
}

impl Finder for Parry {
    fn age(&mut self, (first, second): Lists) {
        let convert = |rect: &Rect| Aabb::new(vector(rect.top_left()), vector(rect.corners()[2]));
        for ((tree, workspace), boxes) in self
            .trees
            .iter_mut()
            .zip(&mut self.workspaces)
            .zip([first].into_iter().chain(second))
        {
            if tree.is_empty() {
                *tree = Bvh::from_iter(
                    BvhBuildStrategy::Binned,
                    boxes.iter().map(convert).enumerate(),
                );
            }
            for (aabb, index) in boxes.iter().map(convert).zip(0..) {
                tree.insert_or_update_partially(aabb, index, 0.0);
            }
            tree.refit(workspace);
            tree.optimize_incremental(workspace);
        }
    }

    fn find(&mut self, lists: Lists, pairs: &mut Pairs) {
        self.age(lists);
        let [first, second] = &self.trees;
        match lists.1 {
            None => first
                .traverse_bvtt_single_tree::<false>(&mut self.workspaces[0], &mut |a, b| {
                    pairs.push((a, b))
                }),
            Some(_) => pairs.extend(first.leaf_pairs(second, |a, b| a.intersects(b))),
        }
    }
}

/// It loads a new tree in each frame.
struct Rstar;

impl Finder for Rstar {
    fn find(&mut self, (first, second): Lists, pairs: &mut Pairs) {
        let load = |boxes: &[Rect]| {
            let convert = |(rect, index): (&Rect, u32)| {
                GeomWithData::new(
                    Rectangle::from_corners(
                        rect.top_left().to_array(),
                        rect.corners()[2].to_array(),
                    ),
                    index,
                )
            };
            RTree::bulk_load(boxes.iter().zip(0..).map(convert).collect())
        };
        let (tree, other) = (load(first), second.map(load));
        let found = tree.intersection_candidates_with_other_tree(other.as_ref().unwrap_or(&tree));
        pairs.extend(
            found
                .map(|(a, b)| (a.data, b.data))
                .filter(|(a, b)| other.is_some() || a < b),
        );
    }
}
