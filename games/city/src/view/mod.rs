//! Draws the world and the HUD.

mod actors;
mod hud;
mod markers;
mod messages;
mod overlays;
mod radar;
#[cfg(test)]
mod tests;
mod wardrobe;
pub mod words;

pub use overlays::SHOP_CLEARANCE;

use city_rules::daylight::TimeOfDay;
use scanbeam::prelude::*;

use crate::assets::{NIGHT_LIGHT, maps};
use crate::world::{Space, World};
use crate::{Guide, Overlay};

const INK: Color = Color::hex(0x111122);
const SLATE: Color = Color::hex(0x444466);
const PALE: Color = Color::hex(0xBBBBDD);
const RED: Color = Color::hex(0xFF4455);
const GOLD: Color = Color::hex(0xFFCC44);
const GREEN: Color = Color::hex(0x66EE88);
const CYAN: Color = Color::hex(0x44EEFF);
const BLUE: Color = Color::hex(0x4488FF);
const PINK: Color = Color::hex(0xFF66CC);

const TEXT: TextStyle = TextStyle::new(Color::WHITE);

/// The look of the phone, the shop and the pause menu.
pub static THEME: Theme = Theme { panel: INK, button: SLATE, accent: GOLD, ..Theme::DEFAULT };

/// The height of the bar along the top. The world is clipped out of it, so it is sent to the panel
/// only when it changes, which saves a millisecond of each scrolling frame.
const BAR: i32 = 16;

pub fn draw(canvas: &mut Canvas, world: &World, guide: &Guide, overlay: Option<&Overlay>) {
    let Size { width, height } = canvas.size();
    let window = Rect::new(0, BAR, width, height - BAR);
    hud::bar(canvas, world);
    canvas.clipped(window, |canvas| {
        let view = world.viewpoint.camera.view(window.size());
        canvas.scroll_to(view.top_left() - window.top_left());
        world.curtain.draw(canvas, |canvas| scene(canvas, world, view));
    });
    match overlay {
        None => hud::floating(canvas, world, guide, window),
        Some(Overlay::Call(call)) => call.draw(canvas),
        Some(Overlay::Shop(shop)) => {
            hud::guns(canvas, world, window);
            overlays::shop(canvas, shop, &world.player.kit, window);
            hud::clock(canvas, world, window);
        }
        Some(Overlay::Ending(hold)) => overlays::ending(canvas, *hold, window),
    }
    if overlay.is_none() && !guide.has_found_player && world.player.is_up() {
        canvas.scoped(|canvas| {
            canvas.scroll_to(
                world.viewpoint.camera.view(window.size()).top_left() - window.top_left(),
            );
            markers::player(canvas, world);
        });
    }
}

fn scene(canvas: &mut Canvas, world: &World, view: Rect) {
    let outdoors = world.player.space == Space::Island;
    let night = outdoors && world.day.is_dark();
    let daylight = if outdoors { light(world.day) } else { Color::WHITE };
    if !outdoors {
        canvas.clear(Color::hex(0x333355));
    }

    canvas.tint(Tint::multiply(daylight));
    for layer in world.player.space.layers() {
        canvas.layer(layer);
    }
    markers::on_the_ground(canvas, world, view);
    canvas.tint(Tint::multiply(light_on_actors(daylight)));
    actors::draw(canvas, world, view);

    // Light and shadow are not dimmed, and fall on people too.
    canvas.tint(Tint::NONE);
    if outdoors {
        canvas.layer(if night { &NIGHT_LIGHT } else { &maps::island::LIGHT });
    }
    actors::lights(canvas, world, view, night);
    markers::overhead(canvas, world, view);
}

fn light(day: TimeOfDay) -> Color {
    let [red, green, blue] = day.light();
    Color::rgb(red, green, blue)
}

/// Some of the dark is lifted from whatever moves, so that it stays easy to follow.
fn light_on_actors(daylight: Color) -> Color {
    daylight.mix(Color::WHITE, 100)
}

/// On for `ticks`, then off for as long.
fn blink(world: &World, ticks: u32) -> bool {
    (world.time / ticks).is_multiple_of(2)
}
