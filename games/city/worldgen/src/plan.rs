//! Which block is in which district, and which streets run between them.

use anyhow::{Result, ensure};
use city_rules::space::Heading;
use city_rules::streets::{PITCH, WIDTH, junction_tile};
use scanbeam_core::math::{Point, Rect, Size};

/// The districts inside the ring road, in blocks. The beach is all that lies outside it.
#[derive(Clone, Copy)]
pub struct Plan {
    pub size: Size,
    pub blocks: Rect,
    pub downtown: Rect,
    pub park: Rect,
    pub marina: Rect,
    /// The marina's last row, which is open to the sea.
    pub harbor: Rect,
    pub suburbs: Rect,
}

impl Plan {
    pub fn new(size: Size) -> Result<Self> {
        for side in [size.width, size.height] {
            let fits = (96..=256).contains(&side) && side % PITCH == 0;
            ensure!(fits, "a side must be a multiple of {PITCH} from 96 to 256 tiles, not {side}");
        }
        let (columns, rows) = (size.width / PITCH - 2, size.height / PITCH - 2);
        let south = |left, right| Rect::from_edges(left, rows / 2, right, rows);
        let marina = south(columns / 3, (2 * columns + 1) / 3);
        Ok(Self {
            size,
            blocks: Rect::new(0, 0, columns, rows),
            downtown: Rect::new(0, 0, columns, rows / 2),
            park: south(0, marina.x),
            marina,
            harbor: Rect::new(marina.x, rows - 1, marina.width, 1),
            suburbs: south(marina.right(), columns),
        })
    }

    /// Whether a street runs east or south from `junction`.
    pub fn has_street(&self, junction: Point, heading: Heading) -> bool {
        let step = heading.step();
        let sides = [junction, junction - Point::new(step.y, step.x)];
        let sea_lane = Rect { height: 2, ..self.harbor };
        let inside = |area: Rect| sides.iter().all(|&block| area.contains(block));
        sides.iter().any(|&block| self.blocks.contains(block))
            && !inside(self.park)
            && !inside(sea_lane)
    }

    pub fn junctions(&self) -> impl Iterator<Item = Point> + use<> {
        Rect::new(0, 0, self.blocks.width + 1, self.blocks.height + 1).points()
    }
}

/// The tiles inside the pavements round some blocks.
pub fn lots(blocks: Rect) -> Rect {
    let corner = junction_tile(blocks.top_left()) + Point::new(3, 3);
    Rect::at(corner, (blocks.width * PITCH - WIDTH, blocks.height * PITCH - WIDTH))
}
