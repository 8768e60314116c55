//! The picture of the point and the rectangle.

use nearmiss::{Rect, Vec2};
use nearmiss_runtime::Framebuffer;
use nearmiss_runtime::diagram::{self, AREA, Labels};
use nearmiss_runtime::palette::{ORANGE, SKY, YELLOW};

use crate::{PointRect, View};

pub fn scene(scene: &PointRect, frame: &mut Framebuffer) {
    let (point, area) = (scene.point, scene.area);
    let both_axes = scene.tabs.view() == View::BothAxes;
    let columns = Rect::new(area.left(), 0.0, area.width(), AREA.height());
    let rows = Rect::new(0.0, area.top(), AREA.width(), area.height());
    let target = if both_axes { area } else { columns };
    let hit = scene.answer(point);

    diagram::paper(frame);
    if both_axes {
        frame.fill_rect(columns, ORANGE.with_alpha(24));
        frame.fill_rect(rows, ORANGE.with_alpha(24));
    }
    diagram::rect(frame, target, ORANGE);
    if hit {
        diagram::hatch(frame, target, YELLOW.with_alpha(130));
    }
    diagram::point(frame, point, SKY);

    let mut labels = Labels::default();
    let verdict = if hit { "INSIDE" } else { "OUTSIDE" };
    labels.verdict(frame, verdict, hit, scene.right_answer(point));
    labels.avoid_point(point);
    let mut edge = |name: &str, value: f32, at: Vec2| {
        labels.add(frame, &format!("{name} {value}"), at, ORANGE);
    };
    edge("left", area.left(), Vec2::new(area.left(), 214.0));
    edge("right", area.right(), Vec2::new(area.right(), 214.0));
    let text = if both_axes {
        edge("top", area.top(), Vec2::new(200.0, area.top()));
        edge("bottom", area.bottom(), Vec2::new(200.0, area.bottom()));
        format!("({}, {})", point.x, point.y)
    } else {
        format!("x = {}", point.x)
    };
    labels.add(frame, &text, point + Vec2::new(0.0, 16.0), SKY);
}
