//! Cuts a polygon with dents into convex parts.
//!
//! An *ear* is a corner whose triangle holds no other corner. Every polygon has one, so clipping ears
//! leaves only triangles. Each is joined to its neighbours if the whole stays convex, which is the method
//! of Hertel and Mehlhorn. The time goes up with the square of the number of corners.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use crate::polygon::Cuts;
use crate::{Polygon, Segment, Vec2};

/// A corner of what is still to be cut up.
struct Corner {
    at: Vec2,
    /// If it is an ear, the length of the cut that clips it. Otherwise, infinity.
    cut: f64,
    /// If the edge from here is a cut, the other corners of the part that lies behind it.
    behind: Vec<Vec2>,
}

/// `outline` goes clockwise.
pub(crate) fn cut_up(outline: &[Vec2]) -> Cuts {
    let mut cuts = Cuts {
        parts: Vec::new(),
        seams: Vec::new(),
    };
    let corner = |&at| Corner {
        at,
        cut: 0.0,
        behind: Vec::new(),
    };
    let mut left: Vec<Corner> = outline.iter().map(corner).collect();
    for index in 0..left.len() {
        left[index].cut = ear_cut(&left, index);
    }
    loop {
        // The shortest cut first makes plump parts, whose bounding boxes fit them well.
        let shorter = |best: usize, next: usize| {
            if left[next].cut < left[best].cut {
                next
            } else {
                best
            }
        };
        let [before, ear, after] = around(&left, (0..left.len()).fold(0, shorter));

        let mut part = vec![left[before].at, left[ear].at, left[after].at];
        let is_last = left.len() == 3;
        // From the last edge to the first, so that joining one does not move the others.
        for (edge, start) in [(2, after), (1, ear), (0, before)] {
            if edge < 2 || is_last {
                join(
                    &mut part,
                    edge,
                    mem::take(&mut left[start].behind),
                    &mut cuts,
                );
            }
        }
        if is_last {
            add(&mut cuts.parts, part);
            return cuts;
        }
        left[before].behind = part[1..part.len() - 1].to_vec();
        left.remove(ear);
        let after = ear % left.len();
        for index in [around(&left, after)[0], after] {
            left[index].cut = ear_cut(&left, index);
        }
    }
}

/// The search for a way out is quickest if it meets the largest parts first.
fn add(parts: &mut Vec<Polygon>, corners: Vec<Vec2>) {
    let part = Polygon::convex(corners);
    let size = area(&part);
    parts.insert(parts.partition_point(|larger| area(larger) >= size), part);
}

/// Twice the area.
fn area(part: &Polygon) -> f64 {
    part.edges().map(|edge| edge.side(part.corners()[0])).sum()
}

fn around<T>(ring: &[T], index: usize) -> [usize; 3] {
    [
        (index + ring.len() - 1) % ring.len(),
        index,
        (index + 1) % ring.len(),
    ]
}

fn turn(a: Vec2, b: Vec2, c: Vec2) -> f64 {
    Segment::new(a, b).side(c)
}

fn ear_cut(left: &[Corner], index: usize) -> f64 {
    let [a, b, c] = around(left, index).map(|index| left[index].at);
    let is_in_the_way = |&Corner { at, .. }: &Corner| {
        turn(c, a, at) >= 0.0
            && turn(a, b, at) >= 0.0
            && turn(b, c, at) >= 0.0
            && ![a, b, c].contains(&at)
    };
    if turn(a, b, c) > 0.0 && !left.iter().any(is_in_the_way) {
        Segment::new(a, c).length()
    } else {
        f64::INFINITY
    }
}

/// Adds to `part` the corners that lie `behind` one of its edges. If that would make a dent, they
/// become a part of their own.
fn join(part: &mut Vec<Vec2>, edge: usize, mut behind: Vec<Vec2>, cuts: &mut Cuts) {
    let (Some(&first), Some(&last)) = (behind.first(), behind.last()) else {
        return;
    };
    let [before, start, end] = around(part, edge).map(|index| part[index]);
    let after = part[(edge + 2) % part.len()];
    if turn(before, start, first) >= 0.0 && turn(last, end, after) >= 0.0 {
        for (index, corner) in behind.into_iter().enumerate() {
            part.insert(edge + 1 + index, corner);
        }
    } else {
        behind.extend([end, start]);
        add(&mut cuts.parts, behind);
        cuts.seams.push(Segment::new(start, end));
    }
}
