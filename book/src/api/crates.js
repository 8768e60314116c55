window.ALL_CRATES = ["nearmiss"];
//{"start":21,"fragment_lengths":[10]}