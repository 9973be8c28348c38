use platformer::Platformer;
use scanbeam::prelude::*;
use scanbeam_sim::{Playtest, Script};

fn recording() -> Script {
    include_str!("../../recordings/playthrough.txt").parse().unwrap()
}

#[test]
fn it_wins_scrolls_for_three_seconds_and_sends_little_when_still() {
    let mut test = Playtest::new(Platformer::default());
    let view = |game: &Platformer| game.level.camera.view(Size::new(240, 240));
    let whole_panel = test.draw();
    let (mut scrolled, mut longest, mut still) = (0, 0, Vec::new());
    for held in recording().play() {
        let before = view(test.game());
        let bytes = test.tick(held).draw();
        if view(test.game()) == before {
            scrolled = 0;
            still.push(bytes);
        } else {
            scrolled += 1;
            longest = longest.max(scrolled);
        }
    }
    let level = &test.game().level;
    assert!(level.is_over() && level.orbs == 3 && level.deaths == 1);
    assert!(longest >= ticks_in(3000), "{longest}");
    let mean = still.iter().sum::<u64>() / still.len() as u64;
    assert!(mean <= whole_panel / 10, "{mean} of {whole_panel} bytes");

    test.play("1 a");
    assert_eq!((test.game().level.orbs, test.game().level.time), (0, 0));
}

#[test]
fn it_looks_right_at_every_size() {
    let sizes = [
        ("240x240", ""),
        ("320x240", "--panel ili9341-240x320 --rotation 90"),
        ("160x128", "--panel st7735-128x160 --rotation 90"),
    ];
    for (size, flags) in sizes {
        let mut test = Playtest::with_flags(Platformer::default(), flags);
        for held in recording().play().take(205) {
            test.tick(held);
        }
        test.assert_picture(format!("tests/pictures/{size}.png"));
    }
}

#[test]
fn outlines_show_the_shapes_and_the_bodies() {
    let mut test = Playtest::with_flags(Platformer::default(), "--outlines");
    test.game_mut().level.put_fox(Vec2::pixels(1020, 150));
    test.play("9").draw();
    test.play("1").assert_picture("tests/pictures/outlines.png");
}
