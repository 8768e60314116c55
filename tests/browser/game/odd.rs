//! A game with markup in its words, which panics at the press of a key.

use nearmiss_game::*;

fn main() {
    run("<b>Odd</b> & \"é\"", || 0_u32, update, draw);
}

fn update(lives: &mut u32, input: &Input) {
    assert!(!input.pressed(Key::P), "<img src=x> was pressed");
    if input.pressed(Key::Char('1')) {
        *lives -= 1;
    }
}

fn draw(_: &u32, screen: &mut Screen) {
    screen.sprite(sprite!("interlaced.png"), Vec2::ZERO);
}
