//! The tests of any pair, for when a polygon has dents. They go through the convex parts, pair by pair.

mod barrier;
mod curve;
mod cut_up;
mod exits;
mod sweep;

use glam::DVec2;

pub(crate) use cut_up::cut_up;
pub(crate) use exits::{Exits, blocks};
pub(crate) use sweep::sweep;

use crate::convex::{Difference, Gap};
use crate::hardened::hair;
use crate::pieces::Piece;
use crate::quick::rects_apart;
use crate::shape::Form;
use crate::{Contact, Rect, Vec2, rects_contact, rects_intersect};

/// The most that rounding in `f64` could hide, within these bounds, with plenty to spare.
pub(crate) fn slack(bounds: Rect) -> f64 {
    let largest = bounds.top_left().abs().max(bounds.bottom_right().abs());
    f64::from(largest.max_element().min(1e9)) * 1e-12
}

/// Tries `test` on each pair of pieces that could meet while `a` goes from one offset to another, until
/// it gives an answer. Their bounds count as `margin` larger.
pub(crate) fn find_in_pairs<'a, Answer>(
    (a, b): (Form<'a>, Form<'a>),
    [from, to]: [Vec2; 2],
    margin: f32,
    mut test: impl FnMut(Piece<'a>, Piece<'a>) -> Option<Answer>,
) -> Option<Answer> {
    let (least, most) = (from.min(to) - margin, from.max(to) + margin);
    let reach =
        |bounds: Rect| Rect::from_corners(bounds.top_left() + least, bounds.bottom_right() + most);
    a.pieces().find_map(|one| {
        let reach = reach(one.bounds);
        let is_near = |other: &Piece| rects_intersect(reach, other.bounds);
        let others = rects_intersect(reach, b.bounds()).then(|| b.pieces())?;
        others.filter(is_near).find_map(|other| test(one, other))
    })
}

/// The first two pieces that pass `test`, with `a` at `offset` and thicker by `clearance`.
fn find_overlap<'a>(
    (a, b): (Form<'a>, Form<'a>),
    offset: Vec2,
    clearance: f64,
    test: impl Fn(&Difference) -> bool,
) -> Option<Difference<'a>> {
    let attempt = |one: Piece<'a>, other: Piece<'a>| {
        let mut difference = Difference::new(one.convex, other.convex);
        difference.a.radius += clearance;
        test(&difference).then_some(difference)
    };
    let margin = 2.0 * hair(a.bounds(), offset, b.bounds()) as f32;
    find_in_pairs((a, b), [offset; 2], margin, attempt).or_else(|| {
        let wide = 8.0 * slack(a.bounds().union(b.bounds()));
        match (a.thin().and(a.whole()), b.thin().and(b.whole())) {
            (Some(thin), _) => b.seams(wide).find_map(|seam| attempt(thin, seam)),
            (_, Some(thin)) => a.seams(wide).find_map(|seam| attempt(seam, thin)),
            _ => None,
        }
    })
}

pub(crate) fn overlaps(a: Form, b: Form) -> bool {
    find_overlap((a, b), Vec2::ZERO, 0.0, |pair| pair.overlaps()).is_some()
}

/// How the nearest two pieces stand, or any two that meet.
pub(crate) fn nearest(a: Form, b: Form) -> Option<Gap> {
    let (mut best, mut least) = (None, f64::INFINITY);
    for one in a.pieces() {
        if rects_apart(one.bounds, b.bounds()) >= least * least {
            continue;
        }
        for other in b.pieces() {
            if rects_apart(one.bounds, other.bounds) < least * least {
                let difference = Difference::new(one.convex, other.convex);
                let distance = difference.distance();
                if distance < least {
                    (best, least) = (Some(difference), distance);
                }
            }
        }
    }
    best.map(|difference| difference.gap())
}

/// The shortest move on from `start` that leaves a `clearance` between the two.
fn way_out((a, b): (Form, Form), start: DVec2, clearance: f64) -> Option<DVec2> {
    let slack = slack(a.bounds().union(b.bounds()));
    let overlaps = |pair: &Difference| pair.moved(start).overlaps();
    let mut exits = Exits::new(slack);
    exits.add(&find_overlap((a, b), start.as_vec2(), clearance, overlaps)?.moved(start));
    exits.next(true, |push| {
        let is_blocked = |pair: &Difference| blocks(pair, start + push, slack);
        let pair = find_overlap((a, b), (start + push).as_vec2(), clearance, is_blocked)?;
        Some(pair.moved(start))
    })
}

pub(crate) fn contact(a: Form, b: Form) -> Option<Contact> {
    let first = find_overlap((a, b), Vec2::ZERO, 0.0, |pair| pair.overlaps())?;
    let exit = |clearance: f64| way_out((a, b), DVec2::ZERO, clearance);
    // A push of less than a hair may round to no move at all, so it is made to leave a hair to spare.
    let hair = hair(a.bounds(), Vec2::ZERO, b.bounds());
    let push = exit(0.0).and_then(|push| {
        if push.length() < hair {
            exit(hair)
        } else {
            Some(push)
        }
    });
    let point = first.gap().point.as_vec2();
    match push.filter(|push| push.length() > 0.0) {
        Some(push) => Some(Contact {
            normal: (push / push.length()).as_vec2() + 0.0,
            depth: push.length() as f32,
            point,
        }),
        // The search gave up, but parting their bounding boxes is sure to part them.
        None => rects_contact(a.bounds(), b.bounds()).map(|contact| Contact { point, ..contact }),
    }
}
