//! The words under the picture.

use nearmiss_runtime::Caption;

use crate::{PointRect, View};

pub fn explain(scene: &PointRect) -> Caption {
    let (point, area) = (scene.point, scene.area);
    let hit = scene.answer(point);
    let caption = Caption::new(if hit { "Inside" } else { "Outside" })
        .compare(hit, scene.right_answer(point));
    let caption = span(
        caption,
        ("x", point.x),
        ("left", area.left()),
        ("right", area.right()),
    );
    if scene.tabs.view() == View::OneAxis {
        return caption;
    }
    span(
        caption,
        ("y", point.y),
        ("top", area.top()),
        ("bottom", area.bottom()),
    )
}

/// Adds the two clauses for one axis. Each number comes with its name.
fn span(
    caption: Caption,
    (axis, value): (&str, f32),
    (start_name, start): (&str, f32),
    (end_name, end): (&str, f32),
) -> Caption {
    let beyond = if value == end {
        "that edge is left out".to_owned()
    } else {
        format!("{} px past it", value - end)
    };
    caption
        .clause(
            &format!("{start_name} {start} <= {axis} {value}"),
            start <= value,
        )
        .if_not(&format!("{} px short", start - value))
        .clause(&format!("{axis} {value} < {end_name} {end}"), value < end)
        .if_not(&beyond)
}
