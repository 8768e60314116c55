//! Each chapter's scene takes a learner's function of the released type, and calls it.

use std::cell::Cell;

use nearmiss::{Circle, Rect, Segment, Vec2};
use nearmiss_runtime::{Input, Scene, Setup};

thread_local! {
    static IS_CALLED: Cell<bool> = const { Cell::new(false) };
}

fn noted<T>(answer: T) -> T {
    IS_CALLED.set(true);
    answer
}

/// `Function` is written out at each call, so that a change to its type cannot be inferred away.
fn assert_calls<Demo: Scene, Function>(
    name: &str,
    practise: fn(&mut Demo, Function),
    function: Function,
) {
    IS_CALLED.set(false);
    let mut demo = Demo::new(&Setup::default()).unwrap();
    practise(&mut demo, function);
    demo.update(&Input::default());
    assert!(demo.state().is_object() && !demo.caption().to_string().is_empty());
    assert!(IS_CALLED.get(), "{name}");
    assert_eq!(Demo::NAME, name);
}

#[test]
fn every_chapter_calls_the_function_that_it_is_given() {
    assert_calls::<_, fn(Vec2, Vec2) -> Vec2>(
        "coordinates",
        coordinates::Coordinates::practise,
        |a, _| noted(a),
    );
    assert_calls::<_, fn(Vec2, Rect) -> bool>(
        "point-rect",
        point_rect::PointRect::practise,
        |_, _| noted(true),
    );
    assert_calls::<_, fn(Rect, Rect) -> bool>(
        "rect-rect",
        rect_rect::RectRect::practise,
        |_, _| noted(true),
    );
    assert_calls::<_, fn(Circle, Circle) -> bool>("circles", circles::Circles::practise, |_, _| {
        noted(true)
    });
    assert_calls::<_, fn(Vec2, Vec2, f32) -> Rect>(
        "flappy",
        flappy::Flappy::practise,
        |a, b, _| noted(Rect::from_center(a, b)),
    );
    assert_calls::<_, fn(Rect, f32, Vec<Rect>) -> f32>(
        "platformer",
        platformer::Platformer::practise,
        |_, step, _| noted(step),
    );
    assert_calls::<_, fn(i32, i32, i32, i32) -> Option<usize>>(
        "hit-areas",
        hit_areas::HitAreas::practise,
        |_, _, _, _| noted(None),
    );
    assert_calls::<_, fn(Segment, Vec2) -> Vec2>("rays", rays::Rays::practise, |_, point| {
        noted(point)
    });
    assert_calls::<_, fn(Rect, Vec2) -> Rect>("sweeps", sweeps::Sweeps::practise, |wall, _| {
        noted(wall)
    });
    assert_calls::<_, fn(Vec2, Vec2, Vec2, Vec2) -> bool>(
        "polygons",
        polygons::Polygons::practise,
        |_, _, _, _| noted(true),
    );
    assert_calls::<_, fn(u8, u8, i32) -> u8>(
        "sprite-masks",
        sprite_masks::SpriteMasks::practise,
        |a, b, _| noted(a & b),
    );
    assert_calls::<_, fn(u32, u32) -> bool>("game-feel", game_feel::GameFeel::practise, |_, _| {
        noted(false)
    });
    assert_calls::<_, fn(f32, f32) -> i32>(
        "broad-phase",
        broad_phase::BulletStorm::practise,
        |x, size| noted((x / size).floor() as i32),
    );
}

type Bounce = fn(Vec2, Vec2, f32) -> Vec2;

/// Its balls lie still until there is input, so `src/bin/practice.rs` is what sees this one called.
const _: fn(&mut contacts::Contacts, Bounce) = contacts::Contacts::practise;
