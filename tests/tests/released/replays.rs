//! A recording plays as it did on the day that it was made.

use nearmiss_tests::{Chapter, output};

use crate::trace::departure;
use crate::{entries, released, stem};

#[test]
fn every_recording_gives_its_released_trace() {
    let mut departures = Vec::new();
    for folder in released("replays").iter().flat_map(|all| entries(all)) {
        let mut names: Vec<_> = entries(&folder)
            .iter()
            .map(|file| file.with_extension(""))
            .collect();
        names.dedup();
        for name in names {
            let mut play = Chapter::named(stem(&folder)).command();
            play.args(["--headless", "--trace", "--replay"]);
            let printed = output(play.arg(name.with_extension("replay")));
            departures.extend(departure(&name.with_extension("trace"), &printed));
        }
    }
    assert!(departures.is_empty(), "{}", departures.join("\n"));
}
