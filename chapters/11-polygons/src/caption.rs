//! The words under the picture.

use nearmiss::{Polygon, PolygonError, Shape, rects_intersect};
use nearmiss_runtime::diagram::{number, pair};
use nearmiss_runtime::{Caption, Pitfall};

use crate::diagrams::{Diagrams, POINT, View};
use crate::pitfalls::{self, meets};
use crate::space::Space;
use crate::{draw, shadows, triangle};

/// A diagram's verdict, whether that is a yes, and whether it should be.
pub fn verdict(
    diagrams: &Diagrams,
    view: View,
    pitfall: Option<Pitfall>,
) -> (&'static str, bool, bool) {
    let (Ok(answer), Ok(right)) = (diagrams.answer(view, pitfall), diagrams.answer(view, None))
    else {
        return ("Refused", false, false);
    };
    let (yes, no) = match view {
        View::Triangle | View::Outline => ("Inside", "Outside"),
        View::Axes | View::Circle => ("Overlap", "Apart"),
        _ => ("Intersect", "Apart"),
    };
    (if answer { yes } else { no }, answer, right)
}

pub fn side_name(side: f32) -> &'static str {
    match side {
        0.0 => "in line",
        ..0.0 => "left",
        _ => "right",
    }
}

pub fn diagram(diagrams: &Diagrams, view: View, pitfall: Option<Pitfall>) -> Caption {
    let (text, answer, right) = verdict(diagrams, view, pitfall);
    let caption = Caption::new(text).compare(answer, right);
    clauses(caption.clone(), diagrams, view, pitfall).unwrap_or_else(|error| {
        let reason = error.to_string();
        reason
            .split(':')
            .map(str::trim_ascii)
            .fold(caption, Caption::note)
    })
}

fn clauses(
    mut caption: Caption,
    diagrams: &Diagrams,
    view: View,
    pitfall: Option<Pitfall>,
) -> Result<Caption, PolygonError> {
    let (corners, point) = (diagrams.corners(view), diagrams.board.point(POINT));
    let polygon = Polygon::new(corners.clone())?;
    match view {
        View::Triangle => {
            for (index, name) in ["A to B", "B to C", "C to A"].into_iter().enumerate() {
                let side = triangle::side(corners[index], corners[(index + 1) % 3], point) + 0.0;
                caption = caption.note(format!(
                    "from {name}, the cross product is {side}: {}",
                    side_name(side)
                ));
            }
        }
        View::Outline => {
            let count = draw::crossings(&polygon, point).len();
            caption = caption.clause(
                &format!("the number of edges crossed, {count}, is odd"),
                count % 2 == 1,
            );
            if pitfall == Some(pitfalls::VERTEX) {
                caption = caption.note("the pitfall counts every edge that the ray touches");
            }
        }
        View::Axes => {
            for (axis, overlap) in shadows::all(&*diagrams.turned_box()?, &polygon) {
                let text = format!("the shadows overlap along {}", pair(axis));
                caption = caption
                    .clause(&text, overlap > 0.0)
                    .if_not(&format!("a gap of {}", number(-overlap)));
            }
        }
        View::Circle => {
            caption = match diagrams.contact(view)? {
                Some(contact) => caption
                    .note(format!(
                        "the triangle's closest point is {}",
                        pair(contact.point)
                    ))
                    .note(format!(
                        "normal {}, depth {}",
                        pair(contact.normal),
                        number(contact.depth)
                    )),
                None => caption.note(format!(
                    "no edge is within the radius, {}",
                    diagrams.ball().radius()
                )),
            };
        }
        _ => {
            let outline = Shape::Polygon(polygon);
            for (other, name) in diagrams.others()?.iter().zip(["box", "capsule"]) {
                caption = caption.clause(
                    &format!("the {name} meets the outline"),
                    meets(other, &outline, pitfall),
                );
            }
        }
    }
    Ok(caption)
}

/// For a rock that meets the ship, or else the nearest.
pub fn space(space: &Space, pitfall: Option<Pitfall>) -> Caption {
    let bounds = space.ship.hull().bounds();
    let hull = Shape::Polygon(space.ship.hull().into());
    let rank = |rock: &&crate::rock::Rock| {
        (
            !meets(&hull, &rock.shape, pitfall),
            rock.position.distance(space.ship.position) as u32,
        )
    };
    let Some(shape @ Shape::Polygon(rock)) =
        space.rocks.iter().min_by_key(rank).map(|rock| &rock.shape)
    else {
        return Caption::new("Clear");
    };
    let answer = meets(&hull, shape, pitfall);
    Caption::new(if answer { "Touching a rock" } else { "Clear" })
        .compare(answer, meets(&hull, shape, None))
        .clause(
            "the ship's bounding box meets the nearest rock's",
            rects_intersect(bounds, rock.bounds()),
        )
        .clause(
            "an edge meets the ship, or the ship is inside",
            meets(&hull, shape, None),
        )
        .clause("the shield is down", space.ship.shield == 0)
}
