//! Points and lives.

/// The lives at the start, and the most that there can be.
pub const LIVES: u8 = 3;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The points so far.
    pub points: u32,
    /// The lives left, with the one in play.
    pub lives: u8,
    /// The bricks hit since a ball last touched the paddle.
    pub streak: u8,
}

impl Score {
    /// What points are multiplied by: one more for every two hits of a streak, up to 8.
    pub fn multiplier(&self) -> u32 {
        (1 + u32::from(self.streak) / 2).min(8)
    }

    /// Counts a hit on a brick, and returns its points.
    pub fn hit(&mut self, broke_it: bool) -> u32 {
        let points = if broke_it { 50 } else { 10 } * self.multiplier();
        self.streak = self.streak.saturating_add(1);
        self.add(points)
    }

    /// Counts a caught capsule.
    pub fn catch(&mut self) {
        self.add(100);
    }

    /// Counts a cleared level, and returns its bonus.
    pub fn clear(&mut self, level: u16) -> u32 {
        self.streak = 0;
        self.add(250 * u32::from(level) * u32::from(self.lives))
    }

    fn add(&mut self, points: u32) -> u32 {
        self.points = self.points.saturating_add(points);
        points
    }
}

impl Default for Score {
    fn default() -> Self {
        Self { points: 0, lives: LIVES, streak: 0 }
    }
}
