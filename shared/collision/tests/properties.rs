//! The library against an oracle that knows no formula: it lists the cells and the points of an
//! integer grid that each shape covers, and looks for one in common.

use std::collections::HashSet;

use nearmiss::*;
use nearmiss_testing::seeded;
use proptest::prelude::*;

/// x, y, w and h. The grid is small, so edges and corners often coincide.
type Numbers = (i32, i32, i32, i32);
type Spot = (i32, i32);

fn rects() -> impl Strategy<Value = Numbers> {
    (-5..=5, -5..=5, -6..=6, -6..=6)
}

fn solid_rects() -> impl Strategy<Value = Numbers> {
    rects().prop_filter("has area", |&(_, _, w, h)| w != 0 && h != 0)
}

fn spots() -> impl Strategy<Value = Spot> {
    (-8..=8, -8..=8)
}

fn rect((x, y, w, h): Numbers) -> Rect {
    Rect::new(x as f32, y as f32, w as f32, h as f32)
}

fn point((x, y): Spot) -> Vec2 {
    Vec2::new(x as f32, y as f32)
}

/// The cells that the rectangle covers, each named by its top left corner.
fn cells((x, y, w, h): Numbers) -> HashSet<Spot> {
    let span = |start: i32, size: i32| start.min(start + size)..start.max(start + size);
    span(x, w)
        .flat_map(|x| span(y, h).map(move |y| (x, y)))
        .collect()
}

/// The grid points in the rectangle or on its edge.
fn grid_points((x, y, w, h): Numbers) -> HashSet<Spot> {
    cells((x.min(x + w), y.min(y + h), w.abs() + 1, h.abs() + 1))
}

/// By the square root, which the library never takes.
fn distance(a: Spot, b: Spot) -> f64 {
    f64::from((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)).sqrt()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_point_is_in_a_rectangle_that_covers_its_cell(p in spots(), r in rects()) {
        prop_assert_eq!(point_in_rect(point(p), rect(r)), cells(r).contains(&p));
    }

    #[test]
    fn rectangles_overlap_when_they_share_a_cell(a in solid_rects(), b in solid_rects()) {
        prop_assert_eq!(rects_overlap(rect(a), rect(b)), !cells(a).is_disjoint(&cells(b)));
    }

    #[test]
    fn rectangles_intersect_when_they_share_a_grid_point(a in rects(), b in rects()) {
        let share = !grid_points(a).is_disjoint(&grid_points(b));
        prop_assert_eq!(rects_intersect(rect(a), rect(b)), share);
    }

    #[test]
    fn a_point_is_in_a_circle_when_nearer_than_the_radius(p in spots(), c in spots(), r in 0..12) {
        let inside = distance(p, c) < f64::from(r);
        prop_assert_eq!(point_in_circle(point(p), Circle::new(point(c), r as f32)), inside);
    }

    #[test]
    fn circles_overlap_when_nearer_than_their_radii(a in spots(), b in spots(), ra in 0..8, rb in 0..8) {
        let overlap = distance(a, b) < f64::from(ra + rb);
        let (a, b) = (Circle::new(point(a), ra as f32), Circle::new(point(b), rb as f32));
        prop_assert_eq!(circles_overlap(a, b), overlap);
        prop_assert_eq!(circles_overlap(b, a), overlap);
    }

    #[test]
    fn a_circle_overlaps_a_rectangle_when_it_holds_one_of_its_points(c in spots(), radius in 1..8, r in rects()) {
        let holds_one = grid_points(r).into_iter().any(|p| distance(p, c) < f64::from(radius));
        let circle = Circle::new(point(c), radius as f32);
        prop_assert_eq!(circle_rect_overlap(circle, rect(r)), holds_one);
    }

    #[test]
    fn any_floats_at_all_give_the_same_answer_in_either_order(n in prop::array::uniform8(prop::num::f32::ANY)) {
        let (a, b) = (Rect::new(n[0], n[1], n[2], n[3]), Rect::new(n[4], n[5], n[6], n[7]));
        prop_assert_eq!(rects_overlap(a, b), rects_overlap(b, a));
        prop_assert_eq!(rects_intersect(a, b), rects_intersect(b, a));
        prop_assert!(!rects_overlap(a, b) || rects_intersect(a, b));
        let (c, d) = (Circle::new(a.top_left(), n[2]), Circle::new(b.top_left(), n[6]));
        prop_assert_eq!(circles_overlap(c, d), circles_overlap(d, c));
        if n.iter().all(|n| n.is_finite()) {
            prop_assert!(!a.center().is_nan() && !a.size().is_nan());
            prop_assert!(!a.closest_point(b.center()).is_nan());
        }
    }
}
