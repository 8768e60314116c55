//! The questions that can be asked of any two shapes. Each picks the quickest test that serves the pair.
//! What is left goes to `convex/`, or to `concave/` if a polygon has dents.

use libm::sqrt;

use crate::concave;
use crate::convex::{Difference, Gap};
use crate::hardened::contacts::{circle_convex_contact, convexes_contact, parting};
use crate::hardened::sweeps::{sweep_pieces, sweep_tips};
use crate::hit::soonest;
use crate::quick::{ball_distance, ball_rod_contact, rects_apart, rods_distance};
use crate::shape::Form;
use crate::{
    Circle, Contact, Hit, Shape, Vec2, circle_rect_contact, circle_rect_overlap, circle_rect_sweep,
    circles_contact, circles_overlap, circles_sweep, rects_contact, rects_intersect, rects_overlap,
    rects_sweep,
};

/// Whether `a` and `b` overlap. Shapes that only touch do not, but two segments that cross do.
///
/// ```
/// # use nearmiss::*;
/// let sword = Segment::new(Vec2::new(0.0, 5.0), Vec2::new(20.0, 5.0)).into();
/// assert!(overlaps(&sword, &Rect::new(15.0, 0.0, 10.0, 10.0).into()));
/// assert!(!overlaps(&sword, &Rect::new(20.0, 0.0, 10.0, 10.0).into()));
/// ```
#[inline]
pub fn overlaps(a: &Shape, b: &Shape) -> bool {
    match (a, b) {
        (&Shape::Rect(a), &Shape::Rect(b)) => rects_overlap(a, b),
        (&Shape::Circle(a), &Shape::Circle(b)) => circles_overlap(a, b),
        (&Shape::Circle(a), &Shape::Rect(b)) | (&Shape::Rect(b), &Shape::Circle(a)) => {
            circle_rect_overlap(a, b)
        }
        (&Shape::Circle(ball), other) | (other, &Shape::Circle(ball)) if ball.radius() > 0.0 => {
            ball_distance(ball, other) < 0.0
        }
        (&Shape::Rect(rect), other) | (other, &Shape::Rect(rect))
            if is_well_inside(other, rect) =>
        {
            true
        }
        _ => near_forms(a, b).is_some_and(|(a, b)| match difference(a, b) {
            Some(difference) => difference.overlaps(),
            None => concave::overlaps(a, b),
        }),
    }
}

/// The width of the gap between `a` and `b`, which is 0 if they overlap or touch. A shape that holds a
/// NaN is infinitely far from everything.
///
/// ```
/// # use nearmiss::*;
/// let ball = Circle::new(Vec2::new(13.0, 14.0), 2.0).into();
/// assert_eq!(distance(&ball, &Rect::new(0.0, 0.0, 10.0, 10.0).into()), 3.0);
/// ```
#[inline]
pub fn distance(a: &Shape, b: &Shape) -> f32 {
    let gap = if let Some(ball) = a.ball() {
        ball_distance(ball, b)
    } else if let Some(ball) = b.ball() {
        ball_distance(ball, a)
    } else {
        solids_distance(a, b)
    };
    if gap.is_nan() {
        f32::INFINITY
    } else {
        gap.max(0.0) as f32
    }
}

fn solids_distance(a: &Shape, b: &Shape) -> f64 {
    if let (Some(a), Some(b)) = (a.rod(), b.rod()) {
        return rods_distance(a, b);
    }
    match (a.form(), b.form()) {
        (Some(Form::Rect(a)), Some(Form::Rect(b))) => sqrt(rects_apart(a, b)),
        (Some(a), Some(b)) => match difference(a, b) {
            Some(difference) => difference.distance(),
            None => concave::nearest(a, b).map_or(f64::NAN, |gap| gap.width),
        },
        _ => f64::NAN,
    }
}

/// The point of `a` and the point of `b` that are nearest to each other. If the shapes overlap or touch,
/// both are one point that they share. It is `None` only if a shape holds a NaN.
///
/// ```
/// # use nearmiss::*;
/// let ball = Circle::new(Vec2::new(20.0, 4.0), 2.0).into();
/// let points = closest_points(&ball, &Rect::new(0.0, 0.0, 10.0, 10.0).into());
/// assert_eq!(points, Some((Vec2::new(18.0, 4.0), Vec2::new(10.0, 4.0))));
/// ```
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
///
/// ```
/// # use nearmiss::*;
/// let hero = Shape::from(Capsule::new(Vec2::new(5.0, -12.0), Vec2::new(5.0, -3.0), 4.0));
/// let floor = Rect::new(0.0, 0.0, 100.0, 10.0).into();
///
/// let push = contact(&hero, &floor).unwrap();
/// assert_eq!((push.normal, push.depth), (Vec2::NEG_Y, 1.0));
/// assert_eq!(contact(&hero.moved(push.normal * push.depth), &floor), None);
/// ```
#[inline]
pub fn contact(a: &Shape, b: &Shape) -> Option<Contact> {
    let quick = match (a.ball(), b.ball()) {
        (Some(a), Some(b)) => Ok(circles_contact(a, b)),
        (Some(ball), None) => ball_contact(ball, b),
        (None, Some(ball)) => ball_contact(ball, a).map(|contact| contact.map(Contact::turned)),
        (None, None) => Err(()),
    };
    quick.unwrap_or_else(|()| solids_contact(a, b))
}

/// It is `Err` if there is no quick test.
#[inline]
fn ball_contact(ball: Circle, other: &Shape) -> Result<Option<Contact>, ()> {
    match other {
        &Shape::Rect(rect) => Ok(circle_rect_contact(ball, rect)),
        Shape::Polygon(polygon) if polygon.cuts().is_none() => {
            Ok(circle_convex_contact(ball, polygon))
        }
        _ => ball_rod_contact(ball, other.rod().ok_or(())?),
    }
}

fn solids_contact(a: &Shape, b: &Shape) -> Option<Contact> {
    let (a, b) = near_forms(a, b)?;
    match (a, b, difference(a, b)) {
        (Form::Rect(a), Form::Rect(b), _) => rects_contact(a, b),
        (Form::Polygon(a), Form::Polygon(b), Some(_)) => convexes_contact(a, b),
        (_, _, Some(difference)) => Some(parting(difference.gap().contact()?, || {
            [a.bounds(), b.bounds()]
        })),
        (_, _, None) => concave::contact(a, b),
    }
}

/// When `a`, moving by `motion`, first runs into `b`. If both move, pass `a`'s motion minus `b`'s.
///
/// Sliding along `b` and leaving it are not hits, but just reaching it is. Shapes that overlap already
/// hit at time 0 with their contact's normal, unless the motion takes them no deeper.
///
/// ```
/// # use nearmiss::*;
/// let hero = Rect::new(0.0, 0.0, 10.0, 10.0).into();
/// let wall = Segment::new(Vec2::new(30.0, -50.0), Vec2::new(30.0, 50.0)).into();
/// let hit = sweep(&hero, Vec2::new(80.0, 0.0), &wall);
/// assert_eq!(hit, Some(Hit { time: 0.25, normal: Vec2::NEG_X }));
/// ```
#[inline]
pub fn sweep(a: &Shape, motion: Vec2, b: &Shape) -> Option<Hit> {
    match (a, b, a.ball(), b.ball()) {
        (.., Some(a), Some(b)) if a.radius() + b.radius() > 0.0 => circles_sweep(a, motion, b),
        (.., Some(a), Some(b))
            if motion.perp_dot(b.center() - a.center()).abs() > 0.01 * motion.length() =>
        {
            None
        }
        (&Shape::Rect(a), &Shape::Rect(b), ..) => rects_sweep(a, motion, b),
        (&Shape::Circle(a), &Shape::Rect(b), ..) => circle_rect_sweep(a, motion, b),
        (&Shape::Rect(a), &Shape::Circle(b), ..) => {
            circle_rect_sweep(b, -motion, a).map(Hit::turned)
        }
        _ => forms_sweep(a.form()?, motion, b.form()?),
    }
}

fn forms_sweep(a: Form, motion: Vec2, b: Form) -> Option<Hit> {
    let path = (motion != Vec2::ZERO && motion.is_finite()).then_some([Vec2::ZERO, motion])?;
    let (Some(one), Some(other)) = (a.whole(), b.whole()) else {
        return concave::sweep(a, motion, b);
    };
    if a.thin().is_none() || b.thin().is_none() {
        sweep_pieces(one, path, other)
    } else if a.point().or(b.point()).is_some() {
        sweep_tips(a, path, b)
    } else {
        soonest([sweep_pieces(one, path, other), sweep_tips(a, path, b)])
    }
}

/// Most of what a large area overlaps is wholly inside it.
#[inline]
fn is_well_inside(shape: &Shape, rect: crate::Rect) -> bool {
    let bounds = shape.bounds();
    (rect.top_left().cmplt(bounds.top_left()) & bounds.bottom_right().cmplt(rect.bottom_right()))
        .all()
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
