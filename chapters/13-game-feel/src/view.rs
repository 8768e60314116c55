//! Joins the game to its flags, its keys and its trace.

use nearmiss_runtime::view::prelude::*;

use crate::game::{Controls, Game};
use crate::rooms::PLANS;
use crate::rules::Rules;
use crate::switches::SWITCHES;
use crate::{caption, draw, pitfalls};

const ROOM: Setting = Setting::new(
    "room",
    "NAME",
    "planks, slopes, lifts, gaps, spikes or hatch",
);
const FEET: Setting = Setting::new("feet", "X,Y", "Where the middle of the robot's feet starts");

impl View<Rules> for Game {
    const NAME: Name = Name::new("game");
    const CONTROLS: &[Control] = &[SWITCHES];
    const SETTINGS: &[Setting] = &[ROOM, FEET];
    const PITFALLS: &[Wrong<Rules>] = pitfalls::ALL;

    fn new(setup: &Setup, board: &mut Board, rules: Rules) -> Result<Self, Error> {
        let names: Vec<(usize, &str)> = PLANS.iter().map(|plan| plan.name).enumerate().collect();
        let room = setup.choice(ROOM, &names)?.unwrap_or(0);
        let mut game = Game::new(room, board.switches(SWITCHES), rules);
        game.body.feet = setup.point(FEET)?.unwrap_or(game.body.feet);
        Ok(game)
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.rules = rules;
    }

    fn open(&mut self, room: Name) {
        let index = PLANS.iter().position(|plan| plan.name == room.id);
        self.enter(index.unwrap_or_else(|| panic!("there is no room `{}`", room.id)));
    }

    fn update(&mut self, input: &Input, board: &Board) {
        self.flip(board.switches(SWITCHES));
        if input.pressed(Key::Enter) {
            self.enter(self.index + 1);
        }
        let held = |key, letter| input.held(key) || input.held(Key::Char(letter));
        self.update(Controls {
            way: f32::from(held(Key::Right, 'd')) - f32::from(held(Key::Left, 'a')),
            down: held(Key::Down, 's'),
            jump_pressed: input.pressed(Key::Space),
            jump_held: input.held(Key::Space),
        });
    }

    fn draw(&self, sheet: &mut Sheet) {
        draw::game(self, sheet);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        draw::hitboxes(self, sheet);
    }

    fn caption(&self, _: &Board) -> Caption {
        caption::explain(self)
    }

    fn set(&mut self, _: &Setup, board: &Board) -> Result<(), Error> {
        self.flip(board.switches(SWITCHES));
        Ok(())
    }

    fn status(&self) -> Status {
        Status {
            actors: vec![self.body.rect()],
            trail: Some(self.body.feet),
            ..Status::default()
        }
    }

    fn state(&self, _: &Board) -> Json {
        let (Vec2 { x, y }, velocity) = (self.body.feet, self.body.velocity);
        let (vx, vy, grounded) = (velocity.x, velocity.y, self.body.grounded);
        json!({
            "room": PLANS[self.index].name,
            "feet": { "x": x, "y": y, "vx": vx, "vy": vy, "grounded": grounded },
            "lifts": self.room.lifts.iter().map(|lift| lift.rect.json()).collect::<Json>(),
            "event": self.event.map(|event| event.name),
            "flags": self.flags,
            "losses": self.losses,
        })
    }
}
