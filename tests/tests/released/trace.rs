//! Compares what a program gives now with what a release gave. New fields are allowed.

use std::path::Path;

use serde_json::Value;

use crate::{json, text};

/// The first field of `then` that is missing from `now`, or has another value there.
pub fn difference(then: &Value, now: Option<&Value>) -> Option<String> {
    match (then, now) {
        (Value::Object(fields), Some(now @ Value::Object(_))) => fields
            .iter()
            .find_map(|(name, then)| Some(format!(".{name}{}", difference(then, now.get(name))?))),
        (Value::Array(then), Some(Value::Array(now))) if then.len() == now.len() => (0..then.len())
            .find_map(|at| Some(format!("[{at}]{}", difference(&then[at], now.get(at))?))),
        (_, Some(now)) if now == then => None,
        (_, Some(now)) => Some(format!(" was {then}, and is {now}")),
        (_, None) => Some(format!(" was {then}, and is gone")),
    }
}

/// Where a printed trace first departs from a stored one. That has the first frame, the last, and
/// each that differs from the one before, so a line stands for every frame up to the next.
pub fn departure(file: &Path, printed: &str) -> Option<String> {
    let mut stored: Vec<Value> = text(file).lines().map(json).collect();
    let (then, now) = (&stored.last().unwrap()["frame"], printed.lines().count());
    if *then != now {
        return Some(format!("{}: {then} frames are now {now}", file.display()));
    }
    printed.lines().zip(1..).find_map(|(line, frame)| {
        let reached = stored.partition_point(|state| state["frame"].as_u64() <= Some(frame));
        let state = &mut stored[reached - 1];
        state["frame"] = frame.into();
        let difference = difference(state, Some(&json(line)))?;
        Some(format!("{}, frame {frame}: {difference}", file.display()))
    })
}

#[test]
fn a_field_may_be_added_but_not_changed_or_dropped() {
    let then = json(r#"{"hit": null, "balls": [{"x": 1.5}]}"#);
    let against = |now| difference(&then, Some(&json(now)));
    assert_eq!(
        against(r#"{"hit": null, "balls": [{"x": 1.5, "spin": 2}], "new": 1}"#),
        None
    );
    assert_eq!(
        against(r#"{"hit": null, "balls": [{"x": 1.25}]}"#).unwrap(),
        ".balls[0].x was 1.5, and is 1.25"
    );
    assert_eq!(
        against(r#"{"balls": [{"x": 1.5}]}"#).unwrap(),
        ".hit was null, and is gone"
    );
    assert!(against(r#"{"hit": null, "balls": [{"x": 1.5}, {"x": 0}]}"#).is_some());
}
