//! Shortest paths and lines of sight on a grid.

use crate::math::{GridPoint, Point, Rect};
use crate::message::STOPS_AT_MISTAKES;

/// How far a [`Pathfinder`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// There is a path, and the pathfinder has it.
    Found,
    /// No path leads to the target.
    NoPath,
    /// The budget ran out. Call again to go on.
    Unfinished,
}

/// What is known of a cell: mostly, the way from it to the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Unseen,
    Blocked,
    Target,
    Left,
    Right,
    Up,
    Down,
}

/// Finds the shortest ways to one target, on a grid of up to `CELLS` cells. Each takes 3 bytes.
///
/// It searches breadth first from the target, with steps up, down, left and right. So one search
/// serves any number of chasers, and can be spread over ticks.
///
/// ```
/// # use scanbeam_core::{pathfinding::Pathfinder, prelude::*};
/// const MAZE: [&[u8; 4]; 3] = [b".#..", b".#.#", b"...#"];
/// let is_open = |cell: Point| MAZE[cell.y as usize][cell.x as usize] == b'.';
///
/// let mut finder = Pathfinder::<12>::new();
/// let path = finder.find(Size::new(4, 3), (0, 0), (3, 0), is_open).unwrap();
/// assert_eq!(path.count(), 7);
/// assert_eq!(finder.next_cell((0, 0)), Some(Point::new(0, 1)));
/// ```
#[derive(Clone, Debug)]
pub struct Pathfinder<const CELLS: usize> {
    area: Rect,
    marks: [Mark; CELLS],
    /// The open cells that have been reached, nearest first. Those before `done` have been left.
    queue: [u16; CELLS],
    done: usize,
    reached: usize,
}

impl<const CELLS: usize> Pathfinder<CELLS> {
    /// A pathfinder with no target.
    pub const fn new() -> Self {
        const { assert!(CELLS <= 1 << 16, "a pathfinder holds at most 65,536 cells") };
        let (area, marks) = (Rect::new(0, 0, 0, 0), [Mark::Unseen; CELLS]);
        Self { area, marks, queue: [0; CELLS], done: 0, reached: 0 }
    }

    /// The cells of a shortest path from `from` to `to`, without the first, or `None` if there is
    /// none. It is [`start`](Self::start), [`search`](Self::search) and [`path`](Self::path) in one.
    #[track_caller]
    pub fn find(
        &mut self,
        area: impl Into<Rect>,
        from: impl GridPoint,
        to: impl GridPoint,
        is_open: impl FnMut(Point) -> bool,
    ) -> Option<impl Iterator<Item = Point>> {
        let from: Point = from.into();
        self.start(area, to);
        (self.search(from, u32::MAX, is_open) == Search::Found).then(|| self.path(from))
    }

    /// Forgets the last search, and begins one for the ways to `target` within `area`, which is a
    /// layer's `size()` or a part of it. The target itself need not be open.
    ///
    /// An area of over `CELLS` cells stops the simulator and the tests. A board logs it, and finds
    /// no path.
    #[track_caller]
    pub fn start(&mut self, area: impl Into<Rect>, target: impl GridPoint) {
        const TOO_LARGE: &str = "the area has more cells than the number in the Pathfinder's type";
        self.area = Some(area.into()).filter(|area: &Rect| !area.is_empty()).unwrap_or_default();
        if i64::from(self.area.width) * i64::from(self.area.height) > CELLS as i64 {
            if STOPS_AT_MISTAKES {
                panic!("{TOO_LARGE}");
            }
            log::warn!("{TOO_LARGE}");
            self.area = Rect::default();
        }
        self.marks.fill(Mark::Unseen);
        (self.done, self.reached) = (0, 0);
        if let Some(index) = self.index_of(target.into()) {
            (self.marks[index], self.queue[0], self.reached) = (Mark::Target, index as u16, 1);
        }
    }

    /// Goes on until it knows the way from `from`, through at most `budget` more open cells. It
    /// asks `is_open` about each cell once.
    pub fn search(
        &mut self,
        from: impl GridPoint,
        budget: u32,
        is_open: impl FnMut(Point) -> bool,
    ) -> Search {
        let Some(from) = self.index_of(from.into()) else { return Search::NoPath };
        self.spread(Some(from), budget, is_open);
        match self.marks[from] {
            Mark::Unseen if self.done < self.reached => Search::Unfinished,
            Mark::Unseen | Mark::Blocked => Search::NoPath,
            _ => Search::Found,
        }
    }

    /// Goes on through at most `budget` more open cells. Returns whether it now knows the way from
    /// every cell that has one: a flow field.
    pub fn fill(&mut self, budget: u32, is_open: impl FnMut(Point) -> bool) -> bool {
        self.spread(None, budget, is_open);
        self.done == self.reached
    }

    /// The neighbour of `cell` that is a step nearer to the target. There is none on the target, or
    /// where no way is known.
    pub fn next_cell(&self, cell: impl GridPoint) -> Option<Point> {
        let cell: Point = cell.into();
        let (x, y) = match self.marks[self.index_of(cell)?] {
            Mark::Left => (-1, 0),
            Mark::Right => (1, 0),
            Mark::Up => (0, -1),
            Mark::Down => (0, 1),
            Mark::Unseen | Mark::Blocked | Mark::Target => return None,
        };
        Some(Point::new(cell.x + x, cell.y + y))
    }

    /// The cells after `from` on its way to the target. It is empty where no way is known.
    pub fn path(&self, from: impl GridPoint) -> impl Iterator<Item = Point> {
        core::iter::successors(self.next_cell(from), |&cell| self.next_cell(cell))
    }

    #[inline]
    fn index_of(&self, cell: Point) -> Option<usize> {
        let Rect { x, y, width, height } = self.area;
        let (x, y) = (cell.x.wrapping_sub(x) as u32, cell.y.wrapping_sub(y) as u32);
        (x < width as u32 && y < height as u32).then(|| (y * width as u32 + x) as usize)
    }

    fn spread(
        &mut self,
        until: Option<usize>,
        budget: u32,
        mut is_open: impl FnMut(Point) -> bool,
    ) {
        let Self { area, mut done, mut reached, .. } = *self;
        let (marks, queue) = (&mut self.marks, &mut self.queue);
        let (width, height) = (area.width.max(1) as usize, area.height as usize);
        let end = done.saturating_add(budget as usize);
        while done < reached.min(end) && until.is_none_or(|index| marks[index] == Mark::Unseen) {
            let index = usize::from(queue[done]);
            done += 1;
            let (x, y) = (index % width, index / width);
            let (column, row) = (area.x + x as i32, area.y + y as i32);
            // Games are built for size, where a closure would cost a call for each neighbour.
            macro_rules! reach {
                ($is_inside:expr, $index:expr, $cell:expr, $way_back:expr) => {
                    if $is_inside && marks[$index] == Mark::Unseen {
                        marks[$index] = Mark::Blocked;
                        if is_open($cell.into()) {
                            (marks[$index], queue[reached]) = ($way_back, ($index) as u16);
                            reached += 1;
                        }
                    }
                };
            }
            reach!(x > 0, index - 1, (column - 1, row), Mark::Right);
            reach!(x + 1 < width, index + 1, (column + 1, row), Mark::Left);
            reach!(y > 0, index - width, (column, row - 1), Mark::Down);
            reach!(y + 1 < height, index + width, (column, row + 1), Mark::Up);
        }
        (self.done, self.reached) = (done, reached);
    }
}

impl<const CELLS: usize> Default for Pathfinder<CELLS> {
    fn default() -> Self {
        Self::new()
    }
}

/// Whether every cell that the line between the middles of two cells touches is clear, apart from
/// those two. It is the same both ways, and does not slip past a corner.
///
/// ```
/// # use scanbeam_core::{pathfinding::has_line_of_sight, prelude::*};
/// let is_clear = |cell| cell != Point::new(2, 1);
/// assert!(has_line_of_sight((0, 0), (4, 0), is_clear));
/// assert!(!has_line_of_sight((0, 0), (4, 2), is_clear));
/// ```
pub fn has_line_of_sight(
    from: impl GridPoint,
    to: impl GridPoint,
    mut is_clear: impl FnMut(Point) -> bool,
) -> bool {
    let (mut at, to): (Point, Point) = (from.into(), to.into());
    let (across, down) =
        (Point::new(to.x.cmp(&at.x) as i32, 0), Point::new(0, to.y.cmp(&at.y) as i32));
    let (width, height) = (i64::from(at.x.abs_diff(to.x)), i64::from(at.y.abs_diff(to.y)));
    // It is positive while the line leaves the cell through a side, and zero at a corner.
    let mut lead = width - height;
    while at != to {
        if lead == 0 && !(is_clear(at + across) && is_clear(at + down)) {
            return false;
        }
        let (goes_across, goes_down) = (lead >= 0, lead <= 0);
        if goes_across {
            (at, lead) = (at + across, lead - 2 * height);
        }
        if goes_down {
            (at, lead) = (at + down, lead + 2 * width);
        }
        if at != to && !is_clear(at) {
            return false;
        }
    }
    true
}
