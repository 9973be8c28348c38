//! Where things go on a screen of any size.

use scanbeam::prelude::*;

use crate::rules::ladder::COLUMNS;

/// The sizes of brick in `bricks.png`, with their outlines.
pub const BRICK_WIDTHS: [i32; 5] = [17, 22, 27, 32, 42];
pub const BRICK_HEIGHTS: [i32; 3] = [7, 10, 14];
/// The thickness of the frame round the field.
pub const RAIL: i32 = 3;
const WIDEST: i32 = 320;
/// The width of the HUD where it stands beside the field.
const SIDEBAR: i32 = 42;

/// Which art suits the screen's height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Art {
    /// Black and white, since a screen this low is most often a one-bit OLED.
    Tiny,
    Low,
    #[default]
    Full,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// Where the ball can go.
    pub field: Rect,
    /// The top left brick.
    pub first_brick: Rect,
    /// The paddle, when it is in the middle and not widened.
    pub paddle: Rect,
    pub art: Art,
}

impl Layout {
    pub fn new(screen: Size) -> Self {
        let frame = Anchor::Top.place((screen.width.min(WIDEST), screen.height), screen);
        let (art, top, thickness, lift) = match screen.height {
            ..112 => return Self::tiny(frame),
            112..160 => (Art::Low, 14, 5, 5),
            _ => (Art::Full, 20, 8, 12),
        };
        let field = Rect::from_edges(frame.x + RAIL, top, frame.right() - RAIL, screen.height);
        let largest =
            |sizes: &[i32], room| *sizes.iter().rfind(|&&it| it <= room).unwrap_or(&sizes[0]);
        let width = largest(&BRICK_WIDTHS, field.width / COLUMNS);
        let height = largest(&BRICK_HEIGHTS, (field.height / 15).min(width * 2 / 3));
        let paddle = (frame.width / 12 * 2 + 4 * i32::from(frame.width < 200), thickness);
        Self::in_field(art, field, Size::new(width, height), paddle, lift)
    }

    /// The HUD is at the side, which leaves the whole height to the field.
    fn tiny(frame: Rect) -> Self {
        let brick = Size::new((frame.width - SIDEBAR - 2) / COLUMNS, frame.height / 12);
        let field = Rect::new(frame.x + 1, 1, brick.width * COLUMNS, frame.height - 1);
        Self::in_field(Art::Tiny, field, brick, (field.width / 8 * 2, 2), 0)
    }

    fn in_field(art: Art, field: Rect, brick: Size, paddle: (i32, i32), lift: i32) -> Self {
        // There is room above the wall, where a ball that breaks through can run riot.
        let wall = Anchor::Top.place((brick.width * COLUMNS, 0), field);
        let first_brick = Rect::at(wall.top_left(), brick).moved((0, brick.height * 3 / 2));
        let paddle = Anchor::Bottom.place(paddle, field).moved((0, -lift));
        Self { field, first_brick, paddle, art }
    }

    pub fn brick(&self, cell: Point) -> Rect {
        self.first_brick.moved((cell.x * self.first_brick.width, cell.y * self.first_brick.height))
    }

    pub fn is_on_hud(&self, at: Point) -> bool {
        if self.art == Art::Tiny { at.x > self.field.right() } else { at.y < self.field.y }
    }

    pub fn ball_radius(&self) -> i32 {
        if self.art == Art::Tiny { 2 } else { 3 }
    }

    pub fn capsule(&self) -> Size {
        if self.art == Art::Tiny { Size::new(9, 7) } else { Size::new(17, 11) }
    }

    /// Pixels a tick, for a speed that is given in pixels a second at 240x240. A fall then takes
    /// about as long on any screen.
    pub fn speed(&self, per_second: i32) -> Fixed {
        let height = self.field.height + if self.art == Art::Tiny { 10 } else { 30 };
        Fixed::ratio(per_second * 16, 1000) * Fixed::ratio(height, 250)
    }
}
