//! A mover is a hard core in a soft skin.
//!
//! Its core never touches anything: it stops one skin short. So rounding can never put it inside a wall, and
//! it clears the seam between two tiles with room to spare. The core is the shape made smaller by that skin,
//! so the shape itself ends flush with the wall, and a 16-pixel hero fits a 16-pixel gap.

use alloc::vec::Vec;

use crate::shape::Form;
use crate::{Capsule, Polygon, Shape, Vec2};

/// In pixels. It is eight times the step of an `f32` at 10,000, and a power of two so that sums are exact.
pub const SKIN: f64 = 1.0 / 128.0;

/// Surfaces that differ by no more than this are level with each other.
pub const LEVEL: f64 = SKIN / 4.0;

/// A length that only the rounding of an `f64` could have made.
pub const TINY: f64 = 1e-6;

/// The core always has some thickness, so that it cannot slip through a joint. A shape that is too thin to
/// lose a whole skin stops that little way short of a wall.
pub fn core_of(shape: &Shape) -> Shape {
    let skin = SKIN as f32;
    let round = |capsule: Capsule| {
        let (spine, radius) = (capsule.spine(), (capsule.radius() - skin).max(skin / 4.0));
        Capsule::new(spine.start(), spine.end(), radius).into()
    };
    match shape.form() {
        None => shape.clone(),
        Some(Form::Round(capsule)) => round(capsule),
        Some(Form::Rect(rect)) => match Form::Rect(rect).thin() {
            Some(line) => round(line.into()),
            None => rect
                .grown(-skin.min(rect.size().min_element() / 4.0))
                .into(),
        },
        Some(Form::Polygon(polygon)) => inset(
            polygon,
            skin.min(polygon.bounds().size().min_element() / 8.0),
        )
        .into(),
    }
}

/// A sharp corner would have to move a long way in. It moves 1.5 skins at most, so that it cannot sink far.
fn inset(polygon: &Polygon, skin: f32) -> Polygon {
    let next_edges = polygon.edges().skip(1).chain(polygon.edges());
    let moves: Vec<(Vec2, Vec2)> = (polygon.edges().zip(next_edges))
        .map(|(edge, next)| {
            let both = edge.outwards() + next.outwards();
            let outwards = both * 2.0 / both.length_squared().max(1e-12);
            (edge.end(), outwards.clamp_length_max(1.5) * skin)
        })
        .collect();
    polygon.mapped(&|corner| {
        corner
            - moves
                .iter()
                .find(|one| one.0 == corner)
                .map_or(Vec2::ZERO, |one| one.1)
    })
}
