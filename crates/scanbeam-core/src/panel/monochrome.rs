//! Turns colour into the pages of an OLED: bytes that are columns of eight pixels.

use super::{Format, Rotation, Screen};
use crate::graphics::paint::Encoding;
use crate::math::{Area, Point, Size};

/// The most columns in a page.
pub(super) const PAGE_COLUMNS: usize = 132;

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// Where an area of an upright picture of `size` lies on the panel, or back again if `inverse`.
/// The OLEDs cannot turn by a quarter, so all turning is done here.
pub(super) fn turn(area: Area, size: Size, rotation: Rotation, inverse: bool) -> Area {
    let Area { left, top, right, bottom } = area;
    match (rotation, inverse) {
        (Rotation::Deg0, _) => area,
        (Rotation::Deg180, _) => Area::new(
            size.width - right,
            size.height - bottom,
            size.width - left,
            size.height - top,
        ),
        (Rotation::Deg90, false) | (Rotation::Deg270, true) => {
            Area::new(size.height - bottom, left, size.height - top, right)
        }
        _ => Area::new(top, size.width - right, bottom, size.width - left),
    }
}

/// Sets the bits of `page` for the bright ones among `pixels`, which fill `area` of the upright panel.
pub(super) fn light(screen: &Screen, area: Area, pixels: &[u16], page: &mut [u8; PAGE_COLUMNS]) {
    let on_panel = |x, y| {
        let pixel =
            turn(Area::new(x, y, x + 1, y + 1), screen.panel_size(), screen.rotation, false);
        Point::new(pixel.left, pixel.top)
    };
    let step = on_panel(1, 0) - on_panel(0, 0);
    for (y, row) in (area.top..area.bottom).zip(pixels.chunks(area.width() as usize)) {
        let thresholds = match screen.format {
            Format::Dither => BAYER[y as usize % 4].map(|rank| 16 * u32::from(rank) + 8),
            _ => [128; 4],
        };
        let mut at = on_panel(area.left, y);
        for (x, &pixel) in (area.left..).zip(row) {
            let [red, green, blue] = Encoding::BigEndian.decode(pixel).to_rgb().map(u32::from);
            if (77 * red + 150 * green + 29 * blue) >> 8 >= thresholds[x as usize % 4] {
                page[at.x as usize] |= 1 << (at.y & 7);
            }
            at = Point::new(at.x + step.x, at.y + step.y);
        }
    }
}
