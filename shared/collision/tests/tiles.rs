//! Tile maps, and the rays that walk them.

mod common;

use common::*;
use nearmiss::*;
use nearmiss_testing::seeded;
use proptest::prelude::*;

fn map(is_solid: impl Fn(u32, u32) -> bool) -> TileMap {
    TileMap::from_fn(30, 10, Vec2::splat(16.0), is_solid)
}

#[test]
fn a_ray_along_a_seam_hits_the_wall() {
    for place in PLACES {
        let wall = map(|column, _| column == 20 || column == 21).moved(place);
        let hit = wall
            .cast_ray(segment([400, 80, 280, 80]).moved(place))
            .unwrap();
        assert!(
            (hit.time - 0.4).abs() < 1e-4 && hit.normal == Vec2::X,
            "{hit:?}"
        );
    }
}

#[test]
fn a_ray_does_not_slip_between_two_tiles_that_meet_at_a_corner() {
    for place in PLACES {
        let pair =
            map(|column, row| (column, row) == (1, 2) || (column, row) == (2, 1)).moved(place);
        for ends in [
            [0, 0, 64, 64],
            [48, 64, 16, 0],
            [0, 32, 64, 32],
            [32, 64, 32, 0],
        ] {
            let hit = pair.cast_ray(segment(ends).moved(place)).unwrap();
            assert!((hit.time - 0.5).abs() < 1e-4, "{ends:?} {hit:?}");
        }
    }
}

#[test]
fn grazing_and_leaving_are_not_hits_but_pressing_in_and_starting_inside_are() {
    let block = map(|column, row| (2..4).contains(&column) && (2..4).contains(&row));
    for ends in [
        [0, 32, 99, 32],
        [16, 48, 48, 16],
        [48, 32, 60, 0],
        [-99, -9, 999, -9],
    ] {
        assert_eq!(block.cast_ray(segment(ends)), None, "{ends:?}");
    }
    assert_hit(block.cast_ray(segment([48, 32, 58, 42])), 0.0, Vec2::NEG_Y);
    assert_hit(block.cast_ray(segment([32, 48, 42, 58])), 0.0, Vec2::NEG_X);
    assert_hit(block.cast_ray(segment([48, 48, 99, 48])), 0.0, Vec2::NEG_X);
    assert_hit(block.cast_ray(segment([0, 40, 32, 40])), 1.0, Vec2::NEG_X);
    assert_hit(
        block.cast_ray(segment([-9968, 40, 10_032, 40])),
        0.5,
        Vec2::NEG_X,
    );
}

#[test]
fn a_point_or_a_line_on_a_seam_is_inside_and_cannot_be_swept_along_one() {
    let mut world = World::default();
    let id = world.insert_tiles(map(|column, _| column > 4), Layers::ALL);
    for shape in [point(96, 32).into(), segment([70, 32, 90, 32]).into()] {
        assert_eq!(world.overlapping(&shape, Layers::ALL), [id]);
        let (_, hit) = world
            .sweep(&shape.moved(point(-100, 0)), point(200, 0), Layers::ALL)
            .unwrap();
        assert_eq!(hit.normal, Vec2::NEG_X);
    }
    assert_eq!(world.overlapping(&point(80, 32).into(), Layers::ALL), []);
}

#[test]
fn a_map_that_cannot_be_has_no_tiles() {
    let sizes = [Vec2::ZERO, Vec2::NAN, Vec2::INFINITY].map(|size| (4, size));
    for (count, size) in sizes
        .into_iter()
        .chain([(0, Vec2::ONE), (u32::MAX, Vec2::ONE)])
    {
        let map = TileMap::from_fn(count, count, size, |_, _| true);
        assert_eq!(map.solid_tiles(rect(-9, -9, 99, 99)).count(), 0);
        assert_eq!(
            (
                map.cast_ray(segment([-1, -1, 3, 2])),
                map.tile_at(Vec2::ZERO)
            ),
            (None, None)
        );
    }
    let map = TileMap::from_fn(2, 2, point(-8, 4), |_, _| true);
    assert_eq!(map.bounds(), rect(0, 0, 16, 8));
    assert_eq!(map.cast_ray(Segment::new(Vec2::ONE, Vec2::NAN)), None);
    assert_eq!(map.solid_tiles(map.bounds().moved(Vec2::NAN)).count(), 0);
}

fn scenes() -> impl Strategy<Value = (TileMap, Segment)> {
    let ends = prop::array::uniform4(-40.0_f32..120.0);
    (
        any::<[u64; 2]>(),
        ends,
        prop::sample::select(PLACES.to_vec()),
    )
        .prop_map(|([some, more], [a, b, c, d], place)| {
            let is_solid = |column, row| (some & more) >> (row * 8 + column) & 1 == 1_u64;
            let map = TileMap::from_fn(8, 8, Vec2::new(10.3, 7.0), is_solid).moved(place);
            (
                map,
                Segment::new(Vec2::new(a, b), Vec2::new(c, d)).moved(place),
            )
        })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn off_the_grid_lines_a_walk_finds_what_asking_each_tile_does((map, ray) in scenes()) {
        let first = first_hit(map.solid_tiles(map.bounds()).collect::<Vec<_>>(), |tile| cast_ray(ray, &tile.1.into()));
        match (map.cast_ray(ray), first) {
            (Some(hit), Some((_, first))) => {
                prop_assert!(ray.at(hit.time).abs_diff_eq(ray.at(first.time), 0.01) && hit.normal == first.normal);
            }
            (hit, first) => prop_assert!(hit.is_none() && first.is_none()),
        }
    }

    #[test]
    fn a_reflected_ray_leaves_and_one_that_goes_on_is_stopped((map, ray) in scenes()) {
        let Some(hit) = map.cast_ray(ray).filter(|hit| hit.time > 0.0) else { return Ok(()) };
        let from_there = |motion: Vec2| map.cast_ray(Segment::new(ray.at(hit.time), ray.at(hit.time) + motion));
        prop_assert!(from_there(bounce(ray.arrow(), hit.normal, 1.0)).is_none_or(|next| next.time > 0.0));
        prop_assert_eq!(from_there(ray.arrow()), Some(Hit { time: 0.0, ..hit }));
    }
}

#[test]
fn a_point_that_is_swept_out_of_a_tile_is_not_stopped_as_a_ray_is() {
    let mut world = World::default();
    world.insert_tiles(map(|column, row| (column, row) == (1, 1)), Layers::ALL);
    let (inside, out) = (point(24, 18), point(0, -10));
    assert!(
        world
            .cast_ray(Segment::new(inside, inside + out), Layers::ALL)
            .is_some()
    );
    assert_eq!(world.sweep(&inside.into(), out, Layers::ALL), None);
}

#[test]
fn a_swept_point_does_not_slip_between_two_tiles_that_meet_at_a_corner() {
    let mut world = World::default();
    world.insert_tiles(map(|column, row| column + row == 1), Layers::ALL);
    let hit = world.sweep(&point(8, 8).into(), point(16, 16), Layers::ALL);
    assert_eq!(hit.map(|(_, hit)| hit.time), Some(0.5));
}
