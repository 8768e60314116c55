use nearmiss::{Circle, Rect, Vec2, point_in_rect};
use nearmiss_runtime::palette::{GREEN, SKY};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

const SPEED: Setting = Setting::new("speed", "N", "One number");
const STEPS: Setting = Setting::new("steps", "N,N,...", "Several numbers");
const SPOT: Setting = Setting::new("spot", "X,Y", "A point");
const DOOR: Setting = Setting::new("door", "X,Y[,W,H]", "A rectangle");
const COIN: Setting = Setting::new("coin", "X,Y[,R]", "A circle");
const SIDE: Setting = Setting::new("side", "NAME", "left or right");
const WORD: Setting = Setting::new("word", "TEXT", "Some text");
const DATA: Setting = Setting::file("data", "A file");
const BACKWARDS: Pitfall = Pitfall::new("backwards", "moves against the arrows");

/// Reads every kind of setting and of input, and puts what it read in its state.
#[derive(Clone)]
pub struct Whole {
    spot: Vec2,
    door: Rect,
    pitfall: Option<Pitfall>,
    settings: Json,
    input: Input,
}

impl Scene for Whole {
    const NAME: &str = "whole";
    const TITLE: &str = "The whole scene";
    const SIZE: (u32, u32) = (64, 48);
    const CONTROLS: &[(&str, &str)] = &[("arrows", "move the spot")];
    const BUTTONS: &[(Key, &str)] = &[(Key::Right, "right")];
    const PITFALLS: &[Pitfall] = &[BACKWARDS];
    const SETTINGS: &[Setting] = &[SPEED, STEPS, SPOT, DOOR, COIN, SIDE, WORD, DATA];
    const QUESTION: Option<Setting> = Some(Setting::new("double", "N", "Print twice N"));
    const START_KEYS: &[Key] = &[Key::Enter];

    fn new(setup: &Setup) -> Result<Self, Error> {
        let coin = setup.circle(COIN, Circle::new(Vec2::ZERO, 3.0))?;
        let settings = json!({
            "speed": setup.integer(SPEED, 1..=9)?,
            "steps": setup.integers(STEPS, -9..=9)?,
            "coin": [coin.center().x, coin.center().y, coin.radius()],
            "side": setup.choice(SIDE, &[(-1, "left"), (1, "right")])?,
            "word": setup.read(WORD, |text| Ok(text.to_uppercase()))?,
            "data": setup.read_bytes(DATA, |bytes| Ok(bytes.to_vec()))?,
            "roll": setup.rng().range(0..1_000_000),
        });
        Ok(Self {
            spot: setup.point(SPOT)?.unwrap_or(Vec2::ZERO),
            door: setup.rect(DOOR, Rect::new(10.0, 10.0, 8.0, 8.0))?,
            pitfall: None,
            settings,
            input: Input::default(),
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
        self.spot += match self.pitfall {
            Some(BACKWARDS) => -input.nudge(),
            _ => input.nudge(),
        };
        self.input = input.clone();
    }

    fn draw(&self, frame: &mut Framebuffer) {
        frame.fill_rect(self.door, SKY);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        frame.stroke_rect(self.door, GREEN);
    }

    fn caption(&self) -> Caption {
        Caption::new("The door").clause("the spot is in it", self.grabs(self.spot))
    }

    fn state(&self) -> Json {
        json!({
            "settings": self.settings,
            "spot": self.spot.to_array(),
            "inside": self.grabs(self.spot),
            "pressed": self.input.pressed(Key::Right),
            "held": self.input.held(Key::Right),
            "arrows": self.input.arrows().to_array(),
            "pointer": self.input.pointer().to_array(),
            "click": self.input.click().map(|at| at.to_array()),
        })
    }

    fn is_still(&self) -> bool {
        true
    }

    fn grabs(&self, point: Vec2) -> bool {
        point_in_rect(point, self.door)
    }

    fn arrangement(&self) -> Vec<(Setting, String)> {
        vec![(SPOT, format!("{},{}", self.spot.x, self.spot.y))]
    }

    fn answer(&self, question: &str) -> Result<String, String> {
        let number: i32 = question.parse().map_err(|_| "that is no number")?;
        Ok((2 * number).to_string())
    }
}
