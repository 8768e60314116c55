//! What each colour means.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Area {
    Out,
    Foul,
    Strike,
    Ball,
    Single,
    Double,
    Triple,
    HomeRun,
    Obstacle,
    Random,
    Bat,
}

pub const AREAS: [(u32, Area); 11] = [
    (0xff0000, Area::Out),
    (0xaa0000, Area::Foul),
    (0xdd0000, Area::Strike),
    (0x550000, Area::Ball),
    (0x005500, Area::Single),
    (0x00aa00, Area::Double),
    (0x00dd00, Area::Triple),
    (0x00ff00, Area::HomeRun),
    (0x0000ff, Area::Obstacle),
    (0x555555, Area::Random),
    (0xffff00, Area::Bat),
];

/// Red, green and blue as one number, `0xrrggbb`.
pub fn pack(red: u8, green: u8, blue: u8) -> u32 {
    (red as u32) << 16 | (green as u32) << 8 | blue as u32
}

/// The area that has exactly this colour. `None` is open ground.
pub fn area_of([red, green, blue, alpha]: [u8; 4]) -> Option<Area> {
    if alpha == 0 {
        return None;
    }
    let packed = pack(red, green, blue);
    for (color, area) in AREAS {
        if color == packed {
            return Some(area);
        }
    }
    None
}

/// The name that `--probe` and `--trace` print.
pub fn name(area: Option<Area>) -> &'static str {
    match area {
        None => "none",
        Some(Area::Out) => "out",
        Some(Area::Foul) => "foul",
        Some(Area::Strike) => "strike",
        Some(Area::Ball) => "ball",
        Some(Area::Single) => "single",
        Some(Area::Double) => "double",
        Some(Area::Triple) => "triple",
        Some(Area::HomeRun) => "home-run",
        Some(Area::Obstacle) => "obstacle",
        Some(Area::Random) => "random",
        Some(Area::Bat) => "bat",
    }
}
