//! What grading writes.

use quick_xml::Reader;
use quick_xml::events::Event;

use crate::class::{Class, parked, solution, zipped};
use crate::student_copy::assert_has;

#[test]
fn the_same_class_gives_the_same_reports_with_its_commonest_mistake_first() {
    let class = Class::new();
    class.put("a/is_parked.rs", parked("point_in_rect(car.center(), bay)"));
    class.put("b/is_parked.rs", parked("rects_overlap(car, bay)"));
    class.put("c/is_parked.rs", parked("rects_overlap(bay, car)"));
    class.put("d/is_parked.rs", solution("is_parked"));
    let (first, second) = (
        class.grade_into("", "first"),
        class.grade_into("", "second"),
    );
    for name in ["gradebook.csv", "junit.xml", "report.html"] {
        assert_eq!(first.text(name), second.text(name));
    }
    let html = first.text("report.html");
    assert_has(
        &html,
        &[
            "<td class=n>2<td>is_parked<td>You ask whether any of the car is in the bay. All of it must be. <tr><td class=n>1",
        ],
    );
    assert_eq!(html.matches("<svg").count(), 3);
    // Each of four students has three checks and four more, and only one student passes three.
    let xml = first.text("junit.xml");
    assert_eq!(
        (
            xml.matches("<testcase").count(),
            xml.matches("<failure").count()
        ),
        (28, 25)
    );
}

#[test]
#[cfg(unix)]
fn a_students_text_stays_text() {
    let class = Class::new();
    let name = "=SUM(1,\"2\") <img src=x> & \u{1b}[2J";
    let noisy = parked("println!(\"</pre><script>\\x1b[2J\\0]]>\"); panic!(\"<script>\")");
    class.put(&format!("{name}/is_parked.rs"), noisy);
    class.put(
        "@b.zip",
        zipped(&[
            ("<script>.rs", b""),
            ("is_parked.rs", b"compile_error!(\"<script>\");"),
        ]),
    );
    let grades = class.grade();

    assert_eq!(
        grades.totals(),
        "'=SUM(1,\"2\") <img src=x> & \u{fffd}[2J 0, '@b 0"
    );
    assert!(grades.row("'@b")[5].starts_with("'@b.zip"));
    let (html, xml) = (grades.text("report.html"), grades.text("junit.xml"));
    assert_has(&html, &["it panicked: &lt;script&gt;", "&lt;img src=x&gt;"]);
    for text in [&html, &xml] {
        assert!(!text.contains("<script") && !text.contains("<img"));
    }
    assert!(
        ![&html, &xml, &grades.table]
            .iter()
            .any(|text| text.contains(['\u{1b}', '\0']))
    );
    let mut reader = Reader::from_str(&xml);
    while reader.read_event().unwrap() != Event::Eof {}
}
