//! From a controller's RAM to the player's eye.

use alloc::vec::Vec;

use scanbeam_core::math::{Point, Rect, Rng, Size};

use super::{Module, Picture};

/// A controller's pixel memory, as RGB565 whatever the controller.
pub(super) struct Ram {
    pub size: Size,
    pub pixels: Vec<u16>,
    /// The areas written since the traffic was last cleared.
    pub windows: Vec<Rect>,
}

impl Ram {
    /// RAM holds noise at power-up, which shows wherever a driver forgets to write.
    pub fn at_power_up(module: &Module) -> Self {
        let mut rng = Rng::new(0);
        let noise = |_| match rng.bits() as u16 {
            bits if module.is_oled() => (bits & 1) * 0xFFFF,
            bits => bits,
        };
        let pixels = (0..module.ram.width * module.ram.height).map(noise).collect();
        Self { size: module.ram, pixels, windows: Vec::with_capacity(512) }
    }
}

/// How a controller that is on drives the glass from its RAM.
#[derive(Clone, Copy, Default)]
pub(super) struct Drive {
    pub inverted: bool,
    pub bgr: bool,
    pub bottom_up: bool,
    pub all_lit: bool,
}

/// A module as the player holds it.
pub(super) struct Glass {
    pub module: Module,
    pub quarter_turns: u32,
}

impl Glass {
    pub fn upright_size(&self) -> Size {
        let size = self.module.glass;
        if self.quarter_turns.is_multiple_of(2) { size } else { size.transposed() }
    }

    /// The place in RAM that is seen at (`u`, `v`).
    fn source(&self, drive: Drive, u: i32, v: i32) -> Point {
        let Module { glass, offset, mirrored, .. } = self.module;
        let (last_x, last_y) = (glass.width - 1, glass.height - 1);
        let (x, y) = match self.quarter_turns {
            0 => (u, v),
            1 => (last_x - v, u),
            2 => (last_x - u, last_y - v),
            _ => (v, last_y - u),
        };
        let x = if mirrored { last_x - x } else { x };
        let y = if drive.bottom_up { last_y - y } else { y };
        Point::new(offset.x + x, offset.y + y)
    }

    /// Where an area of RAM is seen, which may be nowhere.
    pub fn seen(&self, drive: Drive, area: Rect) -> Rect {
        let [origin, right, down] = [(0, 0), (1, 0), (0, 1)].map(|(u, v)| self.source(drive, u, v));
        // The axes are unit vectors, so projecting on them undoes the turn.
        let along = |axis: Point| {
            let project =
                |x, y| (x - origin.x) * (axis.x - origin.x) + (y - origin.y) * (axis.y - origin.y);
            let ends: [i32; 2] =
                [project(area.x, area.y), project(area.right() - 1, area.bottom() - 1)];
            (ends[0].min(ends[1]), ends[0].max(ends[1]) + 1)
        };
        let ((left, right), (top, bottom)) = (along(right), along(down));
        let whole = Rect::at(Point::new(0, 0), self.upright_size());
        Rect::from_edges(left, top, right, bottom).intersection(whole)
    }

    pub fn show(&self, ram: &Ram, drive: Option<Drive>, picture: &mut Picture) {
        let drive = match drive {
            None => return picture.pixels.fill(0),
            Some(Drive { all_lit: true, .. }) => return picture.pixels.fill(0xFFFF),
            Some(drive) => drive,
        };
        let index = |u, v| {
            let Point { x, y } = self.source(drive, u, v);
            (y * ram.size.width + x) as isize
        };
        let (width, step) = (picture.size().width as usize, index(1, 0) - index(0, 0));
        for (v, row) in picture.pixels.chunks_exact_mut(width).enumerate() {
            let start = index(0, v as i32);
            if step == 1 {
                row.copy_from_slice(&ram.pixels[start as usize..][..width]);
            } else {
                for (u, pixel) in row.iter_mut().enumerate() {
                    *pixel = ram.pixels[(start + u as isize * step) as usize];
                }
            }
        }
        if drive.inverted != self.module.inverted {
            picture.pixels.iter_mut().for_each(|pixel| *pixel = !*pixel);
        }
        if drive.bgr != self.module.bgr {
            let swap = |pixel: &mut u16| *pixel = *pixel << 11 | *pixel & 0x07E0 | *pixel >> 11;
            picture.pixels.iter_mut().for_each(swap);
        }
    }
}
