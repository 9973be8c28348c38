//! Finding the bodies near a place, by sweep and prune.
//!
//! The bodies' bounds are kept in order of their left edges, so a body's neighbours are next to it.
//! The order changes little from one step to the next, and is mended as bodies move.

use super::geometry::{Aabb, ONE, Vector};
use super::slot::Slot;
use super::{Body, Kind};
use crate::arena::VACANT;
use crate::math::Area;

/// How many bodies may be too wide to sort. Every search looks at these.
const MAX_WIDE: usize = 8;

/// Where vacant slots are kept, after all the bodies.
const NOWHERE: Area = Area::new(i32::MAX, 0, 0, 0);

/// The edges of a box in 32,768ths of a pixel, since it may reach past the edge of the world.
pub fn bounds_of(aabb: &Aabb) -> Area {
    let (x, y) = (aabb.center.x >> 1, aabb.center.y >> 1);
    let (across, down) = (aabb.half.x >> 1, aabb.half.y >> 1);
    Area::new(x - across, y - down, x + across, y + down)
}

pub fn grown(Area { left, top, right, bottom }: Area, margin: i32) -> Area {
    let margin = margin >> 1;
    Area::new(left - margin, top - margin, right + margin, bottom + margin)
}

/// All that `bounds` passes over along `travel`.
pub fn swept(Area { left, top, right, bottom }: Area, travel: Vector) -> Area {
    let (across, down) = (travel.x >> 1, travel.y >> 1);
    let (left, right) = if across < 0 { (left + across, right) } else { (left, right + across) };
    let (top, bottom) = if down < 0 { (top + down, bottom) } else { (top, bottom + down) };
    Area::new(left, top, right, bottom)
}

/// What the broad phase knows of a body.
#[derive(Clone, Copy, Debug)]
pub struct Proxy {
    pub bounds: Area,
    pub index: u16,
    is_wide: bool,
}

impl Proxy {
    fn sort_key(&self) -> i32 {
        if self.is_wide { i32::MIN } else { self.bounds.left }
    }
}

#[derive(Clone, Copy, Debug)]
struct Widths {
    /// How many wide bodies come first.
    wide_count: usize,
    /// The pixels that no other body is wider than.
    limit: u16,
}

impl Widths {
    fn of(slots: &[Slot]) -> Self {
        let widths = || slots.iter().map(|slot| width_of(&slot.body));
        let mut limit = 8;
        loop {
            let wide_count = widths().filter(|&width| width > limit).count();
            if wide_count <= MAX_WIDE {
                let widest = widths().filter(|&width| width <= limit).max();
                return Self { wide_count, limit: widest.unwrap_or(limit) };
            }
            limit *= 2;
        }
    }
}

/// The broad phase as a world keeps it between steps.
#[derive(Clone, Debug)]
pub struct BroadPhase<const BODIES: usize> {
    proxies: [Proxy; BODIES],
    /// It is unknown after a body has been added, removed or resized.
    widths: Option<Widths>,
}

impl<const BODIES: usize> BroadPhase<BODIES> {
    pub const fn new() -> Self {
        let mut proxies = [Proxy { bounds: NOWHERE, index: 0, is_wide: false }; BODIES];
        let mut index = 0;
        while index < BODIES {
            proxies[index].index = index as u16;
            index += 1;
        }
        Self { proxies, widths: None }
    }

    /// Has the next step look at every body afresh.
    pub fn invalidate(&mut self) {
        self.widths = None;
    }

    /// Keeps up with a body that the game has put somewhere else.
    pub fn moved(&mut self, slots: &mut [Slot], index: usize) {
        if let Some(widths) = self.widths {
            SweepAndPrune { proxies: &mut self.proxies, widths }.moved(slots, index);
        }
    }

    /// The broad phase for a step.
    pub fn prepare(&mut self, slots: &mut [Slot], generations: &[u32]) -> SweepAndPrune<'_> {
        let is_stale = self.widths.is_none();
        let widths = *self.widths.get_or_insert_with(|| Widths::of(slots));
        let mut sorted = SweepAndPrune { proxies: &mut self.proxies, widths };
        if is_stale {
            sorted.rebuild(slots, generations);
        }
        sorted
    }
}

/// A [`BroadPhase`] of any size, which is up to date.
pub struct SweepAndPrune<'a> {
    proxies: &'a mut [Proxy],
    widths: Widths,
}

impl SweepAndPrune<'_> {
    fn rebuild(&mut self, slots: &mut [Slot], generations: &[u32]) {
        for rank in 0..self.proxies.len() {
            let proxy = &mut self.proxies[rank];
            let index = usize::from(proxy.index);
            let (slot, is_vacant) = (&mut slots[index], generations[index] == VACANT);
            proxy.bounds = if is_vacant { NOWHERE } else { bounds_of_body(&slot.body) };
            proxy.is_wide = width_of(&slot.body) > self.widths.limit;
            slot.rank = rank as u16;
            self.move_left(slots, rank);
        }
    }

    /// Keeps up with a body that has moved.
    pub fn moved(&mut self, slots: &mut [Slot], index: usize) {
        let (rank, bounds) = (usize::from(slots[index].rank), bounds_of_body(&slots[index].body));
        let was_at = core::mem::replace(&mut self.proxies[rank].bounds, bounds).left;
        if bounds.left > was_at {
            if self.proxies.get(rank + 1).is_some_and(|next| next.bounds.left < bounds.left) {
                self.move_right(slots, rank);
            }
        } else if rank > self.widths.wide_count && self.proxies[rank - 1].bounds.left > bounds.left
        {
            self.move_left(slots, rank);
        }
    }

    pub fn bounds(&self, slot: &Slot) -> Area {
        self.proxies[usize::from(slot.rank)].bounds
    }

    /// Visits every body that overlaps `area`, apart from the one in `slot`. The search spreads
    /// from that one, so it is quick if `area` is near it.
    pub fn visit(&self, slot: &Slot, area: Area, mut visit: impl FnMut(&Proxy)) {
        let rank = usize::from(slot.rank);
        let (before, after) = (&self.proxies[..rank], &self.proxies[rank + 1..]);
        let (wide, before) = before.split_at(self.widths.wide_count.min(rank));
        wide.iter().filter(|proxy| proxy.bounds.overlaps(area)).for_each(&mut visit);
        let first = area.left.wrapping_sub(i32::from(self.widths.limit) << 15);
        for proxy in before.iter().rev() {
            if proxy.bounds.left <= first {
                break;
            }
            if proxy.bounds.overlaps(area) {
                visit(proxy);
            }
        }
        for proxy in after {
            if proxy.bounds.left >= area.right && !proxy.is_wide {
                break;
            }
            if proxy.bounds.overlaps(area) {
                visit(proxy);
            }
        }
    }

    #[inline(never)]
    fn move_right(&mut self, slots: &mut [Slot], mut rank: usize) {
        let key = self.proxies[rank].sort_key();
        while self.proxies.get(rank + 1).is_some_and(|next| next.sort_key() < key) {
            self.swap_with_next(slots, rank);
            rank += 1;
        }
    }

    #[inline(never)]
    fn move_left(&mut self, slots: &mut [Slot], mut rank: usize) {
        let key = self.proxies[rank].sort_key();
        while rank > 0 && self.proxies[rank - 1].sort_key() > key {
            rank -= 1;
            self.swap_with_next(slots, rank);
        }
    }

    fn swap_with_next(&mut self, slots: &mut [Slot], rank: usize) {
        self.proxies.swap(rank, rank + 1);
        for rank in [rank, rank + 1] {
            slots[usize::from(self.proxies[rank].index)].rank = rank as u16;
        }
    }
}

/// The pixels by which a body's bounds are padded. A slow rigid body that another turns aside
/// leaves its path by less than this, and so has already found any wall that it may then meet.
fn padding(body: &Body) -> u16 {
    u16::from(body.kind != Kind::Rigid)
}

fn width_of(body: &Body) -> u16 {
    body.width + 2 * padding(body)
}

fn bounds_of_body(body: &Body) -> Area {
    bounds_of(&body.hull().aabb.grown(i32::from(padding(body)) * ONE))
}
