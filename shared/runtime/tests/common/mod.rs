//! A scene whose state depends on every input and on the random numbers.

use nearmiss_runtime::shell::{Chapter, Replay};
use nearmiss_runtime::view::prelude::*;
use nearmiss_runtime::view::{AnyViews, Views};
use nearmiss_runtime::{Pitfall, Scene};

pub const STUCK: Pitfall = Pitfall::new("stuck", "ignores the space bar");
const START: Setting = Setting::new("start", "X,Y", "Where the dot starts").live();
const MAP: Setting = Setting::file("map", "Its length is the first roll");

/// A dot and a block to drag.
struct Shapes(Vec2, Rect);

impl Diagram<()> for Shapes {
    const NAME: Name = Name::new("shapes");
    const CONTROLS: &[Control] = &[
        Control::point("start", "Where the dot starts", 50.0, 50.0),
        Control::rect("block", "The block", [100.0, 100.0, 41.0, 40.0]),
    ];

    fn new(board: &Board, _: ()) -> Self {
        Self(
            board.point(Self::CONTROLS[0]),
            board.rect(Self::CONTROLS[1]),
        )
    }

    fn draw(&self, sheet: &mut Sheet) {
        sheet.rect(self.1, ORANGE);
        sheet.point(self.0, SKY);
    }

    fn caption(&self) -> Caption {
        Caption::new("Shapes")
    }
}

const CONTENTS: Contents<()> = Contents {
    views: &[Shapes::VIEW],
    ..Contents::new("A probe", ())
};

#[derive(Clone)]
pub struct Probe {
    shapes: Views<()>,
    rng: Rng,
    roll: i32,
    presses: u32,
    held: bool,
    stuck: bool,
}

impl Scene for Probe {
    const NAME: &str = "probe";
    const TITLE: &str = CONTENTS.title;
    const SIZE: (u32, u32) = CONTENTS.size;
    const CONTROLS: &[(&str, &str)] = CONTENTS.keys;
    const PITFALLS: &[Pitfall] = &[STUCK];
    const SETTINGS: &[Setting] = &[START, MAP];

    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            shapes: Views::new(&CONTENTS, &None, setup)?,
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
        self.shapes.update(input);
        self.roll = self.rng.range(0..1_000_000);
        self.presses += u32::from(input.pressed(Key::Space) && !self.stuck);
        self.held = input.held(Key::Space);
    }

    fn draw(&self, frame: &mut Framebuffer) {
        self.shapes.draw(frame);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        frame.stroke_rect(Shapes::new(self.shapes.board(), ()).1, PINK);
    }

    fn caption(&self) -> Caption {
        Caption::new("Apart")
            .edges('x', ("left", 16.0), ("right", 140.0))
            .edges('x', ("left", 40.0), ("right", 36.0))
            .note("30² + 40² = 2500")
    }

    fn state(&self) -> Json {
        let Shapes(dot, block) = Shapes::new(self.shapes.board(), ());
        json!({
            "dot": dot.json(),
            "block": block.top_left().json(),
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
