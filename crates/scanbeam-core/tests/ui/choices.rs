use Button::*;
use DialogueEvent::*;
use scanbeam_core::prelude::*;

use crate::player::Player;
use crate::stage::{extent, pixels};

const SMALL: Size = Size::new(128, 64);

fn asked(text: &'static str, answers: &'static [&str]) -> Player<Dialogue, DialogueEvent> {
    let mut dialogue = Dialogue::default();
    dialogue.ask("", text, answers);
    Player::new(dialogue, Dialogue::update)
}

fn focus(dialogue: &Dialogue) -> Rect {
    extent(&pixels(|canvas| dialogue.draw(canvas)), Theme::DEFAULT.accent)
}

#[test]
fn the_answers_come_after_the_last_page_and_b_chooses_none() {
    let mut player = asked("One.\n\nTwo?", &["Yes", "No", "Maybe"]);
    player.wait(20);
    assert_eq!(player.press(&[Down, A]), [Typed('T')]);
    player.wait(20);
    assert_eq!(player.press(&[B, Up, Up, A]), [Moved, Moved, Chosen(1)]);
    assert!(!player.ui.is_open() && player.wait(9).is_empty());

    player.ui.say("", "Good.");
    player.wait(20);
    assert_eq!(player.press(&[A]), [Closed]);
}

#[test]
fn only_a_tap_on_an_answer_chooses() {
    let mut player = asked("Well?", &["Yes", "No"]);
    player.wait(20);
    let first = focus(&player.ui);
    assert_eq!(player.stroke(&[(9, 230)]), []);
    assert_eq!(player.stroke(&[(first.center().x, first.bottom() + 9)]), [Moved, Chosen(1)]);
}

#[test]
fn a_question_with_no_words_is_still_asked_and_one_with_no_answers_is_said() {
    let mut player = asked(" ", &["Go"]);
    player.wait(2);
    assert_eq!(player.press(&[A]), [Chosen(0)]);
    let mut player = asked("Hm.", &[]);
    player.wait(9);
    assert_eq!(player.press(&[A]), [Closed]);
}

#[test]
fn on_a_small_screen_the_answers_wait_for_a_press_and_all_can_be_reached() {
    let mut player = asked("Where to?", vec!["Somewhere"; 300].leak());
    player.ctx.screen = SMALL;
    player.wait(20);
    assert_eq!(player.press(&[Down, A, Down, B, Down, A]), [Moved]);
    assert_eq!(player.press(&[Up, Up]), [Moved, Moved]);
    player.wait(60);
    assert_eq!(player.stroke(&[(100, 50)]), [Chosen(299)]);
}

#[test]
fn a_long_answer_is_wrapped_and_loses_no_ink() {
    const LONG: &str = "I should very much like to cross the river before it gets dark tonight";
    let count = |pixels: Vec<Color>| pixels.iter().filter(|&&it| it == Theme::DEFAULT.text).count();
    let mut player = asked("", &["", LONG]);
    player.wait(9);
    let style = TextStyle::new(Theme::DEFAULT.text).wrap(200);
    let alone = count(pixels(|canvas| canvas.text(LONG, (0, 0), style)));
    assert_eq!(count(pixels(|canvas| player.ui.draw(canvas))), alone);
}
