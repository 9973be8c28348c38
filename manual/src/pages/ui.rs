use scanbeam::prelude::*;
use scanbeam_examples::{dialogue, list, menu, pause};
use scanbeam_sim::Playtest;

use super::gameplay::{SMALL, WIDE};
use crate::album::Album;

scanbeam::sprites!(mod ui, "../crates/scanbeam-cli/template/rpg/assets/ui.art");

const SKY: Color = Color::hex(0x304060);

pub fn pictures(album: &mut Album) {
    let mut title = Playtest::with_flags(MoonHop::default(), SMALL);
    album.film("menu", &mut title, "30\n1 down\n25\n1 a\n25\n1 down\n20\n1 right\n15\n1 right\n40");
    let mut orbit = Playtest::with_flags(pause::Orbit::default(), WIDE);
    album.screenshot("pause", orbit.play("10\n1 start\n2"));
    let mut workshop = Playtest::new(menu::Workshop::default());
    album.screenshot("text", workshop.play("1\n1 up\n1 a\n1\n1 a\n1"));
    let mut levels = Playtest::with_flags(list::LevelSelect::default(), SMALL);
    album.film("list", &mut levels, "20\n1 right\n20\n60 down\n20\n1 a\n40");
    album.still("layout", (200, 100), layout);

    let mut ferry = Playtest::with_flags(Ferry::default(), WIDE);
    album.film("dialogue", &mut ferry, "1 a\n70\n1 a\n70");
    let mut keeper = Playtest::with_flags(dialogue::Keeper::default(), WIDE);
    album.screenshot("choices", keeper.play("90\n1 a\n40"));
    let tiny = "--panel st7735-80x160 --rotation 90 --logical 128x64";
    let mut keeper = Playtest::with_flags(dialogue::Keeper::default(), tiny);
    album.film("small", keeper.play("90\n1 a\n20\n1 a"), "70\n1 a\n40\n1 down\n40\n1 b\n30");

    album.still("theme", (200, 84), hud);
    album.still("frames", (200, 110), |canvas| {
        canvas.clear(SKY);
        canvas.sprite(ui::PANEL.zoom(2), (8, 10));
        canvas.sprite(ui::BUTTON.zoom(2), (16, 54));
        canvas.sprite(ui::FOCUS.zoom(2), (16, 82));
        let menu = title_menu().theme(&WOOD);
        canvas.shifted((22, 0), |canvas| menu.draw(canvas));
    });
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Play,
    Hard,
    Lives,
}

fn title_menu() -> Menu<Item, 4> {
    Menu::new([
        Widget::title("Moon Hop"),
        Widget::button(Item::Play, "Play"),
        Widget::checkbox(Item::Hard, "Hard", false),
        Widget::slider(Item::Lives, "Lives", 3, 1..=9),
    ])
}

#[derive(Default)]
struct MoonHop {
    menu: Menu<Item, 4>,
    lives: i32,
}

impl Game for MoonHop {
    fn start(&mut self, _: &mut Context) {
        self.menu = title_menu();
    }

    fn update(&mut self, ctx: &mut Context) {
        if self.menu.update(ctx) == Some(MenuEvent::Pressed(Item::Play)) {
            self.lives = self.menu.value(Item::Lives);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(SKY);
        self.menu.draw(canvas);
    }
}

#[derive(Default)]
struct Ferry {
    talk: Dialogue,
}

impl Game for Ferry {
    fn update(&mut self, ctx: &mut Context) {
        self.talk.update(ctx);
        if ctx.input.pressed(Button::A) {
            self.talk.say("Ferryman", "The river is high today.\n\nCome back at dawn.");
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(SKY);
        self.talk.draw(canvas);
    }
}

fn fare(price: u32) {
    let mut talk: Dialogue<Text<80>> = Dialogue::default();
    talk.say("Ferryman", text!("That will be {price} coins."));
}

fn layout(canvas: &mut Canvas) {
    canvas.clear(SKY);
    let theme = Theme::DEFAULT;
    let inside = canvas.view().grown(-6);
    theme.button(canvas, Anchor::TopLeft.place((60, 17), inside), "TopLeft", false);
    theme.button(canvas, Anchor::Right.place((60, 17), inside), "Right", false);

    let bar = Grid::row(Anchor::Bottom.place((inside.width, 20), inside), 4).gap(4);
    for index in 0..4 {
        theme.button(canvas, bar.cell(index), index, index == 2);
    }
}

const FOREST: Theme =
    Theme { accent: Color::hex(0x70E060), panel: Color::hex(0x102818), ..Theme::DEFAULT };

fn hud(canvas: &mut Canvas) {
    let (health, coins) = (70, 12);
    canvas.clear(SKY);
    FOREST.bar(canvas, (8, 8, 80, 8), Fixed::ratio(health, 100));
    FOREST.panel(canvas, (122, 6, 70, 19));
    FOREST.label(canvas, (122, 6, 70, 19), format_args!("Coins {coins}"));
    FOREST.button(canvas, (8, 34, 80, 17), "Shop", true);
    FOREST.checkbox(canvas, (96, 34, 96, 17), "Map", true, false);
    FOREST.slider(canvas, (8, 58, 184, 17), "Lamp", fx!(0.4), false);
}

const WOOD: Theme = Theme {
    panel_frame: Some(&NineSlice::new(&ui::PANEL, Rect::new(5, 5, 6, 6))),
    button_frame: Some(&NineSlice::new(&ui::BUTTON, Rect::new(2, 2, 4, 4))),
    focus_frame: Some(&NineSlice::new(&ui::FOCUS, Rect::new(2, 2, 4, 4))),
    ..Theme::DEFAULT
};
