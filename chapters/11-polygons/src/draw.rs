//! The diagrams.

use nearmiss::{
    Circle, ConvexPolygon, Polygon, PolygonError, Segment, Shape, Vec2, circle_polygon_contact,
    polygons_contact,
};
use nearmiss_runtime::diagram::{self, AREA, Labels, Slider};
use nearmiss_runtime::palette::{GREY, ORANGE, RED, SKY, WHITE, YELLOW};
use nearmiss_runtime::{Framebuffer, Pitfall};

use crate::diagrams::{BOX, Diagrams, POINT, ROWS, View};
use crate::{caption, draw_axes, pitfalls, triangle};

pub fn diagram(diagrams: &Diagrams, view: View, pitfall: Option<Pitfall>, frame: &mut Framebuffer) {
    let (corners, mut labels) = (diagrams.corners(view), Labels::default());
    diagram::paper(frame);
    if view.has_box() {
        labels.avoid(Slider::BOTTOM);
    }
    corners
        .iter()
        .for_each(|&corner| labels.avoid_point(corner));
    if let Err(error) = shapes(diagrams, view, pitfall, frame, &mut labels) {
        frame.stroke_polygon(&corners, GREY);
        if let PolygonError::CrossingEdges(a, b) = error {
            [a, b]
                .into_iter()
                .for_each(|edge| frame.line(edge.start(), edge.end(), RED));
        }
    }
    if view.has_box() {
        diagrams
            .angle
            .draw(frame, &format!("angle {}", diagrams.angle.value()));
    }
    let (text, answer, right) = caption::verdict(diagrams, view, pitfall);
    labels.verdict(frame, &text.to_uppercase(), answer, right);
    let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
    let names = if view.has_outline() { "UVWXYZ" } else { "ABC" };
    for (&corner, name) in corners.iter().zip(names.chars()) {
        diagram::point(frame, corner, ORANGE);
        labels.add(
            frame,
            &name.to_string(),
            corner + (corner - middle).normalize_or(Vec2::Y) * 13.0,
            ORANGE,
        );
    }
    diagrams.board.draw(frame);
}

fn shapes(
    diagrams: &Diagrams,
    view: View,
    pitfall: Option<Pitfall>,
    frame: &mut Framebuffer,
    labels: &mut Labels,
) -> Result<(), PolygonError> {
    let polygon = Polygon::new(diagrams.corners(view))?;
    let (shape, point) = (Shape::Polygon(polygon.clone()), diagrams.board.point(POINT));
    diagram::shape(frame, &shape, ORANGE, false);
    match view {
        View::Triangle => sides(&diagrams.corners(view), point, frame, labels),
        View::Outline => ray(&polygon, point, frame, labels),
        View::Axes => {
            let turned = diagrams.turned_box()?;
            labels.avoid(ROWS);
            labels.avoid(turned.bounds());
            diagram::shape(frame, &Shape::Polygon(turned.clone().into()), SKY, false);
            if let Some(contact) = diagrams.contact(view)? {
                frame.stroke_polygon(
                    turned.placed(0.0, contact.normal * contact.depth).corners(),
                    GREY,
                );
                diagram::contact(frame, labels, diagrams.board.point(BOX), contact);
            }
            draw_axes::axes(&turned, &polygon, diagrams.axis, frame, labels);
        }
        View::Circle => {
            let ball = diagrams.ball();
            diagram::circle(frame, ball, SKY);
            if let Some(contact) = diagrams.contact(view)? {
                frame.stroke_circle(ball.moved(contact.normal * contact.depth), GREY);
                frame.dashed_line(ball.center(), contact.point, WHITE);
                diagram::contact(frame, labels, ball.center(), contact);
            }
        }
        _ => {
            for other in diagrams.others()? {
                diagram::shape(frame, &other, SKY, pitfalls::meets(&other, &shape, pitfall));
            }
        }
    }
    if matches!(view, View::Triangle | View::Outline) {
        diagram::point(frame, point, SKY);
        labels.avoid_point(point);
        labels.add(frame, "P", point + Vec2::Y * 14.0, SKY);
    }
    Ok(())
}

/// An arrow along each edge, and which side of it the point is on.
fn sides(corners: &[Vec2], point: Vec2, frame: &mut Framebuffer, labels: &mut Labels) {
    for (&start, &end) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let middle = start.midpoint(end);
        diagram::arrow(frame, start, middle, ORANGE);
        labels.avoid_line(start, end);
        let side = caption::side_name(triangle::side(start, end, point));
        labels.add(
            frame,
            side,
            middle - (end - start).normalize_or_zero().perp() * 14.0,
            WHITE,
        );
    }
}

/// The ray to the right, with a number at each edge that counts.
fn ray(polygon: &Polygon, point: Vec2, frame: &mut Framebuffer, labels: &mut Labels) {
    frame.dashed_line(point, point.with_x(AREA.right()), SKY);
    for (count, x) in (1..).zip(crossings(polygon, point)) {
        frame.fill_circle(Circle::new(point.with_x(x) + 0.5, 2.5), YELLOW);
        labels.add(
            frame,
            &count.to_string(),
            Vec2::new(x, point.y - 12.0),
            YELLOW,
        );
    }
}

/// Each `x` at which the ray crosses an edge, from left to right.
pub fn crossings(polygon: &Polygon, point: Vec2) -> Vec<f32> {
    let is_level = |edge: &Segment| (edge.start().y <= point.y) != (edge.end().y <= point.y);
    let mut found: Vec<f32> = Vec::new();
    for edge in polygon.edges().filter(is_level) {
        let x = edge.start().x + edge.arrow().x * (point.y - edge.start().y) / edge.arrow().y;
        if x > point.x {
            found.insert(found.partition_point(|&other| other < x), x);
        }
    }
    found
}

/// Where the point, or the middle of the blue shape, would get a yes.
pub fn overlay(diagrams: &Diagrams, view: View, pitfall: Option<Pitfall>, frame: &mut Framebuffer) {
    let corners = diagrams.corners(view);
    let (Ok(polygon), Ok(turned)) = (Polygon::new(corners.clone()), diagrams.turned_box()) else {
        return;
    };
    let box_at = |point: Vec2| turned.placed(0.0, point - diagrams.board.point(BOX));
    let outline = Shape::Polygon(polygon);
    match (
        view,
        ConvexPolygon::new(corners),
        diagrams.holds(view, pitfall),
    ) {
        (View::Axes, Ok(triangle), _) => diagram::dots_where(frame, &|point| {
            point.x < ROWS.left() && polygons_contact(&box_at(point), &triangle).is_some()
        }),
        (View::Circle, Ok(triangle), _) => diagram::dots_where(frame, &|point| {
            circle_polygon_contact(Circle::new(point, diagrams.ball().radius()), &triangle)
                .is_some()
        }),
        (View::Any, ..) => diagram::dots_where(frame, &|point| {
            pitfalls::meets(&Shape::Polygon(box_at(point).into()), &outline, pitfall)
        }),
        (_, _, Ok(holds)) => diagram::dots_where(frame, &holds),
        _ => {}
    }
    if view.has_box() {
        diagrams
            .angle
            .draw(frame, &format!("angle {}", diagrams.angle.value()));
    }
}
