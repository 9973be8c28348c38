use crate::picture;
use scanbeam_core::graphics::{Color, Image, Ink, Orientation, Tint};
use scanbeam_core::math::{Point, Rect};

/// A picture decoded from the data that goes into flash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The part of the world that it shows. For an image, that starts at (0, 0).
    pub bounds: Rect,
    /// Red, green, blue and alpha, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl From<&Image> for Preview {
    fn from(image: &Image) -> Self {
        let mut preview = Self::blank(Rect::at(Point::ZERO, image.size()));
        preview.paint(image, Point::ZERO, Orientation::UPRIGHT, Color::WHITE.into());
        preview
    }
}

impl Preview {
    pub(crate) fn blank(bounds: Rect) -> Self {
        Self { bounds, pixels: vec![[0; 4]; bounds.width as usize * bounds.height as usize] }
    }

    pub(crate) fn paint(&mut self, image: &Image, at: Point, orientation: Orientation, light: Ink) {
        let (size, tint) = (orientation.size(image.size()), Tint::multiply(light.color));
        for point in Rect::at(at, size).intersection(self.bounds).points() {
            let ink = image.pixel(orientation.source(point - at, image.size()));
            let opacity = (u32::from(ink.opacity) * u32::from(light.opacity) + 127) / 255;
            self.blend(point, tint.apply(ink.color).alpha(opacity as u8));
        }
    }

    pub(crate) fn blend(&mut self, point: Point, ink: Ink) {
        if ink.opacity > 0 && self.bounds.contains(point) {
            let Point { x, y } = point - self.bounds.top_left();
            let pixel = &mut self.pixels[y as usize * self.bounds.width as usize + x as usize];
            let [red, green, blue] = ink.color.to_rgb();
            *pixel = picture::over(*pixel, [red, green, blue, 255], ink.opacity);
        }
    }
}
