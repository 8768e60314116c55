//! A scene whose state depends on every input and on the random numbers.

use nearmiss::{Rect, Vec2};
use nearmiss_runtime::diagram::{self, Hand, point_json};
use nearmiss_runtime::shell::{Chapter, Replay};
use nearmiss_runtime::*;

pub const STUCK: Pitfall = Pitfall::new("stuck", "ignores the space bar");
const START: Setting = Setting::new("start", "X,Y", "Where the dot starts");
const MAP: Setting = Setting::file("map", "Its length is the first roll");

#[derive(Clone)]
pub struct Probe {
    dot: Vec2,
    block: Rect,
    hand: Hand,
    rng: Rng,
    roll: i32,
    presses: u32,
    held: bool,
    stuck: bool,
}

impl Scene for Probe {
    const NAME: &str = "probe";
    const TITLE: &str = "A probe";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = diagram::CONTROLS;
    const PITFALLS: &[Pitfall] = &[STUCK];
    const SETTINGS: &[Setting] = &[START, MAP];

    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            dot: setup.point(START)?.unwrap_or(Vec2::splat(50.0)),
            block: Rect::new(100.0, 100.0, 41.0, 40.0),
            hand: Hand::default(),
            rng: setup.rng(),
            roll: setup
                .read_bytes(MAP, |map| Ok(map.len() as i32))?
                .unwrap_or(0),
            presses: 0,
            held: false,
            stuck: false,
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.stuck = pitfall.is_some();
    }

    fn update(&mut self, input: &Input) {
        self.hand
            .update(input, &mut [&mut self.dot, &mut self.block]);
        self.roll = self.rng.range(0..1_000_000);
        self.presses += u32::from(input.pressed(Key::Space) && !self.stuck);
        self.held = input.held(Key::Space);
    }

    fn draw(&self, frame: &mut Framebuffer) {
        diagram::paper(frame);
        diagram::rect(frame, self.block, palette::ORANGE);
        diagram::point(frame, self.dot, palette::SKY);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        frame.stroke_rect(self.block, palette::PINK);
    }

    fn caption(&self) -> Caption {
        Caption::new("Apart")
            .edges('x', ("left", 16.0), ("right", 140.0))
            .edges('x', ("left", 40.0), ("right", 36.0))
            .note("30² + 40² = 2500")
    }

    fn state(&self) -> Json {
        json!({
            "dot": point_json(self.dot),
            "block": point_json(self.block.top_left()),
            "roll": self.roll,
            "presses": self.presses,
            "held": self.held,
            "tenth": 0.1_f32,
        })
    }
}

pub fn parse(text: impl AsRef<[u8]>) -> Result<Replay, Error> {
    Replay::parse(Chapter::of::<Probe>(), "run.replay", text.as_ref())
}
