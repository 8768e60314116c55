//! What holds for every contact and every sweep, within the range that the book states.

use nearmiss::*;
use nearmiss_testing::seeded;
use proptest::prelude::*;

/// Coordinates are within this, each way.
const RANGE: f32 = 10_000.0;
/// What rounding may leave of an overlap at the edge of that range, in pixels.
const SLACK: f32 = 0.01;

/// The numbers for a pair of shapes near one place, as whole numbers or not.
#[derive(Clone, Copy, Debug)]
struct Pair {
    places: [Vec2; 2],
    sizes: [Vec2; 2],
    angles: [f32; 2],
    motion: Vec2,
}

impl Pair {
    fn new([ax, ay, bx, by, aw, ah, bw, bh, dx, dy, a, b]: [f32; 12]) -> Self {
        Self {
            places: [Vec2::new(ax, ay), Vec2::new(bx, by)],
            sizes: [Vec2::new(aw, ah), Vec2::new(bw, bh)],
            angles: [a, b],
            motion: Vec2::new(dx, dy),
        }
    }

    fn rects(self) -> [Rect; 2] {
        [0, 1].map(|n| {
            Rect::new(
                self.places[n].x,
                self.places[n].y,
                self.sizes[n].x,
                self.sizes[n].y,
            )
        })
    }

    fn circles(self) -> [Circle; 2] {
        [0, 1].map(|n| Circle::new(self.places[n], self.sizes[n].x))
    }

    fn polygons(self) -> Option<[ConvexPolygon; 2]> {
        let [a, b] = [0, 1].map(|n| {
            let size = self.sizes[n];
            let kite = vec![
                size.with_y(0.0),
                size.with_x(0.0),
                -size.with_y(0.0) / 2.0,
                -size.with_x(0.0),
            ];
            ConvexPolygon::new(kite).map(|kite| kite.placed(self.angles[n], self.places[n]))
        });
        Some([a.ok()?, b.ok()?])
    }

    fn shapes(self, n: usize) -> Vec<Shape> {
        let (start, end) = (self.places[n], self.sizes[n]);
        let mut shapes = vec![
            Shape::Point(start),
            Shape::Segment(Segment::new(start, end)),
            Shape::Rect(self.rects()[n]),
            Shape::Circle(self.circles()[n]),
            Shape::Capsule(Capsule::new(start, end, self.angles[n])),
        ];
        shapes.extend(
            self.polygons()
                .map(|polygons| Shape::Polygon(polygons[n].clone().into())),
        );
        shapes
    }

    /// Each kind of contact, after the first shape has moved by `offset`.
    fn contacts(self, offset: Vec2) -> [Option<Contact>; 5] {
        let ([ra, rb], [ca, cb], polygons) = (self.rects(), self.circles(), self.polygons());
        [
            rects_contact(ra.moved(offset), rb),
            circles_contact(ca.moved(offset), cb),
            circle_rect_contact(ca.moved(offset), rb),
            polygons
                .as_ref()
                .and_then(|[a, b]| polygons_contact(&a.placed(0.0, offset), b)),
            polygons
                .as_ref()
                .and_then(|[_, b]| circle_polygon_contact(ca.moved(offset), b)),
        ]
    }

    /// In the order of the first three contacts.
    fn sweeps(self) -> [Option<Hit>; 3] {
        let ([ra, rb], [ca, cb]) = (self.rects(), self.circles());
        [
            rects_sweep(ra, self.motion, rb),
            circles_sweep(ca, self.motion, cb),
            circle_rect_sweep(ca, self.motion, rb),
        ]
    }

    fn swapped(mut self) -> Self {
        self.places.reverse();
        self.sizes.reverse();
        self.angles.reverse();
        Self {
            motion: -self.motion,
            ..self
        }
    }
}

fn pairs() -> impl Strategy<Value = Pair> {
    let scales = prop::sample::select(vec![1.0, 5.0, 100.0, RANGE / 5.0]);
    (prop::array::uniform(-1.0_f32..1.0), scales, any::<bool>()).prop_map(
        |(numbers, scale, on_grid): ([f32; 14], f32, bool)| {
            let tidy = |number: f32| if on_grid { number.round() } else { number };
            let mut pair = Pair::new(std::array::from_fn(|n| tidy(numbers[n] * scale)));
            pair.sizes = pair
                .sizes
                .map(|size| size.map(|side| if side.abs() < SLACK { 0.0 } else { side }));
            let far = Vec2::new(numbers[12], numbers[13])
                .map(|number| tidy(number * (RANGE - 5.0 * scale)));
            (pair.places, pair.motion) = (pair.places.map(|place| place + far), pair.motion * 3.0);
            pair
        },
    )
}

fn any_finite_pairs() -> impl Strategy<Value = Pair> {
    use prop::num::f32::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
    let odd = prop::sample::select(vec![f32::MAX, f32::MIN, 1e-30, 1e-22, 1.0, -1.0, 0.0, 2e19]);
    prop::array::uniform(prop_oneof![
        POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO,
        odd
    ])
    .prop_map(Pair::new)
}

fn is_shallow(contact: Option<Contact>) -> bool {
    contact.is_none_or(|contact| contact.depth < SLACK)
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn moving_by_the_contact_parts_the_shapes_and_moving_less_does_not(pair in pairs()) {
        for (kind, contact) in pair.contacts(Vec2::ZERO).into_iter().enumerate() {
            let Some(Contact { normal, depth, .. }) = contact else { continue };
            prop_assert!(normal.is_normalized() && depth >= 0.0);
            prop_assert!(is_shallow(pair.contacts(normal * depth)[kind]), "{kind}");
            prop_assert!(pair.contacts(normal * (depth + SLACK))[kind].is_none(), "{kind}");
            prop_assert!(depth < SLACK || pair.contacts(normal * (depth - SLACK))[kind].is_some(), "{kind}");
        }
    }

    #[test]
    fn swapping_the_shapes_changes_only_the_sign_of_the_normal(pair in pairs()) {
        for kind in [0, 1, 3] {
            let (there, back) = (pair.contacts(Vec2::ZERO)[kind], pair.swapped().contacts(Vec2::ZERO)[kind]);
            prop_assert_eq!(there.map(|contact| contact.depth), back.map(|contact| contact.depth));
            let (Some(there), Some(back)) = (there, back) else { continue };
            prop_assert!(there.point.abs_diff_eq(back.point, SLACK), "{kind}");
            // Where both ways along a line are equally short, each order gets the fixed one.
            let is_tie = is_shallow(pair.contacts(-there.normal * there.depth)[kind]);
            prop_assert!(there.normal == -back.normal || (is_tie && there.normal == back.normal), "{kind}");
        }
        for kind in [0, 1].into_iter().filter(|&kind| pair.contacts(Vec2::ZERO)[kind].is_none()) {
            let back = pair.swapped().sweeps()[kind].map(|hit| Hit { normal: -hit.normal, ..hit });
            prop_assert_eq!(pair.sweeps()[kind], back);
        }
    }

    #[test]
    fn nothing_overlaps_before_the_time_of_a_sweep_and_then_they_touch(pair in pairs()) {
        let pair = Pair { angles: [f32::NAN; 2], ..pair };
        for (kind, hit) in pair.sweeps().into_iter().enumerate().filter(|&(kind, _)| pair.contacts(Vec2::ZERO)[kind].is_none()) {
            let way = pair.motion * hit.map_or(1.0, |hit| hit.time);
            prop_assert!((1..=16).all(|step| is_shallow(pair.contacts(way * step as f32 / 16.0)[kind])), "{kind}");
            let Some(Hit { time, normal }) = hit else { continue };
            prop_assert!((0.0..=1.0).contains(&time) && normal.is_normalized() && normal.dot(pair.motion) < 0.0);
            let is_fat = pair.sizes.iter().all(|size| size.abs().min_element() > 0.1);
            prop_assert!(kind == 0 || !is_fat || pair.contacts(way - normal * SLACK)[kind].is_some(), "{kind}");
        }
    }

    #[test]
    fn finite_numbers_of_any_size_never_give_nan(pair in any_finite_pairs()) {
        for contact in pair.contacts(Vec2::ZERO).into_iter().flatten() {
            prop_assert!(contact.normal.is_finite() && !contact.depth.is_nan() && !contact.point.is_nan(), "{contact:?}");
        }
        let ray = Segment::new(pair.places[0], pair.motion);
        let casts = pair.shapes(1).into_iter().map(|shape| cast_ray(ray, &shape));
        for hit in casts.chain(pair.sweeps()).flatten() {
            prop_assert!((0.0..=1.0).contains(&hit.time) && hit.normal.is_finite(), "{hit:?}");
        }
        prop_assert!(!ray.closest_point(pair.places[1]).is_nan());
    }

    #[test]
    fn any_two_shapes_intersect_the_same_in_either_order(pair in pairs(), a in 0..6_usize, b in 0..6_usize) {
        if let (Some(a), Some(b)) = (pair.shapes(0).get(a), pair.shapes(1).get(b)) {
            prop_assert_eq!(intersects(a, b), intersects(b, a));
        }
    }
}

#[test]
fn a_nan_in_a_shape_or_a_motion_hits_nothing() {
    // The first starts over the second, and moves into it.
    let sound = [0.0, 0.0, 1.0, 0.5, 4.0, 4.0, 4.0, 4.0, 9.0, 9.0, 1.0, 1.0];
    assert!(
        Pair::new(sound)
            .contacts(Vec2::ZERO)
            .iter()
            .all(Option::is_some)
    );
    for (index, start) in [0, 1, 2, 3, 4, 6, 8, 9]
        .into_iter()
        .flat_map(|index| [(index, 0.0), (index, -8.0)])
    {
        let mut numbers = sound;
        (numbers[0], numbers[1]) = (start, start);
        assert!(Pair::new(numbers).sweeps().iter().all(Option::is_some));
        numbers[index] = f32::NAN;
        let pair = Pair::new(numbers);
        assert_eq!(pair.sweeps(), [None; 3], "{numbers:?}");
        assert!(
            index >= 8 || pair.contacts(Vec2::ZERO) == [None; 5],
            "{numbers:?}"
        );
    }
}
