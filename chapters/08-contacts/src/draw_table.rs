//! The billiard table's picture.

use nearmiss::{Circle, Rect, Vec2};
use nearmiss_runtime::diagram;
use nearmiss_runtime::palette::{BLACK, BLUE, GREY, NIGHT, ORANGE, PINK, RED, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Color, Font, Framebuffer, TextStyle};

use crate::physics::{Ball, RADIUS};
use crate::table::{CLOTH, CUSHIONS, POCKETS, SPOT, TOP_SPEED, Table};

const BAIZE: Color = Color::hex(0x11694f);
const CUSHION: Color = Color::hex(0x0b4f3c);
const WOOD: Color = Color::hex(0x6b4226);
const PALE_WOOD: Color = Color::hex(0xd9b382);
const BALL_COLORS: [Color; 7] = [WHITE, YELLOW, BLUE, RED, PINK, ORANGE, SKY];

pub fn table(table: &Table, frame: &mut Framebuffer) {
    frame.fill(NIGHT);
    furniture(frame);
    for &each in &table.balls {
        ball(frame, each);
    }
    if let Some(cue_ball) = table
        .cue_ball()
        .filter(|_| table.is_at_rest() && !table.is_cleared())
    {
        cue(frame, table, cue_ball.position);
    }

    frame.text(
        &format!("SHOTS {}", table.shots),
        Vec2::new(8.0, 11.0),
        TextStyle::new(Font::Bold, WHITE),
    );
    let is_potted = |&number: &usize| table.balls.iter().all(|ball| ball.number != number);
    for number in (1..BALL_COLORS.len()).filter(is_potted) {
        let position = Vec2::new(198.0 + 18.0 * number as f32, 17.0);
        ball(
            frame,
            Ball {
                number,
                position,
                velocity: Vec2::ZERO,
            },
        );
    }
    if table.is_cleared() && table.is_at_rest() {
        diagram::banner(frame, "CLEARED!", "Click or press space to rack them again");
    }
    let hint = "Drag to aim, and let go. Further is harder.";
    frame.text(
        hint,
        Vec2::new(160.0, 215.0),
        TextStyle::new(Font::Small, GREY).centered(),
    );
}

fn furniture(frame: &mut Framebuffer) {
    let around = |margin: f32| Rect::from_center(CLOTH.center(), CLOTH.size() + 2.0 * margin);
    frame.fill_rect(around(20.0), WOOD);
    frame.stroke_rect(around(20.0), PALE_WOOD.with_alpha(90));
    frame.fill_rect(around(12.0), BAIZE);
    for cushion in CUSHIONS {
        frame.fill_rect(cushion, CUSHION);
        frame.stroke_rect(cushion, BLACK.with_alpha(50));
    }
    for pocket in POCKETS {
        frame.fill_circle(pocket, BLACK);
    }
    for x in [58.0, 92.0, 126.0, 194.0, 228.0, 262.0] {
        for y in [CLOTH.top() - 16.0, CLOTH.bottom() + 16.0] {
            frame.fill_rect(
                Rect::from_center(Vec2::new(x, y), Vec2::splat(2.0)),
                PALE_WOOD,
            );
        }
    }
    frame.line(
        SPOT.with_y(CLOTH.top()),
        SPOT.with_y(CLOTH.bottom() - 1.0),
        WHITE.with_alpha(40),
    );
}

fn ball(frame: &mut Framebuffer, ball: Ball) {
    let circle = Circle::new(ball.position.round(), RADIUS);
    frame.fill_circle(circle.moved(Vec2::new(1.0, 2.0)), BLACK.with_alpha(80));
    frame.fill_circle(circle, BALL_COLORS[ball.number]);
    frame.stroke_circle(circle, BLACK.with_alpha(70));
    if ball.number > 0 {
        let ink = if BALL_COLORS[ball.number] == BLUE {
            WHITE
        } else {
            BLACK
        };
        frame.text(
            &ball.number.to_string(),
            circle.center() + Vec2::X,
            TextStyle::new(Font::Small, ink).centered(),
        );
    }
}

fn cue(frame: &mut Framebuffer, table: &Table, ball: Vec2) {
    let forwards = table.shot().normalize_or(Vec2::X);
    frame.dashed_line(
        ball + forwards * (RADIUS + 2.0),
        table.aim,
        WHITE.with_alpha(170),
    );
    frame.stroke_circle(Circle::new(table.aim, 4.0), WHITE);
    let tip = ball - forwards * (RADIUS + 3.0 + 12.0 * table.shot().length() / TOP_SPEED);
    for along in 0..60 {
        let color = match along {
            0..3 => SKY,
            3..40 => PALE_WOOD,
            _ => WOOD,
        };
        frame.fill_circle(
            Circle::new(tip - forwards * along as f32, 1.2 + along as f32 / 60.0),
            color,
        );
    }
}

pub fn hitboxes(table: &Table, frame: &mut Framebuffer) {
    CUSHIONS
        .into_iter()
        .for_each(|cushion| frame.stroke_rect(cushion, PINK));
    for circle in table.balls.iter().map(|ball| ball.circle()).chain(POCKETS) {
        frame.stroke_circle(circle, PINK);
    }
    if let Some(contact) = table.last_hit.map(|hit| hit.contact) {
        diagram::arrow(
            frame,
            contact.point,
            contact.point + contact.normal * 20.0,
            PINK,
        );
    }
}
