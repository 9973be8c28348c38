use Button::*;
use MenuEvent::*;
use scanbeam_core::prelude::*;

use crate::player::Player;
use crate::stage::{SCREEN, extent, pixels};

fn player<const N: usize>(widgets: [Widget<char>; N]) -> Player<Menu<char, N>, MenuEvent<char>> {
    Player::new(Menu::new(widgets), Menu::update)
}

fn options() -> Player<Menu<char, 5>, MenuEvent<char>> {
    player([
        Widget::label("Options"),
        Widget::button('p', "Play"),
        Widget::bar('b', "Fuel", 0, 0..=4),
        Widget::checkbox('c', "Hard", false),
        Widget::slider('s', "Speed", 20, 10..=50).step(10),
    ])
}

fn focus_shown<const N: usize>(menu: &Menu<char, N>) -> Rect {
    extent(&pixels(|canvas| menu.draw(canvas)), Theme::DEFAULT.accent)
}

#[test]
fn the_d_pad_works_each_widget_and_skips_the_rest() {
    let mut player = options();
    assert_eq!(
        player.press(&[A, Down, A, A]),
        [Pressed('p'), Moved, Changed('c', 1), Changed('c', 0)]
    );
    assert_eq!(player.press(&[Down, Left, Left, A]), [Moved, Changed('s', 10)]);
    assert_eq!(player.hold(Right, 99), [20, 30, 40, 50].map(|value| Changed('s', value)));
    assert_eq!(player.press(&[Down, A, B]), [Moved, Pressed('p'), Back]);
    assert_eq!(player.ui.value('s'), 50);
}

#[test]
fn a_disabled_widget_loses_the_focus() {
    let mut player = options();
    player.ui.widget('p').unwrap().enabled = false;
    assert_eq!(player.press(&[A]), [Changed('c', 1)]);
    assert_eq!(self::player([Widget::label("Empty")]).press(&[Down, A, B]), [Back]);
    assert_eq!(self::player([]).press(&[Down, A, B]), [Back]);
}

#[test]
fn a_finger_works_widgets_where_they_are_drawn() {
    let [button, checkbox, slider] = [0, 1, 2].map(|steps| {
        let mut player = options();
        player.press(&[Down; 2][..steps]);
        let face = focus_shown(&player.ui);
        (face.right() - 8, face.y + if steps == 2 { 8 } else { 2 })
    });
    let mut player = options();
    assert_eq!(player.stroke(&[checkbox]), [Moved, Changed('c', 1)]);
    assert_eq!(player.stroke(&[button]), [Moved, Pressed('p')]);
    assert_eq!(player.stroke(&[slider]), [Moved, Changed('s', 50)]);
    let path = [slider, (slider.0 - 25, slider.1), (0, 0)];
    assert_eq!(player.stroke(&path), [Changed('s', 30), Changed('s', 10)]);
    assert_eq!(player.stroke(&[button, (button.0 - 30, button.1)]), [Moved]);
}

#[test]
fn a_menu_taller_than_the_screen_scrolls() {
    let mut player = player::<30>(core::array::from_fn(|n| Widget::button(n as u8 as char, "Go")));
    for _ in 0..30 {
        player.press(&[Down]);
        player.wait(20);
        let panel = extent(&pixels(|canvas| player.ui.draw(canvas)), Theme::DEFAULT.border);
        assert_eq!(panel.intersection(Rect::from(SCREEN).grown(-4)), panel);
    }
    assert_eq!(player.press(&[Up, A]), [Moved, Pressed(29 as char)]);
}

#[test]
fn a_bar_fills_in_proportion_and_no_further() {
    let widths = [-1.0, 0.0, 0.001, 0.25, 1.0, 9.0].map(|amount| {
        let bar = |canvas: &mut Canvas| {
            Theme::DEFAULT.bar(canvas, (0, 0, 102, 8), Fixed::literal(amount))
        };
        extent(&pixels(bar), Theme::DEFAULT.accent).width
    });
    assert_eq!(widths, [0, 0, 1, 25, 100, 100]);
}

#[test]
fn text_made_at_run_time_looks_like_the_same_text_in_flash() {
    let mut made: Menu<u8, 2, Text> =
        Menu::new([Widget::label(text!("")).named(0), Widget::button(1, text!("Play"))]);
    made.set_text(0, text!("The best score so far is {}", 4200));
    let fixed =
        Menu::new([Widget::label("The best score so far is 4200"), Widget::button(1, "Play")]);
    assert!(pixels(|canvas| made.draw(canvas)) == pixels(|canvas| fixed.draw(canvas)));
}

#[test]
fn only_a_press_that_it_acts_on_is_used_up() {
    let mut player = options();
    for (button, is_used) in [(A, true), (Left, false), (Down, true), (B, true), (Select, false)] {
        assert_eq!(player.tick(button.into(), None).is_some(), is_used);
        assert_eq!(player.ctx.input.pressed(button), !is_used, "{button:?}");
    }
    assert_eq!(player.ui.focus(), Some('c'));
    assert_eq!(player.stroke(&[(1, 1)]), []);
    assert_eq!(player.ctx.touch.tap(), Some(Point::new(1, 1)));
}

#[test]
fn an_unknown_id_stops_the_game() {
    let mistakes: [fn(&mut Menu<char, 5>); 3] =
        [|menu| _ = menu.value('?'), |menu| menu.set_text('?', ""), |menu| menu.set_focus('?')];
    for mistake in mistakes {
        let panic = std::panic::catch_unwind(|| mistake(&mut options().ui)).unwrap_err();
        assert!(panic.downcast_ref::<&str>().unwrap().contains("no widget"));
    }
}

#[test]
fn the_default_menu_shows_nothing_and_leaves_a_to_the_game() {
    let mut player = Player::new(Menu::<char, 3, Text>::default(), Menu::update);
    assert!(pixels(|canvas| player.ui.draw(canvas)) == pixels(|_| {}));
    assert_eq!(player.tick(A.into(), None), None);
    assert!(player.ctx.input.pressed(A) && player.ui.focus().is_none());
}
