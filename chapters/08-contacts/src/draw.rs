//! The diagrams.

use nearmiss::{Vec2, circle_rect_contact, circles_contact, point_in_rect, rects_contact};
use nearmiss_runtime::Framebuffer;
use nearmiss_runtime::diagram::{self, AREA, Labels, number};
use nearmiss_runtime::palette::{GREEN, GREY, ORANGE, PINK, SKY, WHITE, YELLOW};

use crate::{Contacts, FROM, PLAYER, POST, View, WALL, caption};

pub fn diagram(scene: &Contacts, frame: &mut Framebuffer) {
    let (view, contact, ball) = (scene.tabs.view(), scene.contact(), scene.ball());
    let (player, wall, post) = (
        scene.board.rect(PLAYER),
        scene.board.rect(WALL),
        scene.board.circle(POST),
    );
    let push = contact
        .map(|contact| contact.normal * contact.depth)
        .filter(|push| push.is_finite());
    diagram::paper(frame);
    match view {
        View::Circles => diagram::circle(frame, post, ORANGE),
        _ => diagram::rect(frame, wall, ORANGE),
    }
    // The grey outline is where the push would leave it.
    if view == View::Rects {
        push.inspect(|&push| frame.stroke_rect(player.moved(push), GREY));
        diagram::rect(frame, player, SKY);
    } else {
        push.filter(|_| view != View::Bounce)
            .inspect(|&push| frame.stroke_circle(ball.moved(push), GREY));
        diagram::circle(frame, ball, SKY);
    }
    scene.board.draw(frame);

    let mut labels = Labels::default();
    let verdict = if contact.is_some() {
        "CONTACT"
    } else {
        "NO CONTACT"
    };
    labels.verdict(
        frame,
        verdict,
        contact.is_some(),
        contact.is_some() != scene.is_wrong(),
    );
    match view {
        View::Bounce => return bounce(scene, frame, &mut labels),
        View::Circles => frame.dashed_line(post.center(), ball.center(), WHITE),
        View::Mixed => frame.dashed_line(wall.closest_point(ball.center()), ball.center(), WHITE),
        _ if contact.is_some() => other_ways(scene, frame, &mut labels),
        _ => {}
    }
    if let Some(contact) = contact {
        let middle = if view == View::Rects {
            player.center()
        } else {
            ball.center()
        };
        diagram::contact(frame, &mut labels, middle, contact);
    }
}

/// The three longer ways out of the wall.
fn other_ways(scene: &Contacts, frame: &mut Framebuffer, labels: &mut Labels) {
    let player = scene.board.rect(PLAYER);
    for (_, direction, distance) in caption::ways_out(player, scene.board.rect(WALL)) {
        if scene
            .contact()
            .is_some_and(|contact| contact.normal != direction)
        {
            let to = player.center() + direction * distance;
            diagram::arrow(frame, player.center(), to, GREY);
            labels.avoid_line(player.center(), to);
            labels.add(frame, &number(distance), to + direction * 10.0, GREY);
        }
    }
}

/// Each arrow is ten frames long.
fn bounce(scene: &Contacts, frame: &mut Framebuffer, labels: &mut Labels) {
    let (from, middle) = (scene.board.point(FROM), scene.ball().center());
    diagram::point(frame, from, SKY);
    diagram::arrow(frame, from, middle, WHITE);
    labels.avoid_point(from);
    labels.avoid_line(from, middle);
    let Some(contact) = scene.contact() else {
        return;
    };

    let turn = middle - contact.normal * (middle - from).dot(contact.normal);
    frame.dashed_line(from, turn, GREY);
    frame.dashed_line(turn, middle, GREY);
    diagram::arrow(
        frame,
        contact.point,
        contact.point + contact.normal * 14.0,
        GREEN,
    );
    let mut ends = [1.0, 0.5, 0.0]
        .map(|restitution| {
            (
                restitution,
                middle + scene.bounced(contact, restitution) * 10.0,
            )
        })
        .to_vec();
    ends.dedup_by_key(|&mut (_, end)| end);
    for &(_, end) in &ends {
        diagram::arrow(frame, middle, end, YELLOW);
        labels.avoid_line(middle, end);
    }
    for &(restitution, end) in &ends {
        let text = if ends.len() == 1 {
            "no change".to_owned()
        } else {
            restitution.to_string()
        };
        labels.add(frame, &text, end + Vec2::X * 12.0, YELLOW);
    }
}

/// From each of a grid of places, which way the blue shape would be pushed.
pub fn ways_out(scene: &Contacts, frame: &mut Framebuffer) {
    let (ball, player, wall) = (
        scene.ball(),
        scene.board.rect(PLAYER),
        scene.board.rect(WALL),
    );
    let places = (0..24).flat_map(|row| {
        (0..32).map(move |column| Vec2::new(column as f32, row as f32) * 10.0 + 5.0)
    });
    for place in places.filter(|&place| point_in_rect(place, AREA)) {
        let ball = ball.moved(place - ball.center());
        let contact = match scene.tabs.view() {
            View::Rects => rects_contact(player.moved(place - player.center()), wall),
            View::Circles => circles_contact(ball, scene.board.circle(POST)),
            _ => circle_rect_contact(ball, wall),
        };
        if let Some(contact) = contact {
            diagram::arrow(
                frame,
                place - contact.normal * 3.0,
                place + contact.normal * 3.0,
                PINK,
            );
        }
    }
}
