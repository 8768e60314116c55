//! What happens in a frame of one stage, in order.

use std::sync::Arc;

use nearmiss::Vec2;
use nearmiss_runtime::Rng;

use crate::camera;
use crate::crowd::Crowd;
use crate::fights::{self, Meeting};
use crate::grid::cells_between;
use crate::hidden::strike_hidden_blocks;
use crate::level::{Level, Tile};
use crate::player::{Controls, Player};
use crate::rules::Rules;
use crate::stage::Stage;
use crate::tuning::AWAKE_MARGIN;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Play,
    GameOver(Cause),
    Cleared,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Fall,
    Enemy,
}

#[derive(Clone)]
pub struct Game {
    pub state: State,
    pub stage: Stage,
    pub player: Player,
    pub crowd: Crowd,
    pub camera: Vec2,
    /// How many frames of this stage have been played.
    pub frames: u32,
    pub rng: Rng,
    pub rules: Rules,
}

impl Game {
    pub fn new(level: Arc<Level>, rng: Rng, rules: Rules) -> Self {
        let stage = Stage::new(level);
        let mut game = Self {
            state: State::Play,
            player: Player::at_start(&stage),
            stage,
            crowd: Crowd::default(),
            camera: Vec2::ZERO,
            frames: 0,
            rng,
            rules,
        };
        game.look_at_player();
        game
    }

    // ANCHOR: update
    pub fn update(&mut self, controls: Controls) {
        self.player.steer(controls);
        self.player.time_attack(controls);
        self.move_player();
        strike_hidden_blocks(&mut self.player.body, &mut self.stage);
        for enemy in &mut self.crowd.awake {
            enemy.update(&self.stage, &mut self.rng);
        }
        self.resolve_fights();
        self.check_for_the_end();
        self.look_at_player();
        self.frames += 1;
    }
    // ANCHOR_END: update

    pub fn enemies_left(&self) -> usize {
        self.stage.level.enemies - self.crowd.gone()
    }

    fn move_player(&mut self) {
        (self.rules.move_player)(&mut self.player.body, &self.stage);
    }

    fn resolve_fights(&mut self) {
        let meetings = (self.rules.meet_all)(&self.player, &mut self.crowd.awake);
        fights::bounce(&mut self.player, &meetings);
        if meetings.contains(&Meeting::Hurt) {
            self.state = State::GameOver(Cause::Enemy);
        }
    }

    // ANCHOR: check_for_the_end
    fn check_for_the_end(&mut self) {
        let now = self.player.body.rect();
        let drop = now.top() - self.player.body.before.top();
        for cell in cells_between(now.moved(Vec2::new(0.0, -drop)), now) {
            if self.state == State::Play && self.stage.level.tile(cell) == Tile::Goal {
                self.state = State::Cleared;
            }
        }
        if self.state == State::Play && now.top() >= self.stage.bounds().bottom() {
            self.state = State::GameOver(Cause::Fall);
        }
    }
    // ANCHOR_END: check_for_the_end

    fn look_at_player(&mut self) {
        let player = self.player.body.rect().center();
        self.camera = camera::follow(player, self.stage.bounds());
        let area = camera::view(self.camera, AWAKE_MARGIN);
        self.crowd.keep_to(area, &self.stage, player);
    }
}
