//! Chapter 8: where did it hit, and how do I bounce?
//!
//! The contacts themselves are in the library: see [`nearmiss::Contact`]. What a game does with
//! them is in `physics.rs`.

mod caption;
mod draw;
mod draw_table;
mod physics;
mod pitfalls;
mod table;

use nearmiss::{Circle, Contact, Rect, Vec2, circle_rect_contact, circles_contact, rects_contact};
use nearmiss_runtime::diagram::{self, Board, Piece, Tabs, point_json};
use nearmiss_runtime::{
    Caption, Error, Framebuffer, Input, Json, Key, Pitfall, Scene, Setting, Setup, json,
};

use physics::Rules;
use table::Table;

const VIEW: Setting = Setting::new("view", "NAME", "rects, circles, mixed, bounce or table");
const PLAYER: Setting = Setting::new("player", "X,Y[,W,H]", "The player's rectangle");
const WALL: Setting = Setting::new("wall", "X,Y[,W,H]", "The wall");
const BALL: Setting = Setting::new("ball", "X,Y[,R]", "The ball");
const POST: Setting = Setting::new("post", "X,Y[,R]", "The round post");
const FROM: Setting = Setting::new("from", "X,Y", "Where the ball was ten frames ago");

const PIECES: &[(Setting, Piece)] = &[
    (PLAYER, Piece::Rect(Rect::new(70.0, 120.0, 40.0, 40.0))),
    (WALL, Piece::Rect(Rect::new(100.0, 100.0, 120.0, 80.0))),
    (BALL, Piece::circle(170.0, 80.0, 30.0)),
    (POST, Piece::circle(140.0, 120.0, 40.0)),
    (FROM, Piece::point(110.0, 40.0)),
];

#[derive(Clone, Copy, PartialEq)]
enum View {
    Rects,
    Circles,
    Mixed,
    Bounce,
    Table,
}

const VIEWS: &[(View, &str)] = &[
    (View::Rects, "rects"),
    (View::Circles, "circles"),
    (View::Mixed, "mixed"),
    (View::Bounce, "bounce"),
    (View::Table, "table"),
];

/// The chapter's demo: four diagrams, and a billiard table.
#[derive(Clone)]
pub struct Contacts {
    tabs: Tabs<View>,
    board: Board,
    table: Table,
    pitfall: Option<Pitfall>,
    bounce: fn(Vec2, Vec2, f32) -> Vec2,
}

impl Contacts {
    /// For `cargo course play`: puts a learner's bounce in place of ours.
    #[doc(hidden)]
    pub fn practise(&mut self, bounce: fn(Vec2, Vec2, f32) -> Vec2) {
        self.bounce = bounce;
    }

    fn rules(&self) -> Rules {
        let right = Rules {
            circles_contact,
            bounce: self.bounce,
            pushes_out: true,
        };
        pitfalls::apply(self.pitfall, right)
    }

    fn shown(&self) -> &'static [Setting] {
        match self.tabs.view() {
            View::Rects => &[PLAYER, WALL],
            View::Circles => &[BALL, POST],
            View::Mixed => &[BALL, WALL],
            View::Bounce => &[FROM, BALL, WALL],
            View::Table => &[],
        }
    }

    fn ball(&self) -> Circle {
        self.board.circle(BALL)
    }

    fn contact(&self) -> Option<Contact> {
        let wall = self.board.rect(WALL);
        match self.tabs.view() {
            View::Rects => rects_contact(self.board.rect(PLAYER), wall),
            View::Circles => (self.rules().circles_contact)(self.ball(), self.board.circle(POST)),
            View::Mixed | View::Bounce => circle_rect_contact(self.ball(), wall),
            View::Table => self.table.last_hit.map(|hit| hit.contact),
        }
    }

    /// The ball's velocity in the bounce view.
    fn velocity(&self) -> Vec2 {
        (self.ball().center() - self.board.point(FROM)) / 10.0
    }

    fn bounced(&self, contact: Contact, restitution: f32) -> Vec2 {
        (self.rules().bounce)(self.velocity(), contact.normal, restitution)
    }

    /// Whether a pitfall has spoilt what a diagram shows.
    fn is_wrong(&self) -> bool {
        self.contact()
            .is_some_and(|contact| match self.tabs.view() {
                View::Bounce => {
                    self.velocity().dot(contact.normal) > 0.0
                        && self.bounced(contact, 1.0) != self.velocity()
                }
                _ => contact.normal.is_nan(),
            })
    }
}

impl Scene for Contacts {
    const NAME: &str = "contacts";
    const TITLE: &str = "8. Contacts";
    const SIZE: (u32, u32) = diagram::SIZE;
    const CONTROLS: &[(&str, &str)] = &[
        (
            "drag",
            "move a shape; on the table, aim, and let go to shoot",
        ),
        ("arrows", "move the marked shape, or the aim"),
        ("space", "mark the next shape, or shoot"),
        ("1 2 3 ...", "change the view, or click its tab"),
    ];
    const BUTTONS: &[(Key, &str)] = diagram::BUTTONS;
    const PITFALLS: &[Pitfall] = &[pitfalls::ZERO_DISTANCE, pitfalls::BOUNCE_AGAIN];
    const SETTINGS: &[Setting] = &[VIEW, PLAYER, WALL, BALL, POST, FROM];

    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            tabs: Tabs::new(setup, VIEW, VIEWS, View::Table)?,
            board: Board::new(setup, PIECES)?,
            table: Table::new(),
            pitfall: None,
            bounce: nearmiss::bounce,
        })
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.pitfall = pitfall;
    }

    fn update(&mut self, input: &Input) {
        self.tabs.update(input);
        self.board.update(input, self.shown());
        if self.tabs.view() == View::Table {
            self.table.update(input, self.rules());
        }
    }

    fn draw(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Table => draw_table::table(&self.table, frame),
            _ => draw::diagram(self, frame),
        }
        self.tabs.draw(frame);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        match self.tabs.view() {
            View::Table => draw_table::hitboxes(&self.table, frame),
            _ => draw::ways_out(self, frame),
        }
    }

    fn caption(&self) -> Caption {
        caption::explain(self)
    }

    fn is_still(&self) -> bool {
        self.tabs.view() != View::Table
    }

    fn grabs(&self, point: Vec2) -> bool {
        self.board.grabs(point)
    }

    fn arrangement(&self) -> Vec<(Setting, String)> {
        self.board
            .arrangement((VIEW, self.tabs.name()), self.shown())
    }

    fn state(&self) -> Json {
        let contact = diagram::contact_json(self.contact());
        let mut state = json!({ "view": self.tabs.name(), "contact": contact });
        match (self.tabs.view(), self.contact()) {
            (View::Table, _) => state["table"] = self.table.state(),
            (View::Bounce, Some(contact)) => {
                state["bounced"] = point_json(self.bounced(contact, 1.0))
            }
            _ => {}
        }
        self.board.state(state, self.shown())
    }
}
