//! Breakout's picture.

use nearmiss::{Circle, Rect, Vec2, point_in_rect};
use nearmiss_runtime::palette::{
    BLACK, GREEN, GREY, NIGHT, ORANGE, PAPER, PINK, RED, SKY, WHITE, YELLOW,
};
use nearmiss_runtime::{Color, Font, Framebuffer, TextStyle};

use crate::breakout::{Breakout, CORNERS, Side};
use crate::court::{PADDLE, RADIUS, ROOM};

const ROWS: [Color; 5] = [PINK, ORANGE, YELLOW, GREEN, SKY];

pub fn breakout(game: &Breakout, frame: &mut Framebuffer) {
    frame.fill(NIGHT);
    for ((side, corner), name) in game.sides.iter().zip(CORNERS).zip(["NAIVE", "SWEPT"]) {
        court(side, corner, frame);
        words(side, name, corner, frame);
    }
    let hint = if game.is_automatic {
        "Playing itself. Arrows or drag to take over."
    } else {
        "Space lets the paddles play again."
    };
    frame.text(
        hint,
        Vec2::new(160.0, 196.0),
        TextStyle::new(Font::Small, GREY).centered(),
    );
    game.speed
        .draw(frame, &format!("speed {}", game.speed.value()));
}

fn court(side: &Side, corner: Vec2, frame: &mut Framebuffer) {
    let court = &side.court;
    frame.fill_rect(ROOM.moved(corner), PAPER);
    for (index, solid) in court.solids.iter().enumerate() {
        let color = match index {
            ..PADDLE => GREY,
            PADDLE => WHITE,
            _ => ROWS[(solid.top() / 8.0) as usize % ROWS.len()],
        };
        let solid = solid.moved(corner);
        frame.fill_rect(solid, color);
        if index >= PADDLE {
            frame.fill_rect(
                Rect::new(solid.left(), solid.bottom(), solid.width(), -1.0),
                BLACK.with_alpha(90),
            );
        }
    }
    for (age, path) in side.trail.iter().enumerate() {
        let color = WHITE.with_alpha(130 - 15 * age as u8);
        if let Some(&start) = path.first() {
            frame.stroke_circle(Circle::new(start + corner, RADIUS), color);
        }
    }
    for &place in &court.tunnels {
        frame.text(
            "X",
            place + corner,
            TextStyle::new(Font::Bold, RED).centered().outlined(BLACK),
        );
    }
    if point_in_rect(court.ball.center(), ROOM) {
        frame.fill_circle(court.ball.moved(corner), WHITE);
    }
}

fn words(side: &Side, name: &str, corner: Vec2, frame: &mut Framebuffer) {
    let at = |x, y| Vec2::new(corner.x + x, y);
    frame.text(name, at(0.0, 3.0), TextStyle::new(Font::Bold, WHITE));
    let color = if side.tunnels > 0 { RED } else { GREY };
    frame.text(
        &format!("tunnels {}", side.tunnels),
        at(72.0, 5.0),
        TextStyle::new(Font::Small, color),
    );
    let small = TextStyle::new(Font::Small, GREY);
    frame.text(&format!("score {}", side.court.score), at(0.0, 17.0), small);
    frame.text(&format!("lost {}", side.lost), at(72.0, 17.0), small);
}

/// The line that each ball's centre has followed.
pub fn hitboxes(game: &Breakout, frame: &mut Framebuffer) {
    for (side, corner) in game.sides.iter().zip(CORNERS) {
        for leg in side.trail.iter().flat_map(|path| path.windows(2)) {
            let [from, to] = [leg[0], leg[1]].map(|end| ROOM.closest_point(end) + corner);
            frame.line(from, to, PINK);
        }
        frame.stroke_circle(side.court.ball.moved(corner), PINK);
    }
}
