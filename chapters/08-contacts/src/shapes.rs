//! The shapes that several views share, and how a contact between them is drawn.

use nearmiss_runtime::view::prelude::*;

pub const WALL: Control = Control::rect("wall", "The wall", [100.0, 100.0, 120.0, 80.0]);
pub const BALL: Control = Control::circle("ball", "The ball", [170.0, 80.0, 30.0]);

pub fn verdict(contact: Option<Contact>) -> Verdict {
    Verdict {
        is_wrong: contact.is_some_and(|contact| contact.normal.is_nan()),
        ..Verdict::new(contact.is_some(), "Contact", "No contact")
    }
}

/// The ball, measured `from` a point of the other shape. A grey outline is where the push would leave it.
pub fn draw_ball(sheet: &mut Sheet, ball: Circle, from: Vec2, contact: Option<Contact>) {
    if let Some(contact) = contact.filter(|contact| !contact.normal.is_nan()) {
        sheet.stroke_circle(ball.moved(contact.normal * contact.depth), GREY);
    }
    sheet.circle(ball, SKY);
    sheet.brackets();
    sheet.verdict(verdict(contact));
    sheet.dashed_line(from, ball.center(), WHITE);
    if let Some(contact) = contact {
        sheet.contact(ball.center(), contact);
    }
}

/// From each of a grid of places, which way the blue shape would be pushed if its centre were there.
pub fn draw_normals(sheet: &mut Sheet, contact_at: &dyn Fn(Vec2) -> Option<Contact>) {
    for y in (5..AREA.height() as i32).step_by(10) {
        for x in (5..AREA.width() as i32).step_by(10) {
            let place = vec2(x as f32, y as f32);
            if let Some(Contact { normal, .. }) = contact_at(place) {
                sheet.arrow(place - normal * 3.0, place + normal * 3.0, PINK);
            }
        }
    }
}
