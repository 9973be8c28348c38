//! For each page of the manual, its snippets and the code that makes its pictures.

mod assets;
mod basics;
mod boards;
mod command;
mod drawing;
mod effects;
mod gameplay;
mod games;
mod in_ram;
mod ldtk;
mod maps;
mod panels;
mod physics;
mod readme;
mod rpg;
mod save_formats;
mod saves;
mod simulator;
mod sound;
mod sound_files;
mod top_down;
mod touch;
mod troubleshooting;
mod tutorial;
mod ui;
mod web;
mod wiring;

use crate::album::Album;

type Pictures = fn(&mut Album);

/// Each page's folder in `docs/images`, and what fills it.
pub const ALL: &[(&str, Pictures)] = &[
    ("assets", assets::pictures),
    ("basics", basics::pictures),
    ("boards", boards::pictures),
    ("command", command::pictures),
    ("drawing", drawing::pictures),
    ("effects", effects::pictures),
    ("gameplay", gameplay::pictures),
    ("games", games::pictures),
    ("in-ram", in_ram::pictures),
    ("ldtk", ldtk::pictures),
    ("maps", maps::pictures),
    ("panels", panels::pictures),
    ("physics", physics::pictures),
    ("readme", readme::pictures),
    ("rpg", rpg::pictures),
    ("save-formats", save_formats::pictures),
    ("saves", saves::pictures),
    ("simulator", simulator::pictures),
    ("sound", sound::pictures),
    ("sound-files", sound_files::pictures),
    ("top-down", top_down::pictures),
    ("touch", touch::pictures),
    ("troubleshooting", troubleshooting::pictures),
    ("tutorial", tutorial::pictures),
    ("ui", ui::pictures),
    ("web", web::pictures),
    ("wiring", wiring::pictures),
];
