//! The words under the picture.

use nearmiss_runtime::{Caption, Pitfall};

use crate::pair::Pair;
use crate::pitfalls;

pub fn explain(pair: Pair, answer: bool, pitfall: Option<Pitfall>) -> Caption {
    let (side, reach) = (pair.offset().abs(), pair.reach());
    let (squared, reach_squared) = (side.length_squared(), reach * reach);
    let mut caption = Caption::new(pair.verdict(answer)).compare(answer, pair.hit());
    let limit = match pair {
        Pair::Circle(target, ball) => {
            format!("reach² = ({} + {})²", ball.radius(), target.radius())
        }
        _ => format!("radius² = {reach}²"),
    };
    if let Pair::Rect(target, block) = pair {
        let closest = block.closest_point(target.center());
        caption = caption.note(format!("closest point = ({}, {})", closest.x, closest.y));
    }
    caption = caption
        .note(format!("distance² = {}² + {}² = {squared}", side.x, side.y))
        .note(format!("{limit} = {reach_squared}"))
        .clause(&format!("{squared} < {reach_squared}"), pair.hit())
        .if_not(if squared == reach_squared {
            "they only touch"
        } else {
            "too far"
        });
    match pitfall {
        Some(pitfalls::NOT_SQUARED) => {
            caption.clause(&format!("the pitfall's {squared} < {reach}"), answer)
        }
        Some(pitfalls::BOUNDING_BOX) => caption.clause("the pitfall's box is hit", answer),
        _ => caption,
    }
}
