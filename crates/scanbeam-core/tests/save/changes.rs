//! Saves that are loaded after their type has changed.

use std::fmt::Debug;

use scanbeam_core::prelude::*;
use scanbeam_core::save::LongArray;
use scanbeam_core::save::Saves;
use scanbeam_core::serde::de::DeserializeOwned;

use crate::chip::Chip;
use crate::formats::released_saves;
use crate::released::{self, HERO, LANDER, SINGLE, save};

/// The same saves, as version 0.1.0 stored them and as they are stored today.
fn old_and_new() -> impl Iterator<Item = Saves> {
    let mut saves = Chip::blank(2).saves();
    saves.store(&LANDER).and(saves.store(&HERO)).and(saves.store(&SINGLE)).unwrap();
    released_saves().into_iter().chain([saves])
}

fn assert_loads<T: Save + Debug + PartialEq>(expected: Result<T, SaveError>) {
    old_and_new().for_each(|mut saves| assert_eq!(saves.load(), expected));
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Weapon {
    Sword,
    Dagger,
    Bow,
    Staff,
}

#[test]
fn a_new_field_takes_its_default() {
    save!(
        "lander",
        Later,
        #[serde(default)]
        struct Later {
            lives: u8,
            best: u32,
            level: u8,
            pet: Option<u8>,
        }
    );
    impl Default for Later {
        fn default() -> Self {
            Self { lives: 5, best: 0, level: 0, pet: None }
        }
    }
    assert_loads(Ok(Later { lives: 5, best: 9001, level: 3, pet: None }));

    save!(
        "lander",
        NoDefault,
        struct NoDefault {
            best: u32,
            level: u8,
            lives: u8,
        }
    );
    assert_loads::<NoDefault>(Err(SaveError::Mismatched));
}

#[test]
fn fields_can_be_reordered_and_widened() {
    save!(
        "lander",
        Later,
        struct Later {
            level: u16,
            best: i32,
        }
    );
    assert_loads(Ok(Later { level: 3, best: 9001 }));

    save!(
        "lander",
        Narrow,
        struct Narrow {
            best: u8,
            level: u8,
        }
    );
    assert_loads::<Narrow>(Err(SaveError::Mismatched));
    save!(
        "lander",
        Scaled,
        struct Scaled {
            best: Fixed,
            level: u8,
        }
    );
    assert_loads::<Scaled>(Err(SaveError::Mismatched));
}

#[test]
fn a_variant_can_be_added_anywhere() {
    save!(
        "hero",
        Hero,
        struct Hero {
            gold: i32,
            weapon: Weapon,
            bag: [Weapon; 3],
        }
    );
    let bag = [Weapon::Staff, Weapon::Sword, Weapon::Bow];
    assert_loads(Ok(Hero { gold: -5, weapon: Weapon::Bow, bag }));
}

#[test]
fn a_renamed_field_is_found_by_its_alias() {
    save!(
        "lander",
        Later,
        struct Later {
            #[serde(alias = "best")]
            record: u32,
            level: u8,
        }
    );
    assert_loads(Ok(Later { record: 9001, level: 3 }));
}

#[test]
fn a_save_with_a_removed_field_loads_and_is_then_set_aside() {
    save!(
        "lander",
        Later,
        struct Later {
            level: u8,
        }
    );
    let mut saves = old_and_new().last().unwrap();
    assert_eq!(saves.load(), Ok(Later { level: 3 }));
    saves.store(&Later { level: 4 }).and(saves.store(&Later { level: 5 })).unwrap();
    assert_eq!((saves.load(), saves.load_set_aside()), (Ok(Later { level: 5 }), Ok(LANDER)));
}

#[test]
fn a_save_that_does_not_load_is_set_aside_whole() {
    save!("lander", Other, struct Other(bool););
    for mut saves in old_and_new() {
        assert_eq!(saves.load::<Other>(), Err(SaveError::Mismatched));
        saves.store(&Other(true)).and(saves.store(&Other(false))).unwrap();
        assert_eq!((saves.load(), saves.load_set_aside()), (Ok(Other(false)), Ok(LANDER)));
    }
}

/// Declares a second version, and checks what it loads.
macro_rules! assert_migrates {
    ($name:literal, { $($field:ident: $type:ty = $value:expr),* }, $migrate:expr) => {{
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        struct New { $($field: $type),* }

        impl Save for New {
            const NAME: &str = $name;
            const VERSION: u16 = 2;

            fn migrate(old: OldSave) -> Option<Self> {
                assert_eq!(old.version(), 1);
                old.read().map($migrate)
            }
        }
        assert_loads(Ok(New { $($field: $value),* }));
    }};
}

#[test]
fn a_migration_reads_a_tuple_whatever_types_it_asks_for() {
    assert_migrates!("lander", { best: i32 = 9001, level: u8 = 3, lives: u8 = 5 },
        |(best, level)| New { best, level, lives: 5 });
    assert_migrates!("lander", { lives: u8 = 5, level: i64 = 3, pet: u8 = 0, best: i16 = 9001 },
        |(best, level)| New { best, level, lives: 5, pet: 0 });
    assert_migrates!("hero", { gold: i64 = -5, weapon: Weapon = Weapon::Bow, bag: Weapon = Weapon::Staff },
        |(gold, weapon, [bag, _, _]): (_, _, [_; 3])| New { gold, weapon, bag });
    assert_migrates!("lander", { record: u32 = 9001 }, |(record, _): (_, u8)| New { record });
}

#[test]
fn a_migration_reads_the_old_struct_or_its_only_field() {
    assert_migrates!("lander", { tens: u32 = 900 }, |old: released::Lander| New { tens: old.best / 10 });
    assert_migrates!("single", { starts: u32 = 1, presses: i32 = 300 },
        |presses| New { presses, starts: 1 });
}

#[test]
fn a_migration_is_not_handed_defaults_for_a_struct_that_is_one_level_down() {
    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default)]
    struct Inner {
        gems: u8,
    }
    save!(
        "a",
        Outer,
        struct Outer {
            inner: Inner,
        }
    );
    let mut saves = Chip::blank(2).saves();
    saves.store(&Outer { inner: Inner { gems: 7 } }).unwrap();

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct New(Inner);
    impl Save for New {
        const NAME: &str = "a";
        const VERSION: u16 = 2;

        fn migrate(old: OldSave) -> Option<Self> {
            old.read().map(Self)
        }
    }
    assert_eq!(saves.load(), Ok(New(Inner { gems: 7 })));
}

fn reload<A: Serialize + DeserializeOwned, B: Serialize + DeserializeOwned>(value: A) -> Option<B> {
    use crate::values::Any;
    let mut saves = Chip::blank(2).saves();
    saves.store(&Any::<A>(value)).unwrap();
    saves.load().ok().map(|Any::<B>(value)| value)
}

#[test]
fn a_number_changes_its_type_only_if_it_keeps_its_value() {
    assert_eq!((reload(-1i8), reload(-1i8)), (Some(-1i128), None::<u128>));
    assert_eq!((reload(u64::MAX), reload(u64::MAX)), (Some(i128::from(u64::MAX)), None::<i64>));
    assert_eq!((reload(0.1f32), reload(0.1f64)), (Some(f64::from(0.1f32)), None::<f32>));
    assert_eq!((reload(-9), reload((1 << 24) + 1)), (Some(-9f32), None::<f32>));
    assert_eq!((reload(Color::RED), reload(1u8)), (None::<Angle>, None::<bool>));
}

#[test]
fn a_long_array_can_grow_and_cannot_drop_items() {
    let stars = LongArray::<u16, 100>(std::array::from_fn(|at| at as u16 + 1));
    assert_eq!(reload(stars), Some(stars));
    assert_eq!(reload(stars), None::<LongArray<u16, 99>>);
    assert_eq!(reload([1u8, 2]), Some(LongArray([1u32, 2, 0])));
}
