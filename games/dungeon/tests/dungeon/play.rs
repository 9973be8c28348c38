use dungeon::Dungeon;
use dungeon::catalogue::{ALTAR, HALL, ROOMS, SHRINE, maps};
use dungeon::rules::{Event, Quest, Stage, direction};
use scanbeam::gameplay::Entry;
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
        game.play("1\n36 left\n36 right\n1").game_mut().quest.hero.motion =
            GridMotion::at(cell.into());
        game.play("1").assert_picture(format!("tests/pictures/{picture}.png"));
    }
}

#[test]
fn standing_sends_nothing_and_walking_under_a_tenth_of_the_panel() {
    let mut game = Playtest::new(Dungeon::default());
    // The signs for a newcomer are gone after these steps.
    game.play("1\n36 left\n36 right\n1");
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

#[test]
fn the_best_time_outlives_the_power_and_a_slower_game() {
    let first = Playtest::watch(Dungeon::default(), PLAYTHROUGH, "", |_| {});
    let ticks = first.game().quest.ticks;
    let mut second = first.restart(Dungeon::default());
    for (tick, held) in PLAYTHROUGH.parse::<Script>().unwrap().play().enumerate() {
        // Whole cycles of the traps, so that the same moves still win.
        second.tick(held).game_mut().quest.ticks += if tick == 0 { 1300 } else { 0 };
    }
    assert_eq!((second.game().quest.stage, second.game().best()), (Stage::Won, Some(ticks)));
    assert_eq!(second.restart(Dungeon::default()).play("1").game().best(), Some(ticks));
}

#[test]
fn a_newcomer_is_shown_the_buttons_and_then_what_opens_the_gate() {
    let mut game = Playtest::new(Dungeon::default());
    assert!(game.play("200").game().hint().contains("Arrows walk"));
    game.assert_picture("tests/pictures/start.png");
    assert!(game.play("36 left\n36 right").game().hint().contains("Plates next door"));
}

#[test]
fn a_fall_says_where_the_ember_went() {
    let mut game = Playtest::new(Dungeon::default());
    let quest = &mut game.play("1\n36 left\n36 right").game_mut().quest;
    quest.stage = Stage::Carrying;
    quest.enter(quest.entry);
    let none = scanbeam::input::Buttons::NONE;
    assert!((0..2000).any(|_| game.tick(none).game().quest.stage == Stage::GateOpen));
    assert!(game.play("200").game().hint().contains("back to the shrine"));
    let game = game.play("36 left\n24 up\n24 left\n40").game();
    assert_eq!((game.quest.entry.room, game.hint().contains("fell")), (SHRINE, false));
}

#[test]
fn every_plate_is_in_plain_view_from_the_halls_door() {
    let mut game = Playtest::new(Dungeon::default());
    let entry = Entry { room: HALL, cell: Point::new(1, 3), facing: Point::new(1, 0) };
    game.play("1\n36 left\n36 right").game_mut().quest.enter(entry);
    let (hall, pixels) = (&ROOMS[HALL], game.picture().pixels());
    let is_gold = |at: &Point| pixels[(at.y * 240 + at.x) as usize] >> 11 > 20;
    let gold = Vec::from_iter(hall.cells_with(maps::flags::PLATE).map(|cell| {
        let plate = Rect::centered(hall.floor.projection().center(cell), (24, 12));
        plate.points().filter(is_gold).map(|at| at - plate.top_left()).collect::<Vec<_>>()
    }));
    assert_eq!(gold.len(), 3);
    // This one is in a corner, with nothing in front of it.
    let clear = &gold[1];
    for plate in &gold {
        let shown = clear.iter().filter(|at| plate.contains(at)).count();
        assert!(shown > 20 && shown * 10 >= clear.len() * 9, "{shown} of {}", clear.len());
    }
}

/// The same rules, as a board game seen from above.
#[derive(Default)]
struct TopDown(Quest);

const FROM_ABOVE: Projection = Projection::orthogonal(16, 16);

impl Game for TopDown {
    fn update(&mut self, ctx: &mut Context) {
        let mut events = Vec::new();
        self.0.update(direction(&ctx.input), |event| events.push(event));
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
