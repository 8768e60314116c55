//! Chapter 3: do two rectangles overlap?
//!
//! The test itself is [`nearmiss::rects_overlap`]. Its second form is in `centers.rs`.

mod caption;
mod centers;
mod draw;
mod pitfalls;

use nearmiss::{Rect, Vec2, rects_intersect, rects_overlap};
use nearmiss_runtime::diagram::{self, Hand, Tabs, rect_json, rect_text};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

const VIEW: Setting = Setting::new("view", "NAME", "edges, centers or cross");
const PLAYER: Setting = Setting::new("player", "X,Y[,W,H]", "The player's rectangle");
const ENEMY: Setting = Setting::new("enemy", "X,Y[,W,H]", "The enemy's rectangle");
const POLE: Setting = Setting::new("pole", "X,Y[,W,H]", "The player in the cross view");

#[derive(Clone, Copy, PartialEq)]
enum View {
    Edges,
    Centers,
    Cross,
}

const VIEWS: &[(View, &str)] = &[
    (View::Edges, "edges"),
    (View::Centers, "centers"),
    (View::Cross, "cross"),
];

/// The chapter's demo: two rectangles to drag, and their shadows.
#[derive(Clone)]
pub struct RectRect {
    square: Rect,
    pole: Rect,
    enemy: Rect,
    tabs: Tabs<View>,
    hand: Hand,
    pitfall: Option<Pitfall>,
    overlap: fn(Rect, Rect) -> bool,
}

impl RectRect {
    /// For `cargo course play`: puts a learner's test in place of ours.
    #[doc(hidden)]
    pub fn practise(&mut self, overlap: fn(Rect, Rect) -> bool) {
        self.overlap = overlap;
    }

    /// A small square can never cross the enemy, so the cross view swaps it for a tall pole.
    fn player(&self) -> Rect {
        match self.tabs.view() {
            View::Cross => self.pole,
            _ => self.square,
        }
    }

    /// What the demo says about a player in this place, with the pitfall if one is on.
    fn answer(&self, player: Rect) -> bool {
        match (self.pitfall, self.tabs.view()) {
            (Some(pitfalls::CORNERS_ONLY), _) => pitfalls::corners_only(player, self.enemy),
            (Some(pitfalls::ONE_SIDE), _) => pitfalls::one_side(player, self.enemy),
            (_, View::Centers) => centers::overlap_by_centers(player, self.enemy),
            _ => (self.overlap)(player, self.enemy),
        }
    }

    fn verdict(&self) -> &'static str {
        if self.answer(self.player()) {
            "Overlap"
        } else if self.right_answer() || !rects_intersect(self.player(), self.enemy) {
            "Apart"
        } else {
            "Touching"
        }
    }

    fn right_answer(&self) -> bool {
        rects_overlap(self.player(), self.enemy)
    }
}

impl Scene for RectRect {
    const NAME: &str = "rect-rect";
    const TITLE: &str = "3. Two rectangles";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = diagram::CONTROLS;
    const BUTTONS: &[(Key, &str)] = diagram::BUTTONS;
    const PITFALLS: &[Pitfall] = &[pitfalls::CORNERS_ONLY, pitfalls::ONE_SIDE];
    const SETTINGS: &[Setting] = &[VIEW, PLAYER, ENEMY, POLE];

    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            square: setup.rect(PLAYER, Rect::new(16.0, 60.0, 20.0, 20.0))?,
            pole: setup.rect(POLE, Rect::new(80.0, 20.0, 20.0, 120.0))?,
            enemy: setup.rect(ENEMY, Rect::new(40.0, 40.0, 100.0, 70.0))?,
            tabs: Tabs::new(setup, VIEW, VIEWS, View::Edges)?,
            hand: Hand::default(),
            pitfall: None,
            overlap: rects_overlap,
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
        self.tabs.update(input);
        let player = match self.tabs.view() {
            View::Cross => &mut self.pole,
            _ => &mut self.square,
        };
        self.hand.update(input, &mut [player, &mut self.enemy]);
    }

    fn draw(&self, frame: &mut Framebuffer) {
        draw::scene(self, frame);
    }

    /// A dot marks each place where the player's centre would give a hit.
    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        let player = self.player();
        let middle = player.center();
        diagram::dots_where(frame, &|point| self.answer(player.moved(point - middle)));
    }

    fn caption(&self) -> Caption {
        caption::explain(self)
    }

    fn is_still(&self) -> bool {
        true
    }

    fn grabs(&self, point: Vec2) -> bool {
        self.hand.grabs(point)
    }

    fn arrangement(&self) -> Vec<(Setting, String)> {
        vec![
            (VIEW, self.tabs.name().to_owned()),
            (PLAYER, rect_text(self.square)),
            (ENEMY, rect_text(self.enemy)),
            (POLE, rect_text(self.pole)),
        ]
    }

    fn state(&self) -> Json {
        json!({
            "view": self.tabs.name(),
            "player": rect_json(self.player()),
            "enemy": rect_json(self.enemy),
            "hit": self.answer(self.player()),
            "intersect": rects_intersect(self.player(), self.enemy),
        })
    }
}
