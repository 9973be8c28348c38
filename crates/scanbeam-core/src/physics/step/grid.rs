use crate::physics::Body;
use crate::physics::geometry::{Area, Vector};

/// The end of a list.
pub const NONE: u16 = u16::MAX;

/// How many bodies may be too large for the cells. Every search looks at these.
const MAX_LARGE: usize = 8;

/// Finds the bodies near a place, in a world of any size.
///
/// Each body is listed under the cell that holds its middle, and cells share lists by a hash.
pub struct Grid<'a> {
    heads: &'a mut [u16],
    next: &'a mut [u16],
    large: u16,
    /// The largest body that is listed by cell is `1 << scale` pixels. A cell is twice that.
    scale: u32,
}

impl<'a> Grid<'a> {
    /// Lists `bodies`. `heads` must start as all [`NONE`].
    pub fn new(bodies: &[Body], heads: &'a mut [u16], next: &'a mut [u16]) -> Self {
        let mut grid = Self { heads, next, large: NONE, scale: 3 };
        while !grid.fill(bodies) {
            grid.heads.fill(NONE);
            (grid.large, grid.scale) = (NONE, grid.scale + 1);
        }
        grid
    }

    /// Fails if the cells are too small.
    fn fill(&mut self, bodies: &[Body]) -> bool {
        let mut large = 0;
        for (index, body) in bodies.iter().enumerate() {
            // Only vacant slots have no mass.
            if body.mass == 0 {
                continue;
            }
            if !self.is_large(body) {
                self.link(index, self.list_at(body.position.into()));
            } else if large < MAX_LARGE {
                self.next[index] = core::mem::replace(&mut self.large, index as u16);
                large += 1;
            } else {
                return false;
            }
        }
        true
    }

    /// Keeps up with a body that was at `from`.
    #[inline(always)]
    pub fn moved(&mut self, index: usize, body: &Body, from: Vector) {
        let to = Vector::from(body.position);
        let changed = ((from.x ^ to.x) | (from.y ^ to.y)) >> 16 >> (self.scale + 1);
        if changed != 0 && !self.is_large(body) {
            self.unlink(index, self.list_at(from));
            self.link(index, self.list_at(to));
        }
    }

    /// Visits every body whose bounds meet `area`, some perhaps twice.
    #[inline(always)]
    pub fn visit(&self, bodies: &[Body], area: &Area, mut visit: impl FnMut(usize, &Body)) {
        let (first, last) = area.grown(1 << (self.scale + 15)).corners();
        let (mut first, mut last) = (self.cell_of(first), self.cell_of(last));
        if ((last.x - first.x + 1) * (last.y - first.y + 1)) as usize > self.heads.len() {
            // A row of this many cells has every list once.
            (first, last) = (Vector::ZERO, Vector::new(self.heads.len() as i32 - 1, 0));
        }
        let next = &self.next[..bodies.len()];
        let (mut cell, mut index) = (first, usize::from(self.large));
        loop {
            while let Some(body) = bodies.get(index) {
                if body.hull().area.meets(area) {
                    visit(index, body);
                }
                index = next[index].into();
            }
            if cell.x > last.x {
                cell = Vector::new(first.x, cell.y + 1);
                if cell.y > last.y {
                    return;
                }
            }
            index = self.heads[self.list_of(cell)].into();
            cell.x += 1;
        }
    }

    #[inline(always)]
    fn is_large(&self, body: &Body) -> bool {
        u32::from(body.width.max(body.height)) > 1 << self.scale
    }

    #[inline(always)]
    fn cell_of(&self, pixel: Vector) -> Vector {
        Vector::new(pixel.x >> (self.scale + 1), pixel.y >> (self.scale + 1))
    }

    #[inline(always)]
    fn list_of(&self, cell: Vector) -> usize {
        cell.y.wrapping_mul(40_507).wrapping_add(cell.x) as u32 as usize % self.heads.len()
    }

    #[inline(always)]
    fn list_at(&self, position: Vector) -> usize {
        self.list_of(self.cell_of(Vector::new(position.x >> 16, position.y >> 16)))
    }

    #[inline(always)]
    fn link(&mut self, index: usize, list: usize) {
        self.next[index] = core::mem::replace(&mut self.heads[list], index as u16);
    }

    fn unlink(&mut self, index: usize, list: usize) {
        let after = self.next[index];
        let mut link = &mut self.heads[list];
        while usize::from(*link) != index {
            let earlier = usize::from(*link);
            link = &mut self.next[earlier];
        }
        *link = after;
    }
}
