//! Themes with pictures for frames, and portraits.

use scanbeam_core::graphics::{Depth, ImageLayout, Transparency};
use scanbeam_core::prelude::*;

use crate::player::Player;
use crate::stage::{extent, pixels};

/// A square of one colour, up to 64 pixels wide.
macro_rules! square {
    ($side:literal, $color:expr) => {
        &Image::new(
            &ImageLayout::new(Size::new($side, $side), Depth::One, Transparency::Opaque),
            &Palette::new(&[$color]),
            &[0; $side * usize::div_ceil($side, 32)],
        )
    };
}

const FRAMED: Theme = Theme {
    panel_frame: Some(&NineSlice::new(square!(20, Color::RED), Rect::new(8, 8, 4, 4))),
    button_frame: Some(&NineSlice::new(square!(6, Color::GREEN), Rect::new(2, 2, 2, 2))),
    focus_frame: Some(&NineSlice::new(square!(6, Color::BLUE), Rect::new(2, 2, 2, 2))),
    ..Theme::DEFAULT
};
const FACE: &Image = square!(48, Color::MAGENTA);

#[test]
fn a_menu_keeps_its_buttons_clear_of_the_frames_edge() {
    let menu = Menu::new([Widget::button(0, "One"), Widget::button(1, "Two")]);
    let menu = menu.theme(&FRAMED).anchor(Anchor::TopLeft);
    let shown = pixels(|canvas| menu.draw(canvas));
    let [panel, button, focus] = [Color::RED, Color::GREEN, Color::BLUE].map(|c| extent(&shown, c));
    assert_eq!(panel.top_left(), Point::new(4, 4));
    assert_eq!(
        panel.grown(-10),
        Rect::from_edges(focus.x, focus.y, button.right(), button.bottom())
    );
}

#[test]
fn the_pause_screen_has_the_frames_and_a_bar_has_none() {
    let mut player = Player::new(PauseScreen::new(&FRAMED), |pause, ctx| Some(pause.update(ctx)));
    player.ui.set_note("Find the key");
    player.press(&[Button::Start]);
    let shown = pixels(|canvas| player.ui.draw(canvas));
    assert!(shown[0] == Color::RED && shown.contains(&Color::BLUE));
    let bar = |theme: Theme| pixels(|canvas| theme.bar(canvas, (4, 4, 60, 6), fx!(0.5)));
    assert!(bar(FRAMED) == bar(Theme::DEFAULT));
}

#[test]
fn a_portrait_shows_whole_beside_the_text_until_the_next_speech() {
    let text = "Many words that fill the lines of several pages. ".repeat(6).leak();
    let mut player = Player::new(Dialogue::<&str>::new(&FRAMED), Dialogue::update);
    player.ui.say("", text);
    player.ui.set_portrait(FACE);
    let mut typed = String::new();
    while player.ui.is_open() {
        typed.extend(player.wait(200).into_iter().map(|event| match event {
            DialogueEvent::Typed(character) => character,
            other => panic!("{other:?}"),
        }));
        typed.push(' ');
        let shown = pixels(|canvas| player.ui.draw(canvas));
        let [panel, face, words] =
            [Color::RED, Color::MAGENTA, FRAMED.text].map(|color| extent(&shown, color));
        assert_eq!(face, Rect::at(panel.grown(-10).top_left(), (48, 48)));
        assert!(words.x > face.right() && words.right() <= panel.right() - 10);
        player.tick(Button::A.into(), None);
    }
    assert!(typed.split_whitespace().eq(text.split_whitespace()));
    player.ui.say("", "Alone.");
    assert!(!pixels(|canvas| player.ui.draw(canvas)).contains(&Color::MAGENTA));
}

#[test]
#[should_panic = "inside its picture"]
fn a_centre_outside_the_picture_is_refused() {
    NineSlice::new(FACE, Rect::new(8, 8, 41, 8));
}
