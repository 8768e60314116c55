//! What a world keeps for each shape or tile map.

use alloc::boxed::Box;

use glam::DVec2;

use super::mover::core_of;
use crate::{Id, Layers, Rect, Shape, TileMap, Vec2, Walker, overlaps};

#[derive(Clone)]
pub(super) struct Body {
    pub id: Id,
    /// For a tile map, its bounds.
    pub shape: Shape,
    pub tiles: Option<Box<TileMap>>,
    /// For a trigger, the layers that it watches.
    pub layers: Layers,
    /// What its last `move_and_slide` could hit. A platform on one of these can push it.
    pub hits: Layers,
    pub is_trigger: bool,
    pub is_one_way: bool,
    pub walker: Option<Walker>,
    pub travel: Option<Box<Travel>>,
}

/// A shape that moves is always made afresh from the one that it started as, so rounding cannot add up.
#[derive(Clone)]
pub(super) struct Travel {
    start: Shape,
    /// That shape without its skin.
    pub core: Shape,
    pub offset: DVec2,
}

impl Body {
    pub fn new(shape: Shape, layers: Layers) -> Self {
        Self {
            id: Id { serial: 0, slot: 0 },
            shape,
            tiles: None,
            layers,
            hits: Layers::NONE,
            is_trigger: false,
            is_one_way: false,
            walker: None,
            travel: None,
        }
    }

    #[inline]
    pub fn travel(&mut self) -> &mut Travel {
        self.travel.get_or_insert_with(|| {
            Box::new(Travel {
                start: self.shape.clone(),
                core: core_of(&self.shape),
                offset: DVec2::ZERO,
            })
        })
    }

    #[inline]
    pub fn move_by(&mut self, motion: DVec2) {
        let travel = self.travel();
        travel.offset += motion;
        self.shape = travel
            .start
            .moved(evenly(travel.offset, travel.start.bounds()));
        if let Some(tiles) = &mut self.tiles {
            tiles.move_to(self.shape.bounds().top_left());
            self.shape = tiles.bounds().into();
        }
    }

    #[inline]
    pub fn overlaps(&self, shape: &Shape) -> bool {
        match &self.tiles {
            Some(tiles) => tiles
                .rects_for(shape, shape.bounds())
                .any(|tile| overlaps(shape, &tile.into())),
            None => overlaps(shape, &self.shape),
        }
    }
}

/// `offset`, rounded to the steps that an `f32` takes at the furthest edge of `bounds` once it has moved.
/// Then both edges can move by exactly that, and a box that was 16 wide is still exactly 16 wide.
#[inline]
fn evenly(offset: DVec2, bounds: Rect) -> Vec2 {
    let rough = offset.as_vec2();
    let moved = bounds.moved(rough);
    let furthest = moved
        .top_left()
        .abs()
        .max(moved.bottom_right().abs())
        .max(rough.abs());
    // Adding a much larger number, and taking it away again, drops the digits that are not wanted.
    let power_of_two =
        furthest.map(|number| f32::from_bits(number.to_bits() & f32::INFINITY.to_bits()));
    let large = power_of_two.as_dvec2() * (1.5 * f64::from(f32::EPSILON) / f64::EPSILON);
    (offset + large - large).as_vec2()
}
