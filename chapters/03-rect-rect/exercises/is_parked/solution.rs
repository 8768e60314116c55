use nearmiss::Rect;

pub fn is_parked(car: Rect, bay: Rect) -> bool {
    // Unlike the overlap test, this compares each edge with the same edge of the other.
    let fits_across = bay.left() <= car.left() && car.right() <= bay.right();
    let fits_down = bay.top() <= car.top() && car.bottom() <= bay.bottom();
    fits_across && fits_down
}
