use nearmiss::Vec2;

pub fn rock_drilled(start: Vec2, rock: Vec<Vec2>) -> f32 {
    let mut crossings = Vec::new();
    for index in 0..rock.len() {
        let (a, b) = (rock[index], rock[(index + 1) % rock.len()]);
        let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
        if top.y <= start.y && start.y < bottom.y {
            let share = (start.y - top.y) / (bottom.y - top.y);
            let x = top.x + (bottom.x - top.x) * share;
            if x > start.x {
                crossings.push(x);
            }
        }
    }
    // An odd number means that the beam begins in the rock.
    if crossings.len() % 2 == 1 {
        crossings.push(start.x);
    }
    crossings.sort_by(f32::total_cmp);
    // From left to right, they go in, out, in, out.
    let mut length = 0.0;
    for pair in 0..crossings.len() / 2 {
        length += crossings[2 * pair + 1] - crossings[2 * pair];
    }
    length
}
