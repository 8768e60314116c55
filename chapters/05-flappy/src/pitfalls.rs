//! This chapter's pitfall is a rule left out: a function that does nothing.

use nearmiss_runtime::view::Wrong;

use crate::rules::Rules;

pub const NO_CEILING: Wrong<Rules> = Wrong {
    id: "no-ceiling",
    about: "keep flapping, and fly over every pipe for ever",
    swap: |rules| rules.stop_at_ceiling = |_| {},
};
