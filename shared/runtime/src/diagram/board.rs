use nearmiss::{Circle, Rect, Vec2};

use super::{Draggable, Hand, circle_text, point_json, point_text, rect_json, rect_text};
use crate::{Error, Framebuffer, Input, Json, Setting, Setup, json};

/// A shape on a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Piece {
    /// Its setting is `X,Y`.
    Point(Vec2),
    /// Its setting is `X,Y[,W,H]`.
    Rect(Rect),
    /// Its setting is `X,Y[,R]`.
    Circle(Circle),
}

impl Piece {
    /// A point.
    pub const fn point(x: f32, y: f32) -> Self {
        Self::Point(Vec2::new(x, y))
    }

    /// A circle.
    pub const fn circle(x: f32, y: f32, radius: f32) -> Self {
        Self::Circle(Circle::new(Vec2::new(x, y), radius))
    }
}

impl Draggable for Piece {
    fn bounds(&self) -> Rect {
        match self {
            Self::Point(point) => point.bounds(),
            Self::Rect(rect) => *rect,
            Self::Circle(circle) => circle.bounds(),
        }
    }

    fn shift(&mut self, offset: Vec2) {
        match self {
            Self::Point(point) => point.shift(offset),
            Self::Rect(rect) => rect.shift(offset),
            Self::Circle(circle) => circle.shift(offset),
        }
    }
}

/// All the shapes of a diagram that has many, each known by the setting that places it.
#[derive(Clone, Debug)]
pub struct Board {
    pieces: Vec<(Setting, Piece)>,
    hand: Hand,
}

impl Board {
    /// Each piece is where its setting says, or else where it is in `usual`.
    pub fn new(setup: &Setup, usual: &[(Setting, Piece)]) -> Result<Self, Error> {
        let mut pieces = usual.to_vec();
        for (setting, piece) in &mut pieces {
            match piece {
                Piece::Point(point) => *point = setup.point(*setting)?.unwrap_or(*point),
                Piece::Rect(rect) => *rect = setup.rect(*setting, *rect)?,
                Piece::Circle(circle) => *circle = setup.circle(*setting, *circle)?,
            }
        }
        Ok(Self {
            pieces,
            hand: Hand::default(),
        })
    }

    /// A piece's bounding box. One that is not on the board is a point at the origin.
    pub fn rect(&self, setting: Setting) -> Rect {
        let found = self.pieces.iter().find(|(own, _)| *own == setting);
        found.map_or(Vec2::ZERO.bounds(), |(_, piece)| piece.bounds())
    }

    /// A piece's middle.
    pub fn point(&self, setting: Setting) -> Vec2 {
        self.rect(setting).center()
    }

    /// The circle that is as wide as a piece.
    pub fn circle(&self, setting: Setting) -> Circle {
        Circle::new(self.point(setting), self.rect(setting).width() / 2.0)
    }

    /// Lets the input move the pieces that are `shown`. Where they overlap, a click takes the earliest.
    pub fn update(&mut self, input: &Input, shown: &[Setting]) {
        let mut rest: Vec<_> = self.pieces.iter_mut().collect();
        let mut shapes: Vec<&mut dyn Draggable> = Vec::new();
        for setting in shown {
            if let Some(at) = rest.iter().position(|(own, _)| own == setting) {
                shapes.push(&mut rest.swap_remove(at).1);
            }
        }
        self.hand.update(input, &mut shapes);
    }

    /// Draws brackets round the piece that the keys move.
    pub fn draw(&self, frame: &mut Framebuffer) {
        self.hand.draw(frame);
    }

    /// Whether a click at `point` would pick up a piece.
    pub fn grabs(&self, point: Vec2) -> bool {
        self.hand.grabs(point)
    }

    /// A scene's arrangement: its `view` setting with that view's name, and the pieces that are `shown`.
    pub fn arrangement(&self, view: (Setting, &str), shown: &[Setting]) -> Vec<(Setting, String)> {
        let text = |&(setting, piece): &(Setting, Piece)| match piece {
            Piece::Point(point) => (setting, point_text(point)),
            Piece::Rect(rect) => (setting, rect_text(rect)),
            Piece::Circle(circle) => (setting, circle_text(circle)),
        };
        let pieces = self
            .pieces
            .iter()
            .filter(|(setting, _)| shown.contains(setting));
        [(view.0, view.1.to_owned())]
            .into_iter()
            .chain(pieces.map(text))
            .collect()
    }

    /// A scene's state: `fields`, and then the pieces that are `shown`, each under its setting's name.
    pub fn state(&self, mut fields: Json, shown: &[Setting]) -> Json {
        for &(setting, piece) in self
            .pieces
            .iter()
            .filter(|(setting, _)| shown.contains(setting))
        {
            fields[setting.name] = match piece {
                Piece::Point(point) => point_json(point),
                Piece::Rect(rect) => rect_json(rect),
                Piece::Circle(c) => {
                    json!({ "x": c.center().x, "y": c.center().y, "radius": c.radius() })
                }
            };
        }
        fields
    }
}
