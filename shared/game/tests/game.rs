//! Small games, played as a window or a page plays them.

use nearmiss_game::internal::chapter;
use nearmiss_game::*;
use nearmiss_runtime::Framebuffer;
use nearmiss_testing::{Run, assert_picture};

const COINS: Sprite = sprite!("../examples/coin.png");

fn play<Game: Clone + 'static>(
    start: fn() -> Game,
    update: fn(&mut Game, &Input),
    draw: fn(&Game, &mut Screen),
    replay: &str,
) -> Run {
    Run::of(chapter("My #1 Game", start, update, draw), replay, &[]).unwrap()
}

fn picture(draw: fn(&(), &mut Screen)) -> Framebuffer {
    play(|| (), |_, _| {}, draw, "").picture()
}

/// The box round the pixels that have this colour.
fn painted(frame: &Framebuffer, color: Color) -> Option<Rect> {
    let pixels = (0..480).flat_map(|y| (0..640).map(move |x| (x, y)));
    let pixels = pixels.filter(|&(x, y)| frame.pixel(x, y) == Some(color));
    pixels
        .map(|(x, y)| Rect::new(x as f32, y as f32, 1.0, 1.0))
        .reduce(Rect::union)
}

#[test]
fn every_kind_of_drawing_is_pinned() {
    let frame = picture(|_, screen| {
        let triangle = polygon(&[vec2(0.0, -30.0), vec2(30.0, 30.0), vec2(-30.0, 30.0)]);
        let shapes: [Shape; 6] = [
            Vec2::ZERO.into(),
            Segment::new(vec2(-30.0, -30.0), vec2(30.0, 30.0)).into(),
            Rect::new(-30.0, -20.0, 60.0, 40.0).into(),
            Circle::new(Vec2::ZERO, 30.0).into(),
            Capsule::new(vec2(-20.0, 20.0), vec2(20.0, -20.0), 10.0).into(),
            triangle.into(),
        ];
        for (shape, x) in shapes.iter().zip(0..) {
            screen.camera(-vec2(70.0 + 100.0 * x as f32, 50.0));
            screen.fill(shape, ORANGE);
            screen.camera(-vec2(70.0 + 100.0 * x as f32, 140.0));
            screen.outline(shape, SKY);
        }
        screen.camera(Vec2::ZERO);
        screen.line(vec2(0.0, 190.0), vec2(WIDTH, 190.0), GREY);
        screen.text("Déjà vu\n42", vec2(20.0, 210.0), 2, WHITE);
        screen.centered_text("In the\nmiddle of it", vec2(400.0, 260.0), 3, YELLOW);
        screen.sprite(COINS.scaled(4), vec2(20.0, 360.0));
        screen.sprite(COINS.scaled(4).mirrored(true), vec2(220.0, 360.0));
        screen.sprite(
            COINS.scaled(4).part(Rect::new(0.0, 0.0, 16.0, 16.0)),
            vec2(608.0, 448.0),
        );
    });
    assert_picture!("drawing", &frame);
}

#[test]
fn the_camera_is_taken_from_every_position() {
    let frame = picture(|_, screen| {
        screen.camera(vec2(1000.0, -20.0));
        screen.fill(Rect::new(1010.0, 0.0, 30.0, 40.0), RED);
        screen.camera(Vec2::ZERO);
        screen.fill(Rect::new(100.0, 0.0, 5.0, 5.0), GREEN);
    });
    assert_eq!(
        painted(&frame, RED),
        Some(Rect::new(10.0, 20.0, 30.0, 40.0))
    );
    assert_eq!(
        painted(&frame, GREEN),
        Some(Rect::new(100.0, 0.0, 5.0, 5.0))
    );
}

#[test]
fn a_sprite_is_drawn_in_the_colours_that_it_says_it_has_even_off_the_edge() {
    const SPRITE: Sprite = COINS
        .part(Rect::new(4.0, 0.0, 24.0, 16.0))
        .scaled(3)
        .mirrored(true);
    let frame = picture(|_, screen| screen.sprite(SPRITE, vec2(-5.0, -7.0)));
    for (x, y) in (0..80).flat_map(|x| (0..50).map(move |y| (x, y))) {
        let color = SPRITE.color_at(vec2(x as f32 + 5.0, y as f32 + 7.0));
        assert_eq!(frame.pixel(x, y), color.or(Some(NIGHT)));
    }
    // Mirrored, its last three columns are the file's column 4.
    assert_eq!(
        SPRITE.color_at(vec2(70.0, 24.0)),
        COINS.color_at(vec2(4.0, 8.0))
    );
    assert_eq!(SPRITE.color_at(vec2(72.0, 24.0)), None);
}

#[test]
fn odd_places_and_sizes_draw_nothing_and_do_not_panic() {
    let frame = picture(|_, screen| {
        for far in [f32::NAN, f32::INFINITY, -1e30, 1e30, 3e9] {
            let at = vec2(far, far);
            screen.sprite(COINS, at);
            screen.sprite(
                COINS.part(Rect::from_top_left(at, at)).mirrored(true),
                CENTER,
            );
            screen.text("far", at, 255, RED);
            screen.fill(Circle::new(at, 5.0), RED);
        }
        screen.sprite(COINS.scaled(0), CENTER);
        assert_eq!(COINS.scaled(0).color_at(Vec2::ZERO), None);
    });
    assert!(frame == picture(|_, _| {}));
}

#[test]
#[should_panic(expected = "cut.png: this PNG is cut off")]
fn a_damaged_picture_is_named() {
    static CUT: internal::Png = internal::Png::new(
        "cut.png",
        include_bytes!("../examples/coin.png").split_at(60).0,
    );
    Sprite::of(|| &CUT, include_bytes!("../examples/coin.png")).bytes();
}

fn somewhere() -> Vec2 {
    random_point(SCREEN)
}

fn wander(place: &mut Vec2, _: &Input) {
    *place = (*place + somewhere()) / 2.0;
}

fn dot(place: &Vec2, screen: &mut Screen) {
    screen.fill(*place, RED);
}

#[test]
fn random_numbers_follow_from_the_seed_through_a_rewind_and_in_a_test() {
    let at = |seed: &str| play(somewhere, wander, dot, seed).advance(100).picture();
    assert!(at("seed 7") == at("seed 7") && at("seed 7") != at("seed 8"));

    let mut run = play(somewhere, wander, dot, "seed 7");
    run.advance(200).player().seek(100);
    while run.player().keep_seeking() {}
    assert!(run.picture() == at("seed 7"));

    let mut test = Test::with_seed(somewhere, wander, 7);
    test.wait(100);
    assert!(
        painted(&at("seed 7"), RED)
            .unwrap()
            .center()
            .distance(test.game)
            < 1.0
    );
}

#[test]
fn random_numbers_in_draw_change_with_the_frame_and_leave_the_game_alone() {
    let sparkle = |place: &Vec2, screen: &mut Screen| {
        screen.fill(somewhere(), SKY);
        dot(place, screen);
    };
    let mut run = play(somewhere, wander, sparkle, "");
    let first = run.picture();
    assert!(first == run.picture());
    let second = run.advance(1).picture();
    assert_ne!(painted(&first, SKY), painted(&second, SKY));
    let plain = play(somewhere, wander, dot, "").advance(1).picture();
    assert_eq!(painted(&second, RED), painted(&plain, RED));
}

#[test]
fn random_numbers_fill_their_range_and_never_reach_its_end() {
    let mut counts = [0; 4];
    (0..4000).for_each(|_| counts[(random(-2.0..2.0) + 2.0) as usize] += 1);
    assert!(
        counts.iter().all(|count| (900..1100).contains(count)),
        "{counts:?}"
    );
    assert!((0..100).all(|_| random(1.0..1.0_f32.next_up()) == 1.0));
}

#[test]
fn the_overlay_shows_what_the_last_update_tested_where_the_camera_puts_it() {
    const WALL: Rect = Rect::new(1100.0, 100.0, 20.0, 50.0);
    let update = |hero: &mut Rect, _: &Input| {
        *hero = hero.moved(vec2(40.0, 0.0));
        rects_overlap(*hero, WALL);
    };
    let draw = |_: &Rect, screen: &mut Screen| {
        screen.camera(vec2(1000.0, 0.0));
        screen.camera(Vec2::ZERO);
    };
    let mut run = play(|| Rect::new(1010.0, 100.0, 20.0, 20.0), update, draw, "").with_overlay();
    let miss = run.advance(1).picture();
    assert_eq!(
        painted(&miss, PINK),
        Some(Rect::new(50.0, 100.0, 70.0, 50.0))
    );
    assert_eq!(painted(&miss, YELLOW), None);
    let hit = run.advance(1).picture();
    assert_eq!(
        painted(&hit, YELLOW),
        Some(Rect::new(90.0, 100.0, 30.0, 50.0))
    );
    assert_eq!(painted(&hit, PINK), None);
}

#[test]
fn the_overlay_shows_a_worlds_mover_with_what_it_hit_and_what_it_came_near() {
    let start = || {
        let mut world = World::default();
        world.insert_tiles(
            TileMap::from_fn(20, 8, vec2(20.0, 20.0), |_, row| row == 7),
            Layers::ALL,
        );
        let hero = world.insert(Rect::new(104.0, 100.0, 12.0, 12.0), Layers::ALL);
        (world, hero)
    };
    let update = |(world, hero): &mut (World, Id), _: &Input| {
        world.move_and_slide(*hero, vec2(0.0, 50.0), Layers::ALL);
    };
    let frame = play(start, update, |_, _| {}, "")
        .with_overlay()
        .advance(1)
        .picture();
    assert_eq!(
        painted(&frame, YELLOW),
        Some(Rect::new(100.0, 128.0, 20.0, 32.0))
    );
    assert_eq!(
        painted(&frame, PINK),
        Some(Rect::new(40.0, 140.0, 140.0, 20.0))
    );
}

#[test]
fn a_hit_still_shows_after_a_million_misses() {
    let update = |_: &mut (), _: &Input| {
        for n in 0..1_000_000 {
            point_in_circle(vec2(n as f32, 400.0), Circle::new(CENTER, 5.0));
        }
        point_in_rect(vec2(15.0, 15.0), Rect::new(10.0, 10.0, 10.0, 10.0));
    };
    let frame = play(|| (), update, |_, _| {}, "")
        .with_overlay()
        .advance(1)
        .picture();
    assert_eq!(
        painted(&frame, YELLOW),
        Some(Rect::new(10.0, 10.0, 10.0, 10.0))
    );
}

#[test]
fn every_test_of_two_shapes_in_the_library_shows_in_the_overlay() {
    let exports = include_str!("../../collision/src/lib.rs")
        .lines()
        .filter(|line| line.starts_with("pub use"));
    let names = exports.flat_map(|line| {
        let (_, names) = line.rsplit_once("::").unwrap();
        names.split(['{', '}', ',', ' ', ';'])
    });
    let functions: Vec<&str> = names
        .filter(|name| name.starts_with(char::is_lowercase))
        .collect();
    let is_watched =
        |name: &&str| include_str!("../src/queries.rs").contains(&format!("fn {name}("));
    let others: Vec<&str> = functions
        .into_iter()
        .filter(|name| !is_watched(name))
        .collect();
    assert_eq!(others, ["bounce", "first_hit"]);
}

#[test]
fn a_key_gets_a_button_once_it_is_asked_about_and_keeps_it_through_a_rewind() {
    let update = |frames: &mut u32, input: &Input| {
        *frames += 1;
        let _ = input.held(Key::Char('W')) || (*frames > 100 && input.pressed(Key::Enter));
    };
    let mut run = play(|| 0, update, |_, _| {}, "");
    assert_eq!(run.advance(1).player().keys(), [Key::W]);
    run.advance(200).player().seek(0);
    assert_eq!(run.player().keys(), [Key::W, Key::Enter]);
}

#[test]
#[should_panic(expected = "there is no key '+'")]
fn asking_about_a_key_that_never_comes_says_so() {
    Input::default().held(Key::Char('+'));
}

#[test]
fn in_a_test_a_key_is_pressed_once_held_throughout_and_then_let_go() {
    let update = |(presses, holds, mouse): &mut (u32, u32, Vec2), input: &Input| {
        *presses += u32::from(input.pressed(Key::P));
        *holds += u32::from(input.held(Key::P));
        *mouse = input.mouse();
    };
    let mut test = Test::new(Default::default, update);
    test.point_at(vec2(30.5, 40.0));
    test.hold(&[Key::P], 10);
    test.wait(5);
    assert_eq!(test.game, (1, 10, vec2(30.0, 40.0)));
}

#[test]
fn a_recording_names_its_game_in_one_word_and_plays_again() {
    let recording = play(somewhere, wander, dot, "").tap(Key::R).recording();
    assert!(recording.contains("chapter my-1-game\n"), "{recording}");
    assert_eq!(
        play(somewhere, wander, dot, &recording)
            .finish()
            .recording(),
        recording
    );
}
