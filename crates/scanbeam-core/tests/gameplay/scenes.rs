use scanbeam_core::prelude::*;

use crate::stage::{extent, pixels};

fn shown(scenes: &Scenes<Color>) -> Vec<Color> {
    pixels(|canvas| {
        scenes.draw(canvas, |canvas, &color| {
            canvas.clear(color);
            canvas.look_at((900, 900));
        });
    })
}

#[test]
fn each_curtain_hides_the_change_completely() {
    let curtains =
        [Curtain::FADE, Curtain::WIPE_LEFT, Curtain::WIPE_DOWN, Curtain::iris_at((9, 200))];
    for curtain in curtains {
        let mut scenes = Scenes::new(Color::RED);
        assert!(scenes.update());
        scenes.switch(Color::BLUE, curtain.ticks(4).color(Color::GREEN));
        let mut greens = Vec::new();
        for tick in 1..=8 {
            assert!(scenes.is_changing());
            assert_eq!(scenes.update(), tick == 4);
            let pixels = shown(&scenes);
            assert!(extent(&pixels, if tick < 4 { Color::BLUE } else { Color::RED }).is_empty());
            greens.push(pixels.iter().map(|it| u32::from(it.to_rgb()[1])).sum::<u32>());
        }
        assert!(greens[..4].is_sorted_by(|a, b| a < b) && greens[3..].is_sorted_by(|a, b| a > b));
        assert_eq!((greens[3], greens[7], scenes.is_changing()), (255 * 240 * 240, 0, false));
    }
}

#[test]
fn a_wipe_keeps_its_direction() {
    let mut wipe = Transition::default();
    wipe.start(Curtain::WIPE_RIGHT.ticks(2).color(Color::RED), ());
    let covered = [(); 3].map(|()| {
        wipe.update();
        extent(&pixels(|canvas| wipe.draw(canvas, |_| {})), Color::RED)
    });
    assert_eq!(covered.map(|it| (it.x, it.right())), [(0, 120), (0, 240), (120, 240)]);
}

#[test]
fn asking_on_every_tick_does_not_hold_a_change_up() {
    let mut door = Transition::default();
    let arrival = (1..99).find(|_| {
        door.start(Curtain::FADE, ());
        door.update().is_some()
    });
    assert_eq!(arrival, Some(16));
}

#[test]
fn a_stack_keeps_its_scenes_and_refuses_past_its_ends() {
    let mut scenes = Scenes::<i32>::new(1);
    assert!(!scenes.pop(Curtain::CUT));
    assert_eq!([2, 3, 4].map(|scene| scenes.push(scene, Curtain::CUT)), [Ok(()), Ok(()), Err(4)]);
    let square = |canvas: &mut Canvas, &scene: &i32| {
        canvas.fill_rect((0, 0, 4 - scene, 1), Color::from_rgb565(scene as u16));
    };
    assert_eq!(
        pixels(|canvas| scenes.draw(canvas, square))[..3],
        [3, 2, 1].map(Color::from_rgb565)
    );

    assert!(scenes.pop(Curtain::CUT) && scenes.update());
    assert_eq!(*scenes.current_mut(), 2);
    scenes.reset(9, Curtain::CUT);
    assert!(*scenes.current() == 9 && !scenes.pop(Curtain::CUT));
}

#[test]
fn a_curtain_can_start_closed() {
    let mut iris = Transition::<()>::default();
    iris.open(Curtain::IRIS.ticks(2));
    let widths = [(); 3].map(|()| {
        let shown = pixels(|canvas| iris.draw(canvas, |canvas| canvas.clear(Color::RED)));
        assert_eq!(iris.update(), None);
        extent(&shown, Color::RED).width
    });
    assert!(matches!(widths, [0, 1..240, 240]), "{widths:?}");
}
