//! embedded-graphics on a canvas, against the same drawing on a plain array.

use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_6X10};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle, Triangle};
use embedded_graphics::text::Text;

use crate::test_card::painted;

struct Array(Vec<u16>);

impl OriginDimensions for Array {
    fn size(&self) -> Size {
        Size::new(100, 80)
    }
}

impl DrawTarget for Array {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let bounds = self.bounding_box();
        for Pixel(at, color) in pixels.into_iter().filter(|pixel| bounds.contains(pixel.0)) {
            self.0[(at.y * 100 + at.x) as usize] = color.into_storage();
        }
        Ok(())
    }
}

fn draw(target: &mut impl DrawTarget<Color = Rgb565, Error = Infallible>) {
    let (fill, stroke) = (PrimitiveStyle::with_fill, PrimitiveStyle::with_stroke);
    let Ok(()) = target.clear(Rgb565::BLUE);
    let Ok(()) =
        target.fill_solid(&Rectangle::new(Point::new(-9, 70), Size::new(500, 5)), Rgb565::CYAN);
    let Ok(()) =
        Circle::new(Point::new(-10, 5), 60).into_styled(stroke(Rgb565::RED, 3)).draw(target);
    let corners = [(50, 2), (120, 40), (30, 90)].map(Point::from);
    let Ok(()) = Triangle::from_slice(&corners).into_styled(fill(Rgb565::GREEN)).draw(target);
    let style = MonoTextStyle::new(&FONT_6X10, Rgb565::WHITE);
    let Ok(_) = Text::new("Hello, canvas\nand more", Point::new(8, 30), style).draw(target);
    // Far more commands than a display list holds.
    let noise = (0..).map(|index: u32| Rgb565::new(index as u8 % 32, (index / 7 % 64) as u8, 3));
    let Ok(()) =
        target.fill_contiguous(&Rectangle::new(Point::new(60, 45), Size::new(50, 20)), noise);
}

#[test]
fn drawables_give_the_same_pixels_and_follow_the_camera() {
    let mut array = Array(vec![0; 100 * 80]);
    draw(&mut array);
    assert!(painted((100, 80).into(), |canvas| draw(canvas)) == array.0);
    let scrolled = painted((100, 80).into(), |canvas| {
        canvas.scroll_to((300, -200));
        draw(&mut canvas.translated(Point::new(300, -200)));
    });
    assert!(scrolled == array.0);
}
