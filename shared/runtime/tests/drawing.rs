//! The framebuffer and what can be drawn on it.

use nearmiss::{Circle, Rect, Vec2, point_in_circle};
use nearmiss_runtime::palette::{BLACK, SKY, WHITE};
use nearmiss_runtime::{Color, Font, Framebuffer, Sprite, TextStyle};
use nearmiss_testing::seeded;
use proptest::prelude::*;

const HOOK: Sprite = Sprite::new(&[(b'#', WHITE)], &["##", "#."]);

/// A 5 by 4 frame as text, with `#` for each pixel that was painted.
fn sketch(draw: impl Fn(&mut Framebuffer)) -> String {
    let mut frame = Framebuffer::new(5, 4);
    draw(&mut frame);
    let mark = |x, y| {
        if frame.pixel(x, y) == Some(BLACK) {
            '.'
        } else {
            '#'
        }
    };
    let rows: Vec<String> = (0..4)
        .map(|y| (0..5).map(|x| mark(x, y)).collect())
        .collect();
    rows.join(" ")
}

#[test]
fn pixel_3_2_of_a_frame_5_wide_is_at_byte_52() {
    let mut frame = Framebuffer::new(5, 4);
    frame.set_pixel(3, 2, Color::hex(0x010203));
    assert_eq!(frame.bytes()[52..56], [1, 2, 3, 255]);
}

#[test]
fn nothing_wraps_into_the_next_row() {
    assert_eq!(
        sketch(|f| f.set_pixel(5, 0, WHITE)),
        "..... ..... ..... ....."
    );
    assert_eq!(
        sketch(|f| f.set_pixel(-1, 1, WHITE)),
        "..... ..... ..... ....."
    );
    let corner = Rect::new(3.0, -2.0, 9.0, 4.0);
    assert_eq!(
        sketch(|f| f.fill_rect(corner, WHITE)),
        "...## ...## ..... ....."
    );
    assert_eq!(
        sketch(|f| f.stroke_rect(corner, WHITE)),
        "...#. ...## ..... ....."
    );
}

#[test]
fn a_rectangle_keeps_its_size_between_pixels() {
    let at = |x| sketch(|f| f.fill_rect(Rect::new(x, 0.0, 2.0, 1.0), WHITE));
    assert!(at(-0.5).starts_with("##...") && at(0.5).starts_with(".##.."));
}

#[test]
fn alpha_blends_and_the_frame_stays_solid() {
    let mut frame = Framebuffer::new(1, 1);
    frame.fill(Color::hex(0x005500));
    frame.fill(Color::hex(0x00ff00).with_alpha(128));
    frame.fill(WHITE.with_alpha(0));
    assert_eq!(frame.bytes(), [0x00, 0xaa, 0x00, 0xff]);
}

#[test]
fn a_sprite_is_scaled_mirrored_and_clipped() {
    let draw = |sprite, x| sketch(|f| f.sprite(sprite, Vec2::new(x, 0.0)));
    assert_eq!(draw(HOOK.mirrored(true), 1.0), ".##.. ..#.. ..... .....");
    assert_eq!(draw(HOOK.scaled(2), -1.0), "###.. ###.. #.... #....");
    assert!(HOOK.scaled(2).covers(1, 3) && !HOOK.scaled(2).covers(2, 3) && !HOOK.covers(2, 0));
}

#[test]
fn a_line_includes_its_ends_and_a_very_long_one_keeps_its_slope() {
    let line = |a, b| sketch(|f| f.line(Vec2::splat(a), Vec2::splat(b), WHITE));
    assert_eq!(line(1.0, 2.0), "..... .#... ..#.. .....");
    assert_eq!(line(1.0, 1.0), "..... .#... ..... .....");
    assert_eq!(line(-1e9, 1e9), "#.... .#... ..#.. ...#.");
}

#[test]
fn text_stays_inside_its_measured_size() {
    let style = TextStyle::new(Font::Plain, WHITE).scaled(2);
    assert_eq!(style.measure("g²W"), Vec2::new(48.0, 26.0));
    let mut frame = Framebuffer::new(70, 50);
    frame.text("g²W", Vec2::splat(10.0), style);
    assert!(frame != Framebuffer::new(70, 50));
    frame.fill_rect(Rect::new(10.0, 10.0, 48.0, 26.0), BLACK);
    assert!(frame == Framebuffer::new(70, 50));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_circle_paints_the_pixels_whose_middles_it_holds(x in -5..25, y in -5..25, radius in 0..15) {
        let circle = Circle::new(Vec2::new(x as f32, y as f32), radius as f32);
        let (mut filled, mut stroked) = (Framebuffer::new(20, 20), Framebuffer::new(20, 20));
        filled.fill_circle(circle, SKY);
        stroked.stroke_circle(circle, SKY);
        let inside = |x: i32, y: i32| point_in_circle(Vec2::new(x as f32, y as f32) + 0.5, circle);
        for (x, y) in (0..400).map(|n| (n % 20, n / 20)) {
            let buried = inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1);
            prop_assert_eq!(filled.pixel(x, y) == Some(SKY), inside(x, y));
            prop_assert_eq!(stroked.pixel(x, y) == Some(SKY), inside(x, y) && !buried);
        }
    }

    #[test]
    fn no_number_makes_drawing_panic_or_hang(n in prop::array::uniform4(prop::num::f32::ANY)) {
        let (a, b) = (Vec2::new(n[0], n[1]), Vec2::new(n[2], n[3]));
        let mut frame = Framebuffer::new(8, 8);
        frame.stroke_rect(Rect::from_center(a, b), SKY);
        frame.fill_rect(Rect::from_center(a, b), SKY);
        frame.stroke_circle(Circle::new(a, n[2]), SKY);
        frame.line(a, b, SKY);
        frame.sprite(HOOK, a);
        frame.text("x", b, TextStyle::new(Font::Small, SKY).outlined(SKY));
        prop_assert!(frame.bytes().chunks(4).all(|p| [SKY, WHITE, BLACK].iter().any(|c| p == c.bytes())));
    }
}
