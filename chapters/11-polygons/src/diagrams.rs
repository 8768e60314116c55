//! The shapes of the five diagrams, and what is asked about them.

use nearmiss::{
    Capsule, Circle, Contact, ConvexPolygon, Polygon, PolygonError, Rect, Shape, Vec2,
    circle_polygon_contact, point_in_polygon, point_in_rect, polygons_contact,
};
use nearmiss_runtime::diagram::{Board, Piece, Slider, contact_json};
use nearmiss_runtime::{Error, Input, Json, Key, Pitfall, Setting, Setup};

use crate::{pitfalls, triangle};

pub const VIEW: Setting = Setting::new(
    "view",
    "NAME",
    "triangle, outline, axes, circle, any or rocks",
);
pub const POINT: Setting = Setting::new("point", "X,Y", "The point P");
pub const BOX: Setting = Setting::new(
    "box",
    "X,Y[,R]",
    "The box's centre, and how far its corners are",
);
pub const BALL: Setting = Setting::new("ball", "X,Y[,R]", "The circle");
const ANGLE: Setting = Setting::new("angle", "N", "How far the box is turned, in degrees");
const AXIS: Setting = Setting::new(
    "axis",
    "N",
    "The axis to draw, or 0 for the one that decides",
);
const A: Setting = Setting::new("a", "X,Y", "The triangle's first corner");
const B: Setting = Setting::new("b", "X,Y", "Its second");
const C: Setting = Setting::new("c", "X,Y", "Its third");
const U: Setting = Setting::new("u", "X,Y", "The outline's first corner");
const V: Setting = Setting::new("v", "X,Y", "Its second");
const W: Setting = Setting::new("w", "X,Y", "Its third");
const X: Setting = Setting::new("x", "X,Y", "Its fourth");
const Y: Setting = Setting::new("y", "X,Y", "Its fifth");
const Z: Setting = Setting::new("z", "X,Y", "Its sixth");
pub const SETTINGS: &[Setting] = &[
    VIEW, POINT, BOX, ANGLE, AXIS, BALL, A, B, C, U, V, W, X, Y, Z,
];

const PIECES: &[(Setting, Piece)] = &[
    (POINT, Piece::point(90.0, 90.0)),
    (BOX, Piece::circle(130.0, 115.0, 25.0)),
    (BALL, Piece::circle(140.0, 120.0, 30.0)),
    (A, Piece::point(60.0, 60.0)),
    (B, Piece::point(180.0, 60.0)),
    (C, Piece::point(60.0, 150.0)),
    (U, Piece::point(60.0, 40.0)),
    (V, Piece::point(140.0, 140.0)),
    (W, Piece::point(220.0, 40.0)),
    (X, Piece::point(280.0, 120.0)),
    (Y, Piece::point(220.0, 180.0)),
    (Z, Piece::point(40.0, 180.0)),
];
/// The list of axes has a row for each.
pub const ROWS: Rect = Rect::new(236.0, 62.0, 82.0, 130.0);
pub const AXES: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Triangle,
    Outline,
    Axes,
    Circle,
    Any,
    Rocks,
}

pub const VIEWS: &[(View, &str)] = &[
    (View::Triangle, "triangle"),
    (View::Outline, "outline"),
    (View::Axes, "axes"),
    (View::Circle, "circle"),
    (View::Any, "any"),
    (View::Rocks, "rocks"),
];

impl View {
    fn shown(self) -> &'static [Setting] {
        match self {
            Self::Triangle => &[POINT, A, B, C],
            Self::Outline => &[POINT, U, V, W, X, Y, Z],
            Self::Axes => &[BOX, A, B, C],
            Self::Circle => &[BALL, A, B, C],
            Self::Any => &[BOX, POINT, U, V, W, X, Y, Z],
            Self::Rocks => &[],
        }
    }

    pub fn has_box(self) -> bool {
        self.shown().contains(&BOX)
    }

    pub fn has_outline(self) -> bool {
        self.shown().contains(&U)
    }
}

#[derive(Clone)]
pub struct Diagrams {
    pub board: Board,
    pub angle: Slider,
    /// Counted from 1. At 0, the one that decides is drawn.
    pub axis: usize,
    pub in_triangle: fn(Vec2, Vec2, Vec2, Vec2) -> bool,
}

impl Diagrams {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let angle = setup.integer(ANGLE, 0..=180)?.unwrap_or(0);
        Ok(Self {
            board: Board::new(setup, PIECES)?,
            angle: Slider::new(Slider::BOTTOM, 0..=180, angle),
            axis: setup.integer(AXIS, 0..=AXES as i32)?.unwrap_or(0) as usize,
            in_triangle: triangle::in_triangle,
        })
    }

    pub fn update(&mut self, input: &Input, view: View) {
        let row = input
            .click()
            .filter(|&at| view == View::Axes && point_in_rect(at, ROWS));
        if let Some(at) = row {
            let axis = 1 + ((at.y - ROWS.top()) / ROWS.height() * AXES as f32) as usize;
            self.axis = if axis == self.axis { 0 } else { axis };
        } else if input.pressed(Key::Char('a')) {
            self.axis = (self.axis + 1) % (AXES + 1);
        }
        if !(view.has_box() && self.angle.update(input)) {
            self.board.update(input, view.shown());
        }
    }

    pub fn grabs(&self, point: Vec2, view: View) -> bool {
        self.board.grabs(point) || (view.has_box() && self.angle.grabs(point))
    }

    pub fn corners(&self, view: View) -> Vec<Vec2> {
        let corners: &[Setting] = if view.has_outline() {
            &[U, V, W, X, Y, Z]
        } else {
            &[A, B, C]
        };
        corners
            .iter()
            .map(|&corner| self.board.point(corner))
            .collect()
    }

    /// The box is 4 wide for every 3 high.
    pub fn turned_box(&self) -> Result<ConvexPolygon, PolygonError> {
        let around = self.board.circle(BOX);
        let size = Vec2::new(8.0, 6.0) * around.radius().max(1.0) / 5.0;
        let (center, angle) = (around.center(), (self.angle.value() as f32).to_radians());
        // ANCHOR: turned_box
        let corners = Rect::from_center(Vec2::ZERO, size).corners();
        let level = ConvexPolygon::new(corners.to_vec())?;
        Ok(level.placed(angle, center))
        // ANCHOR_END: turned_box
    }

    /// The shapes that the last diagram tests against its outline.
    pub fn others(&self) -> Result<[Shape; 2], PolygonError> {
        let point = self.board.point(POINT);
        let reach = Vec2::new(12.0, -6.0);
        Ok([
            Shape::Polygon(self.turned_box()?.into()),
            Shape::Capsule(Capsule::new(point - reach, point + reach, 8.0)),
        ])
    }

    /// The test of a point, in one of the first two diagrams.
    pub fn holds(
        &self,
        view: View,
        pitfall: Option<Pitfall>,
    ) -> Result<impl Fn(Vec2) -> bool, PolygonError> {
        let corners = self.corners(view);
        let polygon = Polygon::new(corners.clone())?;
        Ok(move |point| match (view, pitfall) {
            (View::Triangle, _) => (self.in_triangle)(point, corners[0], corners[1], corners[2]),
            (_, Some(pitfalls::VERTEX)) => pitfalls::by_touching(point, &polygon),
            _ => point_in_polygon(point, &polygon),
        })
    }

    pub fn contact(&self, view: View) -> Result<Option<Contact>, PolygonError> {
        let triangle = ConvexPolygon::new(self.corners(view))?;
        Ok(match view {
            View::Circle => circle_polygon_contact(self.ball(), &triangle),
            _ => polygons_contact(&self.turned_box()?, &triangle),
        })
    }

    pub fn ball(&self) -> Circle {
        self.board.circle(BALL)
    }

    /// A diagram's yes or no, or why its corners make no polygon.
    pub fn answer(&self, view: View, pitfall: Option<Pitfall>) -> Result<bool, PolygonError> {
        Ok(match view {
            View::Triangle | View::Outline => self.holds(view, pitfall)?(self.board.point(POINT)),
            View::Axes | View::Circle => self.contact(view)?.is_some(),
            _ => {
                let outline = Shape::Polygon(Polygon::new(self.corners(view))?);
                self.others()?
                    .iter()
                    .any(|other| pitfalls::meets(other, &outline, pitfall))
            }
        })
    }

    pub fn arrangement(&self, view: View, name: &str) -> Vec<(Setting, String)> {
        let mut settings = self.board.arrangement((VIEW, name), view.shown());
        if view.has_box() {
            settings.extend([
                (ANGLE, self.angle.value().to_string()),
                (AXIS, self.axis.to_string()),
            ]);
        }
        settings
    }

    pub fn state(&self, mut state: Json, view: View, pitfall: Option<Pitfall>) -> Json {
        match self.answer(view, pitfall) {
            Ok(answer) => state["hit"] = answer.into(),
            Err(error) => state["refused"] = error.to_string().into(),
        }
        if matches!(view, View::Axes | View::Circle) {
            state["contact"] = contact_json(self.contact(view).unwrap_or(None));
        }
        if view.has_box() {
            state["angle"] = self.angle.value().into();
        }
        self.board.state(state, view.shown())
    }
}
