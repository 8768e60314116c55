//! The words under the picture.

use nearmiss::{Circle, Rect, Segment, Shape, Vec2, cast_ray, rects_intersect};
use nearmiss_runtime::Caption;
use nearmiss_runtime::diagram::{number, pair};

use crate::museum::{COVER, Museum};
use crate::sight::{RANGE, WIDEST, first_hit};
use crate::{BALL, POINT, Rays, View, meets, pitfalls};

/// How far along `line` the shadow of `point` falls.
pub fn share(line: Segment, point: Vec2) -> f32 {
    (point - line.start()).dot(line.arrow()) / line.arrow().length_squared().max(1.0)
}

pub fn side(line: Segment, point: Vec2) -> f32 {
    line.arrow().perp_dot(point - line.start()) + 0.0
}

pub fn verdict(scene: &Rays) -> &'static str {
    match (scene.tabs.view(), scene.meets(scene.blue(), scene.pitfall)) {
        (View::Ray, true) => "Hit",
        (View::Ray, false) => "Miss",
        (_, true) => "Intersect",
        (_, false) => "Apart",
    }
}

pub fn explain(scene: &Rays) -> Caption {
    let (line, point) = (scene.blue(), scene.board.point(POINT));
    let caption = Caption::new(verdict(scene))
        .compare(scene.meets(line, scene.pitfall), scene.meets(line, None));
    match scene.tabs.view() {
        View::Dot => dot(line, point, scene.closest()),
        View::Cross => cross(line, point),
        View::Lines if scene.pitfall == Some(pitfalls::PARALLEL) => {
            let slant = line.arrow().perp_dot(scene.orange().arrow()) + 0.0;
            lines(caption, line, scene.orange()).note(format!("the pitfall divides by {slant}"))
        }
        View::Lines => lines(caption, line, scene.orange()),
        View::Shapes => shapes(scene, caption),
        View::Ray => ray(scene, caption),
        View::Guard => guard(&scene.museum),
    }
}

fn arrows(to_b: Vec2, to_p: Vec2) -> String {
    format!("A to B is {}, and A to P is {}", pair(to_b), pair(to_p))
}

fn dot(line: Segment, point: Vec2, closest: Vec2) -> Caption {
    let (arrow, offset, share) = (line.arrow(), point - line.start(), share(line, point));
    let place = match share {
        ..0.0 => "P is before A",
        0.0..=1.0 => "P is beside the segment",
        _ => "P is beyond B",
    };
    Caption::new(place)
        .note(arrows(arrow, offset))
        .note(format!(
            "their dot product is {}; A to B with itself gives {}",
            arrow.dot(offset) + 0.0,
            arrow.dot(arrow)
        ))
        .clause(
            &format!("the share, {}, is from 0 to 1", number(share)),
            (0.0..=1.0).contains(&share),
        )
        .note(format!("the closest point is {}", pair(closest)))
}

fn cross(line: Segment, point: Vec2) -> Caption {
    let (arrow, offset, side) = (line.arrow(), point - line.start(), side(line, point));
    let place = match side {
        0.0 => "P is in line",
        ..0.0 => "P is on the left",
        _ => "P is on the right",
    };
    Caption::new(place)
        .note(arrows(arrow, offset))
        .note(format!(
            "their cross product is {} * {} - {} * {} = {side}",
            arrow.x, offset.y, arrow.y, offset.x
        ))
}

fn lines(caption: Caption, blue: Segment, orange: Segment) -> Caption {
    let straddles = |caption: Caption, ends: &str, a: Segment, name: &str, b: Segment| {
        let (first, second) = (side(b, a.start()), side(b, a.end()));
        caption.clause(
            &format!("{ends} straddle {name}, at {first} and {second}"),
            first * second <= 0.0,
        )
    };
    let caption = caption.clause(
        "their bounding boxes meet",
        rects_intersect(blue.bounds(), orange.bounds()),
    );
    straddles(
        straddles(caption, "A and B", blue, "CD", orange),
        "C and D",
        orange,
        "AB",
        blue,
    )
}

fn shapes(scene: &Rays, caption: Caption) -> Caption {
    let (line, ball) = (scene.blue(), scene.board.circle(BALL));
    let distance = line.closest_point(ball.center()).distance(ball.center());
    let [circle, rect, capsule] = scene
        .shapes()
        .map(|shape| meets(line, &shape, scene.pitfall));
    let test = if scene.pitfall == Some(pitfalls::EDGES_ONLY) {
        ""
    } else {
        "A is inside, or "
    };
    caption
        .clause(
            &format!(
                "circle: the closest point's distance {} <= radius {}",
                number(distance),
                ball.radius()
            ),
            circle,
        )
        .clause(&format!("rectangle: {test}an edge is met"), rect)
        .clause(
            &format!(
                "capsule: the spine comes within {}",
                scene.capsule().radius()
            ),
            capsule,
        )
}

fn ray(scene: &Rays, caption: Caption) -> Caption {
    let (ray, shapes) = (scene.blue(), scene.shapes());
    let Some(hit) = first_hit(ray, &shapes) else {
        return caption.note("the ray gets all the way to B");
    };
    let caption = match shapes
        .iter()
        .find(|shape| cast_ray(ray, shape) == Some(hit))
    {
        _ if hit.time == 0.0 => caption.note("it is blocked from the start"),
        Some(&Shape::Circle(circle)) => ray_circle(caption, ray, circle),
        Some(&Shape::Rect(rect)) => ray_rect(caption, ray, rect),
        _ => caption.note("a capsule is two circles and two flat sides"),
    };
    caption.note(format!(
        "time {}, at {}, normal {}",
        number(hit.time),
        pair(ray.at(hit.time)),
        pair(hit.normal)
    ))
}

fn ray_circle(caption: Caption, ray: Segment, circle: Circle) -> Caption {
    let (length, radius) = (ray.arrow().length(), circle.radius());
    let (along, aside) = (
        share(ray, circle.center()) * length,
        side(ray, circle.center()).abs() / length,
    );
    let back = (radius * radius - aside * aside).sqrt();
    caption
        .clause(
            &format!(
                "{} along, the centre is {} aside, within radius {radius}",
                number(along),
                number(aside)
            ),
            true,
        )
        .note(format!(
            "the rim is {} back from there: {} of the ray's {}",
            number(back),
            number(along - back),
            number(length)
        ))
}

fn ray_rect(caption: Caption, ray: Segment, rect: Rect) -> Caption {
    let [low, high] =
        [rect.top_left(), rect.corners()[2]].map(|corner| (corner - ray.start()) / ray.arrow());
    let times = |axis: usize| match ray.arrow()[axis] {
        0.0 => "all the time".to_owned(),
        _ => format!(
            "from time {} to {}",
            number(low.min(high)[axis]),
            number(low.max(high)[axis])
        ),
    };
    caption
        .note(format!("between left and right {}", times(0)))
        .note(format!("between top and bottom {}", times(1)))
}

/// For a guard who sees the thief, or else the nearer one.
fn guard(museum: &Museum) -> Caption {
    let thief = museum.thief.center();
    let [first, second] = museum.guards;
    let rank = |guard: crate::museum::Guard| (!guard.sees(museum.thief), guard.eye.distance(thief));
    let guard = if rank(first) <= rank(second) {
        first
    } else {
        second
    };
    let ray = Segment::new(guard.eye, thief);
    let (distance, dot) = (
        ray.arrow().length(),
        guard.facing.dot(ray.arrow().normalize_or(guard.facing)),
    );
    let hit = first_hit(ray, COVER);
    Caption::new(if guard.sees(museum.thief) {
        "Seen"
    } else {
        "Hidden"
    })
    .clause(
        &format!("near: distance {} < range {RANGE}", distance.floor()),
        distance < RANGE,
    )
    .clause(
        &format!("in front: dot product {} > {WIDEST}", number(dot)),
        dot > WIDEST,
    )
    .clause("nothing in the way", hit.is_none())
    .if_not(&format!(
        "a hit at time {}",
        number(hit.map_or(1.0, |hit| hit.time))
    ))
}
