//! When a shape runs into another, if one of them has dents.

use super::{contact, find_in_pairs, slack, way_out};
use crate::hardened::hair;
use crate::hardened::sweeps::{NOISE, sweep_pieces, sweep_tips};
use crate::hit::soonest;
use crate::shape::Form;
use crate::{Hit, Vec2};

pub(crate) fn sweep(a: Form, motion: Vec2, b: Form) -> Option<Hit> {
    let hair = hair(a.bounds(), motion, b.bounds()) as f32;
    let (mut start, mut end) = (Vec2::ZERO, motion);
    if let Some(contact) = contact(a, b).filter(|contact| contact.depth > 2.0 * hair) {
        let (normal, depth) = (contact.normal, contact.depth + hair);
        if motion.dot(normal) < -motion.length() * NOISE as f32 {
            return Some(Hit { time: 0.0, normal });
        }
        // It is leaving, but may run into another part. So it is swept as if it had been pushed out.
        start = normal * depth;
        end += normal * (depth - motion.dot(normal)).max(0.0);
    }
    let by_a_tip = sweep_tips(a, [start, end], b);
    if a.point().or(b.point()).is_some() {
        return by_a_tip;
    }

    let (mut first, mut is_tied) = (None::<Hit>, false);
    find_in_pairs((a, b), [start, end], hair, |one, other| {
        let hit = sweep_pieces(one, [start, end], other)?;
        match first {
            Some(old) if old.time < hit.time => {}
            Some(old) if old.time == hit.time => is_tied |= old.normal != hit.normal,
            _ => (first, is_tied) = (Some(hit), false),
        }
        None::<()>
    });
    // Where it meets two parts at once, either normal may be a seam's. The way out from just inside is not.
    if let Some(hit) = first.as_mut().filter(|_| is_tied) {
        let path = (end - start).as_dvec2();
        let further = f64::from(hair) + 1e3 * slack(b.bounds());
        let inside = start.as_dvec2() + path * (f64::from(hit.time) + further / path.length());
        let normal = way_out((a, b), inside, 0.0).and_then(|push| push.try_normalize());
        if let Some(normal) = normal.filter(|normal| normal.dot(path) < 0.0) {
            hit.normal = normal.as_vec2() + 0.0;
        }
    }
    soonest([first, by_a_tip])
}
