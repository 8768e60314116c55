//! The rules of baseball. Nothing here knows about pixels.

/// What came of one pitch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Ball,
    Walk,
    Strike,
    StrikeOut,
    Foul,
    Out,
    /// Worth so many bases, from 1 to 4.
    Hit(usize),
}

impl Call {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ball => "ball",
            Self::Walk => "walk",
            Self::Strike => "strike",
            Self::StrikeOut => "strike-out",
            Self::Foul => "foul",
            Self::Out => "out",
            Self::Hit(1) => "single",
            Self::Hit(2) => "double",
            Self::Hit(3) => "triple",
            Self::Hit(_) => "home-run",
        }
    }
}

/// Bases count from 0, where the batter starts, to [`HOME`].
#[derive(Clone, Copy)]
pub struct Runner {
    pub base: usize,
    /// The base before the last call.
    pub came_from: usize,
}

pub const HOME: usize = 4;

#[derive(Clone, Default)]
pub struct Score {
    pub balls: u32,
    pub strikes: u32,
    pub outs: u32,
    pub runs: u32,
    /// The leading runner is first.
    pub runners: Vec<Runner>,
}

impl Score {
    /// Counts a call, and gives it back: as a walk or a strike-out, if it has become one.
    pub fn count(&mut self, call: Call) -> Call {
        let call = match call {
            Call::Ball if self.balls == 3 => Call::Walk,
            Call::Strike if self.strikes == 2 => Call::StrikeOut,
            other => other,
        };
        match call {
            Call::Ball => self.balls += 1,
            // A foul is never the third strike.
            Call::Strike | Call::Foul => self.strikes = (self.strikes + 1).min(2),
            Call::Out | Call::StrikeOut => self.outs += 1,
            Call::Walk => self.walk(),
            Call::Hit(bases) => self.run(bases),
        }
        if !matches!(call, Call::Ball | Call::Strike | Call::Foul) {
            (self.balls, self.strikes) = (0, 0);
        }
        self.runs += self.runners.iter().filter(|r| r.base == HOME).count() as u32;
        call
    }

    /// Makes ready for the next pitch: runners who scored leave the field.
    pub fn settle(&mut self) {
        self.runners.retain(|runner| runner.base < HOME);
        for runner in &mut self.runners {
            runner.came_from = runner.base;
        }
    }

    /// Whether there is a runner on first, second and third.
    pub fn bases(&self) -> [bool; 3] {
        [1, 2, 3].map(|base| self.runners.iter().any(|runner| runner.base == base))
    }

    fn run(&mut self, bases: usize) {
        self.add_batter();
        for runner in &mut self.runners {
            runner.base = (runner.base + bases).min(HOME);
        }
    }

    /// On a walk, a runner moves only to make room for the one behind.
    fn walk(&mut self) {
        self.add_batter();
        let mut needed = 0;
        for runner in self.runners.iter_mut().rev() {
            if runner.base == needed {
                runner.base += 1;
                needed += 1;
            }
        }
    }

    fn add_batter(&mut self) {
        self.runners.push(Runner {
            base: 0,
            came_from: 0,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::Call::*;
    use super::*;

    fn after(calls: &[Call]) -> Score {
        let mut score = Score::default();
        for &call in calls {
            score.count(call);
            score.settle();
        }
        score
    }

    #[test]
    fn a_foul_is_a_strike_but_never_the_third() {
        let score = after(&[Foul; 5]);
        assert_eq!((score.strikes, score.outs), (2, 0));
        let score = after(&[Ball, Foul, Foul, Strike]);
        assert_eq!((score.balls, score.strikes, score.outs), (0, 0, 1));
    }

    #[test]
    fn a_walk_moves_only_the_runners_who_are_forced() {
        let score = after(&[Hit(3), Ball, Ball, Ball, Ball]);
        assert_eq!((score.bases(), score.runs), ([true, false, true], 0));
        let score = after(&[Ball; 16]);
        assert_eq!((score.bases(), score.runs), ([true; 3], 1));
    }

    #[test]
    fn a_hit_moves_every_runner_as_far_as_the_batter() {
        let score = after(&[Hit(1), Hit(1), Hit(2)]);
        assert_eq!((score.bases(), score.runs), ([false, true, true], 1));
        let score = after(&[Hit(1), Hit(1), Hit(1), Hit(4)]);
        assert_eq!((score.bases(), score.runs), ([false; 3], 4));
    }
}
