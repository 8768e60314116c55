//! The billiard table's picture.

use nearmiss_runtime::view::prelude::*;

use super::game::{CLOTH, CUSHIONS, POCKETS, SPOT, TOP_SPEED, Table};
use crate::physics::{Ball, RADIUS};

const BAIZE: Color = Color::hex(0x11694f);
const CUSHION: Color = Color::hex(0x0b4f3c);
const WOOD: Color = Color::hex(0x6b4226);
const PALE_WOOD: Color = Color::hex(0xd9b382);
const AGAIN: Prompt = Prompt {
    keys: "Click or press space to rack them again",
    fingers: "Tap to rack them again",
};
const BALL_COLORS: [Color; 7] = [WHITE, YELLOW, BLUE, RED, PINK, ORANGE, SKY];

pub fn table(table: &Table, sheet: &mut Sheet) {
    sheet.fill(NIGHT);
    furniture(sheet);
    for &each in &table.balls {
        ball(sheet, each);
    }
    let can_shoot = table.is_at_rest() && !table.is_cleared();
    if let Some(cue_ball) = table.cue_ball().filter(|_| can_shoot) {
        cue(sheet, table, cue_ball.position);
    }

    let shots = format!("SHOTS {}", table.shots);
    sheet.text(&shots, vec2(8.0, 11.0), bold(WHITE));
    let is_potted = |&number: &usize| table.balls.iter().all(|ball| ball.number != number);
    for number in (1..BALL_COLORS.len()).filter(is_potted) {
        let position = vec2(198.0 + 18.0 * number as f32, 17.0);
        ball(sheet, Ball::at_rest(number, position));
    }
    if table.is_cleared() && table.is_at_rest() {
        sheet.banner("CLEARED!", AGAIN);
    }
    let hint = "Drag to aim, and let go. Further is harder.";
    sheet.text(hint, vec2(160.0, 215.0), small(GREY).centered());
}

fn furniture(sheet: &mut Sheet) {
    sheet.fill_rect(CLOTH.grown(20.0), WOOD);
    sheet.stroke_rect(CLOTH.grown(20.0), PALE_WOOD.with_alpha(90));
    sheet.fill_rect(CLOTH.grown(12.0), BAIZE);
    for cushion in CUSHIONS {
        sheet.fill_rect(cushion, CUSHION);
        sheet.stroke_rect(cushion, BLACK.with_alpha(50));
    }
    for pocket in POCKETS {
        sheet.fill_circle(pocket, BLACK);
    }
    for x in [58.0, 92.0, 126.0, 194.0, 228.0, 262.0] {
        for y in [CLOTH.top() - 16.0, CLOTH.bottom() + 16.0] {
            sheet.fill_rect(Rect::new(x - 1.0, y - 1.0, 2.0, 2.0), PALE_WOOD);
        }
    }
    let (top, bottom) = (SPOT.with_y(CLOTH.top()), SPOT.with_y(CLOTH.bottom() - 1.0));
    sheet.line(top, bottom, WHITE.with_alpha(40));
}

fn ball(sheet: &mut Sheet, ball: Ball) {
    let circle = Circle::new(ball.position.round(), RADIUS);
    let color = BALL_COLORS[ball.number];
    sheet.fill_circle(circle.moved(vec2(1.0, 2.0)), BLACK.with_alpha(80));
    sheet.fill_circle(circle, color);
    sheet.stroke_circle(circle, BLACK.with_alpha(70));
    if ball.number > 0 {
        let ink = if color == BLUE { WHITE } else { BLACK };
        let middle = circle.center() + Vec2::X;
        sheet.text(&ball.number.to_string(), middle, small(ink).centered());
    }
}

fn cue(sheet: &mut Sheet, table: &Table, ball: Vec2) {
    let forwards = table.shot().normalize_or(Vec2::X);
    let rim = ball + forwards * (RADIUS + 2.0);
    sheet.dashed_line(rim, table.aim, WHITE.with_alpha(170));
    sheet.stroke_circle(Circle::new(table.aim, 4.0), WHITE);
    let tip = ball - forwards * (RADIUS + 3.0 + 12.0 * table.shot().length() / TOP_SPEED);
    for along in 0..60 {
        let color = match along {
            0..3 => SKY,
            3..40 => PALE_WOOD,
            _ => WOOD,
        };
        let (center, radius) = (tip - forwards * along as f32, 1.2 + along as f32 / 60.0);
        sheet.fill_circle(Circle::new(center, radius), color);
    }
}

pub fn hitboxes(table: &Table, sheet: &mut Sheet) {
    CUSHIONS
        .into_iter()
        .for_each(|cushion| sheet.stroke_rect(cushion, PINK));
    for circle in table.balls.iter().map(|ball| ball.circle()).chain(POCKETS) {
        sheet.stroke_circle(circle, PINK);
    }
    // It is outlined and named, so that it is not lost among the balls.
    if let Some(Contact { point, normal, .. }) = table.last_hit.map(|hit| hit.contact) {
        let tip = point + normal * 28.0;
        for shift in Rect::from_center(Vec2::ZERO, Vec2::splat(2.0)).corners() {
            sheet.arrow(point + shift, tip + shift, BLACK);
        }
        sheet.arrow(point, tip, WHITE);
        table
            .balls
            .iter()
            .for_each(|ball| sheet.avoid(ball.circle().bounds()));
        sheet.avoid_line(point, tip);
        sheet.label("normal", tip + normal * 12.0, WHITE);
    }
}
