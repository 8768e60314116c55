//! The game's picture.

use nearmiss::{Circle, Shape, Vec2};
use nearmiss_runtime::palette::{BLACK, BLUE, GREY, NIGHT, ORANGE, PINK, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Color, Font, Framebuffer, Rng, TextStyle, diagram};

use crate::space::{BLAST_TIME, Ship, Space};

const STONE: Color = Color::hex(0x5c5566);

pub fn space(space: &Space, frame: &mut Framebuffer) {
    frame.fill(NIGHT);
    let mut stars = Rng::new(11);
    for _ in 0..90 {
        frame.set_pixel(
            stars.range(0..320),
            stars.range(0..224),
            WHITE.with_alpha(stars.range(40..200) as u8),
        );
    }
    satellite(space, frame);
    for rock in &space.rocks {
        frame.fill_shape(&rock.shape, STONE);
        if let Shape::Polygon(polygon) = &rock.shape {
            for &corner in polygon.corners().iter().skip(2).step_by(4) {
                frame.fill_circle(
                    Circle::new(corner.lerp(rock.position, 0.45), rock.radius / 8.0),
                    BLACK.with_alpha(70),
                );
            }
        }
        frame.stroke_shape(&rock.shape, ORANGE);
    }
    for shot in &space.shots {
        frame.line(shot.ray.start(), shot.ray.end(), YELLOW);
    }
    ship(&space.ship, frame);
    for &(place, age) in &space.blasts {
        let color = YELLOW.with_alpha((255 - 255 * age / BLAST_TIME) as u8);
        frame.stroke_circle(Circle::new(place, 2.0 + age as f32 / 2.0), color);
    }
    let style = TextStyle::new(Font::Small, WHITE).outlined(BLACK);
    frame.text(
        &format!("SCORE {}   SHIPS {}", space.score, space.lives),
        Vec2::new(6.0, 5.0),
        style,
    );
    if space.lives == 0 {
        diagram::banner(frame, "GAME OVER", "Click or press space to play again");
    } else if space.score == 0 {
        frame.text(
            "Left and right turn. Up thrusts. Space fires.",
            Vec2::new(160.0, 214.0),
            style.centered(),
        );
    }
}

fn satellite(space: &Space, frame: &mut Framebuffer) {
    let satellite = space.satellite();
    frame.fill_polygon(satellite.corners(), BLUE);
    if let &[a, b, c, d] = satellite.corners() {
        for share in [0.125, 0.25, 0.75, 0.875] {
            frame.line(a.lerp(b, share), d.lerp(c, share), SKY);
        }
        frame.fill_polygon(
            &[
                a.lerp(b, 0.38),
                a.lerp(b, 0.62),
                d.lerp(c, 0.62),
                d.lerp(c, 0.38),
            ],
            GREY,
        );
    }
    frame.stroke_polygon(satellite.corners(), WHITE);
}

fn ship(ship: &Ship, frame: &mut Framebuffer) {
    let facing = Vec2::from_angle(ship.angle);
    if ship.is_thrusting {
        let flame = [(-6.0, 3.0), (-14.0, 0.0), (-6.0, -3.0)];
        frame.fill_polygon(
            &flame.map(|corner| ship.position + facing.rotate(corner.into())),
            YELLOW,
        );
    }
    frame.fill_polygon(ship.hull().corners(), SKY);
    frame.stroke_polygon(ship.hull().corners(), WHITE);
    frame.fill_circle(Circle::new(ship.position + 0.5, 2.0), BLUE);
    if ship.shield > 0 {
        frame.stroke_circle(
            Circle::new(ship.position, 13.0),
            SKY.with_alpha(60 + ship.shield as u8),
        );
    }
}

/// Each outline, and the bounding box that is tested before it.
pub fn hitboxes(space: &Space, frame: &mut Framebuffer) {
    let (hull, satellite) = (space.ship.hull(), space.satellite());
    let rocks = space.rocks.iter().filter_map(|rock| match &rock.shape {
        Shape::Polygon(polygon) => Some(polygon),
        _ => None,
    });
    for polygon in rocks.chain([&*hull, &*satellite]) {
        frame.stroke_rect(polygon.bounds(), PINK.with_alpha(110));
        frame.stroke_polygon(polygon.corners(), PINK);
    }
}
