use nearmiss::Rect;

pub fn one_sided_wall(body: Rect, step: f32, walls: Vec<Rect>) -> f32 {
    let mut x = body.left() + step;
    for wall in walls {
        let starts_left = body.right() <= wall.left();
        let share_rows = body.top() < wall.bottom() && wall.top() < body.bottom();
        if starts_left && share_rows {
            // A step that falls short, or goes left, is within this limit already.
            x = x.min(wall.left() - body.width());
        }
    }
    x
}
