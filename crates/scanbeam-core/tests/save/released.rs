//! The types and values that version 0.1.0 stored in `fixtures`. None of them may change.

use scanbeam_core::prelude::*;

/// Declares a type that can be compared, and is saved under a name.
macro_rules! save {
    ($name:literal, $type:ident, $item:item) => {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        $item

        impl Save for $type {
            const NAME: &str = $name;
        }
    };
}
pub(crate) use save;

save!(
    "lander",
    Lander,
    pub struct Lander {
        pub best: u32,
        pub level: u8,
    }
);
save!(
    "single",
    Single,
    pub struct Single {
        pub presses: u32,
    }
);
save!(
    "hero",
    Hero,
    pub struct Hero {
        pub gold: i32,
        pub weapon: Weapon,
        pub bag: [Weapon; 3],
    }
);
save!("largest", Largest, pub struct Largest(pub [[[Pair; 10]; 10]; 5]););
save!("count", Count, pub struct Count(pub u32, pub [u64; 16]););

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Weapon {
    Sword,
    Bow,
    Staff,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    pub column: u8,
    pub row: u8,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Unit,
    #[serde(alias = "Boxed")]
    Newtype(i8),
    Tuple(u16, bool),
    Struct {
        inner: Option<Option<u8>>,
    },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Everything {
    engine: (Fixed, Angle, Color, Vec2, Point, Size, Rect),
    integers: (u8, i8, u16, i16, u32, i32, u64, i64, u128, i128),
    #[serde(alias = "misc")]
    others: (f32, f64, char, (), Option<u8>),
    #[serde(skip)]
    skipped: u8,
    #[serde(rename = "sorts")]
    kinds: [Kind; 4],
    text: String,
    list: Vec<i16>,
    map: std::collections::BTreeMap<u8, bool>,
}

impl Save for Everything {
    const NAME: &str = "a-name-of-24-characters.";
    const VERSION: u16 = 0x0102;
}

pub const LANDER: Lander = Lander { best: 9001, level: 3 };
pub const SINGLE: Single = Single { presses: 300 };
pub const HERO: Hero =
    Hero { gold: -5, weapon: Weapon::Bow, bag: [Weapon::Staff, Weapon::Sword, Weapon::Bow] };
pub const LARGEST: Largest = Largest([[[Pair { column: 200, row: 255 }; 10]; 10]; 5]);

pub fn count(number: u32) -> Count {
    Count(number, [u64::from(number) << 40; 16])
}

pub fn everything() -> Everything {
    let (point, size, rect) = (Point::new(1, -2), Size::new(3, 4), Rect::new(5, 6, 7, 8));
    let inner = Some(None);
    Everything {
        engine: (fx!(0.5), Angle::degrees(90), Color::BLUE, Vec2::pixels(1, 0), point, size, rect),
        integers: (255, -128, 65535, -300, 1 << 31, i32::MIN, !0, i64::MIN, !0, i128::MIN),
        others: (0.1, -0.1, 'é', (), None),
        skipped: 0,
        kinds: [Kind::Unit, Kind::Newtype(-1), Kind::Tuple(300, true), Kind::Struct { inner }],
        text: "Zoë".into(),
        list: vec![-1, 400],
        map: [(1, true), (250, false)].into(),
    }
}
