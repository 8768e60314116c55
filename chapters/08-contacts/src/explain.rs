//! The clauses that the captions are made of.

use nearmiss_runtime::view::prelude::*;

/// How far `a` must go to leave `b` by each side, with that side's name and direction.
pub fn ways_out(a: Rect, b: Rect) -> [(&'static str, Vec2, f32); 4] {
    [
        ("up", Vec2::NEG_Y, a.bottom() - b.top()),
        ("down", Vec2::Y, b.bottom() - a.top()),
        ("left", Vec2::NEG_X, a.right() - b.left()),
        ("right", Vec2::X, b.right() - a.left()),
    ]
}

pub fn rects(caption: Caption, a: Rect, b: Rect) -> Caption {
    let ways = ways_out(a, b);
    let list = ways.map(|(name, _, distance)| format!("{name} {distance}"));
    caption
        .note(format!("ways out: {}", list.join(", ")))
        .clause("all four are over 0", ways.iter().all(|way| way.2 > 0.0))
}

pub fn within(caption: Caption, from: &str, offset: Vec2, reach: f32) -> Caption {
    let (arrow, distance) = (pair(offset), offset.length());
    let test = format!("distance {} < reach {reach}", beside(distance, reach));
    caption
        .note(format!("from the {from} to the ball's centre is {arrow}"))
        .clause(&test, distance < reach)
        .quoting(&[
            ("offset", &offset),
            ("direction", &offset.try_normalize()),
            ("distance", &distance),
            ("reach", &reach),
        ])
}

pub fn ball_and_wall(caption: Caption, ball: Circle, wall: Rect) -> Caption {
    let offset = ball.center() - wall.closest_point(ball.center());
    if offset == Vec2::ZERO {
        let why = "the centre is in the wall, so use the ball's bounding box";
        return rects(caption.note(why), ball.bounds(), wall);
    }
    within(caption, "closest point", offset, ball.radius())
}

pub fn push(caption: Caption, contact: Option<Contact>) -> Caption {
    let Some(contact) = contact else {
        return caption;
    };
    let [normal, point] = [contact.normal, contact.point].map(pair);
    let (depth, push) = (
        beside(contact.depth, 0.0),
        pair(contact.normal * contact.depth),
    );
    caption
        .note(format!("normal {normal}, depth {depth}, point {point}"))
        .note(format!("push out by normal * depth = {push}"))
        .quoting(&[("contact", &contact)])
}

pub fn going_in(caption: Caption, velocity: Vec2, normal: Vec2) -> Caption {
    let dot = velocity.dot(normal);
    let test = if dot != 0.0 && dot.abs() < 0.001 {
        "their dot product, which is tiny, is below 0".to_owned()
    } else {
        format!("their dot product {} < 0", beside(dot, 0.0))
    };
    caption
        .note(format!(
            "velocity {}, normal {}",
            pair(velocity),
            pair(normal)
        ))
        .clause(&test, dot < 0.0)
        .if_not("it is not going in")
        .quoting(&[("velocity", &velocity), ("normal", &normal), ("dot", &dot)])
}
