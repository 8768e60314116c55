use nearmiss::Vec2;

pub fn graph_to_screen(point: Vec2, cannon: Vec2, zoom: f32) -> Vec2 {
    // The cannon's position is in pixels already, so only the point is zoomed.
    let x = cannon.x + point.x * zoom;
    // Up on the graph is a smaller y on the screen.
    let y = cannon.y - point.y * zoom;
    Vec2::new(x, y)
}
