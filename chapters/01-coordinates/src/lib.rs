//! Chapter 1: pixels, positions and the simplest test of all.
//!
//! Start with `rules.rs`, which holds what the chapter teaches.

mod art;
mod caption;
mod draw;
mod pitfalls;
mod rules;

use nearmiss::{Rect, Vec2, point_in_rect};
use nearmiss_runtime::diagram::{self, Hand, Tabs, point_json, point_text};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

const VIEW: Setting = Setting::new("view", "NAME", "pictures, position, buffer, origin or line");
const ROBOT: Setting = Setting::new("robot", "X,Y", "The robot's centre");
const PIXEL: Setting = Setting::new("pixel", "X,Y", "The chosen pixel of the tiny buffer");

#[derive(Clone, Copy, PartialEq)]
enum View {
    Pictures,
    Position,
    Buffer,
    Origin,
    Line,
}

const VIEWS: &[(View, &str)] = &[
    (View::Pictures, "pictures"),
    (View::Position, "position"),
    (View::Buffer, "buffer"),
    (View::Origin, "origin"),
    (View::Line, "line"),
];

/// The buffer view shows a picture this many pixels wide and high.
const TINY: Vec2 = Vec2::new(5.0, 4.0);
/// Each of its pixels is magnified to this size.
const CELL: f32 = 26.0;
const MAGNIFIED: Rect = Rect::new(95.0, 36.0, TINY.x * CELL, TINY.y * CELL);

/// The chapter's demo: a robot to drag about, and a line for it to cross.
#[derive(Clone)]
pub struct Coordinates {
    /// The robot's centre.
    robot: Vec2,
    pixel: Vec2,
    tabs: Tabs<View>,
    hand: Hand,
    pitfall: Option<Pitfall>,
    corner_of: fn(Vec2, Vec2) -> Vec2,
}

impl Coordinates {
    /// For `cargo course play`: puts a learner's rule in place of ours, and opens the view of it.
    #[doc(hidden)]
    pub fn practise(&mut self, corner_of: fn(Vec2, Vec2) -> Vec2) {
        self.corner_of = corner_of;
        self.tabs.open(View::Origin);
    }

    /// The top left corner of the robot's picture.
    fn corner(&self) -> Vec2 {
        match self.pitfall {
            Some(pitfalls::CORNER_FOR_CENTER) => pitfalls::corner_of(self.robot),
            _ => (self.corner_of)(self.robot, art::ROBOT.size()),
        }
    }

    /// The area that the robot's picture covers.
    fn picture(&self) -> Rect {
        let (corner, size) = (self.corner(), art::ROBOT.size());
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    fn balloon(&self) -> Vec2 {
        match self.pitfall {
            Some(pitfalls::Y_UP) => pitfalls::above(self.robot, art::STRING),
            _ => rules::above(self.robot, art::STRING),
        }
    }

    fn byte_index(&self) -> usize {
        let (x, y) = (self.pixel.x as usize, self.pixel.y as usize);
        rules::byte_index(x, y, TINY.x as usize)
    }

    fn choose_pixel(&mut self, input: &Input) {
        if input.held(Key::Mouse) && point_in_rect(input.pointer(), MAGNIFIED) {
            self.pixel = ((input.pointer() - MAGNIFIED.top_left()) / CELL).floor();
        }
        self.pixel = (self.pixel + input.nudge()).clamp(Vec2::ZERO, TINY - 1.0);
    }

    /// The robot is picked up by its picture, wherever that is drawn.
    fn move_robot(&mut self, input: &Input) {
        let mut picture = self.picture();
        self.hand.update(input, &mut [&mut picture]);
        self.robot += picture.top_left() - self.corner();
    }
}

impl Scene for Coordinates {
    const NAME: &str = "coordinates";
    const TITLE: &str = "1. Coordinates";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = diagram::CONTROLS;
    const BUTTONS: &[(Key, &str)] = diagram::BUTTONS;
    const PITFALLS: &[Pitfall] = &[pitfalls::Y_UP, pitfalls::CORNER_FOR_CENTER];
    const SETTINGS: &[Setting] = &[VIEW, ROBOT, PIXEL];

    fn new(setup: &Setup) -> Result<Self, Error> {
        let pixel = setup.point(PIXEL)?.unwrap_or(Vec2::new(3.0, 2.0));
        Ok(Self {
            robot: setup.point(ROBOT)?.unwrap_or(Vec2::new(60.0, 140.0)),
            pixel: pixel.clamp(Vec2::ZERO, TINY - 1.0),
            tabs: Tabs::new(setup, VIEW, VIEWS, View::Line)?,
            hand: Hand::default(),
            pitfall: None,
            corner_of: rules::corner_of,
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
        self.tabs.update(input);
        match self.tabs.view() {
            View::Buffer => self.choose_pixel(input),
            _ => self.move_robot(input),
        }
    }

    fn draw(&self, frame: &mut Framebuffer) {
        draw::scene(self, frame);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        draw::hitboxes(self, frame);
    }

    fn caption(&self) -> Caption {
        caption::explain(self)
    }

    fn is_still(&self) -> bool {
        true
    }

    fn grabs(&self, point: Vec2) -> bool {
        match self.tabs.view() {
            View::Buffer => point_in_rect(point, MAGNIFIED),
            _ => self.hand.grabs(point),
        }
    }

    fn arrangement(&self) -> Vec<(Setting, String)> {
        vec![
            (VIEW, self.tabs.name().to_owned()),
            (ROBOT, point_text(self.robot)),
            (PIXEL, point_text(self.pixel)),
        ]
    }

    fn state(&self) -> Json {
        json!({
            "view": self.tabs.name(),
            "robot": point_json(self.robot),
            "corner": point_json(self.corner()),
            "balloon": point_json(self.balloon()),
            "pixel": point_json(self.pixel),
            "byte_index": self.byte_index(),
            "hit": rules::past_the_line(self.robot),
        })
    }
}
