//! The sky, the hills and the ground.

use scanbeam::prelude::*;

use crate::tracks::Track;

/// How many pixels the sky, the far hills and the near ones slide in a whole turn. Each is a
/// multiple of its picture's width.
const PIXELS_A_TURN: [i32; 3] = [768, 1024, 1536];
/// The rows and the opacity of each band of haze, from the horizon down.
const HAZE: [(i32, u8); 3] = [(2, 170), (2, 110), (3, 50)];

pub fn draw(track: &Track, eye: &Perspective, canvas: &mut Canvas) {
    let width = canvas.size().width;
    // Not `eye.top()`, which would make the hills bob with the camera.
    let foot = eye.horizon.y + eye.horizon.y.min(104) / 10;
    let sky = track.horizon[0];
    canvas.fill_rect((0, 0, width, foot - sky.size().height), sky.pixel((0, 0)));
    for (strip, pixels) in track.horizon.into_iter().zip(PIXELS_A_TURN) {
        let (size, slid) = (strip.size(), (i32::from(eye.heading.to_bits()) * pixels) >> 16);
        for x in (-(slid % size.width)..width).step_by(size.width as usize) {
            canvas.sprite(strip, (x, foot - size.height));
        }
    }
    canvas.fill_rect((0, foot, width, eye.top() - foot), track.haze);
    canvas.clipped(Rect::new(0, foot, width, canvas.size().height), |canvas| {
        canvas.ground(Surface::from(track.ground).repeated(), eye);
    });
    let mut y = foot;
    for (rows, opacity) in HAZE {
        canvas.fill_rect((0, y, width, rows), track.haze.alpha(opacity));
        y += rows;
    }
}
