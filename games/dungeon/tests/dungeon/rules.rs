use dungeon::catalogue::{ALTAR, GRAPH, HALL, SHRINE};
use dungeon::rules::{Event, Quest, Stage, direction};
use scanbeam::gameplay::Entry;
use scanbeam::input::Buttons;
use scanbeam::prelude::*;

fn quest_at(room: usize, cell: (i32, i32), stage: Stage) -> Quest {
    let mut quest = Quest::default();
    quest.stage = stage;
    quest.enter(Entry { room, cell: cell.into(), facing: Point::new(1, 0) });
    quest
}

/// Takes a step for each of the letters `udlr`, and returns the cell reached.
fn walk(quest: &mut Quest, steps: &str) -> (i32, i32) {
    for letter in steps.chars() {
        let step = [(0, -1), (0, 1), (-1, 0), (1, 0)]["udlr".find(letter).unwrap()];
        quest.update(Some(step.into()), drop);
        while quest.hero.motion.is_moving() {
            quest.update(None, drop);
        }
    }
    (quest.hero.motion.cell().x, quest.hero.motion.cell().y)
}

#[test]
fn two_buttons_walk_where_they_point_and_one_walks_clockwise_of_it() {
    use Button::*;
    let projection = Quest::default().room().floor.projection();
    let on_screen = |buttons: &[Button]| {
        let mut input = Input::default();
        input.update(buttons.iter().copied().collect::<Buttons>());
        let way = projection.corner(direction(&input)?) - projection.origin();
        Some((way.x.signum(), way.y.signum()))
    };
    let clockwise = [(Up, Right), (Right, Down), (Down, Left), (Left, Up)];
    for ((first, second), way) in clockwise.into_iter().zip([(1, -1), (1, 1), (-1, 1), (-1, -1)]) {
        assert_eq!([on_screen(&[first]), on_screen(&[first, second])], [Some(way); 2]);
    }
    assert_eq!([on_screen(&[]), on_screen(&[Up, Down])], [None; 2]);
}

#[test]
fn walls_props_edges_and_the_gate_are_in_the_way() {
    for (start, step) in [((1, 2), "l"), ((3, 2), "d"), ((6, 4), "r"), ((1, 3), "l")] {
        assert_eq!(walk(&mut quest_at(ALTAR, start, Stage::GateShut), step), start);
    }
    assert_eq!(walk(&mut quest_at(ALTAR, (1, 3), Stage::GateOpen), "l"), (0, 3));
}

#[test]
fn every_door_lands_facing_into_its_room() {
    for (room, own) in GRAPH.rooms().iter().enumerate() {
        for door in own.doors {
            let mut quest = Quest::default();
            quest.enter(GRAPH.entry(room, door.cell).unwrap());
            let behind = quest.hero.motion.cell() - quest.hero.facing;
            assert_eq!(GRAPH.entry(quest.entry.room, behind).unwrap().room, room);
            assert!(
                quest.room().floor.projection().center(behind).y
                    < quest.hero.motion.position(quest.room().floor.projection()).y
            );
        }
    }
}

#[test]
fn blocks_stop_at_obstacles_and_go_back_until_the_gate_opens() {
    let mut quest = quest_at(HALL, (1, 3), Stage::GateShut);
    let (start, entry) = (quest.blocks().to_vec(), quest.entry);
    assert_eq!(walk(&mut quest, "rd"), (2, 3), "a pillar is behind the block");
    assert_eq!(walk(&mut quest, "rrrr"), (5, 3), "the block stops at the edge");
    assert_ne!(quest.blocks(), start);
    quest.enter(entry);
    assert_eq!(quest.blocks(), start);

    walk(&mut quest, "rruddluldduuuurrrdddrruldlluurddd");
    assert_eq!(quest.stage, Stage::GateOpen);
    quest.enter(entry);
    assert!(quest.blocks().iter().all(|block| quest.is_settled(block)));
}

#[test]
fn the_altar_needs_every_rune() {
    let mut quest = quest_at(ALTAR, (3, 4), Stage::Carrying);
    quest.wraiths = [None; 2];
    walk(&mut quest, "u");
    assert_eq!((quest.stage, quest.runes_left()), (Stage::Carrying, 4));
    walk(&mut quest, "ddrrruuullulllu");
    assert_eq!(quest.runes_left(), 0);
    walk(&mut quest, "rrdd");
    assert_eq!(quest.stage, Stage::Won);
}

#[test]
fn spikes_and_wraiths_fell_a_hero_who_stands_still() {
    for (room, cell, stage) in [(SHRINE, (5, 3), Stage::GateOpen), (ALTAR, (6, 6), Stage::Carrying)]
    {
        let (mut quest, mut wounds) = (quest_at(room, cell, stage), Vec::new());
        for _ in 0..2000 {
            quest.update(None, |event| wounds.extend((event != Event::Sprang).then_some(event)));
        }
        assert_eq!(wounds, [Event::Hurt, Event::Hurt, Event::Fell]);
        quest.revive();
        assert_eq!((quest.entry.room, quest.stage, quest.hero.hearts), (ALTAR, Stage::GateOpen, 3));
    }
}

#[test]
fn the_hero_walks_on_when_the_clock_has_run_out() {
    let mut quest = Quest::default();
    let start = quest.hero.motion.cell();
    quest.ticks = u32::MAX - 3;
    assert_eq!(walk(&mut quest, "ud"), (start.x, start.y));
    assert_eq!(quest.ticks, u32::MAX);
}
