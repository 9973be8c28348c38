//! Lets embedded-graphics draw on a [`Canvas`].

use core::convert::Infallible;

use embedded_graphics_core::pixelcolor::raw::RawU16;
use embedded_graphics_core::pixelcolor::{IntoStorage, Rgb565};
use embedded_graphics_core::prelude::{Dimensions, DrawTarget, Pixel};
use embedded_graphics_core::primitives::Rectangle;

use super::Canvas;
use crate::graphics::Color;
use crate::math::Rect;

impl From<Rgb565> for Color {
    fn from(color: Rgb565) -> Self {
        Self::from_rgb565(color.into_storage())
    }
}

impl From<Color> for Rgb565 {
    fn from(color: Color) -> Self {
        RawU16::new(color.to_rgb565()).into()
    }
}

impl Dimensions for Canvas<'_> {
    fn bounding_box(&self) -> Rectangle {
        let Rect { x, y, width, height } = self.view();
        Rectangle::new((x, y).into(), (width.unsigned_abs(), height.unsigned_abs()).into())
    }
}

/// Drawables follow the camera, the clip and the tint, as the canvas's own calls do.
impl DrawTarget for Canvas<'_> {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        // A run of one colour along a row takes one command.
        let (mut run, mut run_color) = (Rect::default(), Color::BLACK);
        for Pixel(at, color) in pixels {
            let color = Color::from(color);
            if (at.x, at.y, color) == (run.right(), run.y, run_color) && run.width > 0 {
                run.width = run.width.saturating_add(1);
            } else {
                self.fill_rect(run, run_color);
                (run, run_color) = (Rect::new(at.x, at.y, 1, 1), color);
            }
        }
        self.fill_rect(run, run_color);
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb565) -> Result<(), Infallible> {
        let Rectangle { top_left: at, size } = *area;
        let view = self.view();
        let right = at.x.saturating_add_unsigned(size.width).min(view.right());
        let bottom = at.y.saturating_add_unsigned(size.height).min(view.bottom());
        let visible = Rect::from_edges(at.x.max(view.x), at.y.max(view.y), right, bottom);
        self.fill_rect(visible, Color::from(color));
        Ok(())
    }
}
