//! Plays a step of platformer.

fn main() {
    nearmiss_build_alongs::main(nearmiss_build_alongs::PLATFORMER);
}
