//! Names each patch of paint, so that nobody has to tell four reds apart by eye.

use nearmiss_runtime::view::prelude::*;

use crate::area::{Area, name};
use crate::image::Pixel;
use crate::tuning::FIELD;

const SIDE: i32 = FIELD.width() as i32;
const STYLE: TextStyle = small(WHITE).outlined(BLACK);

/// A label, and where its middle goes.
pub type Label = (&'static str, Vec2);

/// `areas` has the area at each pixel of the field, row after row.
pub fn place(areas: &[Option<Area>]) -> Vec<Label> {
    let mut labels = Vec::new();
    let mut unvisited = areas.to_vec();
    for start in 0..SIDE * SIDE {
        if let Some(area) = unvisited[start as usize] {
            let (x, y) = (start % SIDE, start / SIDE);
            let patch = take_patch(&mut unvisited, Pixel { x, y }, area);
            let fit = |text| Some((text, best_place(areas, &patch, area, text)?));
            labels.extend(fit(name(Some(area))).or_else(|| fit(short_name(area))));
        }
    }
    labels
}

pub fn draw(sheet: &mut Sheet, labels: &[Label]) {
    for &(text, at) in labels {
        sheet.text(text, at, STYLE.centered());
    }
}

fn short_name(area: Area) -> &'static str {
    match area {
        Area::Single => "1B",
        Area::Double => "2B",
        Area::Triple => "3B",
        Area::HomeRun => "HR",
        Area::Out => "X",
        Area::Foul => "F",
        Area::Strike => "S",
        Area::Ball => "B",
        Area::Random => "?",
        Area::Obstacle | Area::Bat => "#",
    }
}

fn is_area(areas: &[Option<Area>], Pixel { x, y }: Pixel, area: Area) -> bool {
    let on_field = x >= 0 && y >= 0 && x < SIDE && y < SIDE;
    on_field && areas[(x + y * SIDE) as usize] == Some(area)
}

/// Spreads from `start` like a paint program's bucket, rubbing out the pixels that it takes.
fn take_patch(areas: &mut [Option<Area>], start: Pixel, area: Area) -> Vec<Pixel> {
    let mut patch = Vec::new();
    let mut to_try = vec![start];
    while let Some(pixel) = to_try.pop() {
        if is_area(areas, pixel, area) {
            areas[(pixel.x + pixel.y * SIDE) as usize] = None;
            patch.push(pixel);
            for (right, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                to_try.push(pixel.moved(right, down));
            }
        }
    }
    patch
}

/// The place nearest to the patch's middle where `text` has the area all round it.
fn best_place(areas: &[Option<Area>], patch: &[Pixel], area: Area, text: &str) -> Option<Vec2> {
    // A long name needs a margin, and a short one may fill its patch.
    let half = (STYLE.measure(text).x as i32 * 2 / 3 - 4).max(3);
    if patch.len() < 7 * 2 * half as usize {
        return None;
    }
    let middle = patch.iter().map(|pixel| pixel.corner()).sum::<Vec2>() / patch.len() as f32;
    let mut best = (f32::INFINITY, None);
    for pixel in patch {
        let distance = pixel.corner().distance_squared(middle);
        let holds = |right, down| is_area(areas, pixel.moved(right, down), area);
        let column = |right| holds(right, -3) && holds(right, 0) && holds(right, 3);
        if distance < best.0 && (-half..=half).all(column) {
            best = (distance, Some(pixel.corner()));
        }
    }
    best.1
}
