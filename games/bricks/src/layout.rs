//! Where things go on a screen of any size.

use scanbeam::prelude::*;

use crate::rules::ladder::COLUMNS;

/// The sizes of brick in `bricks.png`, with their outlines.
pub const BRICK_WIDTHS: [i32; 4] = [22, 27, 32, 42];
pub const BRICK_HEIGHTS: [i32; 3] = [7, 10, 14];
/// The thickness of the frame round the field.
pub const RAIL: i32 = 3;
const WIDEST: i32 = 320;

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// Where the ball can go. The HUD is above it.
    pub field: Rect,
    /// The top left brick.
    pub first_brick: Rect,
    /// The paddle, when it is in the middle and not widened.
    pub paddle: Rect,
    /// The screen is low, and takes the smaller art.
    pub is_low: bool,
}

impl Layout {
    pub fn new(screen: Size) -> Self {
        let is_low = screen.height < 160;
        let frame = Anchor::Top.place((screen.width.min(WIDEST), screen.height), screen);
        let top = if is_low { 14 } else { 20 };
        let field = Rect::from_edges(frame.x + RAIL, top, frame.right() - RAIL, screen.height);

        let largest =
            |sizes: &[i32], room| *sizes.iter().rfind(|&&it| it <= room).unwrap_or(&sizes[0]);
        let width = largest(&BRICK_WIDTHS, field.width / COLUMNS);
        let height = largest(&BRICK_HEIGHTS, field.height / 15);
        // There is room above the wall, where a ball that breaks through can run riot.
        let wall = Anchor::Top.place((width * COLUMNS, 0), field).moved((0, height * 3 / 2));

        let (thickness, lift) = if is_low { (5, 5) } else { (8, 12) };
        let paddle = Anchor::Bottom
            .place((frame.width / 12 * 2 + 4 * i32::from(frame.width < 200), thickness), field);
        let first_brick = Rect::at(wall.top_left(), (width, height));
        Self { field, first_brick, paddle: paddle.moved((0, -lift)), is_low }
    }

    pub fn brick(&self, cell: Point) -> Rect {
        self.first_brick.moved((cell.x * self.first_brick.width, cell.y * self.first_brick.height))
    }

    /// Pixels a tick, for a speed that is given in pixels a second at 240x240. A fall then takes
    /// about as long on any screen.
    pub fn speed(&self, per_second: i32) -> Fixed {
        Fixed::ratio(per_second * 16, 1000) * Fixed::ratio(self.field.height + 30, 250)
    }
}
