//! Exercises with many right answers, which are marked on the number of tests that they ask for.

use nearmiss_tests::course::put;

use crate::class::{Class, solution};
use crate::student_copy::assert_has;

/// An answer to `dodgem_pairs` that makes a `change` to the solution's `pairs`.
/// It can use `all`, which is all the pairs, and `cars`, which is how many there are.
fn changed(change: &str) -> String {
    let ours = solution("dodgem_pairs").replace("pub fn dodgem_pairs", "fn ours");
    format!(
        "{ours}
        pub fn dodgem_pairs(cars: Vec<(Rect, Vec2)>) -> Vec<(usize, usize)> {{
            let (cars, mut pairs) = (cars.len(), ours(cars));
            let all = (0..cars).flat_map(|a| (a + 1..cars).map(move |b| (a, b)));
            {change};
            pairs
        }}"
    )
}

/// Adds up to this many pairs that cannot hit.
fn padded(spare: &str) -> String {
    changed(&format!(
        "let needed = pairs.clone();
        let is_spare = |&(a, b): &(usize, usize)| !needed.contains(&(a, b)) && !needed.contains(&(b, a));
        pairs.extend(all.filter(is_spare).take({spare}))"
    ))
}

#[test]
fn a_right_list_passes_in_any_order_and_all_the_pairs_is_refused_with_its_count() {
    let class = Class::new();
    put(class.assignment(), "[[exercise]]\nname = 'dodgem_pairs'");
    let backwards = "pairs = pairs.iter().rev().map(|&(a, b)| (b, a)).collect()";
    for (student, source) in [
        ("all", changed("pairs = all.collect()")),
        ("backwards", changed(backwards)),
        ("crowd", changed("if cars == 100 { pairs = all.collect() }")),
        ("full", padded("cars")),
        ("long", changed("pairs = vec![(0, 1); 60_000]")),
        ("over", padded("cars + 1")),
    ] {
        class.put(&format!("{student}/dodgem_pairs.rs"), source);
    }

    let grades = class.grade();
    assert_eq!(
        grades.totals(),
        "all 0, backwards 10, crowd 7, full 10, long 0, over 0"
    );
    let report = grades.text("junit.xml");
    assert_has(&report, &["its answer is far too long"]);
    // Four cars are the fewest that can break a budget. They make 4 * 3 / 2 pairs.
    assert_has(&report, &["You hand on all the pairs", "that is 6 tests"]);
    // A hundred make 100 * 99 / 2. Fifty of those could hit, and there is a spare test for each car.
    assert_has(&report, &["that is 4950 tests, and the budget is 150"]);
}
