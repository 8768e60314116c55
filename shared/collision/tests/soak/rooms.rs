//! Closed rooms with thin walls, wedges and dents, and the shapes that are shut in them.

use nearmiss::*;

/// Near the origin, and as far from it as the geometry rules allow.
pub const PLACES: [Vec2; 2] = [Vec2::ZERO, Vec2::new(9300.3, -9800.7)];

/// The movers start here, in every room.
const START: Vec2 = Vec2::new(104.0, 104.0);

pub struct Room {
    pub name: &'static str,
    /// A mover whose middle is outside this has escaped.
    pub inside: Polygon,
    pub walls: Vec<Shape>,
    /// If it is a tile map, `walls` holds each solid tile.
    pub tiles: Option<TileMap>,
}

impl Room {
    pub fn world(&self, backwards: bool) -> World {
        let mut world = World::default();
        let mut walls = self.walls.clone();
        if backwards {
            walls.reverse();
        }
        match &self.tiles {
            Some(tiles) => _ = world.insert_tiles(tiles.clone(), Layers::ALL),
            None => walls
                .into_iter()
                .for_each(|wall| _ = world.insert(wall, Layers::ALL)),
        }
        world
    }
}

fn points(place: Vec2, corners: &[(i16, i16)]) -> Vec<Vec2> {
    let point = |&(x, y): &(i16, i16)| place + Vec2::new(f32::from(x), f32::from(y));
    corners.iter().map(point).collect()
}

fn polygon(place: Vec2, corners: &[(i16, i16)]) -> Polygon {
    Polygon::new(points(place, corners)).unwrap()
}

/// One of each kind of shape, about 16 pixels across.
pub fn movers(place: Vec2) -> Vec<(&'static str, Shape)> {
    let (middle, down) = (place + START, Vec2::new(0.0, 4.0));
    let arrow = [(0, -9), (9, 8), (0, 3), (-9, 8)];
    vec![
        ("point", middle.into()),
        ("segment", Segment::new(middle - 6.0, middle + 6.0).into()),
        (
            "rectangle",
            Rect::from_center(middle, Vec2::splat(16.0)).into(),
        ),
        ("circle", Circle::new(middle, 8.0).into()),
        (
            "capsule",
            Capsule::new(middle - down, middle + down, 5.0).into(),
        ),
        (
            "diamond",
            polygon(middle, &[(0, -8), (8, 0), (0, 8), (-8, 0)]).into(),
        ),
        ("arrow", polygon(middle, &arrow).into()),
    ]
}

pub fn rooms(place: Vec2) -> Vec<Room> {
    // It has wedges of 8° and 30°, a wide corner, slopes of several kinds, and spikes.
    #[rustfmt::skip]
    let cave = polygon(place, &[
        (0, 0), (120, 0), (135, 50), (150, 0), (230, 10), (240, 90), (520, 110), (240, 130), (250, 200),
        (200, 250), (160, 200), (130, 300), (110, 220), (40, 200), (0, 160), (50, 140), (0, 100),
    ]);
    let room = |name, walls| Room {
        name,
        inside: cave.clone(),
        walls,
        tiles: None,
    };
    let furniture: [Shape; 3] = [
        Circle::new(place + Vec2::new(190.0, 70.0), 20.0).into(),
        Capsule::new(
            place + Vec2::new(90.0, 160.0),
            place + Vec2::new(170.0, 150.0),
            2.0,
        )
        .into(),
        polygon(
            place,
            &[
                (30, 30),
                (80, 30),
                (80, 70),
                (70, 70),
                (66, 40),
                (44, 40),
                (40, 70),
                (30, 70),
            ],
        )
        .into(),
    ];
    let lines = cave.edges().map(Shape::from).chain(furniture.clone());
    let planks = cave.edges().flat_map(planks).chain(furniture);
    vec![
        room("lines", lines.collect()),
        room("planks", planks.collect()),
        room("dents", halves(&cave, place)),
        maze(place, "tiles"),
        Room {
            tiles: None,
            ..maze(place, "boxes")
        },
    ]
}

/// A wall that is 2 pixels thick, made of short boxes that are each turned and placed by themselves.
fn planks(edge: Segment) -> impl Iterator<Item = Shape> {
    let count = (edge.arrow().length() / 20.0).ceil();
    let plank = Rect::new(0.0, -2.0, edge.arrow().length() / count, 2.0);
    let plank = Polygon::new(plank.corners().to_vec()).unwrap();
    (0..count as u16).map(move |n| {
        plank
            .placed(edge.arrow().to_angle(), edge.at(f32::from(n) / count))
            .into()
    })
}

/// The rock round the cave, as two polygons with dents. They meet at the tip of the sharpest wedge.
fn halves(cave: &Polygon, place: Vec2) -> Vec<Shape> {
    let corners = cave.corners();
    let top = [
        &corners[..=6],
        &points(place, &[(540, 110), (540, -20), (-20, -20)]),
    ]
    .concat();
    let bottom = points(
        place,
        &[(0, 0), (-20, -20), (-20, 320), (540, 320), (540, 110)],
    );
    let bottom = [&corners[6..], &bottom].concat();
    [top, bottom]
        .map(|half| Polygon::new(half).unwrap().into())
        .to_vec()
}

/// Some of its outer wall is tiles that meet only at their corners.
fn maze(place: Vec2, name: &'static str) -> Room {
    const MAP: [&str; 12] = [
        "   ###########",
        "  #..........#",
        " #....##.#.#.#",
        "#........#...#",
        "#..#.......###",
        "#..#.....#...#",
        "#.##.....###.#",
        "#............#",
        "#...#...#.#..#",
        "#..###...#...#",
        "#.#####......#",
        "##############",
    ];
    let is_wall = |column: u32, row: u32| MAP[row as usize].as_bytes()[column as usize] == b'#';
    let tiles = TileMap::from_fn(14, 12, Vec2::splat(16.0), is_wall).moved(place);
    Room {
        name,
        inside: polygon(place, &[(56, 8), (216, 8), (216, 184), (8, 184), (8, 56)]),
        walls: tiles
            .solid_tiles(tiles.bounds())
            .map(|(_, tile)| tile.into())
            .collect(),
        tiles: Some(tiles),
    }
}
