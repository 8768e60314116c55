//! The course's colours, which stay distinct under the common kinds of colour blindness.

use nearmiss_runtime::{Color, palette};

/// Black.
pub const BLACK: Color = palette::BLACK;
/// A very dark blue. The screen starts each frame in it.
pub const NIGHT: Color = palette::NIGHT;
/// A bluish grey.
pub const GREY: Color = palette::GREY;
/// A soft white.
pub const WHITE: Color = palette::WHITE;
/// A light blue.
pub const SKY: Color = palette::SKY;
/// A deep blue.
pub const BLUE: Color = palette::BLUE;
/// A bluish green.
pub const GREEN: Color = palette::GREEN;
/// A lemon yellow.
pub const YELLOW: Color = palette::YELLOW;
/// A golden orange.
pub const ORANGE: Color = palette::ORANGE;
/// An orange red.
pub const RED: Color = palette::RED;
/// A pale pink. The hitbox overlay uses it.
pub const PINK: Color = palette::PINK;
