//! Gestures, and the on-screen pad.

use scanbeam_core::builtin::TouchPad;
use scanbeam_core::game::Console;
use scanbeam_core::input::Buttons;
use scanbeam_core::prelude::*;

/// The gestures of a finger that stays at each point for some ticks, and is then lifted.
fn gestures(side: i32, path: &[(u32, i32, i32)]) -> Vec<String> {
    let mut touch = Touch::new(Size::new(side, 2 * side));
    let points = path.iter().flat_map(|&(ticks, x, y)| (0..ticks).map(move |_| Point::new(x, y)));
    let mut seen = Vec::new();
    for finger in points.map(Some).chain([None, None]) {
        touch.update(finger);
        seen.extend(touch.tap().map(|at| format!("tap {} {}", at.x, at.y)));
        seen.extend(touch.long_press().map(|at| format!("long {} {}", at.x, at.y)));
        let step = touch.drag().map(|drag| drag.step).filter(|&step| step != Point::ZERO);
        seen.extend(step.map(|step| format!("drag {} {}", step.x, step.y)));
        seen.extend(touch.swipe().map(|swipe| format!("{swipe:?}")));
    }
    seen
}

#[test]
fn a_touch_is_a_tap_a_long_press_or_a_drag() {
    assert_eq!(gestures(240, &[(1, 50, 60)]), ["tap 50 60"]);
    assert_eq!(gestures(240, &[(1, 50, 60), (31, 58, 52)]), ["tap 50 60"]);
    assert_eq!(gestures(240, &[(33, 50, 60)]), ["long 50 60"]);
    assert_eq!(gestures(240, &[(1000, 50, 60)]), ["long 50 60"]);
    assert_eq!(
        gestures(240, &[(1, 50, 60), (1, 55, 60), (1, 59, 60), (40, 50, 60)]),
        ["drag 9 0", "drag -9 0"]
    );
    assert_eq!(gestures(240, &[(40, 50, 60), (1, 150, 60)]), ["long 50 60", "drag 100 0"]);
}

#[test]
fn a_quick_long_drag_is_a_swipe_at_any_logical_size() {
    for (x, y, name) in [(32, 9, "Right"), (-32, 9, "Left"), (9, 32, "Down"), (9, -32, "Up")] {
        assert_eq!(gestures(240, &[(2, 99, 99), (2, 99 + x, 99 + y)])[1..], [name]);
        assert_eq!(gestures(120, &[(2, 49, 49), (2, 49 + x / 2, 49 + y / 2)])[1..], [name]);
    }
    assert_eq!(gestures(240, &[(2, 0, 0), (2, 31, 0)]), ["drag 31 0"]);
    assert_eq!(gestures(240, &[(2, 0, 0), (40, 90, 0)]), ["drag 90 0"]);
    assert_eq!(gestures(240, &[(1, i32::MAX, 0), (1, i32::MIN, 0)])[1..], ["Left"]);
}

/// Notes what it is given.
#[derive(Default)]
struct Spy {
    screens: Vec<Size>,
    input: Input,
    finger: Option<Point>,
}

impl Game for Spy {
    const MIN_SIZE: Size = Size::new(100, 200);

    fn start(&mut self, ctx: &mut Context) {
        self.screens.push(ctx.screen);
    }

    fn update(&mut self, ctx: &mut Context) {
        self.screens.push(ctx.screen);
        (self.input, self.finger) = (ctx.input, ctx.touch.position());
    }

    fn draw(&self, _: &mut Canvas) {}
}

fn padded(width: i32, height: i32) -> Console<TouchPad<Spy>> {
    Console::new(TouchPad::default(), Size::new(width, height), 1)
}

/// What the game holds at the end of a stroke, which starts with the finger up.
fn stroke(console: &mut Console<TouchPad<Spy>>, points: &[(i32, i32)]) -> String {
    for finger in [None].into_iter().chain(points.iter().map(|&at| Some(at.into()))) {
        console.ctx.touch.update(finger);
        console.update(Buttons::NONE);
    }
    let spy = &console.game.game;
    let held = Button::ALL.into_iter().filter(|&button| spy.input.held(button));
    held.map(Button::name).chain(spy.finger.map(|_| "touch")).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_pad_holds_buttons_and_leaves_other_touches_to_the_game() {
    let console = &mut padded(240, 320);
    let (up, right, a, b) = ((41, 252), (70, 280), (216, 262), (172, 298));
    for (points, held) in [
        (&[up][..], "up"),
        (&[(41, 310)], "down"),
        (&[(5, 285)], "left"),
        (&[(41, 280)], ""),
        (&[(66, 255)], "up right"),
        (&[up, right], "right"),
        (&[a], "a"),
        (&[a, b], "b"),
        (&[(120, 250)], "start"),
        (&[(120, 306)], "select"),
        (&[right, (140, 270)], "right a"),
        (&[right, b], "right b"),
        (&[right, (140, 270), right], "right"),
        (&[(100, 100), a], "touch"),
        (&[a, (100, 100)], ""),
    ] {
        assert_eq!(stroke(console, points), held, "{points:?}");
    }
}

#[test]
fn a_press_on_the_pad_is_new_once_and_real_buttons_still_work() {
    let console = &mut padded(240, 320);
    stroke(console, &[(216, 262)]);
    assert!(console.game.game.input.pressed(Button::A));
    console.update(Button::B.into());
    let input = console.game.game.input;
    assert!(input.held(Button::A) && !input.pressed(Button::A) && input.pressed(Button::B));
}

#[test]
fn the_pad_takes_a_strip_only_where_the_game_still_fits() {
    for (screen, left) in
        [((240, 320), (240, 240)), ((320, 240), (320, 240)), ((135, 240), (135, 240))]
    {
        let console = &mut padded(screen.0, screen.1);
        console.update(Buttons::NONE);
        assert_eq!(console.game.game.screens, [left.into(); 2]);
    }
}
