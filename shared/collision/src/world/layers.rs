use core::ops::{BitOr, BitOrAssign, Not};

/// A set of layers, out of 32. Each shape in a [`World`](crate::World) is on some, and each query
/// names those that it can hit.
///
/// ```
/// # use nearmiss::*;
/// const WALLS: Layers = Layers::bit(0);
/// const ENEMIES: Layers = Layers::bit(1);
///
/// assert!((WALLS | ENEMIES).meets(ENEMIES));
/// assert!(!WALLS.meets(!WALLS));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layers(u32);

impl Layers {
    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);

    /// No layer. Nothing can hit a shape that is on none, and a mover that can hit none goes anywhere.
    pub const NONE: Self = Self(0);

    /// Layer `n`, from 0 to 31. A larger number gives [`Self::NONE`].
    ///
    /// ```
    /// # use nearmiss::*;
    /// assert!(Layers::ALL.meets(Layers::bit(31)));
    /// assert_eq!(Layers::bit(32), Layers::NONE);
    /// ```
    pub const fn bit(n: u32) -> Self {
        Self(1_u32.unbounded_shl(n))
    }

    /// Whether the two have a layer in common.
    ///
    /// ```
    /// # use nearmiss::*;
    /// assert!(!Layers::bit(0).meets(Layers::bit(1)));
    /// ```
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Layers {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Layers {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Every other layer.
impl Not for Layers {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
