use nearmiss::{Circle, Segment, Vec2};

pub fn closest_shave(ship: Circle, ship_motion: Vec2, rock: Circle, rock_motion: Vec2) -> f32 {
    // Ride on the rock, so that only the ship moves.
    let motion = ship_motion - rock_motion;
    let path = Segment::new(ship.center(), ship.center() + motion);
    // Shrink the ship to a point, and grow the rock to make up for it.
    let grown_radius = ship.radius() + rock.radius();
    let nearest = path.closest_point(rock.center());
    (nearest.distance(rock.center()) - grown_radius).max(0.0)
}
