//! This chapter's pitfall is a rule left out, so it has no code of its own.

use nearmiss_runtime::Pitfall;

pub const NO_CEILING: Pitfall = Pitfall::new(
    "no-ceiling",
    "keep flapping, and fly over every pipe for ever",
);
