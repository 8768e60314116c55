use nearmiss::*;
use nearmiss_exercise::prelude::{circle, point, rect};

#[test]
fn a_rectangle_gives_its_measurements() {
    const A: Rect = Rect::new(1.0, 2.0, 4.0, 6.0);
    assert_eq!(
        [A.left(), A.top(), A.right(), A.bottom()],
        [1.0, 2.0, 5.0, 8.0]
    );
    assert_eq!([A.width(), A.height()], [4.0, 6.0]);
    assert_eq!(
        [A.top_left(), A.center(), A.size()],
        [point(1, 2), point(3, 5), point(4, 6)]
    );
    assert_eq!(
        A.corners(),
        [point(1, 2), point(5, 2), point(5, 8), point(1, 8)]
    );
    assert_eq!(A.edges()[0], Segment::new(point(1, 2), point(5, 2)));
    assert_eq!(Rect::from_corners(point(5, 8), point(1, 2)), A);
    assert_eq!(Rect::from_center(point(3, 5), point(4, 6)), A);
    assert_eq!(A.moved(point(1, -1)), rect(2, 1, 4, 6));
    assert_eq!(A.union(rect(0, 0, 2, 2)), rect(0, 0, 5, 8));
    assert_eq!(A.closest_point(point(9, 3)), point(5, 3));
}

#[test]
fn a_circle_gives_its_measurements() {
    let ball = Circle::new(point(3, 4), 2.0);
    assert_eq!((ball.center(), ball.radius()), (point(3, 4), 2.0));
    assert_eq!(ball.bounds(), rect(1, 2, 4, 4));
    assert_eq!(ball.moved(point(1, 1)), circle(4, 5, 2));
}

#[test]
fn a_segment_and_a_capsule_give_their_measurements() {
    let line = Segment::new(point(1, 1), point(9, 1));
    assert_eq!(
        [line.start(), line.end(), line.arrow()],
        [point(1, 1), point(9, 1), point(8, 0)]
    );
    assert_eq!(line.at(0.25), point(3, 1));
    assert_eq!(line.closest_point(point(5, 7)), point(5, 1));
    assert_eq!(line.bounds(), rect(1, 1, 8, 0));

    let capsule = Capsule::new(point(1, 1), point(9, 1), 2.0);
    assert_eq!((capsule.spine(), capsule.radius()), (line, 2.0));
    assert_eq!(capsule.bounds(), rect(-1, -1, 12, 4));
    assert_eq!(Capsule::from(line).radius(), 0.0);
}

#[test]
fn a_polygon_puts_its_corners_clockwise() {
    let backwards = vec![point(0, 3), point(4, 0), point(0, 0)];
    let polygon = Polygon::new(backwards.clone()).unwrap();
    assert_eq!(polygon.corners(), [point(0, 0), point(4, 0), point(0, 3)]);
    assert_eq!(
        polygon
            .edges()
            .map(|edge| edge.arrow().length())
            .sum::<f32>(),
        12.0
    );
    assert_eq!(polygon.placed(0.0, point(1, 1)).bounds(), rect(1, 1, 4, 3));

    let convex = ConvexPolygon::new(backwards).unwrap();
    let turned = convex.placed(std::f32::consts::FRAC_PI_2, Vec2::ZERO);
    assert!(turned.bounds().top_left().abs_diff_eq(point(-3, 0), 0.001));
    assert_eq!(Polygon::from(convex), polygon);
}

#[test]
fn a_bad_outline_is_refused_with_its_reason() {
    let refusal = |points: &[Vec2]| ConvexPolygon::new(points.to_vec()).unwrap_err();
    let [a, b, c, d] = rect(0, 0, 4, 4).corners();
    let many: Vec<Vec2> = (0..10_001).map(|x| point(x, x % 2)).collect();
    assert_eq!(refusal(&[a, b]), PolygonError::TooFewPoints);
    assert_eq!(refusal(&many), PolygonError::TooManyPoints);
    assert_eq!(refusal(&[a, b, Vec2::NAN]), PolygonError::NotFinite);
    assert_eq!(refusal(&[a, point(2, 0), b]), PolygonError::NoArea);
    assert_eq!(
        refusal(&[a, point(2, 1), b, c, d]),
        PolygonError::NotConvex(point(2, 1))
    );
    assert!(matches!(
        refusal(&[a, c, b, d]),
        PolygonError::CrossingEdges(_, _)
    ));
    let error: Box<dyn std::error::Error> = refusal(&[]).into();
    assert!(!error.to_string().is_empty());
}

#[test]
fn there_are_just_six_kinds_of_shape() {
    let bounds = |shape: &Shape| match shape {
        Shape::Point(point) => Rect::from_center(*point, Vec2::ZERO),
        Shape::Segment(segment) => segment.bounds(),
        Shape::Rect(rect) => *rect,
        Shape::Circle(circle) => circle.bounds(),
        Shape::Capsule(capsule) => capsule.bounds(),
        Shape::Polygon(polygon) => polygon.bounds(),
    };
    let shapes = [
        Shape::Point(point(2, 2)),
        Shape::Segment(Segment::new(point(0, 2), point(4, 2))),
        Shape::Rect(rect(0, 0, 4, 4)),
        Shape::Circle(circle(2, 2, 1)),
        Shape::Capsule(Capsule::new(point(2, 0), point(2, 4), 1.0)),
        Shape::Polygon(Polygon::new(rect(1, 1, 2, 2).corners().to_vec()).unwrap()),
    ];
    for shape in &shapes {
        assert_eq!(bounds(shape).center(), point(2, 2));
        assert!(shapes.iter().all(|other| intersects(shape, other)));
        assert!(!intersects(shape, &Shape::Point(point(9, 9))));
    }
}
