use nearmiss::{Rect, Vec2, point_in_rect};

use crate::error::{choices, quoted};
use crate::name::Name;
use crate::palette::{BLACK, GREEN, GREY, NIGHT};
use crate::{Font, Framebuffer, Input, Key, TextStyle};

/// A row of up to nine switches, along the top of the picture.
#[derive(Clone, Copy, Debug)]
pub struct Switches {
    pub(super) names: &'static [Name],
    on: [bool; 9],
}

impl Switches {
    /// How much of the top of a window's picture they take, with a line of text under them.
    pub const BAR: f32 = 52.0;

    pub(super) const fn new(names: &'static [Name]) -> Self {
        assert!(names.len() <= 9, "each switch needs a digit");
        let on = [true; 9];
        Self { names, on }
    }

    /// Whether a switch is on. It must be one of these.
    pub fn on(self, switch: Name) -> bool {
        self.on[switch.place_in(self.names)]
    }

    /// These switches, with only those off that are named in `off`, which has commas between them.
    pub(super) fn but(mut self, off: &str) -> Result<Self, String> {
        self.on = [true; 9];
        for id in off.split(',').map(str::trim).filter(|id| !id.is_empty()) {
            let ids = self.names.iter().map(|name| name.id);
            match ids.clone().position(|known| known.eq_ignore_ascii_case(id)) {
                Some(index) => self.on[index] = false,
                None if id.eq_ignore_ascii_case("all") => self.on = [false; 9],
                None => {
                    let (id, known) = (quoted(id), choices(ids));
                    return Err(format!("there is no switch {id}; {known}, all"));
                }
            }
        }
        Ok(self)
    }

    /// The text that [`Self::but`] reads.
    pub(super) fn text(self) -> String {
        let off = self.names.iter().zip(self.on).filter(|(_, on)| !on);
        off.map(|(name, _)| name.id).collect::<Vec<_>>().join(",")
    }

    pub(super) fn update(&mut self, input: &Input, frame_width: f32) {
        for (index, (digit, place)) in self.places(frame_width).enumerate() {
            let is_clicked = input.click().is_some_and(|at| point_in_rect(at, place));
            self.on[index] ^= is_clicked || input.pressed(Key::Char(digit));
        }
    }

    pub(super) fn draw(self, frame: &mut Framebuffer) {
        for (index, (digit, place)) in self.places(frame.width() as f32).enumerate() {
            let (word, fill, edge, ink) = if self.on[index] {
                ("on", GREEN, GREEN, BLACK)
            } else {
                ("off", NIGHT, GREY, GREY)
            };
            frame.fill_rect(place.grown(-2.0), fill);
            frame.stroke_rect(place.grown(-2.0), edge);
            let title = format!("{digit} {}", self.names[index].label);
            for (text, down, font) in [(&*title, -6.0, Font::Bold), (word, 8.0, Font::Small)] {
                let style = TextStyle::new(font, ink).centered();
                frame.text(text, place.center() + Vec2::Y * down, style);
            }
        }
    }

    fn places(self, frame_width: f32) -> impl Iterator<Item = (char, Rect)> {
        let width = (frame_width / self.names.len() as f32).floor();
        let place = move |index| Rect::new(1.0 + index as f32 * width, 0.0, width, 32.0);
        ('1'..='9').zip((0..self.names.len()).map(place))
    }
}
