use super::{DARKNESS, FIRE, art};
use crate::catalogue::maps::{self, flags, tiles};
use crate::catalogue::{ALTAR, SHRINE};
use crate::rules::{Quest, Spikes, Stage, Wraith};
use scanbeam::math::Projection;
use scanbeam::prelude::*;

/// The point of every tile's picture that lies on the middle of its cell.
const TILE_FOOT: Point = Point::new(16, 56);

/// Something that can be in front of or behind the hero.
#[derive(Clone, Copy)]
enum Thing<'a> {
    Tile(Cell),
    Ember,
    Wraith(&'a Wraith),
    Hero,
}

/// Draws the present room. `dawn` goes from 0 to 1 after the altar is lit.
pub fn room(canvas: &mut Canvas, quest: &Quest, dawn: Fixed) {
    let (room, projection) = (quest.room(), quest.room().floor.projection());
    let altar = projection.center(maps::altar::named::ALTAR.cell);
    canvas.map(room.map);
    match (quest.entry.room, quest.stage) {
        (ALTAR, Stage::GateShut) => canvas.layer(&maps::altar::GATE),
        (ALTAR, Stage::Won) => {
            canvas.layer(&maps::altar::GLOW);
            canvas.layer(&maps::altar::FLAMES);
            for full_radius in [38, 26] {
                // It grows in a few steps, since each one repaints the whole glow.
                let radius = full_radius * (dawn * 24).ceil().min(4) / 4;
                canvas
                    .fill_ellipse(Rect::centered(altar, (4 * radius, 2 * radius)), FIRE.alpha(44));
            }
        }
        _ => {}
    }
    floor_marks(canvas, quest, projection);

    let props =
        room.props.iter().map(|prop| (projection.center(prop.cell), Thing::Tile(prop.tile)));
    let blocks = quest.blocks().iter().map(|block| {
        let tile = if quest.is_settled(block) { tiles::SETTLED_BLOCK } else { tiles::BLOCK };
        (block.position(projection), Thing::Tile(tile))
    });
    let fire = match (quest.entry.room, quest.stage) {
        (ALTAR, Stage::Won) => Some((altar, Thing::Tile(tiles::BLAZE))),
        (SHRINE, Stage::GateOpen) => {
            Some((projection.center(maps::shrine::named::PEDESTAL.cell), Thing::Ember))
        }
        _ => None,
    };
    let hero = (quest.hero.motion.position(projection), Thing::Hero);
    let wraiths = quest.wraiths.iter().flatten();
    let wraiths = wraiths.map(|wraith| (wraith.motion.position(projection), Thing::Wraith(wraith)));
    let things = props.chain(blocks).chain(fire).chain([hero]).chain(wraiths);
    in_depth_order(
        things,
        |(feet, _)| feet.y,
        |(feet, thing)| match thing {
            Thing::Tile(cell) => tile(canvas, cell, feet),
            Thing::Ember => {
                canvas.sprite(art::EMBER.frame_at(canvas.time()), feet - Point::new(0, 15))
            }
            Thing::Wraith(ghost) => wraith(canvas, ghost, feet, projection),
            Thing::Hero => self::hero(canvas, quest, feet, projection),
        },
    );
}

/// Runes and traps, which lie under everything that stands.
fn floor_marks(canvas: &mut Canvas, quest: &Quest, projection: &Projection) {
    if quest.stage >= Stage::Carrying {
        for cell in quest.room().cells_with(flags::RUNE) {
            let rune = if quest.is_lit(cell) { tiles::LIT_RUNE } else { tiles::WAITING_RUNE };
            tile(canvas, rune, projection.center(cell));
        }
    }
    for trap in quest.room().traps {
        let spikes = match quest.spikes(trap) {
            Spikes::Down => tiles::TRAP,
            Spikes::Stirring => tiles::STIRRING_TRAP,
            Spikes::Up => tiles::SPRUNG_TRAP,
        };
        tile(canvas, spikes, projection.center(trap.cell));
    }
}

fn tile(canvas: &mut Canvas, cell: Cell, feet: Point) {
    if let Some(image) = maps::TILESET.tile(cell).image_at(canvas.time()) {
        canvas.sprite(image, feet - TILE_FOOT);
    }
}

/// Which way a step along the cells' axes goes on the screen.
fn on_screen(step: Point, projection: &Projection) -> Point {
    projection.corner(step) - projection.origin()
}

fn hero(canvas: &mut Canvas, quest: &Quest, feet: Point, projection: &Projection) {
    let (hero, motion) = (&quest.hero, quest.hero.motion);
    let heading = on_screen(hero.facing, projection);
    // The hero strides in the middle of a step, with the other foot on every other cell.
    let is_striding = (fx!(0.2)..fx!(0.7)).contains(&motion.progress());
    let pose = if is_striding { 1 + (motion.cell().x + motion.cell().y) as usize % 2 } else { 0 };
    let image = if heading.y < 0 { &art::BACK[pose] } else { &art::FRONT[pose] };

    // A doorway's darkness swallows the hero, who would otherwise cover the wall beside it.
    let is_leaving = quest.room().floor.flags(motion.target()) & flags::DOORWAY != 0;
    let opacity = match (is_leaving, motion.is_moving()) {
        (true, true) => (255 - (motion.progress() * 340).floor()).max(0) as u8,
        (true, false) => 0,
        _ if hero.grace & 4 != 0 => 90,
        _ => 255,
    };
    if quest.stage == Stage::Carrying {
        canvas.fill_ellipse(Rect::centered(feet, (22, 10)), FIRE.alpha(opacity / 4));
        let ember = art::EMBER.frame_at(canvas.time()).opacity(opacity);
        canvas.sprite(ember, feet - Point::new(0, 20));
    }
    canvas.fill_ellipse(Rect::centered(feet, (14, 6)), DARKNESS.alpha(opacity / 2));
    canvas.sprite(image.flip_x(heading.x < 0).opacity(opacity), feet + Point::new(0, 2));
}

fn wraith(canvas: &mut Canvas, wraith: &Wraith, feet: Point, projection: &Projection) {
    let opacity = 220u8.saturating_sub((wraith.waking / 8).saturating_mul(24));
    let image = art::WRAITH.frame_at(canvas.time());
    canvas.fill_ellipse(Rect::centered(feet, (10, 4)), DARKNESS.alpha(opacity / 3));
    canvas.sprite(image.flip_x(on_screen(wraith.facing, projection).x < 0).opacity(opacity), feet);
}
