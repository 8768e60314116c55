//! Steer with the arrow keys, and collect the coins.

use nearmiss_game::*;

#[derive(Clone)]
struct Game {
    hero: Circle,
    coin: Circle,
    score: u32,
}

fn main() {
    run("My game", start, update, draw);
}

/// The game as it begins.
fn start() -> Game {
    Game {
        hero: Circle::new(CENTER, 20.0),
        coin: Circle::new(vec2(480.0, 120.0), 10.0),
        score: 0,
    }
}

/// The rules. They run 60 times a second.
fn update(game: &mut Game, input: &Input) {
    game.hero = game.hero.moved(input.arrows() * 4.0);
    if circles_overlap(game.hero, game.coin) {
        game.coin = Circle::new(random_point(SCREEN.grown(-20.0)), 10.0);
        game.score += 1;
    }
}

/// The picture.
fn draw(game: &Game, screen: &mut Screen) {
    screen.fill(game.coin, YELLOW);
    screen.fill(game.hero, SKY);
    screen.text(game.score, vec2(16.0, 16.0), 3, WHITE);
}
