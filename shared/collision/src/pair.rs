//! The questions that can be asked of any two shapes. Each picks the quickest test that serves the pair.

use crate::concave;
use crate::convex::{Difference, Gap};
use crate::hardened::contacts::{circle_convex_contact, convexes_contact, parting};
use crate::hardened::sweeps::{sweep_pieces, sweep_tips};
use crate::hit::soonest;
use crate::shape::Form;
use crate::{
    Contact, Hit, Shape, Vec2, circle_rect_contact, circle_rect_overlap, circle_rect_sweep,
    circles_contact, circles_overlap, circles_sweep, rects_contact, rects_intersect, rects_overlap,
    rects_sweep,
};

/// Whether `a` and `b` overlap. Shapes that only touch do not, but two segments that cross do.
pub fn overlaps(a: &Shape, b: &Shape) -> bool {
    match (a, b) {
        (&Shape::Rect(a), &Shape::Rect(b)) => rects_overlap(a, b),
        (&Shape::Circle(a), &Shape::Circle(b)) => circles_overlap(a, b),
        (&Shape::Circle(circle), &Shape::Rect(rect))
        | (&Shape::Rect(rect), &Shape::Circle(circle)) => circle_rect_overlap(circle, rect),
        _ => near_forms(a, b).is_some_and(|(a, b)| match difference(a, b) {
            Some(difference) => difference.overlaps(),
            None => concave::overlaps(a, b),
        }),
    }
}

/// The width of the gap between `a` and `b`, which is 0 if they overlap or touch. A shape that holds a
/// NaN is infinitely far from everything.
pub fn distance(a: &Shape, b: &Shape) -> f32 {
    let (Some(a), Some(b)) = (a.form(), b.form()) else {
        return f32::INFINITY;
    };
    match difference(a, b) {
        Some(difference) => difference.distance() as f32,
        None => concave::nearest(a, b).map_or(f32::INFINITY, |gap| gap.width.max(0.0) as f32),
    }
}

/// The point of `a` and the point of `b` that are nearest to each other. If the shapes overlap or touch,
/// both are one point that they share. It is `None` only if a shape holds a NaN.
pub fn closest_points(a: &Shape, b: &Shape) -> Option<(Vec2, Vec2)> {
    let (a, b) = (a.form()?, b.form()?);
    let Gap {
        width,
        normal,
        point,
    } = match difference(a, b) {
        Some(difference) => difference.gap(),
        None => concave::nearest(a, b)?,
    };
    Some(((point + normal * width.max(0.0)).as_vec2(), point.as_vec2()))
}

/// How `a` overlaps `b`, if it does. The way out is the shortest move that parts the whole of the two,
/// so it never ends in another part of a polygon with dents.
pub fn contact(a: &Shape, b: &Shape) -> Option<Contact> {
    let turned = |contact: Contact| Contact {
        normal: -contact.normal + 0.0,
        ..contact
    };
    match (a, b) {
        (&Shape::Rect(a), &Shape::Rect(b)) => rects_contact(a, b),
        (&Shape::Circle(a), &Shape::Circle(b)) => circles_contact(a, b),
        (&Shape::Circle(a), &Shape::Rect(b)) => circle_rect_contact(a, b),
        (&Shape::Rect(a), &Shape::Circle(b)) => circle_rect_contact(b, a).map(turned),
        (&Shape::Circle(a), Shape::Polygon(b)) if b.cuts().is_none() => circle_convex_contact(a, b),
        (Shape::Polygon(a), &Shape::Circle(b)) if a.cuts().is_none() => {
            circle_convex_contact(b, a).map(turned)
        }
        (Shape::Polygon(a), Shape::Polygon(b)) if a.cuts().or(b.cuts()).is_none() => {
            convexes_contact(a, b)
        }
        _ => {
            let (a, b) = near_forms(a, b)?;
            match difference(a, b) {
                Some(difference) => Some(parting(difference.gap().contact()?, || {
                    [a.bounds(), b.bounds()]
                })),
                None => concave::contact(a, b),
            }
        }
    }
}

/// When `a`, moving by `motion`, first runs into `b`. If both move, pass `a`'s motion minus `b`'s.
///
/// Sliding along `b` and leaving it are not hits, but just reaching it is. Shapes that overlap already
/// hit at time 0 with their contact's normal, unless the motion takes them no deeper.
pub fn sweep(a: &Shape, motion: Vec2, b: &Shape) -> Option<Hit> {
    match (a, b) {
        (&Shape::Rect(a), &Shape::Rect(b)) => rects_sweep(a, motion, b),
        (&Shape::Circle(a), &Shape::Circle(b)) => circles_sweep(a, motion, b),
        (&Shape::Circle(a), &Shape::Rect(b)) => circle_rect_sweep(a, motion, b),
        (&Shape::Rect(a), &Shape::Circle(b)) => circle_rect_sweep(b, -motion, a).map(Hit::turned),
        _ if motion == Vec2::ZERO || !motion.is_finite() => None,
        _ => {
            let (a, b) = (a.form()?, b.form()?);
            let (Some(one), Some(other)) = (a.whole(), b.whole()) else {
                return concave::sweep(a, motion, b);
            };
            let path = [Vec2::ZERO, motion];
            if a.thin().is_none() || b.thin().is_none() {
                sweep_pieces(one, path, other)
            } else if a.point().or(b.point()).is_some() {
                sweep_tips(a, path, b)
            } else {
                soonest([sweep_pieces(one, path, other), sweep_tips(a, path, b)])
            }
        }
    }
}

/// Their forms, unless their bounding boxes are apart.
#[inline]
fn near_forms<'a>(a: &'a Shape, b: &'a Shape) -> Option<(Form<'a>, Form<'a>)> {
    let (a, b) = (a.form()?, b.form()?);
    rects_intersect(a.bounds(), b.bounds()).then_some((a, b))
}

/// Their difference, unless one has dents.
#[inline]
fn difference<'a>(a: Form<'a>, b: Form<'a>) -> Option<Difference<'a>> {
    Some(Difference::new(a.whole()?.convex, b.whole()?.convex))
}
