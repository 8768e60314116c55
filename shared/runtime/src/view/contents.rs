//! A chapter's list of views, and what follows from it. `Scene` wants its flags and pitfalls as
//! constants, so they are gathered while compiling, where there are no iterators.

use super::entry::Entry;
use crate::controls::Control;
use crate::diagram::SIZE;
use crate::name::Name;
use crate::{Key, Pitfall, Setting};

/// All that there is to say about a chapter.
pub struct Contents<Rules: 'static> {
    /// The title of the window.
    pub title: &'static str,
    /// The right functions.
    pub rules: Rules,
    /// The views, in the order of their tabs. Any that have no tab come last.
    pub views: &'static [Entry<Rules>],
    /// The view to open, if it is not the first.
    pub opens_at: Option<Name>,
    /// The width and height of the picture, in pixels.
    pub size: (u32, u32),
    /// For the help: pairs of what to press and what it does.
    pub keys: &'static [(&'static str, &'static str)],
    /// For a touch screen: the keys of its game that need a button, each with its label.
    pub buttons: &'static [(Key, &'static str)],
    /// If there are any, live play waits before the first update until one is pressed.
    pub start_keys: &'static [Key],
    /// A flag that asks the open view something in place of running it.
    pub question: Option<Setting>,
}

impl<Rules> Contents<Rules> {
    /// What is usual for a chapter of diagrams. It has no views yet.
    pub const fn new(title: &'static str, rules: Rules) -> Self {
        Self {
            title,
            rules,
            views: &[],
            opens_at: None,
            size: SIZE,
            keys: &[
                ("drag", "move a shape"),
                ("arrows", "move the marked shape by one pixel"),
                ("space", "mark the next shape"),
                ("1 2 3 ...", "change the view, or click its tab"),
            ],
            buttons: &[],
            start_keys: &[],
            question: None,
        }
    }

    /// The name of each view.
    pub const fn names(&self) -> List<Name, 24> {
        let (mut names, mut view) = (List::new(Name::new("")), 0);
        while view < self.views.len() {
            names.push(self.views[view].name);
            assert!(
                self.views[view].name.place_in(names.all()) == view,
                "two views have one name"
            );
            view += 1;
        }
        names
    }

    /// The tabs for the views that have these `names`, if there are several.
    pub const fn tabs(&self, names: &'static [Name]) -> Option<Control> {
        let usual = match (names, self.opens_at) {
            ([_], _) => return None,
            (_, Some(usual)) => usual,
            (_, None) => names[0],
        };
        let mut count = 0;
        while count < self.views.len() && self.views[count].has_tab {
            count += 1;
        }
        Some(Control::tabs("view", "", names, usual).in_row(count))
    }

    /// Every flag of the `tabs` and of the views, once each.
    pub const fn settings(&self, tabs: Option<Control>) -> List<Setting, 24> {
        let (mut all, mut view) = (List::new(Setting::new("", "", "")), 0);
        if let Some(tabs) = tabs {
            all.push(tabs.setting);
        }
        while view < self.views.len() {
            let (entry, mut index) = (&self.views[view], 0);
            while index < entry.settings.len() + entry.controls.len() {
                all.add(match index.checked_sub(entry.settings.len()) {
                    None => entry.settings[index],
                    Some(index) => entry.controls[index].setting,
                });
                index += 1;
            }
            view += 1;
        }
        all
    }

    /// Every pitfall of the views, once each.
    pub const fn pitfalls(&self) -> List<Pitfall, 12> {
        let (mut all, mut view) = (List::new(Pitfall::new("", "")), 0);
        while view < self.views.len() {
            let (pitfalls, mut index) = (self.views[view].pitfalls, 0);
            while index < pitfalls.len() {
                all.add(pitfalls[index].pitfall());
                index += 1;
            }
            view += 1;
        }
        all
    }
}

/// A list of up to `ROOM` items that can be made while compiling.
pub struct List<T, const ROOM: usize> {
    items: [T; ROOM],
    length: usize,
}

impl<T: Copy, const ROOM: usize> List<T, ROOM> {
    const fn new(blank: T) -> Self {
        let items = [blank; ROOM];
        Self { items, length: 0 }
    }

    const fn push(&mut self, item: T) {
        assert!(self.length < ROOM, "too many views, flags or pitfalls");
        self.items[self.length] = item;
        self.length += 1;
    }

    /// The items.
    pub const fn all(&self) -> &[T] {
        self.items.split_at(self.length).0
    }
}

impl<const ROOM: usize> List<Setting, ROOM> {
    const fn add(&mut self, new: Setting) {
        let mut index = 0;
        while index < self.length {
            let old = self.items[index];
            if is_repeat([old.name, old.help], [new.name, new.help]) {
                return;
            }
            index += 1;
        }
        self.push(new);
    }
}

impl<const ROOM: usize> List<Pitfall, ROOM> {
    const fn add(&mut self, new: Pitfall) {
        let mut index = 0;
        while index < self.length {
            let old = self.items[index];
            if is_repeat([old.name(), old.about()], [new.name(), new.about()]) {
                return;
            }
            index += 1;
        }
        self.push(new);
    }
}

/// Whether two things, each given as its id and its description, are one and the same.
const fn is_repeat(old: [&str; 2], new: [&str; 2]) -> bool {
    let is_repeat = old[0].eq_ignore_ascii_case(new[0]);
    assert!(
        !is_repeat || old[1].eq_ignore_ascii_case(new[1]),
        "two different flags or pitfalls have one id"
    );
    is_repeat
}
