//! What a player tells the command line.

use super::Player;
use crate::{Json, json};

impl Player {
    /// The frame number, followed by the scene's state.
    pub fn trace(&self) -> Json {
        let mut trace = json!({ "frame": self.frame() });
        if let (Json::Object(all), Json::Object(state)) =
            (&mut trace, self.timeline.now.scene.state())
        {
            all.extend(state);
        }
        shorten_floats(&mut trace);
        trace
    }

    pub fn answer(&self, question: &str) -> Result<String, String> {
        self.timeline.now.scene.answer(question)
    }
}

/// JSON holds an `f32` as an `f64`, which prints 0.15 as 0.15000000596046448. This puts it back.
fn shorten_floats(value: &mut Json) {
    match value {
        Json::Array(items) => items.iter_mut().for_each(shorten_floats),
        Json::Object(fields) => fields.values_mut().for_each(shorten_floats),
        Json::Number(number) if number.is_f64() => {
            let digits = number.as_f64().map(|float| (float as f32).to_string());
            *value = json!(digits.and_then(|digits| digits.parse::<f64>().ok()));
        }
        _ => {}
    }
}
