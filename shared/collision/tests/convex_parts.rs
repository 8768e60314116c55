//! Two ways to get convex polygons: a hull, and cutting up.

mod common;

use common::*;
use nearmiss::*;
use nearmiss_testing::seeded;
use proptest::prelude::*;

/// Twice the area, by the shoelace formula.
fn area(polygon: &Polygon) -> f32 {
    polygon
        .edges()
        .map(|edge| edge.start().perp_dot(edge.end()))
        .sum()
}

fn dents(polygon: &Polygon) -> usize {
    let ways: Vec<Vec2> = polygon
        .edges()
        .map(|edge| edge.end() - edge.start())
        .collect();
    (0..ways.len())
        .filter(|&n| ways[n].perp_dot(ways[(n + 1) % ways.len()]) < 0.0)
        .count()
}

fn spots() -> impl Strategy<Value = Vec<Vec2>> {
    prop::collection::vec((-9..9, -9..9).prop_map(|(x, y)| point(x, y)), 3..30)
}

/// Outlines that wind in and out, on a grid so that many corners are in line. Each spot is put into the first edge
/// that can take it.
fn outlines() -> impl Strategy<Value = Polygon> {
    spots().prop_map(|spots| {
        spots
            .into_iter()
            .fold(polygon(&[(0, 0), (2, 0), (0, 2)]), |outline, spot| {
                let corners = outline.corners();
                let with_spot =
                    |n| Polygon::new([&corners[..n], &[spot], &corners[n..]].concat()).ok();
                (0..corners.len())
                    .find_map(with_spot)
                    .unwrap_or(outline.clone())
            })
    })
}

#[test]
fn a_hull_leaves_out_what_is_inside_or_on_an_edge() {
    let spots = [
        (2, 2),
        (4, 4),
        (0, 0),
        (2, 0),
        (4, 0),
        (0, 4),
        (4, 4),
        (1, 3),
    ];
    let hull = ConvexPolygon::hull(spots.map(|(x, y)| point(x, y))).unwrap();
    assert_eq!(*hull, polygon(&[(0, 0), (4, 0), (4, 4), (0, 4)]));
}

#[test]
fn there_is_no_hull_of_a_line_or_a_nan() {
    let line = [point(0, 0), point(1, 1), point(5, 5)];
    assert_eq!(ConvexPolygon::hull(line), ConvexPolygon::new(line.to_vec()));
    assert!(ConvexPolygon::hull(line).is_err() && ConvexPolygon::hull(&line[..0]).is_err());
    assert!(ConvexPolygon::hull([point(0, 0), point(4, 0), point(0, 4), Vec2::NAN]).is_err());
}

#[test]
fn a_convex_polygon_is_its_own_part_and_an_l_has_two() {
    let triangle = polygon(&[(0, 0), (4, 0), (0, 4)]);
    assert!(
        triangle
            .convex_parts()
            .into_iter()
            .map(Polygon::from)
            .eq([triangle])
    );
    let l = polygon(&[(0, 0), (2, 0), (2, 4), (6, 4), (6, 6), (0, 6)]);
    assert_eq!(l.convex_parts().len(), 2);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_hull_is_made_of_its_points_and_holds_them_all(spots in spots()) {
        match ConvexPolygon::hull(&spots) {
            Ok(hull) => {
                prop_assert_eq!(dents(&hull), 0);
                prop_assert!(hull.corners().iter().all(|corner| spots.contains(corner)));
                prop_assert!(spots.iter().all(|&spot| meet(spot.into(), hull.clone().into())));
            }
            Err(_) => {
                let is_in_line = |&a: &Vec2| spots.iter().all(|&b| (a - spots[0]).perp_dot(b - spots[0]) == 0.0);
                prop_assert!(spots.iter().all(is_in_line));
            }
        }
    }

    #[test]
    fn the_parts_are_convex_and_few_and_cover_the_polygon_once(outline in outlines()) {
        let parts = outline.convex_parts();
        prop_assert!(parts.iter().all(|part| dents(part) == 0 && area(part) > 0.0));
        prop_assert!(parts.len() <= 2 * dents(&outline) + 1);
        prop_assert_eq!(parts.iter().map(|part| area(part)).sum::<f32>(), area(&outline));
        for spot in (0..18 * 18).map(|n| point(n % 18 - 9, n / 18 - 9)) {
            let holders = parts.iter().filter(|part| point_in_polygon(spot, part)).count();
            prop_assert_eq!(holders, usize::from(point_in_polygon(spot, &outline)), "{}", spot);
        }
    }
}
