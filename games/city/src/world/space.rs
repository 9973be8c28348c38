//! What the maps say: where things are, and what is in the way.

use city_rules::sight;
use city_rules::space::{TILE, center_of, tile_at, tiles_under};
use city_rules::story::Chapter;
use scanbeam::gameplay::SolidPixels;
use scanbeam::prelude::*;

use super::Role;
use crate::assets::maps::{flags, island, shop, station};

/// The number of courier drops.
pub const DROPS: u8 = island::objects::DROP.len() as u8;
/// The park, in tiles.
const PARK: Rect = tiles_under(island::named::PARK.area);

/// The tiles of a class of Tiled objects, without the rest of each object taking up flash.
macro_rules! tiles_of {
    ($objects:expr) => {
        const {
            let (mut tiles, mut i) = ([Point::ZERO; $objects.len()], 0);
            while i < tiles.len() {
                tiles[i] = tiles_under($objects[i].area).top_left();
                i += 1;
            }
            tiles
        }
    };
}

/// The island, or one of the two rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Space {
    /// Outdoors.
    #[default]
    Island,
    /// The police station.
    Station,
    /// The corner shop.
    Shop,
}

impl Space {
    /// The ground and the props.
    #[inline]
    pub fn layers(self) -> [&'static TileLayer; 2] {
        match self {
            Self::Island => [&island::GROUND, &island::PROPS],
            Self::Station => [&station::GROUND, &station::PROPS],
            Self::Shop => [&shop::GROUND, &shop::PROPS],
        }
    }

    /// Its size in pixels.
    pub fn bounds(self) -> Rect {
        let Size { width, height } = self.layers()[0].size();
        Rect::new(0, 0, width * TILE, height * TILE)
    }

    /// Where a room is entered from.
    pub fn street_door(self) -> Option<Site> {
        match self {
            Self::Island => None,
            Self::Station => Some(Site::StationDoor),
            Self::Shop => Some(Site::ShopDoor),
        }
    }

    /// Who works in a room, and on which tile.
    pub(super) fn staff(self) -> impl Iterator<Item = (Point, Role)> {
        let posts =
            tiles_of!(station::objects::POST).map(|tile| (Self::Station, tile, Role::Officer));
        let others = [
            (Self::Station, tiles_of!(station::objects::CAPTAIN)[0], Role::Captain),
            (Self::Shop, tiles_of!(shop::objects::KEEPER)[0], Role::Civilian(3)),
        ];
        let here = others.into_iter().chain(posts).filter(move |&(room, ..)| room == self);
        here.map(|(_, tile, role)| (tile, role))
    }

    #[inline(never)]
    fn flags(self, tile: Point) -> u32 {
        let [ground, props] = self.layers();
        ground.flags(tile) | props.flags(tile)
    }

    /// Whether a tile is part of a road.
    pub fn is_road(self, tile: Point) -> bool {
        self.layers()[0].flags(tile) & flags::ROAD != 0
    }

    /// Whether people stroll on a tile: a pavement, a crossing, the park or the beach.
    pub fn is_walkway(self, tile: Point) -> bool {
        self.layers()[0].flags(tile) & flags::WALK != 0
    }

    /// Whether people can pass through a tile. They step round lamp posts.
    pub fn is_open(self, tile: Point) -> bool {
        self.flags(tile) & (flags::SOLID | flags::POST) != flags::SOLID
    }

    /// Whether a tile stops bullets and sight.
    pub fn is_wall(self, tile: Point) -> bool {
        self.flags(tile) & flags::WALL != 0
    }

    /// Whether no wall stands between two pixels.
    pub fn is_in_sight(self, from: Point, to: Point) -> bool {
        sight::is_clear(from, to, |tile| self.is_wall(tile))
    }

    /// Whether a car fits: it collides with whole tiles.
    #[inline(never)]
    pub fn is_clear_for_car(self, body: Rect) -> bool {
        tiles_under(body).points().all(|tile| self.flags(tile) & flags::SOLID == 0)
    }

    /// Whether the player's feet fit: they collide with whole tiles of ground, and with the pixels
    /// of props, less their outlines.
    pub fn is_clear_for_feet(self, feet: Rect) -> bool {
        let [ground, props] = self.layers();
        tiles_under(feet).points().all(|tile| ground.flags(tile) & flags::SOLID == 0)
            && !SolidPixels::new(props, flags::SOLID).eroded(1).overlaps(feet)
    }
}

/// A spot that the maps mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// Where a game begins.
    Start,
    /// Where the free pistol lies.
    FreePistol,
    /// Where the player wakes after being locked up.
    StationSteps,
    /// Outside the station.
    StationDoor,
    /// Outside the shop.
    ShopDoor,
    /// In front of a chapter's payphone.
    Phone(Chapter),
    /// A courier drop.
    Drop(u8),
    /// The upper tile of a parking bay.
    Bay(u8),
    /// Where the marked car must go.
    Garage,
    /// By the park's fountain.
    ParkMiddle,
    /// Just inside a room's door.
    Exit(Space),
    /// At the shop's counter.
    Till,
}

impl Site {
    /// Its tile.
    #[inline(never)]
    pub fn tile(self) -> Point {
        use island::objects::*;
        match self {
            Self::Start => tiles_of!(START)[0],
            Self::FreePistol => tiles_of!(FREE_PISTOL)[0],
            Self::StationSteps => tiles_of!(STATION_STEPS)[0],
            Self::StationDoor => tiles_of!(STATION_DOOR)[0],
            Self::ShopDoor => tiles_of!(SHOP_DOOR)[0],
            Self::Phone(chapter) => tiles_of!(PHONE)[chapter as usize],
            Self::Drop(drop) => tiles_of!(DROP)[usize::from(drop)],
            Self::Bay(bay) => tiles_of!(BAY)[usize::from(bay)],
            Self::Garage => tiles_of!(GARAGE)[0],
            Self::ParkMiddle => tiles_of!(PARK_MIDDLE)[0],
            Self::Exit(Space::Shop) => tiles_of!(shop::objects::DOOR)[0],
            Self::Exit(_) => tiles_of!(station::objects::DOOR)[0],
            Self::Till => tiles_of!(shop::objects::TILL)[0],
        }
    }

    /// The middle of its tile.
    pub fn pixel(self) -> Point {
        center_of(self.tile())
    }
}

/// A part of the island.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum District {
    /// The north.
    #[default]
    Downtown,
    /// The south-west.
    Park,
    /// The south.
    Marina,
    /// The south-east.
    Suburbs,
    /// All round.
    Beach,
}

impl District {
    /// Whether a pixel of the island is in the park.
    pub fn is_park(at: Point) -> bool {
        PARK.contains(tile_at(at))
    }

    /// The district of a tile. The one that the player was in `before` reaches a little further,
    /// so that following a border does not flick between two.
    pub(super) fn at(tile: Point, before: Self) -> Self {
        const AREAS: [(District, Rect); 4] = [
            (District::Park, PARK),
            (District::Marina, tiles_under(island::named::MARINA.area)),
            (District::Suburbs, tiles_under(island::named::SUBURBS.area)),
            (District::Downtown, tiles_under(island::named::DOWNTOWN.area)),
        ];
        let holds = |&&(district, area): &&(Self, Rect)| {
            area.grown(if district == before { 1 } else { 0 }).contains(tile)
        };
        let found = AREAS.iter().filter(holds).min_by_key(|(district, _)| *district != before);
        let elsewhere = if Space::Island.is_road(tile) { before } else { Self::Beach };
        found.map_or(elsewhere, |&(district, _)| district)
    }
}
