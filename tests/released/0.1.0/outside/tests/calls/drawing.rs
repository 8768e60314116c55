use nearmiss::Shape;
use nearmiss_exercise::prelude::{circle, pixels, point, rect};
use nearmiss_runtime::palette::*;
use nearmiss_runtime::{Color, Font, Framebuffer, Sprite, TextStyle};

/// How many pixels of a picture of 40 by 40 are red, once `draw` has been at it.
fn red_after(draw: impl FnOnce(&mut Framebuffer)) -> usize {
    let mut frame = Framebuffer::new(40, 40);
    draw(&mut frame);
    let colors = pixels(frame.bounds()).map(|at| frame.pixel(at.x as i32, at.y as i32));
    colors.filter(|&color| color == Some(RED)).count()
}

#[test]
fn a_picture_is_four_bytes_a_pixel() {
    let mut frame = Framebuffer::new(2, 1);
    frame.set_pixel(1, 0, Color::hex(0x102030));
    assert_eq!((frame.width(), frame.height()), (2, 1));
    assert_eq!(frame.bytes(), [0, 0, 0, 255, 16, 32, 48, 255]);
    assert_eq!(frame.pixel(2, 0), None);
    assert_eq!(Color::hex(0x102030).with_alpha(7).bytes(), [16, 32, 48, 7]);
}

#[test]
fn the_palette_has_thirteen_different_colours() {
    let all = [
        BLACK, NIGHT, PAPER, GRID, GREY, WHITE, SKY, BLUE, ORANGE, YELLOW, GREEN, RED, PINK,
    ];
    assert_eq!(
        std::collections::BTreeSet::from(all.map(Color::bytes)).len(),
        13
    );
}

#[test]
fn shapes_paint_as_many_pixels_as_they_cover() {
    let (area, ball) = (rect(2, 2, 5, 4), circle(10, 10, 2));
    assert_eq!(red_after(|f| f.fill(RED)), 40 * 40);
    assert_eq!(red_after(|f| f.fill_rect(area, RED)), 5 * 4);
    assert_eq!(red_after(|f| f.fill_polygon(&area.corners(), RED)), 5 * 4);
    assert_eq!(red_after(|f| f.fill_shape(&Shape::Rect(area), RED)), 5 * 4);
    assert_eq!(red_after(|f| f.stroke_rect(area, RED)), 5 * 4 - 3 * 2);
    assert_eq!(
        red_after(|f| f.stroke_shape(&Shape::Rect(area), RED)),
        5 * 4 - 3 * 2
    );
    assert_eq!(
        red_after(|f| f.stroke_polygon(&area.corners(), RED)),
        2 * (5 + 4)
    );
    // A square of 4 by 4 without its corners, and then without its middle too.
    assert_eq!(red_after(|f| f.fill_circle(ball, RED)), 12);
    assert_eq!(red_after(|f| f.stroke_circle(ball, RED)), 8);
    assert_eq!(red_after(|f| f.line(point(0, 0), point(7, 0), RED)), 8);
    assert_eq!(
        red_after(|f| f.dashed_line(point(0, 0), point(7, 0), RED)),
        4
    );

    let mut dot = Framebuffer::new(1, 1);
    dot.fill(RED);
    assert_eq!(red_after(|f| f.paste(&dot, 3)), 9);
}

#[test]
fn a_sprite_can_be_scaled_and_mirrored() {
    const STEP: Sprite = Sprite::new(&[(b'#', RED)], &["#..", "##."]).scaled(2);
    assert_eq!(STEP.size(), point(6, 4));
    assert!(STEP.covers(0, 0) && !STEP.mirrored(true).covers(0, 0));
    assert_eq!(red_after(|f| f.sprite(STEP, point(1, 1))), 3 * 4);
}

#[test]
fn text_is_measured_and_drawn_in_its_style() {
    let size = |font| TextStyle::new(font, RED).measure("ab");
    assert_eq!(
        [Font::Small, Font::Plain, Font::Bold].map(size),
        [point(12, 10), point(16, 13), point(16, 13)]
    );

    let style = TextStyle::new(Font::Small, RED);
    let ink = |at, style| red_after(|f| f.text("H", at, style));
    let plain = ink(point(0, 0), style);
    assert!(plain > 0);
    assert_eq!(ink(point(0, 0), style.scaled(2)), 4 * plain);
    assert!(ink(point(0, 0), style.centered()) < plain);
    assert!(ink(point(5, 5), style.outlined(RED)) > plain);
}
