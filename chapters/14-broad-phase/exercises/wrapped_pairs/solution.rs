use nearmiss::{BroadPhase, Rect, Vec2};

pub fn wrapped_pairs(rocks: Vec<Rect>, world: Vec2) -> Vec<(usize, usize)> {
    // A rock gets a box at each place where some of it shows: one, two, or at the corner four.
    let (mut boxes, mut owners) = (Vec::new(), Vec::new());
    for (index, rock) in rocks.iter().enumerate() {
        for across in [0.0, world.x] {
            for down in [0.0, world.y] {
                let copy = rock.moved(-Vec2::new(across, down));
                if copy.right() > 0.0 && copy.bottom() > 0.0 {
                    boxes.push(copy);
                    owners.push(index);
                }
            }
        }
    }

    let mut pairs = Vec::new();
    BroadPhase::default().pairs(&boxes, |a, b| pairs.push((owners[a], owners[b])));
    // Two rocks can meet in several places. Sorting puts the repeats side by side, for `dedup` to drop.
    pairs.sort();
    pairs.dedup();
    pairs
}
