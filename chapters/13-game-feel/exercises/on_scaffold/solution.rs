use nearmiss::Rect;

/// In pixels.
const SNAP: f32 = 2.0;

pub fn on_scaffold(body: Rect, step: f32, was_grounded: bool, planks: Vec<Rect>) -> f32 {
    let feet = body.bottom();
    if step < 0.0 {
        return feet + step;
    }
    let mut floor = f32::INFINITY;
    for plank in planks {
        let share_columns = body.left() < plank.right() && plank.left() < body.right();
        if share_columns && feet <= plank.top() {
            floor = floor.min(plank.top());
        }
    }
    let reach = if was_grounded { step + SNAP } else { step };
    if floor - feet <= reach {
        floor
    } else {
        feet + step
    }
}
