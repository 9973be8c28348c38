//! The display list: what to paint, clipped, on the screen and in order.

use core::ops::Range;

use super::ops::Op;
use crate::graphics::paint::{Band, PaletteCache, unrolled};
use crate::graphics::{Color, Edit};
use crate::math::Area;

/// Room for one call in a display list. A host with RAM to spare gives a longer list to
/// [`Display::with_list`](crate::panel::Display::with_list), so that crowded frames take fewer calls
/// of `draw`.
#[derive(Clone, Copy)]
pub struct Command {
    /// Left, top, right and bottom.
    bounds: [u16; 4],
    pub(super) op: Op,
}

#[cfg(target_pointer_width = "32")]
const _: () = assert!(size_of::<Command>() == 48);

impl Command {
    /// What to fill a new list with.
    pub const EMPTY: Self = Self { bounds: [0; 4], op: Op::Nothing };
    /// The length of the shortest list.
    pub const FEWEST: usize = 4;
    /// The length of the list that [`Display::new`](crate::panel::Display::new) holds.
    pub const USUAL: usize = 72;

    pub(super) fn area(&self) -> Area {
        let [left, top, right, bottom] = self.bounds.map(i32::from);
        Area::new(left, top, right, bottom)
    }
}

/// A command's part of one of the [`Copies`].
#[derive(Clone, Copy)]
pub(super) struct Span {
    start: u16,
    end: u16,
}

impl Span {
    /// Adds items that there is room for.
    pub fn of<T, const N: usize>(
        items: impl IntoIterator<Item = T>,
        store: &mut heapless::Vec<T, N>,
    ) -> Self {
        let start = store.len() as u16;
        store.extend(items);
        Self { start, end: store.len() as u16 }
    }

    pub fn range(self) -> Range<usize> {
        self.start.into()..self.end.into()
    }
}

/// What commands have copied from the game, because the list cannot borrow it.
pub(super) struct Copies {
    pub colors: heapless::Vec<Color, { Copies::COLORS }>,
    pub edits: heapless::Vec<Edit, { Copies::EDITS }>,
}

impl Copies {
    /// A full palette.
    pub const COLORS: usize = 256;
    pub const EDITS: usize = 40;
}

/// What one call takes of the list.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub commands: usize,
    pub colors: usize,
    pub edits: usize,
}

impl Room {
    pub const ONE: Self = Self { commands: 1, colors: 0, edits: 0 };
}

/// All of a list but its commands, which the host may own.
pub(super) struct ListState {
    length: usize,
    /// A command that hides all before it within its bounds.
    cover: usize,
    /// The [`rows`] with a command that cannot be painted in a packed band, once a band has asked.
    unpacked_rows: Option<u32>,
    pub copies: Copies,
}

impl ListState {
    pub const fn new() -> Self {
        let copies = Copies { colors: heapless::Vec::new(), edits: heapless::Vec::new() };
        Self { length: 0, cover: 0, unpacked_rows: None, copies }
    }

    /// The cache knows copied colours by their place, which the next commands will use again.
    pub fn forget_copied_colors(&self, palettes: &mut PaletteCache) {
        if !self.copies.colors.is_empty() {
            palettes.clear();
        }
    }
}

pub(super) struct DisplayList<'a> {
    pub commands: &'a mut [Command],
    pub state: &'a mut ListState,
}

impl DisplayList<'_> {
    pub fn clear(&mut self) {
        let ListState { length, cover, unpacked_rows, copies } = self.state;
        (*length, *cover, *unpacked_rows) = (0, 0, None);
        copies.colors.clear();
        copies.edits.clear();
    }

    pub fn has_room(&self, room: Room) -> bool {
        let ListState { length, copies, .. } = &*self.state;
        length + room.commands <= self.commands.len()
            && (room.colors == 0 || copies.colors.len() + room.colors <= Copies::COLORS)
            && (room.edits == 0 || copies.edits.len() + room.edits <= Copies::EDITS)
    }

    pub fn is_half_empty(&self) -> bool {
        let commands = self.commands.len() / 2;
        self.has_room(Room { commands, colors: Copies::COLORS / 2, edits: Copies::EDITS / 2 })
    }

    /// Adds a command that there is room for.
    #[inline]
    pub fn push(&mut self, area: Area, op: Op) {
        let bounds = [area.left, area.top, area.right, area.bottom].map(|edge| edge as u16);
        self.commands[self.state.length] = Command { bounds, op };
        self.state.length += 1;
    }

    /// Says that the next command hides everything behind it. A band inside it starts there.
    pub fn expect_cover(&mut self) {
        self.state.cover = self.state.length;
    }

    /// Whether the commands in the rows of `area` can be painted in a packed band. The list is complete.
    pub fn can_pack(&mut self, area: Area) -> bool {
        let unpacked_rows = self.state.unpacked_rows.get_or_insert_with(|| {
            let others =
                self.commands[..self.state.length].iter().filter(|command| !command.op.can_pack());
            others.fold(0, |all, command| all | rows(command.area()))
        });
        *unpacked_rows & rows(area) == 0
    }

    /// Paints the commands that touch the band.
    pub fn paint(&self, band: &mut Band) {
        let all = &self.commands[..self.state.length];
        let mut commands = match all.get(self.state.cover..) {
            Some(rest @ [cover, ..]) if cover.area().contains(band.area) => rest,
            _ => all,
        };
        let (top, bottom) = (band.area.top as u16, band.area.bottom as u16);
        while let [command, later @ ..] = skip_other_rows(commands, top, bottom) {
            let area = command.area().intersection(band.area);
            if area.left < area.right {
                command.op.paint(later, &self.state.copies, area, band);
            }
            commands = later;
        }
    }
}

/// A bit for every eight rows of the screen that `area` touches. They go round after 256 rows.
fn rows(area: Area) -> u32 {
    let eights = area.top as u32 / 8..(area.bottom as u32).div_ceil(8);
    eights.fold(0, |bits, eight| bits | 1 << (eight % 32))
}

/// The commands from the first one that touches these rows. Every band runs this over the whole list.
fn skip_other_rows(mut commands: &[Command], top: u16, bottom: u16) -> &[Command] {
    let touches = |command: &Command| command.bounds[3] > top && command.bounds[1] < bottom;
    while let Some((block, rest)) = commands.split_first_chunk::<4>() {
        unrolled!(n in 4 => if touches(&block[n]) {
            return &commands[n..];
        });
        commands = rest;
    }
    &commands[commands.iter().position(touches).unwrap_or(commands.len())..]
}
