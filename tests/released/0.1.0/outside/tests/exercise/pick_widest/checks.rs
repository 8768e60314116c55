//! An exercise with many right answers, whose checks use all that the prelude has.

use nearmiss_exercise::prelude::*;

checks! {
    fn pick_widest(boxes: Vec<Rect>, _ball: Circle) -> Option<usize>;
    marked: true;
    judge: judge;

    #[points(5)]
    either_of_two_that_are_as_wide_will_do {
        (vec![rect(0, 0, 3, 1), rect(0, 0, 3, 2)], circle(0, 0, 1)) => Some(0),
        (vec![], circle(0, 0, 1)) => None,
    }
    #[points(5)]
    random_cases {}
}

fn reference(boxes: Vec<Rect>, _: Circle) -> Option<usize> {
    boxes
        .iter()
        .position(|a| boxes.iter().all(|b| b.width() <= a.width()))
}

fn judge((boxes, ball): Arguments, answer: Option<usize>) -> Option<String> {
    let width = |index: Option<usize>| Some(boxes.get(index?)?.width());
    (width(answer) != width(reference(boxes.clone(), ball))).then(|| "another is wider".to_owned())
}

fn random(dice: &mut Dice) -> Arguments {
    assert!((1..=6).contains(&dice.int(1..=6)));
    assert_eq!((dice.number(2..=2), dice.point(3..=3)), (2.0, point(3, 3)));
    assert_eq!(dice.rect(1..=1, 2..=2), rect(1, 1, 2, 2));
    assert_eq!(dice.circle(1..=1, 2..=2), circle(1, 1, 2));
    let boxes = dice.list(4, |dice| dice.rect(0..=5, 1..=3));
    assert!(boxes.len() <= 4);
    (boxes, dice.circle(0..=5, 1..=3))
}

fn draw(picture: &mut Picture, (boxes, ball): Arguments, answer: Option<usize>) {
    picture
        .add("ball", ball)
        .figure("circles.html", &[("ball", &ball)]);
    if let Some(&widest) = answer.and_then(|index| boxes.get(index)) {
        picture.answer(widest);
    }
}

const MISTAKES: &[Mistake] = &[("You take the first.", |_, _| Some(0))];

#[test]
fn a_picture_keeps_what_is_drawn_in_it() {
    let drawn = |answer| {
        let mut picture = Picture::default();
        draw(
            &mut picture,
            (vec![rect(0, 0, 3, 1)], circle(1, 2, 3)),
            answer,
        );
        format!("{picture:?}")
    };
    assert!(drawn(None).contains("circles.html#ball=10,20,30"));
    assert_ne!(drawn(None), drawn(Some(0)));
}

#[test]
fn every_shape_is_a_part() {
    let (a, b, area, ball) = (point(0, 0), point(4, 0), rect(0, 0, 2, 1), circle(0, 0, 2));
    assert_eq!(Part::from(a), Part::Point(a));
    assert_eq!(Part::from(area), Part::Rect(area));
    assert_eq!(Part::from(ball), Part::Circle(ball));
    assert_eq!(Part::from(Segment::new(a, b)), Part::Line(a, b, 0.0));
    assert_eq!(Part::from(Capsule::new(a, b, 1.0)), Part::Line(a, b, 1.0));
    assert_ne!(Part::Ring(ball, 1.0), Part::Arrow(a, b));
    assert_eq!(
        Part::Outline(pixels(area).collect()),
        Part::Outline(vec![a, point(1, 0)])
    );
}
