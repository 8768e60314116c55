use nearmiss_runtime::{Caption, Error, Key, Pitfall, Rng};

#[test]
fn a_caption_holds_what_it_was_given() {
    let caption = Caption::new("Apart")
        .clause("they share a row", false)
        .if_not("one is higher")
        .edges('x', ("a.left", 1.0), ("b.right", 5.0))
        .note("a remark");
    let text = caption.to_string();
    for part in [
        "Apart",
        "they share a row",
        "one is higher",
        "a.left",
        "b.right",
        "a remark",
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert_eq!(caption.clone().compare(true, true), caption);
    assert_ne!(caption.clone().compare(true, false), caption);
}

#[test]
fn an_error_and_a_pitfall_keep_their_words() {
    assert_eq!(Error::new("here", "why").to_string(), "here: why");
    let pitfall = Pitfall::new("name", "about");
    assert_eq!([pitfall.name(), pitfall.about()], ["name", "about"]);
}

#[test]
fn a_key_is_known_by_its_name() {
    use Key::*;
    let keys = [Left, Right, Up, Down, Space, Enter, Mouse, Char('q')];
    for (key, name) in keys
        .into_iter()
        .zip("left right up down space enter mouse q".split(' '))
    {
        assert_eq!(Key::from_name(name), Some(key));
        assert_eq!(key.to_string(), name);
    }
    assert_eq!(Key::from_name("shift"), None);
}

/// A recording of anybody's scene rests on these, so they are the numbers that the release gave.
#[test]
fn a_seed_gives_the_same_numbers() {
    let mut rng = Rng::new(7);
    assert_eq!([(); 4].map(|()| rng.range(-500..500)), [413, -231, 88, 296]);
}
