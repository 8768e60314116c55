//! Wrong versions of the tests, to switch on and watch.

use nearmiss_runtime::view::prelude::*;

use crate::rules::Rules;

// ANCHOR: not_squared
fn not_squared(offset: Vec2, radius: f32) -> bool {
    let (dx, dy) = (offset.x, offset.y);
    dx * dx + dy * dy < radius // Wrong: only one side is squared.
}
// ANCHOR_END: not_squared

pub const NOT_SQUARED: Wrong<Rules> = Wrong {
    id: "radius-not-squared",
    about: "compares a squared distance with a plain radius",
    swap: |rules| {
        *rules = Rules {
            point_in_circle: |point, c| not_squared(point - c.center(), c.radius()),
            circles_overlap: |a, b| not_squared(a.center() - b.center(), a.radius() + b.radius()),
            circle_rect_overlap: |c, rect| {
                not_squared(rect.closest_point(c.center()) - c.center(), c.radius())
            },
            remark: |caption, squared, reach, answer| {
                caption.clause(&format!("the pitfall's {squared} < {reach}"), answer)
            },
            show: |sheet, reach, circles| {
                sheet.fill_circle(Circle::new(circles[0].center(), reach.sqrt()), RED)
            },
        }
    },
};

pub const BOUNDING_BOX: Wrong<Rules> = Wrong {
    id: "bounding-box",
    about: "tests the box round a circle, not the circle",
    swap: |rules| {
        *rules = Rules {
            point_in_circle: |point, circle| point_in_rect(point, circle.bounds()),
            circles_overlap: |a, b| rects_overlap(a.bounds(), b.bounds()),
            circle_rect_overlap: |circle, rect| rects_overlap(circle.bounds(), rect),
            remark: |caption, _, _, answer| caption.clause("the pitfall's box is hit", answer),
            show: |sheet, _, circles| {
                for circle in circles {
                    sheet.stroke_rect(circle.bounds(), RED);
                }
            },
        }
    },
};
