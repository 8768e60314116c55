use nearmiss::Rect;

pub fn slide_across(body: Rect, step: f32, tiles: Vec<Rect>) -> f32 {
    let mut x = body.left() + step;
    // Each tile sets a limit, and the tightest wins in any order.
    for tile in tiles {
        if step > 0.0 {
            x = x.min(tile.left() - body.width());
        } else {
            x = x.max(tile.right());
        }
    }
    x
}
