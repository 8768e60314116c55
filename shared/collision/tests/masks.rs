//! Masks, against a count of their pixels one by one.

use nearmiss::Mask;
use nearmiss_testing::seeded;
use proptest::prelude::*;

/// Widths on each side of a word's.
fn widths() -> impl Strategy<Value = u32> {
    prop::sample::select(vec![0, 1, 7, 63, 64, 65, 127, 128, 129, 200])
}

fn speckled(salt: u32, width: u32, height: u32) -> impl Fn(i32, i32) -> bool + Copy {
    move |x, y| {
        let is_on = (0..width as i32).contains(&x) && (0..height as i32).contains(&y);
        is_on && ((x * 31 + y * 977) as u32 ^ salt).wrapping_mul(2_654_435_761) >> 29 <= salt % 8
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_area_is_the_count_of_pixels_that_are_solid_in_both(
        (aw, ah, bw, bh) in (widths(), 0..5_u32, widths(), 0..5_u32),
        (dx, dy, salts) in (-140..=140, -4..=4, any::<[u32; 2]>()),
    ) {
        let (in_a, in_b) = (speckled(salts[0], aw, ah), speckled(salts[1], bw, bh));
        let a = Mask::from_fn(aw, ah, |x, y| x >= aw || in_a(x as i32, y as i32));
        let b = Mask::from_fn(bw, bh, |x, y| in_b(x as i32, y as i32));
        let pixels = || (-1..6).flat_map(|y| (-1..=200).map(move |x| (x, y)));
        let count = pixels().filter(|&(x, y)| in_a(x, y) && in_b(x - dx, y - dy)).count() as u32;
        prop_assert_eq!(a.overlap_area(&b, dx, dy), count);
        prop_assert_eq!(b.overlap_area(&a, -dx, -dy), count);
        prop_assert_eq!(a.overlaps(&b, dx, dy), count > 0);
        prop_assert!(pixels().all(|(x, y)| a.is_solid(x, y) == in_a(x, y)));
        prop_assert_eq!((a.width(), a.height()), (aw, ah));
    }
}

#[test]
fn masks_that_only_touch_do_not_overlap() {
    let (wide, dot) = (
        Mask::from_fn(64, 2, |_, _| true),
        Mask::from_fn(1, 1, |_, _| true),
    );
    assert!(wide.overlaps(&dot, 63, 1));
    assert!(
        !wide.overlaps(&dot, 64, 1) && !wide.overlaps(&dot, 63, 2) && !wide.overlaps(&dot, -1, 0)
    );
}

#[test]
fn the_furthest_offsets_and_an_endless_empty_mask_are_misses() {
    let (full, empty) = (
        Mask::from_fn(70, 70, |_, _| true),
        Mask::from_fn(0, u32::MAX, |_, _| true),
    );
    for far in [i32::MIN, i32::MAX] {
        assert!(!full.overlaps(&full, far, 0) && !full.overlaps(&full, 0, far));
        assert_eq!(full.overlap_area(&full, far, far), 0);
    }
    assert!(!empty.overlaps(&empty, 0, 0));
}
