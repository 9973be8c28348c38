use scanbeam_core::prelude::*;

use crate::player::Player;
use crate::stage::pixels;

fn player(text: &'static str) -> Player<Dialogue, DialogueEvent> {
    let mut dialogue = Dialogue::default();
    dialogue.say("", text);
    Player::new(dialogue, Dialogue::update)
}

/// What is typed on each page for a patient reader.
fn pages(text: &'static str) -> Vec<String> {
    let (mut player, mut pages) = (player(text), Vec::new());
    while player.ui.is_open() {
        let typed = player.wait(300).into_iter().map(|event| match event {
            DialogueEvent::Typed(character) => character,
            other => panic!("{other:?} came by itself"),
        });
        pages.push(typed.collect());
        let event = player.tick(Button::A.into(), None);
        assert_eq!(event, (!player.ui.is_open()).then_some(DialogueEvent::Closed));
    }
    pages
}

#[test]
fn pages_hold_three_lines_or_end_at_an_empty_one() {
    assert_eq!(pages("a\nb\nc\nd\n\n\ne\n"), ["a\nb\nc", "d", "e"]);
    assert_eq!(pages("a\r\n\r\nb\r\n"), ["a\r", "b"]);
    assert!(pages(" \n").is_empty());
}

#[test]
fn every_word_is_typed_once_and_whole() {
    let text = "Déjà vu, señor: ★ the quick brown fox. ".repeat(20).leak();
    let pages = pages(text);
    assert!(pages.len() > 4);
    assert!(pages.iter().flat_map(|page| page.split_whitespace()).eq(text.split_whitespace()));
}

#[test]
fn a_press_or_a_tap_finishes_the_page_before_turning_it() {
    let mut player = player("A line that takes a while to type.");
    player.wait(2);
    assert_eq!(player.press(&[Button::A]), []);
    assert_eq!(player.stroke(&[(9, 9)]), [DialogueEvent::Closed]);
}

#[test]
fn typing_never_moves_what_has_been_typed() {
    let mut player = player("Short words and then a tremendously uncharacteristically long one");
    let mut before = pixels(|canvas| player.ui.draw(canvas));
    for _ in 0..16 {
        player.wait(4);
        let (now, ink) = (pixels(|canvas| player.ui.draw(canvas)), Theme::DEFAULT.text);
        assert!(now != before && before.iter().zip(&now).all(|(&a, &b)| a != ink || b == ink));
        before = now;
    }
}

#[test]
fn the_press_that_closes_it_does_not_reach_the_game() {
    for button in [Button::A, Button::B] {
        let mut player = player("Hello");
        player.wait(10);
        assert_eq!(player.tick(button.into(), None), Some(DialogueEvent::Closed));
        for _ in 0..3 {
            assert!(!player.ctx.input.pressed(button) && !player.ctx.input.held(button));
            player.tick(button.into(), None);
        }
        player.wait(1);
        assert!(!player.ctx.input.released(button));
        player.tick(button.into(), None);
        assert!(player.ctx.input.pressed(button), "a closed box uses nothing up");
    }
    let mut player = player("Hello");
    player.wait(10);
    assert_eq!(player.stroke(&[(9, 9)]), [DialogueEvent::Closed]);
    assert_eq!(player.ctx.touch.tap(), None);
}
