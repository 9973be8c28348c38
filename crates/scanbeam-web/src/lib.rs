//! Runs a game in a browser, on the same virtual panel as the simulator.
//!
//! `scanbeam web` builds a `cdylib` that calls [`main!`], and puts it beside the [`page`] as
//! `game.wasm`.
#![no_std]

extern crate alloc;

#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
mod exports;
#[cfg(target_arch = "wasm32")]
mod host;
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
mod imports;
#[cfg(target_arch = "wasm32")]
mod services;

use alloc::string::String;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use host::Host;

/// Makes the game that `$create` returns the one that the page plays, on a `$screen` if one is given.
#[macro_export]
macro_rules! main {
    ($create:expr $(, $screen:expr)?) => {
        #[unsafe(no_mangle)]
        extern "C" fn start() -> &'static mut $crate::Host {
            $crate::Host::start($create, None$(.or(Some($screen)))?)
        }
    };
}

/// The name and text of each of the page's files. The game's saves are kept under `name` and `id`.
///
/// ```
/// let [(file, html), ..] = scanbeam_web::page("a<b", "7");
/// assert!(file == "index.html" && html.contains("<title>a&lt;b</title>"));
/// ```
pub fn page(name: &str, id: &str) -> [(&'static str, String); 10] {
    let escape =
        |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    let html = include_str!("../page/index.html").replace("{{id}}", &escape(id));
    [
        ("index.html", html.replace("{{name}}", &escape(name))),
        ("style.css", include_str!("../page/style.css").into()),
        ("controls.js", include_str!("../page/controls.js").into()),
        ("gamepads.js", include_str!("../page/gamepads.js").into()),
        ("picture.js", include_str!("../page/picture.js").into()),
        ("download.js", include_str!("../page/download.js").into()),
        ("sound.js", include_str!("../page/sound.js").into()),
        ("saves.js", include_str!("../page/saves.js").into()),
        ("game.js", include_str!("../page/game.js").into()),
        ("host.js", include_str!("../page/host.js").into()),
    ]
}
