//! The words under the picture.

use nearmiss::rects_overlap;
use nearmiss_runtime::Caption;

use crate::art::BLUE_SUIT;
use crate::cutout::mask_of;
use crate::{SpriteMasks, View, bits, pitfalls};

fn verdict(is_hit: bool) -> Caption {
    Caption::new(if is_hit { "Hit" } else { "Miss" })
}

pub fn explain(scene: &SpriteMasks) -> Caption {
    match scene.tabs.view() {
        View::Pixels => pixels(scene),
        View::Bits => {
            let dx = scene.dx.value();
            let (count, rows) = (
                bits::count(scene.shared_bits, dx),
                bits::rows(scene.shared_bits, dx),
            );
            let y = (0..8)
                .filter(|&y| rows[y] != 0)
                .max_by_key(|&y| rows[y].count_ones())
                .unwrap_or(3);
            let (a, b) = (bits::CRESCENT[y], bits::ARROW[y]);
            verdict(count > 0)
                .note(format!("in row {y}, a is {a:08b} and b is {b:08b}"))
                .note(format!(
                    "{a:08b} & {:08b} = {:08b}",
                    bits::shared(u8::MAX, b, dx),
                    rows[y]
                ))
                .clause(
                    &format!("the count of ones, {count}, is above 0"),
                    count > 0,
                )
        }
        View::Boxes => {
            let ([kicker, target], (dx, dy)) = (scene.stances(), scene.offset());
            let [a, b] = [kicker, target]
                .map(|stance| mask_of(stance.pose.sprite(BLUE_SUIT, stance.faces_left)));
            verdict(kicker.strikes(target))
                .clause(
                    "the kick has a hitbox in this frame",
                    kicker.hitbox().is_some(),
                )
                .clause("it overlaps a hurtbox", kicker.strikes(target))
                .note(format!(
                    "their masks would share {} pixels",
                    a.overlap_area(&b, dx, dy)
                ))
        }
        View::Fight => fight(scene),
    }
}

fn pixels(scene: &SpriteMasks) -> Caption {
    let (area, (dx, dy), own) = (scene.area(scene.pitfall), scene.offset(), &scene.cutouts[0]);
    let mut caption = verdict(area > 0)
        .compare(area > 0, scene.area(None) > 0)
        .clause(
            &format!("at an offset of ({dx}, {dy}), the bounding boxes overlap"),
            rects_overlap(scene.places[0], scene.places[1]),
        )
        .clause(
            &format!("the count of shared pixels, {area}, is above 0"),
            area > 0,
        );
    if own.shrink > 1 {
        caption = caption.note(format!(
            "your sprite has been made {} times smaller, to fit",
            own.shrink
        ));
    }
    match own.solid() {
        0 => caption.note("no pixel of your sprite has an alpha of 128 or more, so none is solid"),
        all if all == own.mask.width() * own.mask.height() => {
            caption.note("your sprite has no see-through background, so its mask is just its box")
        }
        _ => caption,
    }
}

fn fight(scene: &SpriteMasks) -> Caption {
    let fight = &scene.fight;
    let blows = [fight.blow(0), fight.blow(1)].into_iter().flatten();
    let caption = Caption::new(format!(
        "Health {} to {}",
        fight.fighters[0].health, fight.fighters[1].health
    ))
    .note("the layers, from the left, are scenery, rival and player");
    let Some(attack) = blows.chain(fight.fireballs.iter().copied()).next() else {
        return caption.note("no hitbox is out");
    };
    let attack = pitfalls::aimed(attack, scene.pitfall);
    let owner = ["your", "the rival's"][attack.owner];
    caption
        .note(format!("{owner} attack may hit {:03b}", attack.hits))
        .note(format!(
            "of those, it is touching {:03b}",
            fight.targets(attack)
        ))
}
