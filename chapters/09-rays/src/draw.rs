//! The diagrams.

use nearmiss::{Segment, Shape, Vec2, cast_ray};
use nearmiss_runtime::diagram::{self, Labels, number};
use nearmiss_runtime::palette::{GREEN, GREY, ORANGE, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Color, Framebuffer};

use crate::{BALL, POINT, Rays, View, caption, meets, sight};

pub fn diagram(scene: &Rays, frame: &mut Framebuffer) {
    let (view, line, mut labels) = (scene.tabs.view(), scene.blue(), Labels::default());
    diagram::paper(frame);
    labels.avoid_line(line.start(), line.end());
    let mut points = vec![("A", line.start(), SKY), ("B", line.end(), SKY)];
    match view {
        View::Dot => dot(scene, frame, &mut labels),
        View::Cross => cross(scene, frame, &mut labels),
        View::Lines => {
            let other = scene.orange();
            for each in [line, other] {
                whole_line(frame, each);
            }
            frame.line(other.start(), other.end(), ORANGE);
            labels.avoid_line(other.start(), other.end());
            points.extend([("C", other.start(), ORANGE), ("D", other.end(), ORANGE)]);
        }
        View::Shapes => shapes(scene, frame),
        _ => ray(scene, frame, &mut labels),
    }
    if view != View::Ray {
        frame.line(line.start(), line.end(), SKY);
    }
    if matches!(view, View::Dot | View::Cross) {
        points.push(("P", scene.board.point(POINT), ORANGE));
    } else {
        let answer = scene.meets(line, scene.pitfall);
        labels.verdict(
            frame,
            &caption::verdict(scene).to_uppercase(),
            answer,
            scene.meets(line, None),
        );
    }
    scene.board.draw(frame);
    named_points(frame, &mut labels, &points);
}

fn named_points(frame: &mut Framebuffer, labels: &mut Labels, points: &[(&str, Vec2, Color)]) {
    for &(_, point, color) in points {
        diagram::point(frame, point, color);
        labels.avoid_point(point);
    }
    for &(name, point, color) in points {
        labels.add(frame, name, point + Vec2::new(0.0, 14.0), color);
    }
}

/// The line that a segment is part of.
fn whole_line(frame: &mut Framebuffer, segment: Segment) {
    let far = segment.arrow().normalize_or_zero() * 400.0;
    frame.dashed_line(
        segment.start() - far,
        segment.start() + far,
        GREY.with_alpha(120),
    );
}

fn dot(scene: &Rays, frame: &mut Framebuffer, labels: &mut Labels) {
    let (line, point, closest) = (scene.blue(), scene.board.point(POINT), scene.closest());
    let share = caption::share(line, point);
    whole_line(frame, line);
    diagram::arrow(frame, line.start(), point, ORANGE);
    frame.dashed_line(point, line.at(share), WHITE);
    frame.line(point, closest, GREEN);
    diagram::point(frame, closest, GREEN);
    labels.avoid_point(closest);
    labels.avoid_point(point);
    labels.add(
        frame,
        &format!("share {}", number(share)),
        line.at(share) - Vec2::new(20.0, 14.0),
        WHITE,
    );
}

fn cross(scene: &Rays, frame: &mut Framebuffer, labels: &mut Labels) {
    let (line, point) = (scene.blue(), scene.board.point(POINT));
    let corners = [line.start(), line.end(), point + line.arrow(), point];
    frame.fill_polygon(&corners, YELLOW.with_alpha(40));
    whole_line(frame, line);
    diagram::arrow(frame, line.start(), point, ORANGE);
    let right = line.arrow().normalize_or_zero().perp();
    let middle = line.at(0.5);
    labels.avoid_point(point);
    labels.add(
        frame,
        &format!("area {}", caption::side(line, point).abs()),
        line.end().midpoint(point),
        YELLOW,
    );
    labels.add(frame, "left: -", middle - right * 70.0, GREY);
    labels.add(frame, "right: +", middle + right * 90.0, GREY);
}

/// A shape that the segment meets is lit up.
fn shapes(scene: &Rays, frame: &mut Framebuffer) {
    for shape in scene.shapes() {
        diagram::shape(
            frame,
            &shape,
            ORANGE,
            meets(scene.blue(), &shape, scene.pitfall),
        );
    }
    let center = scene.board.point(BALL);
    frame.dashed_line(center, scene.blue().closest_point(center), WHITE);
    spine(scene, frame);
}

fn spine(scene: &Rays, frame: &mut Framebuffer) {
    let spine = scene.capsule().spine();
    frame.line(spine.start(), spine.end(), ORANGE);
    for end in [spine.start(), spine.end()] {
        diagram::point(frame, end, ORANGE);
    }
}

fn ray(scene: &Rays, frame: &mut Framebuffer, labels: &mut Labels) {
    let (ray, shapes) = (scene.blue(), scene.shapes());
    let hit = sight::first_hit(ray, &shapes);
    for shape in &shapes {
        let is_first = hit.is_some() && cast_ray(ray, shape) == hit;
        match shape {
            Shape::Rect(rect) if is_first => rect
                .edges()
                .into_iter()
                .for_each(|edge| whole_line(frame, edge)),
            Shape::Circle(circle) if is_first => {
                let foot = ray.at(caption::share(ray, circle.center()));
                frame.dashed_line(circle.center(), foot, WHITE);
                frame.dashed_line(
                    circle.center(),
                    ray.at(hit.map_or(0.0, |hit| hit.time)),
                    WHITE,
                );
            }
            _ => {}
        }
        diagram::shape(frame, shape, ORANGE, is_first);
    }
    spine(scene, frame);
    let end = ray.at(hit.map_or(1.0, |hit| hit.time));
    frame.dashed_line(end, ray.end(), SKY);
    frame.line(ray.start(), end, SKY);
    if let Some(hit) = hit {
        diagram::hit(frame, labels, end, hit);
    }
}

/// In the first two views, where P would be beside the segment, or to its right. In the rest,
/// where B would make the segment meet something.
pub fn overlay(scene: &Rays, frame: &mut Framebuffer) {
    let line = scene.blue();
    match scene.tabs.view() {
        View::Dot => diagram::dots_where(frame, &|point| {
            (0.0..=1.0).contains(&caption::share(line, point))
        }),
        View::Cross => diagram::dots_where(frame, &|point| caption::side(line, point) > 0.0),
        _ => diagram::dots_where(frame, &|end| {
            scene.meets(Segment::new(line.start(), end), scene.pitfall)
        }),
    }
}
