//! The last steps are played to their ends, and every ending can be reached.

#[allow(dead_code)]
mod pong {
    include!(concat!(env!("OUT_DIR"), "/pong-8/main.rs"));

    #[test]
    fn a_player_who_aims_with_the_paddles_ends_beats_the_rival() {
        let mut test = Test::new(start, update);
        for _ in 0..20_000 {
            let (ball, paddle) = (test.game.ball.center(), test.game.player.center());
            let gap = ball.y - paddle.y + 36.0_f32.copysign(ball.y - CENTER.y);
            let keys = if gap.abs() < 7.0 {
                None
            } else {
                Some(if gap > 0.0 { Key::Down } else { Key::Up })
            };
            test.hold(keys.as_slice(), 1);
        }
        assert_eq!(test.game.player_score, WINNING_SCORE);
        test.hold(&[Key::Space], 1);
        assert_eq!(test.game.player_score, 0);
    }
}

#[allow(dead_code)]
mod platformer {
    include!(concat!(env!("OUT_DIR"), "/platformer-10/main.rs"));

    #[test]
    fn running_right_and_jumping_at_each_wall_and_edge_reaches_the_flag() {
        let mut test = Test::new(start, update);
        test.game.beetles.clear();
        for _ in 0..1000 {
            let is_solid = |point| {
                test.game
                    .tiles
                    .iter()
                    .any(|tile| point_in_rect(point, *tile))
            };
            let robot = test.game.player.rect;
            let at_wall = is_solid(robot.bottom_right() + vec2(1.0, -1.0));
            let at_edge = !is_solid(robot.bottom_left() + vec2(3.0, 1.0));
            let keys = [Key::Right, Key::Space];
            test.hold(&keys[..1 + usize::from(at_wall || at_edge)], 1);
            if test.game.has_won {
                return;
            }
        }
        panic!("it is stuck at {:?}", test.game.player.rect);
    }
}

#[allow(dead_code)]
mod baseball {
    include!(concat!(env!("OUT_DIR"), "/baseball-10/main.rs"));

    #[test]
    fn some_swing_gets_each_call_and_a_late_one_does_not_skip_it() {
        let mut calls = Vec::new();
        for (seed, wait) in (0..10).flat_map(|seed| (20..110).map(move |wait| (seed, wait))) {
            let mut test = Test::with_seed(start, update, seed);
            test.wait(wait);
            let is_too_late = test.game.ball.y > REACH.bottom() && test.game.pause > 0;
            test.hold(&[Key::Space], 1);
            assert!(!is_too_late || test.game.pitches == 1);
            test.wait(300);
            calls.extend(test.game.call);
        }
        use Call::*;
        for call in [Strike, Foul, Out, Single, Double, Triple, HomeRun] {
            assert!(calls.contains(&call), "{call:?}");
        }
    }
}
