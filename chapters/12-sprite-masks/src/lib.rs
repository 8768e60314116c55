//! Chapter 12: down to the last pixel, or a few good boxes?
//!
//! The pixel test is [`nearmiss::Mask`], and `cutout.rs` makes one from a picture. The fighters' boxes
//! are in `poses.rs`, and who may hit whom is in `fight.rs`.

mod art;
mod bits;
mod caption;
mod cutout;
mod draw;
mod draw_fight;
mod fight;
mod fighter;
mod pitfalls;
mod poses;

use std::rc::Rc;

use nearmiss::{Mask, Rect, Vec2};
use nearmiss_runtime::diagram::{self, Hand, Slider, Tabs, point_json, point_text};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

use cutout::Cutout;
use fight::Fight;
use fighter::Stance;

const VIEW: Setting = Setting::new("view", "NAME", "pixels, bits, boxes or fight");
const SPRITE: Setting = Setting::file(
    "sprite",
    "A PNG of your own, in place of the blue fighter in the pixels view",
);
const PLAYER: Setting = Setting::new("player", "X,Y", "The top left corner of the first sprite");
const RIVAL: Setting = Setting::new("rival", "X,Y", "That of the second");
const DX: Setting = Setting::new(
    "dx",
    "N",
    "How far right the second mask is, in the bits view",
);
const TIME: Setting = Setting::new("time", "N", "The frame of the kick, in the boxes view");

#[derive(Clone, Copy, PartialEq)]
enum View {
    Pixels,
    Bits,
    Boxes,
    Fight,
}

const VIEWS: &[(View, &str)] = &[
    (View::Pixels, "pixels"),
    (View::Bits, "bits"),
    (View::Boxes, "boxes"),
    (View::Fight, "fight"),
];

/// The chapter's demo: three diagrams, and a fight.
#[derive(Clone)]
pub struct SpriteMasks {
    tabs: Tabs<View>,
    cutouts: Rc<[Cutout; 2]>,
    /// Where the player's sprite and the rival's are.
    places: [Rect; 2],
    hand: Hand,
    dx: Slider,
    time: Slider,
    fight: Fight,
    pitfall: Option<Pitfall>,
    shared_bits: fn(u8, u8, i32) -> u8,
}

impl SpriteMasks {
    /// For `cargo course play`: puts a learner's test of two rows of bits in place of ours.
    #[doc(hidden)]
    pub fn practise(&mut self, shared_bits: fn(u8, u8, i32) -> u8) {
        self.shared_bits = shared_bits;
        self.tabs.open(View::Bits);
    }

    /// From the first sprite's corner to the second's.
    fn offset(&self) -> (i32, i32) {
        let offset = self.places[1].top_left() - self.places[0].top_left();
        (offset.x as i32, offset.y as i32)
    }

    fn rival_mask(&self, pitfall: Option<Pitfall>) -> Mask {
        match pitfall {
            Some(pitfalls::UNFLIPPED) => pitfalls::unflipped(&poses::KICK),
            _ => self.cutouts[1].mask.clone(),
        }
    }

    /// How many pixels the two sprites share, if they are tested under `pitfall`.
    fn area(&self, pitfall: Option<Pitfall>) -> u32 {
        let (dx, dy) = self.offset();
        self.cutouts[0]
            .mask
            .overlap_area(&self.rival_mask(pitfall), dx, dy)
    }

    /// The two fighters of the boxes view.
    fn stances(&self) -> [Stance; 2] {
        let kick =
            poses::pose_at(poses::KICKING, self.time.value() as u32).unwrap_or(&poses::STAND);
        [
            Stance {
                pose: kick,
                corner: self.places[0].top_left(),
                faces_left: false,
            },
            Stance {
                pose: &poses::STAND,
                corner: self.places[1].top_left(),
                faces_left: true,
            },
        ]
    }

    fn slider(&self) -> Option<&Slider> {
        match self.tabs.view() {
            View::Bits => Some(&self.dx),
            View::Boxes => Some(&self.time),
            _ => None,
        }
    }
}

impl Scene for SpriteMasks {
    const NAME: &str = "sprite-masks";
    const TITLE: &str = "12. Sprite masks";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = &[
        ("drag", "move a sprite or the slider"),
        ("arrows", "move the marked sprite, or walk and duck"),
        ("Z, X", "move the slider, or punch and kick"),
        ("C", "throw a fireball"),
        ("space", "mark the next sprite, or fight again"),
        ("1 2 3 ...", "change the view, or click its tab"),
    ];
    const BUTTONS: &[(Key, &str)] = &[
        (Key::Left, "←"),
        (Key::Up, "↑"),
        (Key::Down, "↓"),
        (Key::Right, "→"),
        (Key::Char('z'), "Z"),
        (Key::Char('x'), "X"),
        (Key::Char('c'), "C"),
    ];
    const PITFALLS: &[Pitfall] = &[
        pitfalls::UNFLIPPED,
        pitfalls::EVERY_FRAME,
        pitfalls::NO_LAYERS,
    ];
    const SETTINGS: &[Setting] = &[VIEW, SPRITE, PLAYER, RIVAL, DX, TIME];

    fn new(setup: &Setup) -> Result<Self, Error> {
        let own = setup.read_bytes(SPRITE, Cutout::from_png)?;
        let view = if own.is_some() {
            View::Pixels
        } else {
            View::Fight
        };
        let first =
            own.unwrap_or_else(|| Cutout::from_sprite(poses::PUNCH.sprite(art::BLUE_SUIT, false)));
        let second = Cutout::from_sprite(poses::KICK.sprite(art::ORANGE_SUIT, true));
        let place = |setting, cutout: &Cutout, center: Vec2| {
            let corner = setup
                .point(setting)?
                .unwrap_or((center - cutout.size() / 2.0).floor());
            Ok::<_, Error>(Rect::from_corners(corner, corner + cutout.size()))
        };
        let frames = 0..=poses::length(poses::KICKING) as i32 - 1;
        Ok(Self {
            tabs: Tabs::new(setup, VIEW, VIEWS, view)?,
            places: [
                place(PLAYER, &first, Vec2::new(116.0, 110.0))?,
                place(RIVAL, &second, Vec2::new(166.0, 110.0))?,
            ],
            cutouts: Rc::new([first, second]),
            hand: Hand::default(),
            dx: Slider::new(
                Slider::BOTTOM,
                -8..=8,
                setup.integer(DX, -8..=8)?.unwrap_or(3),
            ),
            time: Slider::new(
                Slider::BOTTOM,
                frames.clone(),
                setup.integer(TIME, frames)?.unwrap_or(10),
            ),
            fight: Fight::new(setup.rng()),
            pitfall: None,
            shared_bits: bits::shared,
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
        self.tabs.update(input);
        let can_drag = match self.tabs.view() {
            View::Pixels => true,
            View::Boxes => !self.time.update(input),
            View::Bits => {
                self.dx.update(input);
                false
            }
            View::Fight => {
                self.fight.update(input, self.pitfall);
                false
            }
        };
        let [player, rival] = &mut self.places;
        if can_drag {
            self.hand.update(input, &mut [rival, player]);
        } else {
            self.hand.update(input, &mut []);
        }
    }

    fn draw(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Pixels => draw::pixels(self, frame),
            View::Bits => draw::bits(self, frame),
            View::Boxes => draw::boxes(self, frame),
            View::Fight => draw_fight::fight(&self.fight, frame),
        }
        self.tabs.draw(frame);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Pixels => draw::masks(self, frame),
            View::Bits => draw::one_word(self, frame),
            View::Boxes => draw::reach(self, frame),
            View::Fight => draw_fight::hitboxes(&self.fight, frame),
        }
        self.tabs.draw(frame);
    }

    fn caption(&self) -> Caption {
        caption::explain(self)
    }

    fn is_still(&self) -> bool {
        self.tabs.view() != View::Fight
    }

    fn grabs(&self, point: Vec2) -> bool {
        self.hand.grabs(point) || self.slider().is_some_and(|slider| slider.grabs(point))
    }

    fn arrangement(&self) -> Vec<(Setting, String)> {
        let [player, rival] = self.places.map(|place| point_text(place.top_left()));
        let (dx, time) = (self.dx.value().to_string(), self.time.value().to_string());
        vec![
            (VIEW, self.tabs.name().to_owned()),
            (PLAYER, player),
            (RIVAL, rival),
            (DX, dx),
            (TIME, time),
        ]
    }

    fn state(&self) -> Json {
        let (view, [player, rival]) = (
            self.tabs.name(),
            self.places.map(|place| point_json(place.top_left())),
        );
        let [kicker, target] = self.stances();
        match self.tabs.view() {
            View::Pixels => {
                json!({ "view": view, "player": player, "rival": rival, "solid": self.cutouts[0].solid(), "area": self.area(self.pitfall) })
            }
            View::Bits => {
                json!({ "view": view, "dx": self.dx.value(), "area": bits::count(self.shared_bits, self.dx.value()) })
            }
            View::Boxes => {
                json!({ "view": view, "player": player, "rival": rival, "time": self.time.value(), "hit": kicker.strikes(target) })
            }
            View::Fight => json!({ "view": view, "fight": self.fight.state() }),
        }
    }
}
