//! Shape casts: looking along a body's path for what is in its way.

use super::Step;
use crate::physics::broad_phase::bounds_of;
use crate::physics::geometry::{Aabb, FLOOR_COSINE, Gap, Hull, Impact, SLOP, Vector, mul, sweep};
use crate::physics::tiles::SolidSide;
use crate::physics::{Body, Collider, Kind};

/// Whether a surface that faces this way can be stood on.
pub fn is_floor(normal: Vector) -> bool {
    normal.y <= -FLOOR_COSINE
}

/// Sweeps `mover` at an obstacle that may be one-way. Returns how deep it starts inside as well.
#[inline(always)]
pub fn sweep_against(
    mover: &Hull,
    travel: Vector,
    obstacle: &Hull,
    side: SolidSide,
) -> (i32, Option<Impact>) {
    let (distance, impact) = sweep(mover, travel, obstacle);
    if side != SolidSide::All {
        return (0, impact.filter(|impact| distance >= -SLOP && side.stops(impact.normal)));
    }
    (-distance, impact)
}

/// A search along one stretch of a body's path.
pub struct Cast {
    mover: Hull<'static>,
    travel: Vector,
    /// The first thing in the way.
    pub first: Option<(Collider, Impact)>,
    /// Orders impacts. See [`Cast::test`].
    rank: i32,
    /// How many things are in the way.
    pub count: u32,
    /// Whether the body starts inside something.
    pub is_stuck: bool,
}

impl Cast {
    fn test(&mut self, collider: Collider, obstacle: &Hull, side: SolidSide) {
        let (depth, impact) = sweep_against(&self.mover, self.travel, obstacle, side);
        self.is_stuck |= depth > 2 * SLOP;
        let Some(impact) = impact else { return };
        self.count += 1;
        // At a seam, a face and its neighbour's corner are met together. The face must win, and
        // between corners the one that can be stood on.
        let penalty = match (impact.at_corner, is_floor(impact.normal)) {
            (false, _) => 0,
            (true, true) => SLOP / 2,
            (true, false) => SLOP,
        };
        let rank = mul(impact.time, self.travel.max_norm()) + penalty;
        if rank < self.rank {
            (self.rank, self.first) = (rank, Some((collider, impact)));
        }
    }
}

impl Step<'_> {
    /// Finds what is in the way of a body, apart from the body at `ignored`.
    #[inline(always)]
    pub(super) fn cast(&self, index: usize, travel: Vector, ignored: usize) -> Cast {
        let mover = self.slots[index].body.hull();
        let mut cast =
            Cast { mover, travel, first: None, rank: i32::MAX, count: 0, is_stuck: false };
        self.search(index, ignored, &mut cast);
        cast
    }

    fn search(&self, index: usize, ignored: usize, cast: &mut Cast) {
        let path = cast.mover.aabb.swept(cast.travel).inside();
        self.visit_obstacles(index, ignored, &path, |collider, hull, side| {
            cast.test(collider, hull, side);
        });
    }

    /// Moves a body by the whole of `travel` if nothing is in the way. If something is, the body
    /// stays, and this gives the first thing and how many there are.
    ///
    /// A body that is inside a wall comes out first.
    #[inline(always)]
    pub(super) fn move_unless_blocked(
        &mut self,
        index: usize,
        travel: Vector,
        is_stuck: &mut bool,
    ) -> Option<(Collider, Impact, u32)> {
        let mut cast = self.cast(index, travel, index);
        if cast.is_stuck && !core::mem::replace(is_stuck, true) && self.depenetrate_walls(index) {
            cast = self.cast(index, travel, index);
        }
        let Some((other, impact)) = cast.first else {
            self.translate(index, travel);
            return None;
        };
        Some((other, impact, cast.count))
    }

    /// Visits everything in `area` that could block a body.
    pub(super) fn visit_obstacles(
        &self,
        index: usize,
        ignored: usize,
        area: &Aabb,
        mut visit: impl FnMut(Collider, &Hull, SolidSide),
    ) {
        let slot = &self.slots[index];
        let body = &slot.body;
        self.broad_phase.visit(slot, bounds_of(area), |proxy| {
            let at = usize::from(proxy.index);
            let other = &self.slots[at].body;
            if at != ignored && blocks(other, body) {
                visit(Collider::Body(self.id(at)), &other.hull(), other.solid_side());
            }
        });
        if let Some(tiles) = self.settings.tiles
            && body.mask & self.settings.tile_layer != 0
        {
            tiles.visit(area, &mut |cell, hull, side| {
                if !(body.drops_through && side.facing() == Some(Vector::UP)) {
                    visit(Collider::Tile(cell), hull, side);
                }
            });
        }
    }

    /// Visits everything within a hair of a body.
    pub(super) fn visit_touching(&self, index: usize, visit: &mut dyn FnMut(Collider, &Gap)) {
        let mover = self.slots[index].body.hull();
        self.visit_obstacles(index, index, &mover.aabb.grown(SLOP), |collider, hull, side| {
            let gap = mover.gap_to(hull, Vector::ZERO);
            let blocks =
                side == SolidSide::All || (gap.distance >= -SLOP && side.stops(gap.normal));
            if gap.distance <= SLOP && blocks {
                visit(collider, &gap);
            }
        });
    }
}

/// Whether `obstacle` can stop `body`.
pub fn blocks(obstacle: &Body, body: &Body) -> bool {
    obstacle.kind != Kind::Sensor
        && body.collides_with(obstacle)
        && !(obstacle.one_way && body.drops_through)
}
