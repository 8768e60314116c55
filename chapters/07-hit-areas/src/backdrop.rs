//! The three pictures that can lie behind the game. They are drawn once, at the field's size, so
//! that showing a large map costs no more than showing a small one.

use nearmiss_runtime::view::prelude::*;

use crate::area::Area;
use crate::art::{DIRT, FOUL_GRASS, GRASS};
use crate::field::Field;
use crate::image::{Image, Pixel, Sample};
use crate::labels::{self, Label};
use crate::tuning::{BASES, FIELD, MOUND, PLATE};

pub const PARK: Name = Name::new("field");
pub const MAP: Name = Name::new("map");
pub const BOTH: Name = Name::new("both");

pub struct Backdrop {
    field: Framebuffer,
    map: Framebuffer,
    both: Framebuffer,
    labels: Vec<Label>,
    /// A park with a painting of its own is not labelled.
    is_painted: bool,
}

impl Backdrop {
    /// `park` is the painting that goes with the map. With none, one is made from the map.
    pub fn new(field: &Field, park: Option<&Image>) -> Self {
        let mut map = blank();
        let mut areas = Vec::new();
        for pixel in every_pixel() {
            let sample = field.sample(field.shown_at(pixel));
            map.set_pixel(pixel.x, pixel.y, sample.map_or(BLACK, shade));
            areas.push(sample.and_then(Sample::area));
        }

        let field = park.map_or_else(|| plain_park(&areas), copy_of);
        let mut both = field.clone();
        both.fill(BLACK.with_alpha(90));
        for (Pixel { x, y }, area) in every_pixel().zip(&areas) {
            if let (Some(_), Some(color)) = (area, map.pixel(x, y)) {
                both.set_pixel(x, y, color.with_alpha(150));
            }
        }
        Self {
            field,
            map,
            both,
            labels: labels::place(&areas),
            is_painted: park.is_some(),
        }
    }

    pub fn draw(&self, sheet: &mut Sheet, tab: Name) {
        let picture = match tab {
            PARK => &self.field,
            MAP => &self.map,
            _ => &self.both,
        };
        sheet.paste(picture, 1);
        if tab == MAP || !self.is_painted {
            labels::draw(sheet, &self.labels);
        }
    }
}

/// How a pixel of the map is shown. Only an alpha of 0 matters to the game, and that shows black.
pub fn shade(sample: Sample) -> Color {
    match sample.rgba {
        [_, _, _, 0] => BLACK,
        _ => Color::hex(sample.color()),
    }
}

fn blank() -> Framebuffer {
    Framebuffer::new(FIELD.width() as u32, FIELD.height() as u32)
}

fn every_pixel() -> impl Iterator<Item = Pixel> {
    let (width, height) = (FIELD.width() as i32, FIELD.height() as i32);
    (0..width * height).map(move |n| Pixel {
        x: n % width,
        y: n / width,
    })
}

fn copy_of(park: &Image) -> Framebuffer {
    let mut picture = blank();
    for pixel in every_pixel() {
        picture.set_pixel(pixel.x, pixel.y, park.sample(pixel).map_or(BLACK, shade));
    }
    picture
}

/// Mown grass, each area in a colour of its own, and a diamond.
fn plain_park(areas: &[Option<Area>]) -> Framebuffer {
    let mut park = blank();
    park.fill(GRASS[0]);
    for stripe in 0..7 {
        let top = 32.0 * stripe as f32;
        park.fill_rect(Rect::new(0.0, top, FIELD.width(), 16.0), GRASS[1]);
    }
    park.fill_circle(Circle::new(PLATE, 24.0), DIRT);
    park.fill_circle(Circle::new(MOUND, 9.0), DIRT);
    for (pixel, area) in every_pixel().zip(areas) {
        let color = match area {
            None => continue,
            Some(Area::Out | Area::Strike) => RED,
            Some(Area::Foul) => FOUL_GRASS,
            Some(Area::Ball) => GREY,
            Some(Area::Single) => BLUE,
            Some(Area::Double) => ORANGE,
            Some(Area::Triple) => PINK,
            Some(Area::HomeRun) => YELLOW,
            Some(Area::Random) => SKY,
            Some(Area::Obstacle | Area::Bat) => WHITE,
        };
        park.set_pixel(pixel.x, pixel.y, color);
    }
    for pair in BASES.windows(2) {
        park.dashed_line(pair[0], pair[1], WHITE);
        park.fill_rect(Rect::from_center(pair[0], Vec2::splat(6.0)), WHITE);
    }
    park
}
