//! The course's colours. The bright ones follow Okabe and Ito's set, which stays distinct under the
//! common kinds of colour blindness.

use super::Color;

/// Shadows, veils and outlines.
pub const BLACK: Color = Color::hex(0x000000);
/// Panels and bars.
pub const NIGHT: Color = Color::hex(0x0f1522);
/// The background of a diagram.
pub const PAPER: Color = Color::hex(0x182135);
/// The faint lines on the paper.
pub const GRID: Color = Color::hex(0x232f49);
/// Guides, and text that matters less.
pub const GREY: Color = Color::hex(0x93a1bd);
/// Text.
pub const WHITE: Color = Color::hex(0xf4f6fb);
/// The player, or the first shape.
pub const SKY: Color = Color::hex(0x56b4e9);
/// The shaded side of something [`SKY`].
pub const BLUE: Color = Color::hex(0x0072b2);
/// The target, or the second shape.
pub const ORANGE: Color = Color::hex(0xe69f00);
/// A hit.
pub const YELLOW: Color = Color::hex(0xf0e442);
/// A clause that holds.
pub const GREEN: Color = Color::hex(0x2fc79b);
/// A clause that fails, or a wrong answer.
pub const RED: Color = Color::hex(0xf2733a);
/// The hitbox overlay.
pub const PINK: Color = Color::hex(0xf59bd0);
