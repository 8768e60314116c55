//! A fighting game. The chapter's `fight.rs` plays it, and `draw.rs` paints it.

mod draw;

use nearmiss_runtime::view::prelude::*;

use crate::fight::Fight;
use crate::fighter::{FULL_HEALTH, Fighter};
use crate::pitfalls::{EVERY_FRAME, NO_LAYERS};
use crate::rules::Rules;

impl View<Rules> for Fight {
    const NAME: Name = Name::new("fight");
    const PITFALLS: &[Wrong<Rules>] = &[EVERY_FRAME, NO_LAYERS];

    fn new(setup: &Setup, _: &mut Board, rules: Rules) -> Result<Self, Error> {
        Ok(Self::ready(setup.rng(), rules))
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.rules = rules;
    }

    fn update(&mut self, input: &Input, _: &Board) {
        self.play(input);
    }

    fn draw(&self, sheet: &mut Sheet) {
        draw::fight(self, sheet);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        draw::hitboxes(self, sheet);
    }

    fn caption(&self, _: &Board) -> Caption {
        let [player, rival] = &self.fighters;
        let caption = Caption::new(format!("Health {} to {}", player.health, rival.health))
            .note("the layers, from the left, are scenery, rival and player")
            .quoting(&[("harm", &(FULL_HEALTH - rival.health).to_string())]);
        let fireball = self.fireballs.first().copied();
        let Some(attack) = self.blow(0).or(self.blow(1)).or(fireball) else {
            return caption.note("no hitbox is out");
        };
        let attack = self.aimed(attack);
        let (owner, targets) = (["your", "the rival's"][attack.owner], self.targets(attack));
        caption
            .note(format!("{owner} attack may hit {:03b}", attack.hits))
            .note(format!("of those, it is touching {targets:03b}"))
    }

    fn status(&self) -> Status {
        let body = |fighter: &Fighter| fighter.stance().hurtboxes().reduce(Rect::union);
        Status {
            is_over: self.is_over(),
            actors: self.fighters.iter().filter_map(body).collect(),
            ..Status::default()
        }
    }

    fn state(&self, _: &Board) -> Json {
        let fighter = |fighter: &Fighter| json!({ "x": fighter.x, "health": fighter.health });
        json!({ "fight": {
            "player": fighter(&self.fighters[0]), "rival": fighter(&self.fighters[1]),
            "fireballs": self.fireballs.len(), "lantern": self.has_lantern,
        } })
    }
}
