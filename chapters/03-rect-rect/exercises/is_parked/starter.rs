//! # Parking
//!
//! In a parking game, a `car` is parked when all of it is in the `bay`. It may touch the bay's
//! lines, but not cross them.
//!
//! The function below went out in the game, and players have sent in two complaints:
//!
//! - "I left the back of my lorry sticking out into the road, and it said well done."
//! - "I stopped exactly on the line, and it said I was not parked."
//!
//! Find both bugs, and mend them.

use nearmiss::{Rect, Vec2, point_in_rect};

pub fn is_parked(car: Rect, bay: Rect) -> bool {
    let near_corner = Vec2::new(car.left(), car.top());
    let far_corner = Vec2::new(car.left() + car.width(), car.top() + car.width());
    point_in_rect(near_corner, bay) && point_in_rect(far_corner, bay)
}
