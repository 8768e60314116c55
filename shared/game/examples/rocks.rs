//! Dodge the falling rocks.

// ANCHOR: game
use nearmiss_game::*;

#[derive(Clone)]
struct Game {
    ship: Rect,
    rocks: Vec<Circle>,
    frames: u32,
}

fn main() {
    run("Rocks", start, update, draw);
}

fn start() -> Game {
    Game {
        ship: Rect::new(300.0, 440.0, 40.0, 20.0),
        rocks: Vec::new(),
        frames: 0,
    }
}

fn update(game: &mut Game, input: &Input) {
    game.ship = game.ship.moved(input.arrows() * 4.0);
    game.frames += 1;
    if game.frames.is_multiple_of(20) {
        let place = vec2(random(0.0..WIDTH), -20.0);
        game.rocks.push(Circle::new(place, 20.0));
    }
    for rock in &mut game.rocks {
        *rock = rock.moved(vec2(0.0, 3.0));
    }
    game.rocks.retain(|rock| rock.bounds().top() < HEIGHT);
    if is_hit(game) {
        *game = start();
    }
}

fn is_hit(game: &Game) -> bool {
    for rock in &game.rocks {
        if circle_rect_overlap(*rock, game.ship) {
            return true;
        }
    }
    false
}

fn draw(game: &Game, screen: &mut Screen) {
    for rock in &game.rocks {
        screen.fill(*rock, ORANGE);
    }
    screen.fill(game.ship, SKY);
    let time = format!("Time: {}", game.frames / 60);
    screen.text(time, vec2(16.0, 16.0), 2, WHITE);
}
// ANCHOR_END: game

#[test]
fn a_rock_that_misses_is_removed_and_one_that_hits_starts_again() {
    for (x, frames) in [(100.0, 19), (320.0, 18)] {
        let mut test = Test::new(start, update);
        test.game.rocks.push(Circle::new(vec2(x, 450.0), 20.0));
        test.wait(19);
        assert_eq!((test.game.rocks.len(), test.game.frames), (0, frames));
    }
}
