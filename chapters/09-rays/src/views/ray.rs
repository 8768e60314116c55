//! What a ray hits first, when, and from which side.

use nearmiss_runtime::view::prelude::*;

use crate::blue::{self, share, side};
use crate::obstacles;
use crate::rules::Rules;
use crate::sight::cast;

pub struct Ray {
    ray: Segment,
    shapes: [Shape; 3],
}

impl Diagram<Rules> for Ray {
    const NAME: Name = Name::new("ray");
    const CONTROLS: &[Control] = obstacles::CONTROLS;

    fn new(board: &Board, _: Rules) -> Self {
        Self {
            ray: blue::segment(board),
            shapes: obstacles::shapes(board),
        }
    }

    fn caption(&self) -> Caption {
        let ray = self.ray;
        let Some((shape, hit)) = first_hit(&self.shapes, |shape| cast_ray(ray, shape)) else {
            return Caption::new("Miss").note("the ray gets all the way to B");
        };
        let caption = Caption::new("Hit");
        let caption = match *shape {
            _ if hit.time == 0.0 => caption.note("it is blocked from the start"),
            Shape::Circle(circle) => explain_circle(caption, ray, circle),
            Shape::Rect(rect) => explain_rect(caption, ray, rect),
            _ => caption.note("a capsule is two circles and two flat sides"),
        };
        let (time, [place, normal]) = (number(hit.time), [ray.at(hit.time), hit.normal].map(pair));
        caption
            .note(format!("time {time}, at {place}, normal {normal}"))
            .quoting(&[("hit", &hit), ("arrow", &ray.arrow())])
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (ray, hit) = (self.ray, cast(self.ray, &self.shapes));
        let end = ray.at(hit.map_or(1.0, |hit| hit.time));
        sheet.avoid_line(ray.start(), ray.end());
        for shape in &self.shapes {
            let is_first = hit.is_some() && cast_ray(ray, shape) == hit;
            match shape {
                Shape::Rect(rect) if is_first => {
                    for edge in rect.edges() {
                        blue::draw_whole_line(sheet, edge);
                    }
                }
                Shape::Circle(circle) if is_first => {
                    let center = circle.center();
                    sheet.dashed_line(center, ray.at(share(ray, center)), WHITE);
                    sheet.dashed_line(center, end, WHITE);
                }
                _ => {}
            }
            sheet.shape(shape, ORANGE, is_first);
        }
        obstacles::draw_spine(sheet);
        sheet.dashed_line(end, ray.end(), SKY);
        sheet.line(ray.start(), end, SKY);
        if let Some(hit) = hit {
            sheet.hit(end, hit);
        }
        sheet.verdict(Verdict::new(hit.is_some(), "Hit", "Miss"));
        blue::draw_points(sheet, ray, &[]);
    }

    /// Where B would make it hit something.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let a = self.ray.start();
        sheet.dots_where(&|b| cast(Segment::new(a, b), &self.shapes).is_some());
    }

    fn state(&self, board: &Board) -> Json {
        let hit = cast(self.ray, &self.shapes);
        board.trace(json!({ "hit": hit.json() }), obstacles::TRACED)
    }
}

fn explain_circle(caption: Caption, ray: Segment, circle: Circle) -> Caption {
    let (length, radius) = (ray.arrow().length(), circle.radius());
    let along = share(ray, circle.center()) * length;
    let aside = side(ray, circle.center()).abs() / length;
    let back = (radius * radius - aside * aside).sqrt();
    let rim = along - back;
    let to_center = circle.center() - ray.start();
    let caption = caption.quoting(&[
        ("to_centre", &to_center),
        ("dot", &ray.arrow().dot(to_center)),
        ("cross", &side(ray, circle.center())),
        ("along", &along),
        ("aside", &aside),
        ("back", &back),
        ("rim", &rim),
    ]);
    let ([rim, along, back, length], aside) = (
        [rim, along, back, length].map(number),
        beside(aside, radius),
    );
    let test = format!("{along} along, the centre is {aside} aside, within radius {radius}");
    let sum = format!("the rim is {back} back from there: {rim} of the ray's {length}");
    caption.clause(&test, true).note(sum)
}

fn explain_rect(caption: Caption, ray: Segment, rect: Rect) -> Caption {
    let [a, b] = [rect.top_left(), rect.bottom_right()].map(|at| (at - ray.start()) / ray.arrow());
    let times = |axis: usize| {
        let [enter, leave] = [a.min(b)[axis], a.max(b)[axis]].map(number);
        match ray.arrow()[axis] {
            0.0 => "all the time".to_owned(),
            _ => format!("from time {enter} to {leave}"),
        }
    };
    caption
        .note(format!("between left and right {}", times(0)))
        .note(format!("between top and bottom {}", times(1)))
        .quoting(&[("enter", &a.min(b)), ("leave", &a.max(b))])
}
