//! The picture.

use nearmiss::{Rect, Segment, Vec2, point_in_rect};
use nearmiss_runtime::palette::{BLACK, GREEN, GREY, NIGHT, ORANGE, PINK, WHITE, YELLOW};
use nearmiss_runtime::{Color, Font, Framebuffer, TextStyle, diagram};
use platformer::art::{FLAG, THEMES, Theme};
use platformer::paint;
use platformer::tuning::{SCREEN, TILE};

use crate::game::Game;
use crate::room::{Room, danger};
use crate::rooms::PLANS;
use crate::switches::{NAMES, Switch, button};

const WOOD: Color = Color::hex(0xb9814a);
const STEEL: Color = Color::hex(0x56627f);

pub fn game(game: &Game, frame: &mut Framebuffer) {
    let (theme, room, body) = (&THEMES[game.index / 2], &game.room, &game.body);
    paint::scenery(frame, theme, Vec2::X * 300.0 * game.index as f32);
    blocks(room, theme, frame);
    for &slope in &room.slopes {
        hill(slope, game.switches.on(Switch::Slopes), theme, frame);
    }
    props(room, frame);
    for &(feet, grounded) in &game.trail {
        let dot = Rect::from_center(feet, Vec2::splat(2.0));
        frame.fill_rect(dot, if grounded { NIGHT } else { WHITE });
    }
    let is_striding = !body.grounded || (body.velocity.x.abs() > 1.0 && body.feet.x % 30.0 < 15.0);
    paint::robot(frame, body.rect().top_left(), game.faces_left, is_striding);
    if let Some(event) = game.event {
        let place = (event.place - Vec2::Y * 40.0).clamp(Vec2::new(40.0, 66.0), SCREEN - 40.0);
        frame.text(
            event.name,
            place,
            TextStyle::new(Font::Bold, YELLOW)
                .centered()
                .outlined(BLACK),
        );
    }
    switches(game, frame);
}

fn blocks(room: &Room, theme: &'static Theme, frame: &mut Framebuffer) {
    for block in &room.blocks {
        frame.sprite(theme.tile(), block.top_left());
        let covers = |other: Rect| point_in_rect(block.center() - Vec2::Y * TILE, other);
        if !room
            .blocks
            .iter()
            .copied()
            .chain(room.slopes.iter().map(|slope| slope.bounds()))
            .any(covers)
        {
            frame.sprite(theme.topping(), block.top_left());
        }
    }
}

fn hill(slope: Segment, is_sloping: bool, theme: &Theme, frame: &mut Framebuffer) {
    let [left, right, bottom_right, bottom_left] = slope.bounds().corners();
    let (start, end) = if is_sloping {
        (slope.start(), slope.end())
    } else {
        (left, right)
    };
    let [earth, .., top] = theme.tile.map(|(_, color)| color);
    frame.fill_polygon(&[start, end, bottom_right, bottom_left], earth);
    frame.fill_polygon(
        &[start, end, end + Vec2::Y * 7.0, start + Vec2::Y * 7.0],
        top,
    );
}

fn props(room: &Room, frame: &mut Framebuffer) {
    for &plank in &room.planks {
        frame.fill_rect(plank, WOOD);
        frame.stroke_rect(plank, BLACK.with_alpha(110));
    }
    for spikes in &room.spikes {
        for x in [-12.0, -4.0, 4.0, 12.0] {
            let (base, half) = (spikes.start() + Vec2::X * x, Vec2::X * 4.0);
            let corners = [base - half, base + spikes.arrow(), base + half];
            frame.fill_polygon(&corners, WHITE);
            frame.stroke_polygon(&corners, STEEL);
        }
    }
    for lift in &room.lifts {
        frame.fill_rect(lift.rect, STEEL);
        frame.fill_rect(
            Rect::from_center(lift.rect.center(), lift.rect.size() - 8.0),
            ORANGE,
        );
        frame.stroke_rect(lift.rect, NIGHT);
    }
    frame.sprite(FLAG, room.flag - Vec2::new(TILE / 2.0, TILE));
}

fn switches(game: &Game, frame: &mut Framebuffer) {
    frame.fill_rect(Rect::new(0.0, 0.0, SCREEN.x, 52.0), NIGHT);
    for (index, (name, is_on)) in NAMES.into_iter().zip(game.switches.0).enumerate() {
        let place = Rect::from_center(button(index).center(), button(index).size() - 4.0);
        let (word, ink) = if is_on { ("on", BLACK) } else { ("off", GREY) };
        frame.fill_rect(place, if is_on { GREEN } else { NIGHT });
        frame.stroke_rect(place, if is_on { GREEN } else { GREY });
        frame.text(
            &format!("{} {name}", index + 1),
            place.center() - Vec2::Y * 6.0,
            TextStyle::new(Font::Bold, ink).centered(),
        );
        frame.text(
            word,
            place.center() + Vec2::Y * 8.0,
            TextStyle::new(Font::Small, ink).centered(),
        );
    }
    let small = TextStyle::new(Font::Small, WHITE);
    frame.text(PLANS[game.index].hint, Vec2::new(4.0, 37.0), small);
    let score = format!(
        "room {}/{}  flags {}  lost {}",
        game.index + 1,
        PLANS.len(),
        game.flags,
        game.losses
    );
    frame.text(
        &score,
        Vec2::new(SCREEN.x - 4.0 - small.measure(&score).x, 37.0),
        small,
    );
}

/// Solids are outlined. Planks and slopes are only the line that holds the feet.
pub fn hitboxes(game: &Game, frame: &mut Framebuffer) {
    let (ground, body) = (game.room.ground(game.switches, false), game.body.rect());
    ground
        .solids
        .iter()
        .chain([&body])
        .for_each(|&solid| frame.stroke_rect(solid, PINK));
    for line in ground
        .planks
        .iter()
        .map(|plank| plank.edges()[0])
        .chain(ground.slopes.iter().copied())
    {
        frame.line(line.start(), line.end(), PINK);
    }
    for &spikes in &game.room.spikes {
        frame.stroke_rect(danger(spikes), PINK);
    }
    let floor = ground.floor_below(body).min(SCREEN.y);
    if floor > body.bottom() {
        diagram::arrow(frame, game.body.feet, game.body.feet.with_y(floor), PINK);
    }
}
