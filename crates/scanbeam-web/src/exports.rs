//! What `page/game.js` calls in the module.
//!
//! The exports have names that nothing else in a game's module has. The page passes them only the
//! pointer that `start` returned, and never calls one from inside an import.

use scanbeam_core::input::Buttons;
use scanbeam_core::math::Point;

use crate::Host;
use crate::imports::{read_from_page, write_to_page};

#[unsafe(no_mangle)]
extern "C" fn hold(host: &mut Host, buttons: u8) {
    host.buttons.sample(Buttons::from_bits(buttons));
}

#[unsafe(no_mangle)]
extern "C" fn point(host: &mut Host, x: i32, y: i32, is_down: bool) {
    host.point(Point::new(x, y), is_down);
}

#[unsafe(no_mangle)]
extern "C" fn take_due_ticks(host: &mut Host, micros: u32) -> u32 {
    host.take_due_ticks(micros)
}

#[unsafe(no_mangle)]
extern "C" fn tick(host: &mut Host) {
    host.tick();
}

#[unsafe(no_mangle)]
extern "C" fn present(host: &mut Host) -> *const [u8; 4] {
    host.present().map_or(core::ptr::null(), <[_]>::as_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn mix(host: &mut Host) -> *const i16 {
    host.mix().as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn is_audible(host: &mut Host) -> bool {
    host.is_audible
}

#[unsafe(no_mangle)]
extern "C" fn panel_width(host: &mut Host) -> i32 {
    host.screen.panel_size().width
}

#[unsafe(no_mangle)]
extern "C" fn panel_height(host: &mut Host) -> i32 {
    host.screen.panel_size().height
}

#[unsafe(no_mangle)]
extern "C" fn uses_saves(host: &mut Host) -> bool {
    host.store.is_used()
}

/// Merges the page's text "import" into its "saves", or hands it a "refusal".
#[unsafe(no_mangle)]
extern "C" fn import_saves() {
    let [kept, file] = ["saves", "import"].map(|key| read_from_page(key).unwrap_or_default());
    match scanbeam_virtual::import_saves(&kept, &file) {
        Ok(text) => write_to_page("saves", &text),
        Err(refusal) => write_to_page("refusal", refusal.as_bytes()),
    };
}
