use super::contacts::on_axis;
use super::rays::ray_form;
use super::{THICKEST_HAIR, hair_unless_whole};
use crate::convex::{Difference, Entry};
use crate::hit::soonest;
use crate::pieces::Piece;
use crate::shape::Form;
use crate::{Circle, Hit, Rect, Segment, Vec2, sweep};

/// A motion that has been turned to run along a surface may still go into it by this share of its length.
pub(crate) const NOISE: f64 = 3e-7;

/// When `a`, moving by `motion`, first runs into `b`. If both move, pass `a`'s motion minus `b`'s.
///
/// Sliding along `b` and leaving it are not hits, but just reaching it is. At an exact corner, the
/// normal is on `y`. Shapes that overlap already hit at time 0, unless the motion takes them no deeper.
///
/// ```
/// # use nearmiss::*;
/// let hit = rects_sweep(Rect::new(0.0, 0.0, 10.0, 10.0), Vec2::new(80.0, 0.0), Rect::new(30.0, 0.0, 1.0, 10.0));
/// assert_eq!(hit, Some(Hit { time: 0.25, normal: Vec2::NEG_X }));
/// ```
pub fn rects_sweep(a: Rect, motion: Vec2, b: Rect) -> Option<Hit> {
    sweep::rects_sweep(a, motion, b).filter(|&hit| !is_graze(a.into(), motion, b.into(), hit))
}

/// When `a`, moving by `motion`, first runs into `b`, by the rules of [`rects_sweep`].
///
/// ```
/// # use nearmiss::*;
/// let (ball, post) = (Circle::new(Vec2::ZERO, 5.0), Circle::new(Vec2::new(30.0, 0.0), 5.0));
/// let hit = circles_sweep(ball, Vec2::new(80.0, 0.0), post);
/// assert_eq!(hit, Some(Hit { time: 0.25, normal: Vec2::NEG_X }));
/// ```
#[inline]
pub fn circles_sweep(a: Circle, motion: Vec2, b: Circle) -> Option<Hit> {
    let Hit { time, normal } = sweep::circles_sweep(a, motion, b)?;
    let hit = Hit {
        time,
        normal: on_axis(normal),
    };
    // The chord that the motion cuts from the grown circle says how deep it goes.
    let closing = -motion.dot(normal);
    let squarely = closing * closing / motion.length_squared();
    let cut = (a.radius() + b.radius()) * squarely / 2.0;
    let is_plain = cut.min(closing) > 2.0 * THICKEST_HAIR as f32;
    (is_plain || !is_graze(a.into(), motion, b.into(), hit)).then_some(hit)
}

/// When `circle`, moving by `motion`, first runs into `rect`, by the rules of [`rects_sweep`].
///
/// ```
/// # use nearmiss::*;
/// let ball = Circle::new(Vec2::new(5.0, 5.0), 5.0);
/// let hit = circle_rect_sweep(ball, Vec2::new(80.0, 0.0), Rect::new(30.0, 0.0, 1.0, 10.0));
/// assert_eq!(hit, Some(Hit { time: 0.25, normal: Vec2::NEG_X }));
/// ```
pub fn circle_rect_sweep(circle: Circle, motion: Vec2, rect: Rect) -> Option<Hit> {
    let mut hit = sweep::circle_rect_sweep(circle, motion, rect)?;
    // A ball that has sunk a hair into one tile meets the corner of the next. That is still flat floor.
    let level = if hit.normal.x.abs() > hit.normal.y.abs() {
        Vec2::new(hit.normal.x.signum(), 0.0)
    } else {
        Vec2::new(0.0, hit.normal.y.signum())
    };
    let tilt = f64::from(hit.normal.perp_dot(level));
    let sunk = f64::from(circle.radius()) * tilt * tilt / 2.0;
    let is_flat = sunk <= THICKEST_HAIR
        && tilt.abs() < 0.25
        && sunk <= hair_unless_whole(circle.bounds(), motion, rect);
    if is_flat && motion.dot(level) < 0.0 {
        hit.normal = level;
    }
    (!is_graze(circle.into(), motion, rect.into(), hit)).then_some(hit)
}

/// When `a`, going from one offset to another, runs into `b`.
#[inline]
pub(crate) fn sweep_pieces(a: Piece, [start, end]: [Vec2; 2], b: Piece) -> Option<Hit> {
    let (motion, difference) = (
        end - start,
        Difference::new(a.convex, b.convex).moved(start.as_dvec2()),
    );
    let arrow = motion.as_dvec2();
    let Entry { time, mut normal } = difference.entry(arrow, 1.0)?;
    if time < 0.0 {
        // The way in is behind the start, so the shapes either overlap now or never will.
        let gap = (difference.reach(arrow / arrow.length()) > 0.0).then(|| difference.gap())?;
        if gap.width > 1e-9 || gap.normal.dot(arrow) >= -arrow.length() * 1e-12 {
            return None;
        }
        normal = gap.normal;
    }
    let hit = Hit {
        time: time.max(0.0) as f32 + 0.0,
        normal: normal.as_vec2() + 0.0,
    };
    (!grazes(&difference, [a.bounds.moved(start), b.bounds], motion, hit)).then_some(hit)
}

/// A point, or a line that moves along itself, could slip through any joint. So its tip casts a ray.
pub(crate) fn sweep_tips(a: Form, [start, end]: [Vec2; 2], b: Form) -> Option<Hit> {
    let hair = hair_unless_whole(a.bounds(), end, b.bounds());
    let cast = |mover: Form, start: Vec2, end: Vec2, wall: Form| {
        let (line, motion) = (mover.thin()?, (end - start).as_dvec2());
        let arrow = line.arrow().as_dvec2();
        let tip = if arrow.dot(motion) > 0.0 {
            line.end()
        } else {
            line.start()
        };
        let is_needle = arrow.perp_dot(motion).abs() <= hair * motion.length();
        ray_form(
            is_needle.then(|| Segment::new(tip + start, tip + end))?,
            wall,
        )
    };
    let forwards = || cast(a, start, end, b);
    let backwards = || cast(b, -start, -end, a).map(Hit::turned);
    match (a.point(), b.point()) {
        (Some(_), _) => forwards(),
        (_, Some(_)) => backwards(),
        _ => soonest([forwards(), backwards()]),
    }
}

#[inline]
fn is_graze(a: Piece, motion: Vec2, b: Piece, hit: Hit) -> bool {
    grazes(
        &Difference::new(a.convex, b.convex),
        [a.bounds, b.bounds],
        motion,
        hit,
    )
}

/// Whether `hit` is only rounding's doing, so that one shape is really sliding along the other, or leaving it.
#[inline]
fn grazes(difference: &Difference, [a, b]: [Rect; 2], motion: Vec2, hit: Hit) -> bool {
    let (arrow, normal) = (motion.as_dvec2(), hit.normal.as_dvec2());
    let (speed, closing) = (arrow.length(), -arrow.dot(normal));
    // How far the motion would have to shift sideways, to miss.
    let across = arrow.perp() / speed;
    let cut = difference.reach(across).min(difference.reach(-across));
    let gap = closing * f64::from(hit.time);
    if cut.min(closing).min(gap) > THICKEST_HAIR {
        return false;
    }
    let hair = hair_unless_whole(a, motion, b);
    let depth = if hit.time > 0.0 {
        0.0
    } else {
        difference.reach(normal)
    };

    let clips_a_corner = hair > 0.0 && depth <= THICKEST_HAIR && cut <= depth + hair;
    let runs_along = hair > 0.0 && closing <= (hair - depth).min(speed / 16.0).max(speed * NOISE);
    // Between shapes with no thickness, a hair is enough to be on the other side.
    let is_through = gap <= hair && depth <= hair && difference.reach(-normal) <= hair;
    clips_a_corner || runs_along || is_through
}
