//! The picture.

use nearmiss_robot::art::{FLAG, THEMES, Theme};
use nearmiss_robot::paint;
use nearmiss_robot::tuning::{SCREEN, TILE};
use nearmiss_runtime::view::prelude::*;

use crate::game::Game;
use crate::room::{Room, danger};
use crate::rooms::PLANS;
use crate::switches::SLOPES;

const WOOD: Color = Color::hex(0xb9814a);
const STEEL: Color = Color::hex(0x56627f);

pub fn game(game: &Game, sheet: &mut Sheet) {
    let (theme, room, body) = (&THEMES[game.index / 2], &game.room, &game.body);
    paint::scenery(sheet, theme, Vec2::X * 300.0 * game.index as f32);
    blocks(room, theme, sheet);
    for &slope in &room.slopes {
        hill(slope, game.switches.on(SLOPES), theme, sheet);
    }
    props(room, sheet);
    for &(feet, grounded) in &game.trail {
        let dot = Rect::from_center(feet, Vec2::splat(2.0));
        sheet.fill_rect(dot, if grounded { NIGHT } else { WHITE });
    }
    let is_striding = !body.grounded || (body.velocity.x.abs() > 1.0 && body.feet.x % 30.0 < 15.0);
    paint::robot(sheet, body.rect().top_left(), game.faces_left, is_striding);
    if let Some(event) = game.event {
        let place = (event.place - Vec2::Y * 40.0).clamp(vec2(40.0, 66.0), SCREEN - 40.0);
        sheet.text(event.name, place, bold(YELLOW).centered().outlined(BLACK));
    }
    bar(game, sheet);
}

fn blocks(room: &Room, theme: &'static Theme, sheet: &mut Sheet) {
    for block in &room.blocks {
        sheet.sprite(theme.tile(), block.top_left());
        let covers = |other: Rect| point_in_rect(block.center() - Vec2::Y * TILE, other);
        if !room
            .blocks
            .iter()
            .copied()
            .chain(room.slopes.iter().map(|slope| slope.bounds()))
            .any(covers)
        {
            sheet.sprite(theme.topping(), block.top_left());
        }
    }
}

fn hill(slope: Segment, is_sloping: bool, theme: &Theme, sheet: &mut Sheet) {
    let [left, right, bottom_right, bottom_left] = slope.bounds().corners();
    let (start, end) = if is_sloping {
        (slope.start(), slope.end())
    } else {
        (left, right)
    };
    let [earth, .., top] = theme.tile.map(|(_, color)| color);
    sheet.fill_polygon(&[start, end, bottom_right, bottom_left], earth);
    sheet.fill_polygon(
        &[start, end, end + Vec2::Y * 7.0, start + Vec2::Y * 7.0],
        top,
    );
}

fn props(room: &Room, sheet: &mut Sheet) {
    for &plank in &room.planks {
        sheet.fill_rect(plank, WOOD);
        sheet.stroke_rect(plank, BLACK.with_alpha(110));
    }
    for spikes in &room.spikes {
        for x in [-12.0, -4.0, 4.0, 12.0] {
            let (base, half) = (spikes.start() + Vec2::X * x, Vec2::X * 4.0);
            let corners = [base - half, base + spikes.arrow(), base + half];
            sheet.fill_polygon(&corners, WHITE);
            sheet.stroke_polygon(&corners, STEEL);
        }
    }
    for lift in &room.lifts {
        sheet.fill_rect(lift.rect, STEEL);
        sheet.fill_rect(lift.rect.grown(-4.0), ORANGE);
        sheet.stroke_rect(lift.rect, NIGHT);
    }
    sheet.sprite(FLAG, room.flag - vec2(TILE / 2.0, TILE));
}

/// The switches are drawn on top of this.
fn bar(game: &Game, sheet: &mut Sheet) {
    sheet.fill_rect(Rect::new(0.0, 0.0, SCREEN.x, Switches::BAR), NIGHT);
    let style = small(WHITE);
    sheet.note(PLANS[game.index].hint, vec2(4.0, 37.0), style);
    let score = format!(
        "room {}/{}  flags {}  lost {}",
        game.index + 1,
        PLANS.len(),
        game.flags,
        game.losses
    );
    let left = SCREEN.x - 4.0 - style.measure(&score).x;
    sheet.note(&score, vec2(left, 37.0), style);
}

/// Solids are outlined. Planks and slopes are only the line that holds the feet.
pub fn hitboxes(game: &Game, sheet: &mut Sheet) {
    let (ground, body) = (game.room.ground(game.switches, false), game.body.rect());
    ground
        .solids
        .iter()
        .chain([&body])
        .for_each(|&solid| sheet.stroke_rect(solid, PINK));
    for line in ground
        .planks
        .iter()
        .map(|plank| plank.edges()[0])
        .chain(ground.slopes.iter().copied())
    {
        sheet.line(line.start(), line.end(), PINK);
    }
    for &spikes in &game.room.spikes {
        sheet.stroke_rect(danger(spikes), PINK);
    }
    let floor = ground.floor_below(body).min(SCREEN.y);
    if floor > body.bottom() {
        sheet.arrow(game.body.feet, game.body.feet.with_y(floor), PINK);
    }
}
