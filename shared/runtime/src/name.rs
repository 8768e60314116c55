/// What a view, a tab or a switch is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    /// What flags, links, replays and traces store. It never changes.
    pub id: &'static str,
    /// What a person reads.
    pub label: &'static str,
}

impl Name {
    /// A name whose label reads the same as its id.
    pub const fn new(id: &'static str) -> Self {
        Self { id, label: id }
    }

    /// The same id, with another label.
    pub const fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    /// A name for each of `ids`.
    pub const fn all<const N: usize>(ids: [&'static str; N]) -> [Self; N] {
        let (mut names, mut index) = ([Self::new(""); N], 0);
        while index < N {
            names[index] = Self::new(ids[index]);
            index += 1;
        }
        names
    }

    /// Where this is in `names`. It must be there.
    pub(crate) const fn place_in(self, names: &[Self]) -> usize {
        let mut index = 0;
        while index < names.len() {
            if names[index].id.eq_ignore_ascii_case(self.id) {
                return index;
            }
            index += 1;
        }
        panic!("a name is missing from its list");
    }
}
