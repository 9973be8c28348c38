//! Finding the bodies near a place, in a world of any size.

use crate::physics::geometry::{Area, Vector};
use crate::physics::{Body, Kind};

/// How many bodies may be too wide to line up. Every search looks at these.
const MAX_WIDE: usize = 8;

/// The edges of an area. They are halved, since an area may reach past the edge of the world.
#[derive(Clone, Copy, Debug)]
pub struct Edges {
    left: i32,
    right: i32,
    top: i32,
    bottom: i32,
}

impl Edges {
    /// Where vacant slots are kept, at the end of the line.
    const NOWHERE: Self = Self { left: i32::MAX, right: 0, top: 0, bottom: 0 };

    #[inline(always)]
    pub fn of(area: &Area) -> Self {
        let (x, y) = (area.center.x >> 1, area.center.y >> 1);
        let (across, down) = (area.half.x >> 1, area.half.y >> 1);
        Self { left: x - across, right: x + across, top: y - down, bottom: y + down }
    }

    #[inline(always)]
    pub fn grown(self, margin: i32) -> Self {
        let margin = margin >> 1;
        let Self { left, right, top, bottom } = self;
        Self {
            left: left - margin,
            right: right + margin,
            top: top - margin,
            bottom: bottom + margin,
        }
    }

    /// All that is passed over along `travel`.
    #[inline(always)]
    pub fn swept(mut self, travel: Vector) -> Self {
        let (across, down) = (travel.x >> 1, travel.y >> 1);
        (self.left, self.right) = (self.left + across.min(0), self.right + across.max(0));
        (self.top, self.bottom) = (self.top + down.min(0), self.bottom + down.max(0));
        self
    }

    /// Whether the two share more than an edge.
    #[inline(always)]
    pub fn overlap(&self, other: &Self) -> bool {
        self.top < other.bottom
            && other.top < self.bottom
            && self.left < other.right
            && other.left < self.right
    }
}

/// A body's place in the line.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub edges: Edges,
    pub index: u16,
    /// Whether it is a rigid body that is solid from every side.
    pub is_loose: bool,
    is_wide: bool,
}

impl Place {
    fn key(&self) -> i32 {
        if self.is_wide { i32::MIN } else { self.edges.left }
    }
}

/// The bodies in order of their left edges, so that a body's neighbours are next to it. It is
/// kept between steps, since it is then nearly in order.
#[derive(Clone, Debug)]
pub struct Line<const BODIES: usize> {
    places: [Place; BODIES],
    /// For each body, where its place is.
    ranks: [u16; BODIES],
    /// How many wide bodies come first, and the pixels that no other is wider than. It is unknown
    /// while the game may have changed a body.
    spread: Option<(u16, u16)>,
}

impl<const BODIES: usize> Line<BODIES> {
    pub const fn new() -> Self {
        let blank = Place { edges: Edges::NOWHERE, index: 0, is_loose: false, is_wide: false };
        let (mut line, mut index) =
            (Self { places: [blank; BODIES], ranks: [0; BODIES], spread: None }, 0);
        while index < BODIES {
            (line.places[index].index, line.ranks[index]) = (index as u16, index as u16);
            index += 1;
        }
        line
    }

    /// Notes that a body may have changed.
    pub fn forget(&mut self) {
        self.spread = None;
    }

    /// The line, in step with `bodies`.
    pub fn lineup(&mut self, bodies: &[Body]) -> Lineup<'_> {
        let (wide, widest) = self.spread.unwrap_or((0, 8));
        let mut lineup =
            Lineup { places: &mut self.places, ranks: &mut self.ranks, wide: wide.into(), widest };
        if self.spread.is_none() {
            lineup.catch_up(bodies);
            self.spread = Some((lineup.wide as u16, lineup.widest));
        }
        lineup
    }
}

/// A [`Line`] of any length.
pub struct Lineup<'a> {
    places: &'a mut [Place],
    ranks: &'a mut [u16],
    wide: usize,
    widest: u16,
}

impl Lineup<'_> {
    fn catch_up(&mut self, bodies: &[Body]) {
        let count_wider = |width| bodies.iter().filter(|body| body.width > width).count();
        self.wide = count_wider(self.widest);
        while self.wide > MAX_WIDE {
            self.widest *= 2;
            self.wide = count_wider(self.widest);
        }
        for rank in 0..self.places.len() {
            let place = &mut self.places[rank];
            let body = &bodies[usize::from(place.index)];
            place.edges =
                if body.is_vacant() { Edges::NOWHERE } else { Edges::of(&body.hull().area) };
            place.is_loose = body.kind == Kind::Rigid && !body.one_way;
            place.is_wide = body.width > self.widest;
            self.move_left(rank);
        }
    }

    /// Keeps up with a body that has moved.
    #[inline(always)]
    pub fn moved(&mut self, index: usize, body: &Body) {
        let rank = usize::from(self.ranks[index]);
        let edges = Edges::of(&body.hull().area);
        let was_at = core::mem::replace(&mut self.places[rank].edges, edges).left;
        if edges.left > was_at {
            if self.places.get(rank + 1).is_some_and(|next| next.edges.left < edges.left) {
                self.move_right(rank);
            }
        } else if rank > self.wide && self.places[rank - 1].edges.left > edges.left {
            self.move_left(rank);
        }
    }

    #[inline(always)]
    pub fn edges(&self, index: usize) -> Edges {
        self.places[usize::from(self.ranks[index])].edges
    }

    /// Visits every other body that overlaps `area`, which must hold the one at `index`.
    #[inline(always)]
    pub fn visit(&self, index: usize, area: &Edges, mut visit: impl FnMut(&Place)) {
        let rank = usize::from(self.ranks[index]);
        let (before, after) = (&self.places[..rank], &self.places[rank + 1..]);
        let (wide, before) = before.split_at(self.wide.min(rank));
        for place in wide {
            if place.edges.overlap(area) {
                visit(place);
            }
        }
        let first = area.left - (i32::from(self.widest) << 15);
        for place in before.iter().rev() {
            if place.edges.left <= first {
                break;
            }
            if place.edges.overlap(area) {
                visit(place);
            }
        }
        for place in after {
            if place.edges.left >= area.right && !place.is_wide {
                break;
            }
            if place.edges.overlap(area) {
                visit(place);
            }
        }
    }

    #[inline(never)]
    fn move_right(&mut self, mut rank: usize) {
        while self.places.get(rank + 1).is_some_and(|next| next.key() < self.places[rank].key()) {
            self.swap_with_next(rank);
            rank += 1;
        }
    }

    #[inline(never)]
    fn move_left(&mut self, mut rank: usize) {
        while rank > 0 && self.places[rank - 1].key() > self.places[rank].key() {
            rank -= 1;
            self.swap_with_next(rank);
        }
    }

    fn swap_with_next(&mut self, rank: usize) {
        self.places.swap(rank, rank + 1);
        for rank in [rank, rank + 1] {
            self.ranks[usize::from(self.places[rank].index)] = rank as u16;
        }
    }
}
