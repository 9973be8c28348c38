use dungeon::Dungeon;
use dungeon::catalogue::{ALTAR, HALL, ROOMS, SHRINE, maps};
use dungeon::rules::{Event, Quest, Stage, direction};
use scanbeam::math::Projection;
use scanbeam::prelude::*;
use scanbeam_sim::{Playtest, Script};

const PLAYTHROUGH: &str = include_str!("../../recordings/playthrough.txt");
const PANEL_BYTES: u64 = 240 * 240 * 2;

#[test]
fn the_recording_visits_every_room_and_ends_the_game() {
    let mut rooms = Vec::new();
    let mut game = Playtest::watch(Dungeon::default(), PLAYTHROUGH, "", |game| {
        game.draw();
        rooms.push(game.game().quest.entry.room);
    });
    rooms.dedup();
    assert_eq!(rooms, [ALTAR, HALL, ALTAR, SHRINE, ALTAR]);
    assert_eq!(game.game().quest.stage, Stage::Won);
    game.assert_picture("tests/pictures/ending.png");
    assert_eq!(game.play("1 a\n20").game().quest.stage, Stage::GateShut);
}

#[test]
fn the_hero_is_in_view_on_small_and_large_screens() {
    for flags in ["--panel st7735-128x160 --rotation 90", "--panel ili9341-240x320 --rotation 90"] {
        let mut number = 0;
        let game = Playtest::watch(Dungeon::default(), PLAYTHROUGH, flags, |game| {
            let hero = game.game().quest.hero;
            number += 1;
            // In a doorway the hero is hidden on purpose.
            if number % 50 == 0 && hero.motion.cell().x.min(hero.motion.cell().y) > 1 {
                let outline = Color::hex(0x181020).to_rgb565();
                let shown = game.picture().pixels().iter().filter(|&&pixel| pixel == outline);
                assert!(shown.count() > 0, "{flags}, tick {number}");
            }
        });
        assert_eq!(game.game().quest.stage, Stage::Won);
    }
}

#[test]
fn the_altar_hides_a_hero_behind_it_and_not_one_in_front() {
    let view = ROOMS[ALTAR].floor.projection();
    assert_eq!(view.center(maps::altar::named::ALTAR.cell).y, 136);
    for (cell, key, picture) in [((3, 2), 128, "behind"), ((3, 4), 144, "in-front")] {
        assert_eq!(view.center(cell).y, key);
        let mut game = Playtest::new(Dungeon::default());
        game.play("1").game_mut().quest.hero.motion = GridMotion::at(cell.into());
        game.play("1").assert_picture(format!("tests/pictures/{picture}.png"));
    }
}

#[test]
fn standing_sends_nothing_and_walking_under_a_tenth_of_the_panel() {
    let mut game = Playtest::new(Dungeon::default());
    game.play("1");
    for button in [Button::Left, Button::Up, Button::Right, Button::Down].repeat(2) {
        let sent: Vec<u64> = (0..36).map(|_| game.tick(button).draw()).collect();
        assert!(sent[0] > 0 && sent.iter().all(|&bytes| bytes <= PANEL_BYTES / 10), "{sent:?}");
    }
    game.play("12");
    assert_eq!((0..300).map(|_| game.tick(scanbeam::input::Buttons::NONE).draw()).sum::<u64>(), 0);
}

#[test]
fn start_pauses_and_b_puts_the_blocks_back() {
    let mut game = Playtest::new(Dungeon::default());
    let before = game.play("1\n1 start").game().quest.clone();
    assert_eq!(game.play("30 left").game().quest, before);
    game.play("1 start\n12 left\n48 up\n12 left\n12 up\n20");
    let blocks = game.game().quest.blocks().to_vec();
    assert_ne!(game.play("60 right").game().quest.blocks(), blocks);
    assert_eq!(game.play("20\n1 b\n20").game().quest.blocks(), blocks);
}

/// The same rules, as a board game seen from above.
#[derive(Default)]
struct TopDown(Quest);

const FROM_ABOVE: Projection = Projection::orthogonal(16, 16);

impl Game for TopDown {
    fn update(&mut self, ctx: &mut Context) {
        let mut events = Vec::new();
        self.0.tick(direction(&ctx.input), |event| events.push(event));
        if let Some(&Event::Left(entry)) = events.last() {
            self.0.enter(entry);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixel(self.0.hero.motion.position(&FROM_ABOVE), Color::WHITE);
    }
}

#[test]
fn the_rules_play_unchanged_from_above() {
    let (mut isometric, mut board) =
        (Playtest::new(Dungeon::default()), Playtest::new(TopDown::default()));
    for held in PLAYTHROUGH.parse::<Script>().unwrap().play() {
        let before = isometric.game().quest.ticks;
        // The board has no curtain to wait for.
        if isometric.tick(held).game().quest.ticks == before {
            continue;
        }
        let motion = board.tick(held).game().0.hero.motion;
        if !motion.is_moving() {
            let Point { x, y } = motion.cell() * 16 + Point::new(8, 8);
            assert_eq!(board.picture().pixels()[(y * 240 + x) as usize], 0xFFFF);
        }
    }
    assert_eq!(board.game().0, isometric.game().quest);
    assert_eq!(board.game().0.stage, Stage::Won);
}
