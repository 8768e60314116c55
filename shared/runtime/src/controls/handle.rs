use nearmiss::{Rect, Vec2};

use crate::Setting;
use crate::diagram::AREA;

/// Something that a reader of the book drags. The page draws a ring on it.
#[derive(Clone, Copy)]
pub struct Handle {
    /// What it sets, which is written `X,Y`.
    pub setting: Setting,
    /// That `X,Y`.
    pub value: Vec2,
    /// Where it is in the picture.
    pub bounds: Rect,
    /// How far it goes in the picture when its value changes by 1.
    pub step: Vec2,
    /// Where its middle can go.
    pub range: Rect,
    /// Whether a tap somewhere else puts it there.
    pub jumps: bool,
}

impl Handle {
    /// One that goes anywhere, a pixel at a time.
    pub fn new(setting: Setting, value: Vec2, bounds: Rect) -> Self {
        Self {
            setting,
            value,
            bounds,
            step: Vec2::ONE,
            range: AREA,
            jumps: false,
        }
    }

    /// The value that puts its middle nearest to `wanted`, and keeps that within `area`.
    pub(crate) fn value_at(self, wanted: Vec2, area: Rect) -> Vec2 {
        let steps = |to: Vec2| (to - self.bounds.center()) / self.step;
        let least = steps(area.top_left().max(self.range.top_left())).ceil();
        let most = steps(area.bottom_right().min(self.range.bottom_right())).floor();
        self.value + steps(wanted).round().max(least).min(most) + 0.0
    }
}
