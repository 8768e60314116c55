//! The words under the picture.

use nearmiss::{Contact, Rect, Vec2};
use nearmiss_runtime::Caption;
use nearmiss_runtime::diagram::{number, pair};

use crate::table::Table;
use crate::{Contacts, PLAYER, POST, View, WALL};

pub fn explain(scene: &Contacts) -> Caption {
    let (ball, wall, contact) = (scene.ball(), scene.board.rect(WALL), scene.contact());
    let verdict = if contact.is_some() {
        "Contact"
    } else {
        "No contact"
    };
    let caption = Caption::new(verdict).compare(scene.is_wrong(), false);
    let caption = match (scene.tabs.view(), contact) {
        (View::Table, _) => return table(&scene.table),
        (View::Bounce, Some(contact)) => return bounce(scene, caption, contact),
        (View::Rects, _) => rects(caption, scene.board.rect(PLAYER), wall),
        (View::Circles, _) => {
            let post = scene.board.circle(POST);
            within(
                caption,
                "post's centre",
                ball.center() - post.center(),
                ball.radius() + post.radius(),
            )
        }
        _ if wall.closest_point(ball.center()) == ball.center() => rects(
            caption.note("the centre is in the wall, so use the ball's bounding box"),
            ball.bounds(),
            wall,
        ),
        _ => within(
            caption,
            "closest point",
            ball.center() - wall.closest_point(ball.center()),
            ball.radius(),
        ),
    };
    let Some(Contact {
        normal,
        depth,
        point,
    }) = contact
    else {
        return caption;
    };
    caption
        .note(format!(
            "normal {}, depth {}, point {}",
            pair(normal),
            number(depth),
            pair(point)
        ))
        .note(format!(
            "push out by normal * depth = {}",
            pair(normal * depth)
        ))
}

/// How far `a` must go to leave `b` by each side, with that side's name and direction.
pub fn ways_out(a: Rect, b: Rect) -> [(&'static str, Vec2, f32); 4] {
    [
        ("up", Vec2::NEG_Y, a.bottom() - b.top()),
        ("down", Vec2::Y, b.bottom() - a.top()),
        ("left", Vec2::NEG_X, a.right() - b.left()),
        ("right", Vec2::X, b.right() - a.left()),
    ]
}

fn rects(caption: Caption, a: Rect, b: Rect) -> Caption {
    let ways = ways_out(a, b);
    let list = ways
        .map(|(name, _, distance)| format!("{name} {distance}"))
        .join(", ");
    caption
        .note(format!("ways out: {list}"))
        .clause("all four are over 0", ways.iter().all(|way| way.2 > 0.0))
}

fn within(caption: Caption, from: &str, offset: Vec2, reach: f32) -> Caption {
    let distance = offset.length();
    caption
        .note(format!(
            "from the {from} to the ball's centre is {}",
            pair(offset)
        ))
        .clause(
            &format!("distance {} < reach {reach}", number(distance)),
            distance < reach,
        )
}

fn going_in(caption: Caption, velocity: Vec2, normal: Vec2) -> Caption {
    let outwards = velocity.dot(normal);
    caption
        .note(format!(
            "velocity {}, normal {}",
            pair(velocity),
            pair(normal)
        ))
        .clause(
            &format!("their dot product {outwards:.2} < 0"),
            outwards < 0.0,
        )
        .if_not("it is not going in")
}

fn bounce(scene: &Contacts, caption: Caption, contact: Contact) -> Caption {
    let after = |caption: Caption, restitution: f32| {
        caption.note(format!(
            "restitution {restitution} gives {}",
            pair(scene.bounced(contact, restitution))
        ))
    };
    [0.0, 0.5, 1.0]
        .into_iter()
        .fold(going_in(caption, scene.velocity(), contact.normal), after)
}

fn table(table: &Table) -> Caption {
    let verdict = match (table.is_at_rest(), table.is_cleared()) {
        (false, _) => "Rolling",
        (true, false) => "Take aim",
        (true, true) => "The table is clear",
    };
    let Some(hit) = table.last_hit else {
        return Caption::new(verdict).note("there has been no contact yet");
    };
    let place = format!(
        "the last contact was at {}, with depth {}",
        pair(hit.contact.point.round()),
        number(hit.contact.depth)
    );
    going_in(
        Caption::new(verdict).note(place),
        hit.velocity,
        hit.contact.normal,
    )
}
