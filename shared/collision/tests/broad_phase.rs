//! `BroadPhase`, against testing all the pairs.

use nearmiss::*;
use nearmiss_testing::seeded;
use proptest::prelude::*;

type Pairs = Vec<(usize, usize)>;

fn pairs(search: &mut BroadPhase, boxes: &[Rect]) -> Pairs {
    let mut found = Vec::new();
    search.pairs(boxes, |a, b| found.push((a, b)));
    found
}

fn all_pairs(first: &[Rect], second: &[Rect]) -> Pairs {
    let all = (0..first.len()).flat_map(|a| (0..second.len()).map(move |b| (a, b)));
    all.filter(|&(a, b)| rects_overlap(first[a], second[b]))
        .collect()
}

fn sorted(mut pairs: Pairs) -> Pairs {
    pairs.sort_unstable();
    pairs
}

/// Crowds of any shape and scale, on whole numbers so that many touch, with some odd boxes among them.
fn crowds() -> impl Strategy<Value = Vec<Rect>> {
    let spans = || prop::sample::select(vec![0, 3, 40, 600]);
    let scales = prop::sample::select(vec![1.0, 1.0, 0.1, 1e-40, 1e35]);
    (spans(), spans(), scales, 0..4_u32).prop_flat_map(|(width, height, scale, oddness)| {
        let odd = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e6, -900.0, 2000.0];
        let number = |span: i32| prop_oneof![12 => (-span..=span).prop_map(move |n| n as f32 * scale), oddness * oddness => prop::sample::select(odd.to_vec())];
        let rect = (number(width), number(height), number(6), number(6), any::<bool>()).prop_map(|(x, y, w, h, by_corners)| {
            // Only corners can make a box that is endless both ways.
            if by_corners && !w.is_finite() { Rect::from_corners(Vec2::new(x, y), Vec2::new(w, h)) } else { Rect::new(x, y, w, h) }
        });
        prop::collection::vec(rect, 0..120)
    })
}

/// Hundreds of long thin boxes that lie both ways, shuffled in with one of the crowds.
fn timber() -> impl Strategy<Value = Vec<Rect>> {
    let plank = (-200..200, -200..200, 0..120, 0..3, any::<bool>()).prop_map(
        |(x, y, long, thin, upright)| {
            let (width, height) = if upright { (thin, long) } else { (long, thin) };
            Rect::new(x as f32, y as f32, width as f32, height as f32)
        },
    );
    (prop::collection::vec(plank, 260..400), crowds())
        .prop_map(|(planks, crowd)| [planks, crowd].concat())
        .prop_shuffle()
}

/// `count` boxes of 10, scattered over a `width` and a `height`.
fn scatter(count: u32, width: u32, height: u32) -> Vec<Rect> {
    let mut state = 1_u64;
    let mut below = |limit: u32| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        ((state >> 33) % u64::from(limit)) as f32
    };
    (0..count)
        .map(|_| Rect::new(below(width), below(height), 10.0, 10.0))
        .collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn it_finds_each_overlap_once_whatever_it_did_before(first in crowds(), second in crowds()) {
        let (mut search, mut between) = (BroadPhase::default(), Vec::new());
        search.pairs_between(&first, &second, |a, b| between.push((a, b)));
        prop_assert_eq!(sorted(between), all_pairs(&first, &second));

        let found = pairs(&mut search, &second);
        prop_assert_eq!(&found, &pairs(&mut BroadPhase::default(), &second), "the order is repeatable");
        let mut expected = all_pairs(&second, &second);
        expected.retain(|(a, b)| a < b);
        prop_assert_eq!(sorted(found), expected);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Long lists that have many tall boxes and many short ones are searched in two piles.
    #[test]
    fn it_finds_each_overlap_once_among_planks_and_poles(first in timber(), second in timber()) {
        let (mut search, mut between) = (BroadPhase::default(), Vec::new());
        search.pairs_between(&first, &second, |a, b| between.push((a, b)));
        prop_assert_eq!(sorted(between), all_pairs(&first, &second));

        let mut expected = all_pairs(&first, &first);
        expected.retain(|(a, b)| a < b);
        prop_assert_eq!(sorted(pairs(&mut search, &first)), expected);
    }
}

#[test]
fn no_boxes_have_no_pairs_and_identical_ones_have_them_all() {
    let mut search = BroadPhase::default();
    assert_eq!(pairs(&mut search, &[]), []);
    assert_eq!(pairs(&mut search, &scatter(300, 1, 1)).len(), 300 * 299 / 2);
    search.pairs_between(&[], &scatter(300, 1, 1), |_, _| panic!("there is no pair"));
}

/// Scenes that defeat a simpler method, each of 4,000 boxes, with the most tests for a box that is fair.
fn hard_scenes() -> Vec<(&'static str, Vec<Rect>, usize)> {
    let changed = |change: fn(usize, Rect) -> Rect| {
        scatter(4000, 1200, 1200)
            .into_iter()
            .enumerate()
            .map(|(n, rect)| change(n, rect))
            .collect()
    };
    vec![
        ("uniform", scatter(4000, 1200, 1200), 8),
        ("a row", scatter(4000, 80_000, 1), 6),
        ("a column", scatter(4000, 1, 80_000), 6),
        (
            "far from the origin",
            changed(|_, rect| rect.moved(Vec2::new(-5e4, 9e4))),
            8,
        ),
        (
            "in rows",
            changed(|n, _| Rect::new((n % 50 * 20) as f32, (n / 50 * 20) as f32, 10.0, 10.0)),
            8,
        ),
        (
            "a stray",
            changed(|n, rect| {
                if n == 0 {
                    rect.moved(Vec2::splat(1e6))
                } else {
                    rect
                }
            }),
            8,
        ),
        (
            "half NaN",
            changed(|n, rect| {
                if n % 2 == 0 {
                    rect.moved(Vec2::NAN)
                } else {
                    rect
                }
            }),
            8,
        ),
        (
            "many poles",
            changed(|n, rect| {
                if n % 4 == 0 {
                    Rect::new(rect.left(), -9e3, 1.0, 2e4)
                } else {
                    rect
                }
            }),
            100,
        ),
        (
            "planks and poles",
            changed(|n, rect| {
                let size = [Vec2::new(60.0, 1.0), Vec2::new(1.0, 60.0)][n % 2];
                Rect::from_center(rect.center(), size)
            }),
            40,
        ),
        (
            "two far crowds",
            changed(|n, rect| rect.moved(Vec2::splat(1e7 * (n % 2) as f32))),
            60,
        ),
        (
            "a pool of empty boxes",
            changed(|n, rect| {
                if n % 20 == 0 {
                    rect
                } else {
                    Rect::new(600.0, 600.0, 0.0, 0.0)
                }
            }),
            60,
        ),
    ]
}

#[test]
fn it_makes_few_tests_on_scenes_that_defeat_a_simpler_method() {
    for (name, boxes, most) in hard_scenes() {
        let mut search = BroadPhase::default();
        let found = pairs(&mut search, &boxes).len();
        assert!(
            (found..=most * boxes.len()).contains(&search.tests()),
            "{name}: {}",
            search.tests()
        );
        let (first, second) = boxes.split_at(2000);
        search.pairs_between(first, second, |_, _| {});
        assert!(
            search.tests() <= most * boxes.len(),
            "{name}: {}",
            search.tests()
        );
    }
}

#[test]
fn planks_and_poles_are_told_apart_whatever_the_length_of_the_list() {
    for count in (1000..1100).step_by(2) {
        let mut boxes = scatter(count, 600, 600);
        for (rect, size) in boxes
            .iter_mut()
            .zip([Vec2::new(200.0, 2.0), Vec2::new(2.0, 200.0)].repeat(550))
        {
            *rect = Rect::from_center(rect.center(), size);
        }
        let mut search = BroadPhase::default();
        let found = pairs(&mut search, &boxes).len();
        assert!(search.tests() < 3 * found, "{count}: {}", search.tests());
    }
}

#[test]
fn wide_boxes_find_a_dense_crowd_of_narrow_ones_whichever_list_is_first() {
    let resized = |boxes: &[Rect], size: fn(f32) -> Vec2| -> Vec<Rect> {
        let resize =
            |(n, rect): (usize, &Rect)| Rect::from_top_left(rect.top_left(), size((n % 5) as f32));
        boxes.iter().enumerate().map(resize).collect()
    };
    // From sweeps that end in their first step to ones that pass hundreds of boxes.
    for (count, height) in [(20, 1), (67, 1), (150, 40), (900, 1), (1500, 300)] {
        let places = scatter(50 + count, 300, height);
        let wide = resized(&places[..50], |n| Vec2::new(300.0 - 60.0 * n, 2.0));
        let narrow = resized(&places[50..], |n| Vec2::new(2.0 * n, 20.0));
        for (first, second) in [(&wide, &narrow), (&narrow, &wide)] {
            let mut found = Vec::new();
            BroadPhase::default().pairs_between(first, second, |a, b| found.push((a, b)));
            assert_eq!(sorted(found), all_pairs(first, second), "{count}");
        }
    }
}

#[test]
fn once_warm_it_allocates_nothing_however_the_boxes_move() {
    let (mut search, mut found) = (BroadPhase::default(), 0);
    let mut both = |boxes: &[Rect]| {
        search.pairs(boxes, |_, _| found += 1);
        search.pairs_between(&boxes[..2000], &boxes[2000..], |_, _| found += 1);
    };
    let lost = vec![Rect::new(f32::NAN, 0.0, 1.0, 1.0); 4000];
    assert!(allocation_counter::measure(|| both(&lost)).count_total > 0);
    for (name, boxes, _) in hard_scenes() {
        assert_eq!(
            allocation_counter::measure(|| both(&boxes)).count_total,
            0,
            "{name}"
        );
    }
    assert!(found > 0);
}

#[test]
fn strips_are_eight_boxes_high_and_stand_upright_for_a_tower() {
    let mut search = BroadPhase::default();
    for (width, height, step) in [(1200, 1200, Vec2::Y), (1200, 9000, Vec2::X)] {
        pairs(&mut search, &scatter(4000, width, height));
        let strip = |pixels: f32| search.strip_at(Vec2::splat(200.0) + step * pixels);
        assert!((9..=11).contains(&(strip(800.0) - strip(0.0))));
    }
}
