//! A field of asteroids. `space.rs` plays it, and `draw.rs` paints it.

mod draw;
mod rock;
mod space;

use nearmiss_runtime::view::prelude::*;

use crate::pitfalls;
use crate::rules::Rules;
use rock::Rock;
pub use space::Space;

impl View<Rules> for Space {
    const NAME: Name = Name::new("rocks");
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::CONCAVE];

    fn new(setup: &Setup, _: &mut Board, rules: Rules) -> Result<Self, Error> {
        Ok(Self::empty(setup.rng(), rules))
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.rules = rules;
    }

    fn update(&mut self, input: &Input, _: &Board) {
        self.play(input);
    }

    fn draw(&self, sheet: &mut Sheet) {
        draw::space(self, sheet);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        draw::hitboxes(self, sheet);
        sheet.controls();
    }

    /// For a rock that meets the ship, or else the nearest.
    fn caption(&self, _: &Board) -> Caption {
        let (ship, hull) = (&self.ship, Shape::Polygon(self.ship.hull().into()));
        let meets = |rock: &Rock| (self.rules.intersects)(&hull, &rock.shape);
        let rank = |rock: &&Rock| (!meets(rock), rock.position.distance(ship.position) as u32);
        let Some(rock) = self.rocks.iter().min_by_key(rank) else {
            return Caption::new("Clear");
        };
        let are_near = matches!(&rock.shape, Shape::Polygon(outline) if rects_intersect(ship.hull().bounds(), outline.bounds()));
        let right = intersects(&hull, &rock.shape);
        let verdict = Verdict::new(meets(rock), "Touching a rock", "Clear");
        (verdict.against(right).caption())
            .clause("the ship's bounding box meets the nearest rock's", are_near)
            .clause("an edge meets the ship, or the ship is inside", right)
            .clause("the shield is down", ship.shield == 0)
    }

    fn status(&self) -> Status {
        Status {
            is_over: self.lives == 0 && self.blasts.is_empty(),
            actors: vec![self.ship.hull().bounds()],
            ..Status::default()
        }
    }

    fn state(&self, _: &Board) -> Json {
        json!({ "space": {
            "ship": self.ship.position.json(), "angle": self.ship.angle,
            "rocks": self.rocks.len(), "score": self.score, "lives": self.lives, "wave": self.wave,
        } })
    }
}
