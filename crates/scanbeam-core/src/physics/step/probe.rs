//! Looking along a body's path for what is in its way.

use super::Step;
use super::lineup::Edges;
use crate::physics::geometry::{Area, Hull, Impact, ONE, SLOP, Vector, gap, mul, sweep};
use crate::physics::tiles::visit_tiles;
use crate::physics::{Body, Collider, Kind};

/// The cosine of the steepest floor, 50 degrees.
const FLOOR_COSINE: i32 = ONE * 64 / 100;

/// Whether a surface that faces this way can be stood on.
#[inline(always)]
pub fn is_floor(normal: Vector) -> bool {
    normal.y <= -FLOOR_COSINE
}

/// Sweeps `mover` at an obstacle that may be one-way. Returns how deep it starts inside as well.
#[inline(always)]
pub fn approach(
    mover: &Hull,
    travel: Vector,
    obstacle: &Hull,
    one_way: bool,
) -> (i32, Option<Impact>) {
    let (distance, impact) = sweep(mover, travel, obstacle);
    if one_way {
        return (0, impact.filter(|impact| distance >= -SLOP && is_floor(impact.normal)));
    }
    (-distance, impact)
}

/// A search along one stretch of a body's path.
pub struct Probe {
    mover: Hull,
    travel: Vector,
    /// The first thing in the way.
    pub first: Option<(Collider, Impact)>,
    /// Orders impacts. See [`Probe::test`].
    rank: i32,
    /// How many things are in the way.
    pub count: u32,
    /// Whether the body starts inside something.
    pub is_stuck: bool,
}

impl Probe {
    #[inline(never)]
    fn test(&mut self, collider: Collider, obstacle: &Hull, one_way: bool) {
        let (depth, impact) = approach(&self.mover, self.travel, obstacle, one_way);
        self.is_stuck |= depth > 2 * SLOP;
        let Some(impact) = impact else { return };
        self.count += 1;
        // At a seam, a face and its neighbour's corner are met together. The face must win, and
        // between corners the one that can be stood on.
        let handicap = match (impact.at_corner, is_floor(impact.normal)) {
            (false, _) => 0,
            (true, true) => SLOP / 2,
            (true, false) => SLOP,
        };
        let rank = mul(impact.time, self.travel.reach()) + handicap;
        if rank < self.rank {
            (self.rank, self.first) = (rank, Some((collider, impact)));
        }
    }
}

impl Step<'_> {
    /// Finds what is in the way of a body, apart from the body at `ignored`.
    #[inline(always)]
    pub(super) fn probe(&self, index: usize, travel: Vector, ignored: usize) -> Probe {
        let mover = self.bodies[index].hull();
        let mut probe =
            Probe { mover, travel, first: None, rank: i32::MAX, count: 0, is_stuck: false };
        self.search(index, ignored, &mut probe);
        probe
    }

    /// Moves a body by the whole of `travel` if nothing is in the way. If something is, the body
    /// stays, and this gives the first thing and how many there are.
    #[inline(always)]
    pub(super) fn move_unless_blocked(
        &mut self,
        index: usize,
        travel: Vector,
        is_stuck: &mut bool,
    ) -> Option<(Collider, Impact, u32)> {
        let probe = self.probe(index, travel, index);
        *is_stuck |= probe.is_stuck;
        let Some((other, impact)) = probe.first else {
            self.shift(index, travel);
            return None;
        };
        Some((other, impact, probe.count))
    }

    #[inline(never)]
    fn search(&self, index: usize, ignored: usize, probe: &mut Probe) {
        let path = probe.mover.area.swept(probe.travel).inside();
        self.visit_obstacles(index, ignored, &path, |collider, hull, one_way| {
            probe.test(collider, hull, one_way);
        });
    }

    /// Visits everything in `area` that could block a body, and says whether it is one-way.
    #[inline(always)]
    fn visit_obstacles(
        &self,
        index: usize,
        ignored: usize,
        area: &Area,
        mut visit: impl FnMut(Collider, &Hull, bool),
    ) {
        let body = &self.bodies[index];
        self.lineup.visit(
            index,
            &Edges::of(area),
            #[inline(always)]
            |place| {
                let at = usize::from(place.index);
                let other = &self.bodies[at];
                if at != ignored && blocks(other, body) {
                    visit(Collider::Body(self.id(at)), &other.hull(), other.one_way);
                }
            },
        );
        if let Some(tiles) = self.settings.tiles
            && body.mask & self.settings.tile_layer != 0
        {
            visit_tiles(tiles, area, &mut |cell, hull, one_way| {
                if !(one_way && body.drops_through) {
                    visit(Collider::Tile(cell), hull, one_way);
                }
            });
        }
    }

    /// Visits everything within a hair of a body, with the normal and the distance.
    #[inline(never)]
    pub(super) fn visit_touching(
        &self,
        index: usize,
        visit: &mut dyn FnMut(Collider, Vector, i32, bool),
    ) {
        let mover = self.bodies[index].hull();
        self.visit_obstacles(index, index, &mover.area.grown(SLOP), |collider, hull, one_way| {
            let gap = gap(&mover, hull, mover.area.center - hull.area.center, Vector::ZERO);
            let is_passing = one_way && (gap.distance < -SLOP || !is_floor(gap.normal));
            if gap.distance <= SLOP && !is_passing {
                visit(collider, gap.normal, gap.distance, gap.at_corner && gap.curve == 0);
            }
        });
    }
}

/// Whether `obstacle` can stop `body`.
#[inline(always)]
pub fn blocks(obstacle: &Body, body: &Body) -> bool {
    obstacle.kind != Kind::Sensor
        && body.meets(obstacle)
        && !(obstacle.one_way && body.drops_through)
}
