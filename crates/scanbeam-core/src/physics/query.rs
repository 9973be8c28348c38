use super::geometry::{Aabb, Form, Hull, Impact, ONE, SLOP, Vector, sweep};
use super::tiles::{SolidSide, TileGrid};
use super::{BodyId, Collider, Kind, MAX_SPEED, Shape, Tiles, World};
use crate::math::{Fixed, Vec2};

/// A ray is a tiny box, so that it cannot slip along the seam between two tiles.
const RAY_RADIUS: i32 = 2 * SLOP;

/// Tiles are looked up around short pieces of a ray, to keep close to its line.
const TILE_SEGMENT: i32 = 32 * ONE;

/// The first thing along a ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RayHit {
    /// What was hit.
    pub collider: Collider,
    /// Where, to within an eighth of a pixel.
    pub point: Vec2,
    /// The direction out of the surface, of length 1.
    pub normal: Vec2,
}

impl<const BODIES: usize, const EVENTS: usize, const OVERLAPS: usize>
    World<BODIES, EVENTS, OVERLAPS>
{
    /// The bodies on the layers in `mask` that overlap `shape`, sensors included.
    #[track_caller]
    pub fn overlapping(&self, shape: impl Into<Shape>, mask: u8) -> impl Iterator<Item = BodyId> {
        let shape = shape.into();
        let (hull, mask) = (shape.hull(), if shape.is_usable() { mask } else { 0 });
        self.ids_on(mask, move |body| hull.overlaps(&body.hull()))
    }

    /// The first body on the layers in `mask` between two points.
    ///
    /// It passes through sensors, and through any body that it starts in, such as the one that
    /// is looking.
    ///
    /// ```
    /// # use scanbeam_core::{physics::{Body, World}, prelude::*};
    /// let mut world = World::<4>::new();
    /// world.add(Body::fixed(Rect::new(100, 0, 16, 64)))?;
    /// let hit = world.ray_cast((0, 20), (240, 20), u8::MAX).unwrap();
    /// assert_eq!((hit.point, hit.normal), (Vec2::pixels(100, 20), Vec2::pixels(-1, 0)));
    /// # Ok::<(), scanbeam_core::physics::AddError>(())
    /// ```
    pub fn ray_cast(&self, from: impl Into<Vec2>, to: impl Into<Vec2>, mask: u8) -> Option<RayHit> {
        let from = from.into();
        let start = ray_box_at(from.into()).without_skin().without_skin();
        cast(from, to.into(), MAX_SPEED.to_bits(), &mut |segment| {
            for (id, body) in self.iter() {
                let hull = body.hull();
                if hull.aabb.intersects(&segment.path)
                    && body.layer & mask != 0
                    && body.kind != Kind::Sensor
                    && !start.overlaps(&hull)
                {
                    segment.test(Collider::Body(id), &hull, body.solid_side());
                }
            }
        })
    }

    /// Like [`ray_cast`](Self::ray_cast), in a level made of tiles.
    pub fn ray_cast_in(
        &self,
        tiles: &impl Tiles,
        from: impl Into<Vec2>,
        to: impl Into<Vec2>,
        mask: u8,
    ) -> Option<RayHit> {
        let (from, to) = (from.into(), to.into());
        let tile = if mask & self.tile_layer == 0 { None } else { cast_at_tiles(tiles, from, to) };
        self.ray_cast(from, tile.map_or(to, |hit| hit.point), mask).or(tile)
    }
}

impl Shape {
    /// Whether it overlaps a solid tile, a slope or the shapes of one.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// # const SOLID: u32 = 1;
    /// # const RAMP: u32 = 2;
    /// fn has_room_to_land(ground: &'static TileLayer, at: Vec2) -> bool {
    ///     let terrain = Terrain::new(ground, SOLID).slopes(&[(RAMP, 0, 16)]);
    ///     !Shape::circle(at, 6).overlaps_tiles(&terrain)
    /// }
    /// ```
    #[track_caller]
    pub fn overlaps_tiles(self, tiles: &impl Tiles) -> bool {
        let (hull, mut found) = (self.hull(), false);
        if self.is_usable() {
            TileGrid::new(tiles).visit(&hull.aabb, &mut |_, tile, side| {
                found |= side == SolidSide::All && hull.overlaps(tile);
            });
        }
        found
    }
}

/// A stretch of a ray, and the nearest thing found on it so far.
struct RaySegment {
    hull: Hull<'static>,
    travel: Vector,
    path: Aabb,
    nearest: Option<(Collider, Impact)>,
}

impl RaySegment {
    fn test(&mut self, collider: Collider, obstacle: &Hull, side: SolidSide) {
        let (_, Some(impact)) = sweep(&self.hull, self.travel, obstacle) else { return };
        let blocks = side.facing().is_none_or(|facing| impact.normal.dot(facing) > 0);
        if blocks && self.nearest.is_none_or(|(_, nearest)| impact.time < nearest.time) {
            self.nearest = Some((collider, impact));
        }
    }
}

fn ray_box_at(center: Vector) -> Hull<'static> {
    Hull::new(Aabb { center, half: Vector::new(RAY_RADIUS, RAY_RADIUS) }, Form::Box)
}

fn cast_at_tiles(tiles: &dyn Tiles, from: Vec2, to: Vec2) -> Option<RayHit> {
    let grid = TileGrid::new(tiles);
    cast(from, to, TILE_SEGMENT, &mut |segment| {
        let path = segment.path;
        grid.visit(&path, &mut |cell, tile, side| segment.test(Collider::Tile(cell), tile, side));
    })
}

/// Offers `search` the ray in pieces of at most `longest` a side, until it finds something.
fn cast(
    from: Vec2,
    to: Vec2,
    longest: i32,
    search: &mut dyn FnMut(&mut RaySegment),
) -> Option<RayHit> {
    let span = |from: Fixed, to: Fixed| from.to_bits().abs_diff(to.to_bits());
    let count = (span(from.x, to.x).max(span(from.y, to.y)) / longest as u32 + 1) as i32;
    let mut start = Vector::from(from);
    (1..=count).find_map(|segment| {
        let end = Vector::from(from.lerp(to, Fixed::from_bits(ONE * segment / count)));
        let (hull, travel) = (ray_box_at(start), end - start);
        let mut segment = RaySegment { hull, travel, path: hull.aabb.swept(travel), nearest: None };
        search(&mut segment);
        start = end;
        segment.nearest.map(|(collider, impact)| RayHit {
            collider,
            point: (hull.aabb.center + impact.offset - impact.normal.times(RAY_RADIUS)).into(),
            normal: impact.normal.into(),
        })
    })
}
