//! What is in players' flash must open in every later release: add fixtures, and change none.

use scanbeam_core::prelude::*;

use crate::chip::Chip;
use crate::values::Best;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Everything(i32, bool, Option<u8>, Fixed, Angle, Color, Vec2, Point, Size, Rect);

impl Save for Everything {
    const NAME: &str = "everything";
    const VERSION: u16 = 0x0102;
}

fn everything() -> Everything {
    let (point, size, rect) = (Point::new(1, -2), Size::new(3, 4), Rect::new(5, 6, 7, 8));
    let (angle, at) = (Angle::degrees(90), Vec2::pixels(1, 0));
    Everything(-300, true, Some(9), fx!(0.5), angle, Color::BLUE, at, point, size, rect)
}

/// Two sectors, the first of them retired. It was put together from the layout in docs/saves.md,
/// and not by the engine.
const FIRST_RELEASE: &[u8] = include_bytes!("fixtures/first-release.bin");

#[test]
fn flash_of_the_first_release_opens_whole() {
    let mut saves = Chip::holding(FIRST_RELEASE.to_vec()).saves();
    assert_eq!((saves.load(), saves.load()), (Ok(Best(1000)), Ok(everything())));
}

/// One sector, whose seals have shapes.
const WITH_SHAPES: &[u8] = include_bytes!("fixtures/with-shapes.bin");

#[test]
fn flash_with_shapes_opens_whole_and_is_still_what_is_written() {
    let image = [WITH_SHAPES, &[0xFF; 4096]].concat();
    let mut saves = Chip::holding(image.clone()).saves();
    assert_eq!((saves.load(), saves.load()), (Ok(Best(1000)), Ok(everything())));

    let chip = Chip::blank(2);
    let mut saves = chip.saves();
    saves.store(&Best(7)).and(saves.store(&everything())).and(saves.store(&Best(1000))).unwrap();
    assert_eq!(chip.bytes(), image);
}
