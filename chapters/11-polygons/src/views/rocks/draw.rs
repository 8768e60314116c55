//! The game's picture.

use nearmiss_runtime::view::prelude::*;

use super::space::{BLAST_TIME, Ship, Space};

const HINT: Prompt = Prompt {
    keys: "Left and right turn. Up thrusts. Space fires.",
    fingers: "The buttons turn, thrust and fire.",
};
const AGAIN: Prompt = Prompt {
    keys: "Click or press space to play again",
    fingers: "Tap to play again",
};
const STONE: Color = Color::hex(0x5c5566);

pub fn space(space: &Space, sheet: &mut Sheet) {
    sheet.fill(NIGHT);
    let mut stars = Rng::new(11);
    for _ in 0..90 {
        let (x, y) = (stars.range(0..320), stars.range(0..224));
        sheet.set_pixel(x, y, WHITE.with_alpha(stars.range(40..200) as u8));
    }
    satellite(space, sheet);
    for rock in &space.rocks {
        sheet.fill_shape(&rock.shape, STONE);
        if let Shape::Polygon(polygon) = &rock.shape {
            for &corner in polygon.corners().iter().skip(2).step_by(4) {
                let crater = Circle::new(corner.lerp(rock.position, 0.45), rock.radius / 8.0);
                sheet.fill_circle(crater, BLACK.with_alpha(70));
            }
        }
        sheet.stroke_shape(&rock.shape, ORANGE);
    }
    for shot in &space.shots {
        sheet.line(shot.ray.start(), shot.ray.end(), YELLOW);
    }
    ship(&space.ship, sheet);
    for &(place, age) in &space.blasts {
        let color = YELLOW.with_alpha((255 - 255 * age / BLAST_TIME) as u8);
        sheet.stroke_circle(Circle::new(place, 2.0 + age as f32 / 2.0), color);
    }
    let style = small(WHITE).outlined(BLACK);
    let score = format!("SCORE {}   SHIPS {}", space.score, space.lives);
    sheet.text(&score, vec2(6.0, 5.0), style);
    if space.lives == 0 {
        sheet.banner("GAME OVER", AGAIN);
    } else if space.score == 0 {
        sheet.prompt(HINT, vec2(160.0, 214.0), style.centered());
    }
}

fn satellite(space: &Space, sheet: &mut Sheet) {
    let satellite = space.satellite();
    sheet.fill_polygon(satellite.corners(), BLUE);
    if let &[a, b, c, d] = satellite.corners() {
        for share in [0.125, 0.25, 0.75, 0.875] {
            sheet.line(a.lerp(b, share), d.lerp(c, share), SKY);
        }
        let core = [(a, b, 0.38), (a, b, 0.62), (d, c, 0.62), (d, c, 0.38)];
        sheet.fill_polygon(&core.map(|(from, to, share)| from.lerp(to, share)), GREY);
    }
    sheet.stroke_polygon(satellite.corners(), WHITE);
}

fn ship(ship: &Ship, sheet: &mut Sheet) {
    let facing = Vec2::from_angle(ship.angle);
    if ship.is_thrusting {
        let flame = [(-6.0, 3.0), (-14.0, 0.0), (-6.0, -3.0)];
        let flame = flame.map(|corner| ship.position + facing.rotate(corner.into()));
        sheet.fill_polygon(&flame, YELLOW);
    }
    sheet.fill_polygon(ship.hull().corners(), SKY);
    sheet.stroke_polygon(ship.hull().corners(), WHITE);
    sheet.fill_circle(Circle::new(ship.position + 0.5, 2.0), BLUE);
    if ship.shield > 0 {
        let color = SKY.with_alpha(60 + ship.shield as u8);
        sheet.stroke_circle(Circle::new(ship.position, 13.0), color);
    }
}

/// Each outline, and the bounding box that is tested before it.
pub fn hitboxes(space: &Space, sheet: &mut Sheet) {
    let (hull, satellite) = (space.ship.hull(), space.satellite());
    let rocks = space.rocks.iter().filter_map(|rock| match &rock.shape {
        Shape::Polygon(polygon) => Some(polygon),
        _ => None,
    });
    for polygon in rocks.chain([&*hull, &*satellite]) {
        sheet.stroke_rect(polygon.bounds(), PINK.with_alpha(110));
        sheet.stroke_polygon(polygon.corners(), PINK);
    }
}
