//! A blast hurts a hero who is inside it.

use nearmiss_runtime::view::prelude::*;

use crate::{pitfalls, rules::Rules};

const HERO: Control = Control::point("hero", "Where the hero is", 200.0, 100.0);
const POWER: Control = Control::slider("power", "The blast's radius", 10..=90, 50);

pub struct Blast(Vec2, Circle, Verdict);

impl Diagram<Rules> for Blast {
    const NAME: Name = Name::new("blast");
    const CONTROLS: &[Control] = &[HERO, POWER];
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::BOUNDING_BOX];

    fn new(board: &Board, rules: Rules) -> Self {
        let hero = board.point(HERO);
        let blast = Circle::new(AREA.center(), board.number(POWER) as f32);
        let verdict = Verdict::new((rules.point_in_circle)(hero, blast), "Hurt", "Safe");
        Self(hero, blast, verdict.against(point_in_circle(hero, blast)))
    }

    fn caption(&self) -> Caption {
        let Self(hero, _, verdict) = *self;
        verdict.caption().note(format!("hero at {}", pair(hero)))
    }

    fn draw(&self, sheet: &mut Sheet) {
        let Self(hero, blast, verdict) = *self;
        sheet.circle(blast, ORANGE);
        sheet.point(hero, SKY);
        sheet.verdict(verdict);
    }
}
