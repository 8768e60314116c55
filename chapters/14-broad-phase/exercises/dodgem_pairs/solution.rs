use nearmiss::{Rect, Vec2};

pub fn dodgem_pairs(cars: Vec<(Rect, Vec2)>) -> Vec<(usize, usize)> {
    let mut paths = Vec::new();
    for &(car, motion) in &cars {
        paths.push(car.union(car.moved(motion)));
    }
    // The sweep can stop early only if it is sorted by the very edge that it stops by.
    let mut order: Vec<usize> = (0..cars.len()).collect();
    order.sort_by(|&a, &b| paths[a].left().total_cmp(&paths[b].left()));

    let mut pairs = Vec::new();
    for (place, &a) in order.iter().enumerate() {
        for &b in &order[place + 1..] {
            if paths[b].left() > paths[a].right() {
                break;
            }
            if paths[a].top() <= paths[b].bottom() && paths[b].top() <= paths[a].bottom() {
                pairs.push((a, b));
            }
        }
    }
    pairs
}
