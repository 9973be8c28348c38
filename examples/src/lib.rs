//! Small games with one topic each. `cargo run --release -- TOPIC` runs one.
#![no_std]

use scanbeam::audio::Speaker;
use scanbeam::builtin::{TestCard, TouchPad};
use scanbeam::game::Game;

pub mod aseprite;
pub mod asteroids;
pub mod bodies;
pub mod caves;
pub mod depth_order;
pub mod dialogue;
pub mod dot;
pub mod effects;
pub mod events;
pub mod fonts;
pub mod grid_motion;
pub mod lamp;
pub mod list;
pub mod maze;
pub mod menu;
pub mod music;
pub mod nightfall;
pub mod particles;
pub mod pause;
pub mod png_sheet;
pub mod pool;
pub mod rooms;
pub mod rpg;
pub mod samples;
pub mod sand;
pub mod saves;
pub mod scenes;
pub mod sensors;
pub mod shapes;
pub mod slide;
pub mod solid_pixels;
pub mod sprites;
pub mod states;
pub mod stroll;
pub mod text;
pub mod text_art;
pub mod tiled_map;
pub mod touch;
pub mod tracker;
pub mod tweens;
pub mod walk;

/// Adds every example to `list`.
pub fn add_to(list: &mut impl List) {
    list.add("aseprite", aseprite::Aseprite::default);
    list.add("asteroids", asteroids::Asteroids::default);
    list.add("bodies", bodies::Bodies::default);
    list.add("caves", caves::Caves::default);
    list.add("dialogue", dialogue::Keeper::default);
    list.add("dot", dot::Dot::default);
    list.add("lamp", lamp::Lamp::default);
    list.add("effects", effects::Effects::default);
    list.add("events", events::Events::default);
    list.add("fonts", fonts::Fonts::default);
    list.add("list", list::LevelSelect::default);
    list.add("maze", maze::Maze::default);
    list.add("menu", menu::Workshop::default);
    list.add("music", music::Music::default);
    list.add("solid_pixels", solid_pixels::Grove::default);
    list.add("nightfall", nightfall::Nightfall::default);
    list.add("particles", particles::Fireworks::default);
    list.add("pause", pause::Orbit::default);
    list.add("png_sheet", png_sheet::PngSheet::default);
    list.add("pool", pool::Bubbles::default);
    list.add("rpg", rpg::Glade::default);
    list.add("samples", samples::Samples::default);
    list.add("sand", sand::Sand::default);
    list.add("saves", saves::Counter::default);
    list.add("scenes", scenes::Tour::default);
    list.add("sensors", sensors::Sensors::default);
    list.add("shapes", shapes::Shapes::default);
    list.add("slide", slide::Slide::default);
    list.add("sprites", sprites::Sprites::default);
    list.add("states", states::States::default);
    list.add("stroll", stroll::Stroll::default);
    list.add("test_card", TestCard::default);
    list.add("text", text::Text::default);
    list.add("text_art", text_art::TextArt::default);
    list.add("tiled_map", tiled_map::TiledMap::default);
    list.add("touch", touch::Ball::default);
    list.add("touch_pad", TouchPad::<dot::Dot>::default);
    list.add("tracker", tracker::Tracker::default);
    list.add("tweens", tweens::Race::default);
    list.add("grid_motion", grid_motion::Board::default);
    list.add("depth_order", depth_order::DepthOrder::default);
    list.add("rooms", rooms::Rooms::default);
    list.add("walk", walk::Walk::default);
}

/// Something that takes games of any type, such as the launcher.
pub trait List {
    /// Takes the game that `create` makes.
    fn add<G: Game<S> + 'static, S: Speaker + 'static>(
        &mut self,
        name: &'static str,
        create: fn() -> G,
    );
}

#[test]
fn the_readme_shows_a_game_that_compiles() {
    let (_, game) = include_str!("stroll.rs").split_once("\n\n").unwrap();
    assert!(include_str!("../../README.md").contains(game));
}
