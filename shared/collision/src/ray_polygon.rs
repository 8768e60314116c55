use crate::hit::soonest;
use crate::{Hit, Polygon, Segment, Vec2};

/// For a ray that starts outside.
pub(crate) fn ray_polygon(ray: Segment, polygon: &Polygon) -> Option<Hit> {
    let corners = polygon.corners();
    // Placing a polygon can round two corners into one, so repeats are passed over.
    let first = corners[0];
    let differs = |corner: &&Vec2| **corner != first;
    let (last, second) = (
        corners.iter().rfind(differs)?,
        corners.iter().find(differs)?,
    );

    // The four corners move on by one each time.
    let mut four = [Vec2::ZERO, *last, first, *second];
    let rest = corners.iter().skip_while(|corner| !differs(corner));
    let hits = rest.chain([&first, second]).map(|&next| {
        if next == four[3] {
            return None;
        }
        four = [four[1], four[2], four[3], next];
        enters(ray, four)
    });
    soonest(hits)
}

/// Whether the ray goes in by the edge from `start` to `end`. The other two are the next corners along.
fn enters(ray: Segment, [before, start, end, after]: [Vec2; 4]) -> Option<Hit> {
    let edge = Segment::new(start, end);
    let (from, to) = (edge.side(ray.start()), edge.side(ray.end()));
    // Through a corner, it goes in only at a dent, or with the next corner on the proper side too.
    let keeps = |sign: f64, corner: Vec2, next: Vec2| {
        let side = sign * ray.side(corner);
        side > 0.0 || (side == 0.0 && (edge.side(next) < 0.0 || sign * ray.side(next) > 0.0))
    };
    let reaches = from <= 0.0 && 0.0 <= to && from < to;
    (reaches && keeps(1.0, start, before) && keeps(-1.0, end, after)).then(|| Hit {
        time: (from / (from - to)).abs() as f32,
        normal: edge.outwards(),
    })
}
