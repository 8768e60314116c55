//! The seven switches.

use nearmiss::{Rect, point_in_rect};
use nearmiss_runtime::{Input, Key};
use platformer::tuning::SCREEN;

#[derive(Clone, Copy)]
pub enum Switch {
    OneWay,
    Slopes,
    Carry,
    Coyote,
    Buffer,
    Height,
    Corner,
}

/// In the order of [`Switch`].
pub const NAMES: [&str; 7] = [
    "one-way", "slopes", "carry", "coyote", "buffer", "height", "corner",
];

#[derive(Clone, Copy)]
pub struct Switches(pub [bool; 7]);

impl Switches {
    pub const ALL: Self = Self([true; 7]);

    /// From the names of those that are off.
    pub fn all_but(names: &str) -> Result<Self, String> {
        let mut switches = Self::ALL;
        for name in names
            .split(',')
            .map(str::trim)
            .filter(|name| !name.is_empty())
        {
            match NAMES
                .iter()
                .position(|known| known.eq_ignore_ascii_case(name))
            {
                Some(index) => switches.0[index] = false,
                None if name.eq_ignore_ascii_case("all") => switches.0 = [false; 7],
                None => {
                    let shown: String = name.chars().filter(|c| !c.is_control()).take(40).collect();
                    return Err(format!(
                        "there is no switch `{shown}`; choose from {}, all",
                        NAMES.join(", ")
                    ));
                }
            }
        }
        Ok(switches)
    }

    pub fn on(self, switch: Switch) -> bool {
        self.0[switch as usize]
    }

    pub fn update(&mut self, input: &Input) {
        for (index, digit) in ('1'..='7').enumerate() {
            let is_clicked = input
                .click()
                .is_some_and(|at| point_in_rect(at, button(index)));
            self.0[index] ^= is_clicked || input.pressed(Key::Char(digit));
        }
    }
}

pub fn button(index: usize) -> Rect {
    let width = (SCREEN.x / NAMES.len() as f32).floor();
    Rect::new(1.0 + index as f32 * width, 0.0, width, 32.0)
}
