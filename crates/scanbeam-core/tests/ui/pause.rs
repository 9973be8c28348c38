use Button::*;
use scanbeam_core::audio::{Mix, Speaker};
use scanbeam_core::game::Console;
use scanbeam_core::input::Buttons;
use scanbeam_core::panel::Scene;
use scanbeam_core::prelude::*;
use scanbeam_core::save::Saves;
use scanbeam_virtual::SaveStore;

use crate::stage::{Drawing, SCREEN, extent, pixels};

const DRONE: Song = song! { tempo: 60, instruments::SQUARE => "/1 a3" };

#[derive(Default)]
struct Counter {
    pause: PauseScreen,
    ticks: u32,
    presses: u32,
}

impl Game<Sound> for Counter {
    fn start(&mut self, ctx: &mut Context<Sound>) {
        ctx.sound.play_music(&DRONE);
        ctx.sound.set_music_volume(60);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        match self.pause.update(ctx) {
            Flow::Play => self.ticks += 1,
            Flow::Paused => return,
            Flow::Restart => return self.ticks = 0,
        }
        if ctx.input.pressed(Select) {
            ctx.sound.pause_music();
        }
        self.presses += u32::from(ctx.input.pressed(A));
    }

    fn draw(&self, _: &mut Canvas) {}
}

/// Presses each button for a tick with 20 ticks after it. Gives the game, and whether it is audible.
fn play(buttons: &[Button]) -> (Counter, bool) {
    play_with(Saves::default(), buttons)
}

fn play_with(saves: Saves, buttons: &[Button]) -> (Counter, bool) {
    let mut console = Console::new(Counter::default(), Size::new(160, 128), 0);
    console.ctx.saves = saves;
    let (mut mixer, mut samples) = (<Sound as Speaker>::Mixer::default(), [0; 512]);
    for &button in buttons {
        for held in [button.into()].into_iter().chain([Buttons::NONE; 20]) {
            console.update(held);
            console.ctx.sound.hand_over(&mut mixer);
            mixer.render(&mut samples);
        }
    }
    (console.game, samples.iter().any(|sample| sample.abs() > 100))
}

#[test]
fn start_holds_the_game_and_its_music() {
    let (game, audible) = play(&[Up, Start, Down]);
    assert_eq!((game.ticks, audible), (21, false));
    for close in [Start, A, B] {
        let (game, audible) = play(&[Up, Start, close]);
        assert_eq!((game.ticks, game.presses, audible), (41, 0, true));
    }
}

#[test]
fn the_slider_turns_the_music_down_from_where_the_game_set_it() {
    let quieter = |steps| play(&[&[Start, Down], &[Left; 10][..steps], &[B]].concat()).1;
    assert!(quieter(3) && !quieter(6));
}

#[test]
fn a_volume_is_kept_from_the_moment_that_it_is_set() {
    let store = SaveStore::start(None, None).unwrap();
    let is_audible = |buttons: &[&[Button]]| play_with(Saves::in_store(store), &buttons.concat()).1;
    is_audible(&[&[Start, Down, Down], &[Left; 10]]);
    assert!(is_audible(&[&[Up]]), "the effects' volume is not the music's");
    is_audible(&[&[Start, Down], &[Left; 6]]);
    assert!(!is_audible(&[&[Up]]), "the music was still at the game's 60, and is now off");
    assert!(is_audible(&[&[Start, Down], &[Right; 3], &[B]]) && is_audible(&[&[Up]]));
}

#[test]
fn restart_is_reported_and_stops_the_music() {
    for choose in [A, Start] {
        let (game, audible) = play(&[Up, Start, Up, choose]);
        assert_eq!((game.ticks, audible), (20, false));
    }
    assert_eq!(play(&[Up, Start, Down, Start]).0.ticks, 41, "on a slider, Start resumes");
}

#[test]
fn a_silent_game_has_only_resume_and_restart() {
    let mut ctx = Console::new(Drawing(|_: &mut Canvas| {}), SCREEN, 0).ctx;
    let mut pause = PauseScreen::default();
    let mut press = |button: Button| {
        ctx.input.update(Buttons::NONE);
        ctx.input.update(button.into());
        pause.update(&mut ctx)
    };
    for _ in 0..3 {
        assert_eq!([Start, Down, A].map(&mut press), [Flow::Paused, Flow::Paused, Flow::Restart]);
        assert_eq!([Start, Down, Down, A].map(&mut press), [Flow::Paused; 4]);
        assert_eq!(press(A), Flow::Play);
    }
}

#[test]
fn time_carries_on_from_where_the_pause_held_it() {
    let mut console = Console::new(Counter::default(), SCREEN, 0);
    let (rest, start) = (Buttons::NONE, Start.into());
    let times = [rest, rest, start, rest, rest, start, rest].map(|held| {
        console.update(held);
        console.time()
    });
    assert_eq!(times, [0, 1, 1, 1, 1, 1, 2]);
    assert_eq!((console.ctx.time, console.game.ticks), (2, 3));
}

#[test]
fn music_that_the_game_paused_stays_paused() {
    for close in [Start, A, B] {
        assert!(!play(&[Select, Start, close]).1);
    }
}

#[test]
fn a_note_shows_above_the_menu_and_makes_it_give_way() {
    let shown = |note| {
        let mut console = Console::new(Counter::default(), SCREEN, 0);
        console.game.pause.set_note(note);
        console.update(Start.into());
        let pixels = pixels(|canvas| console.game.pause.draw(canvas));
        [Theme::DEFAULT.text, Theme::DEFAULT.border].map(|color| extent(&pixels, color).y)
    };
    let ([text, menu], [note, lowered]) = (shown(""), shown("Find\nthe\nkey"));
    assert!(note < 10 && menu < text && lowered > menu + 20, "{text} {menu} {note} {lowered}");
}
