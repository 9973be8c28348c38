//! A seeded search over random changes to a type, for a save that loads as a wrong value.

use std::fmt;

use scanbeam_core::prelude::*;
use scanbeam_core::save::{Encoding, Key, Record, Replaced, Saves, Store};

use crate::chip::Chip;
use crate::random_types::{Name, TYPE, Type, Value, Whole};

use Change::{Growth, Move};

struct Dice {
    rng: Rng,
    names: u32,
}

/// How a type was changed, from the mildest kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    /// Adding or widening, which even a save of version 0.1.0 survives.
    Growth,
    /// The same, but it counts as two changes.
    Move,
    /// Removing a field or making it optional, which any later save survives.
    Loss,
    Other,
    /// Another type altogether, which `migrate` may read by the order of its parts.
    Replacement,
}

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.rng.range(0..limit as i32) as usize
    }

    fn part(&mut self, depth: u32) -> (Name, Type) {
        self.names += 1;
        (format!("n{}", self.names).leak(), self.kind(depth))
    }

    fn parts(&mut self, depth: u32) -> Vec<(Name, Type)> {
        (0..1 + self.below(4)).map(|_| self.part(depth)).collect()
    }

    fn kind(&mut self, depth: u32) -> Type {
        match self.below(if depth == 0 { 6 } else { 12 }) {
            0 => Type::Bool,
            1 => Type::Fixed,
            6 => Type::Option(self.kind(0).into()),
            7 => Type::Array(self.kind(depth - 1).into(), 2 + self.below(3)),
            8 | 9 => Type::Struct(self.parts(depth - 1)),
            10 => Type::Enum(self.parts(depth - 1)),
            11 => Type::Enum(self.parts(0).into_iter().map(|(it, _)| (it, Type::Unit)).collect()),
            _ => Type::Integer { bits: 8 << self.below(4), is_signed: self.below(2) == 0 },
        }
    }

    fn value(&mut self, kind: &Type) -> Value {
        match kind {
            Type::Unit => Value::Unit,
            Type::Bool => Value::Bool(self.below(2) == 0),
            Type::Fixed => Value::Fixed(Fixed::from_bits(self.rng.bits() as i32 >> self.below(32))),
            &Type::Integer { bits, is_signed } => {
                let random = u64::from(self.rng.bits()) << 32 | u64::from(self.rng.bits());
                let wide = if is_signed { i128::from(random as i64) } else { random.into() };
                Value::Integer(wide >> (64 - bits + self.below(bits as usize) as u32))
            }
            Type::Option(inner) => {
                Value::Option((self.below(3) > 0).then(|| self.value(inner).into()))
            }
            Type::Array(item, length) => {
                Value::Array((0..*length).map(|_| self.value(item)).collect())
            }
            Type::Struct(fields) => {
                Value::Struct(fields.iter().map(|(name, kind)| (*name, self.value(kind))).collect())
            }
            Type::Enum(variants) => {
                let (name, kind) = &variants[self.below(variants.len())];
                Value::Variant(name, self.value(kind).into())
            }
        }
    }

    fn change(&mut self, kind: &mut Type) -> Change {
        let is_struct = matches!(kind, Type::Struct(_));
        match (self.below(10), &mut *kind) {
            (roll, Type::Struct(parts) | Type::Enum(parts)) => {
                let (here, there) = (self.below(parts.len()), self.below(parts.len() + 1));
                match roll {
                    0 if parts.len() > 1 => {
                        parts.remove(here);
                        return if is_struct { Change::Loss } else { Change::Other };
                    }
                    0..=2 => parts.insert(there, self.part(1)),
                    3 => {
                        let part = parts.remove(here);
                        parts.insert(there.min(parts.len()), part);
                        return Change::Move;
                    }
                    _ => return self.change(&mut parts[here].1),
                }
                Change::Growth
            }
            (..8, Type::Option(inner) | Type::Array(inner, _)) => self.change(inner),
            (8, Type::Array(_, length)) => {
                *length += 1;
                Change::Other
            }
            (..5, Type::Integer { bits: bits @ ..64, is_signed }) => {
                (*bits, *is_signed) = (*bits * 2, *is_signed || self.below(2) == 0);
                Change::Growth
            }
            (5, Type::Integer { .. }) => {
                *kind = Type::Option(kind.clone().into());
                Change::Loss
            }
            (6 | 7, Type::Integer { is_signed, .. }) => {
                *is_signed ^= true;
                Change::Other
            }
            _ => {
                *kind = self.kind(1);
                Change::Replacement
            }
        }
    }
}

/// The oracle: the value of the type `kind` that means what `value` did, if there is one.
fn carry(value: &Value, kind: &Type) -> Option<Value> {
    Some(match (value, kind) {
        (Value::Bool(_), Type::Bool) | (Value::Fixed(_), Type::Fixed) => value.clone(),
        (Value::Option(None), Type::Option(_)) => value.clone(),
        (_, Type::Unit) => Value::Unit,
        (Value::Option(Some(inner)), Type::Option(kind)) => {
            Value::Option(Some(carry(inner, kind)?.into()))
        }
        (Value::Option(Some(inner)), _) => carry(inner, kind)?,
        (_, Type::Option(kind)) => Value::Option(Some(carry(value, kind)?.into())),
        (&Value::Integer(number), &Type::Integer { bits, is_signed }) => {
            let least = if is_signed { -1 << (bits - 1) } else { 0 };
            (least..least + (1 << bits)).contains(&number).then(|| value.clone())?
        }
        (Value::Array(items), Type::Array(kind, length)) if items.len() == *length => {
            Value::Array(items.iter().map(|item| carry(item, kind)).collect::<Option<_>>()?)
        }
        (Value::Unit, Type::Struct(_)) => carry(&Value::Struct(Vec::new()), kind)?,
        (Value::Struct(values), Type::Struct(fields)) => {
            let field = |(name, kind): &(Name, Type)| match values.iter().find(|it| it.0 == *name) {
                Some((_, value)) => Some((*name, carry(value, kind)?)),
                None => Some((*name, Value::Default)),
            };
            Value::Struct(fields.iter().map(field).collect::<Option<_>>()?)
        }
        (Value::Variant(name, value), Type::Enum(variants)) => {
            let (_, kind) = variants.iter().find(|(it, _)| it == name)?;
            Value::Variant(name, carry(value, kind)?.into())
        }
        _ => return None,
    })
}

/// What version 0.1.0 hashed, as docs/save-formats.md has it.
fn marks(value: &Value, kind: &Type) -> String {
    let named = |name: Name, value, parts: &[(Name, Type)]| {
        name.to_owned() + &marks(value, &parts.iter().find(|it| it.0 == name).unwrap().1)
    };
    match (value, kind) {
        (_, Type::Bool) => "?".into(),
        (_, Type::Fixed) => "Fixed-".into(),
        (_, &Type::Integer { bits, is_signed }) => {
            [["+", "-"], ["#", "~"]][usize::from(bits == 8)][usize::from(is_signed)].into()
        }
        (Value::Option(value), Type::Option(kind)) => {
            "!".to_owned() + &value.iter().map(|it| marks(it, kind)).collect::<String>()
        }
        (Value::Array(items), Type::Array(kind, _)) => {
            items.iter().map(|it| marks(it, kind)).collect()
        }
        (Value::Struct(values), Type::Struct(fields)) => {
            values.iter().map(|(name, value)| named(name, value, fields)).collect()
        }
        (Value::Variant(name, value), Type::Enum(variants)) => named(name, value, variants),
        _ => String::new(),
    }
}

/// Holds one save as version 0.1.0 stored it.
struct Released(Vec<u8>, u32);

impl Released {
    fn saves(value: &Value, kind: &Type) -> Saves {
        let bytes = postcard::to_slice(&Whole::<1>(value.clone()), &mut [0; 4000]).unwrap().into();
        let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Saves::in_store(Box::leak(Box::new(Self(
            bytes,
            marks(value, kind).bytes().fold(0x811C_9DC5, fnv),
        ))))
    }
}

impl Store for Released {
    fn read(&self, _: Key, _: Option<u8>, visit: &mut dyn FnMut(Record)) -> Result<(), SaveError> {
        let encoding = Encoding::Postcard { shape: Some(self.1) };
        visit(Record { version: 1, encoding, bytes: &self.0 });
        Ok(())
    }

    fn write(&self, _: Key, _: Option<Record>, _: Replaced) -> Result<(), SaveError> {
        Err(SaveError::Unavailable)
    }

    fn notify(&self, _: fmt::Arguments) {}
}

struct Case {
    /// They hold a value of the old type. `TYPE` is the new one.
    saves: Saves,
    expected: Option<Value>,
    changes: Vec<Change>,
}

fn cases(count: u64, store: fn(&Value, &Type) -> Saves) -> impl Iterator<Item = (u64, Case)> {
    let count = std::env::var("SCANBEAM_CASES").map_or(count, |count| count.parse().unwrap());
    (0..count).map(move |seed| {
        let mut dice = Dice { rng: Rng::new(seed), names: 0 };
        let mut kind = Type::Struct(dice.parts(2));
        let value = dice.value(&kind);
        TYPE.set(kind.clone());
        let saves = store(&value, &kind);
        let changes = (0..dice.below(5)).map(|_| dice.change(&mut kind)).collect();
        let expected = carry(&value, &kind);
        TYPE.set(kind);
        (seed, Case { saves, expected, changes })
    })
}

#[test]
fn a_save_loads_as_the_right_value_whenever_there_is_one_and_otherwise_fails() {
    let store = |value: &Value, _: &Type| {
        let mut saves = Chip::blank(2).saves();
        saves.store(&Whole::<1>(value.clone())).map(|()| saves).unwrap()
    };
    let mut refusals = 0;
    for (seed, Case { mut saves, expected, changes }) in cases(5000, store) {
        let loaded = saves.load().ok().map(|Whole::<1>(value)| value);
        assert_eq!(loaded, expected, "seed {seed}");
        assert!(loaded.is_some() || changes.iter().any(|&it| it >= Change::Other), "seed {seed}");
        let migrated = saves.load().ok().map(|Whole::<2>(value)| value);
        let is_mild = changes.iter().all(|&it| it <= Change::Move);
        if is_mild || migrated.is_some() && !changes.contains(&Change::Replacement) {
            assert_eq!(migrated, expected, "seed {seed}, migrated");
        }
        refusals += u32::from(loaded.is_none());
    }
    assert!(refusals > 0);
}

#[test]
fn one_of_the_first_release_is_never_misread_and_survives_two_everyday_changes() {
    for (seed, Case { mut saves, expected, changes }) in cases(600, Released::saves) {
        let loaded = saves.load().ok().map(|Whole::<1>(value)| value);
        let is_mild = matches!(changes[..], [] | [Growth | Move] | [Growth, Growth]);
        if loaded.is_some() || is_mild {
            assert_eq!(loaded, expected, "seed {seed}, {changes:?}");
        }
        let migrated = saves.load().ok().map(|Whole::<2>(value)| value);
        if is_mild || migrated.is_some() {
            assert_eq!(migrated, expected, "seed {seed}, migrated");
        }
    }
}
