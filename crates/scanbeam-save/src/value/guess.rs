//! Reads a save of version 0.1.0 into a type that has changed since.
//!
//! The save does not say what its type was, but it has a hash of that type, its *shape*, which can
//! confirm a guess. So this tries ways in which the type could have changed, fewest changes first:
//! fields or variants added or moved, variants removed, and numbers retyped. The name of a removed
//! field cannot be guessed.

use super::postcard::{Postcard, Shape};
use super::token::{Error, Expected, Fields, IntegerKind, Names, Sink, Source, Token};

/// The most tokens and choices in a search, which bounds its time.
const BUDGET: u32 = 1_000_000;
/// What an attempt costs beside those. It keeps the chance that some wrong guess has the right
/// 32-bit shape below one in 100,000, even if the search runs out.
const ATTEMPT_COST: u32 = 25;
const MAX_CHANGES: u32 = 6;
/// How many places in a type can be taken to have changed.
const MAX_SITES: usize = 128;

/// Reads a value from a source, and says whether that worked.
type Attempt<'f> = &'f mut dyn FnMut(&mut dyn Source) -> bool;

/// Calls `attempt` until it reads all of `bytes` in a way that has this `shape`. If that reads a
/// struct as a tuple, or as its only field, the names are sought among `outer_names`.
#[inline(never)]
pub fn search(bytes: &[u8], shape: Shape, outer_names: Names, attempt: Attempt) -> bool {
    let mut guess = Guess {
        bytes,
        stored_shape: shape,
        outer_names,
        budget: BUDGET,
        choices: [0; _],
        sites: heapless::Vec::new(),
        postcard: Postcard::new(bytes),
        shape,
        last_name: "",
        has_started: false,
    };
    (0..=MAX_CHANGES).any(|changes| guess.explore(0, changes, attempt))
}

/// A place where the type may have changed. All the items of an array share theirs.
#[derive(Clone, Copy)]
struct Site {
    id: u32,
    options: u8,
}

struct Guess<'a> {
    bytes: &'a [u8],
    stored_shape: Shape,
    outer_names: Names,
    budget: u32,
    /// The option for each site, in the order that they are met. Option 0 is no change.
    choices: [u8; MAX_SITES],
    // The rest is of the present attempt.
    sites: heapless::Vec<Site, MAX_SITES>,
    postcard: Postcard<'a>,
    shape: Shape,
    last_name: &'a str,
    has_started: bool,
}

impl<'a> Guess<'a> {
    /// Tries each way to make this many more changes, at sites from `first` on.
    fn explore(&mut self, first: usize, changes: u32, attempt: Attempt) -> bool {
        for site in first.. {
            // This also finds the sites, which depend on the choices before them.
            if self.is_right(attempt) {
                return true;
            }
            let Some(&Site { options, .. }) = self.sites.get(site).filter(|_| changes > 0) else {
                break;
            };
            for option in 1..options {
                self.choices[site] = option;
                if self.explore(site + 1, changes - 1, attempt) {
                    return true;
                }
            }
            self.choices[site] = 0;
        }
        false
    }

    #[inline(never)]
    fn is_right(&mut self, attempt: Attempt) -> bool {
        self.budget = self.budget.saturating_sub(ATTEMPT_COST);
        self.sites.clear();
        (self.postcard, self.shape) = (Postcard::new(self.bytes), Shape::EMPTY);
        (self.last_name, self.has_started) = ("", false);
        attempt(self) && self.postcard.is_finished() && self.shape == self.stored_shape
    }

    fn spend(&mut self) -> Result<(), Error> {
        self.budget = self.budget.checked_sub(1).ok_or(Error::Mismatch)?;
        Ok(())
    }

    #[inline(never)]
    fn choose(&mut self, id: u32, options: usize) -> Result<usize, Error> {
        self.spend()?;
        let known = self.sites.iter().position(|site| site.id == id);
        let place = known.unwrap_or(self.sites.len());
        if known.is_none() {
            _ = self.sites.push(Site { id, options: options.min(255) as u8 });
        }
        Ok(self.choices.get(place).map_or(0, |&choice| choice.into()))
    }

    /// The name that came next in the old type. `None` stands for one that is gone, or for the end.
    #[inline(never)]
    fn next_name(&mut self, list: &mut Fields) -> Result<Option<&'static str>, Error> {
        const AS_IT_IS: usize = 0;
        /// The next name is new, or has moved up the list and is still to come.
        const PASS_OVER: usize = 1;
        const NO_NAME: usize = 2;
        /// Plus the place, among those unused, of a name that has moved.
        const MOVED: usize = 3;

        let id = list.names.iter().fold(Shape::EMPTY, |hash, name| hash.with(name)).0;
        let places = 0..list.names.len().min(128);
        let all_but = |some: u128| places.clone().filter(move |place| some >> place & 1 == 0);
        loop {
            list.steps += 1;
            let options = MOVED + places.len() - list.used.count_ones() as usize;
            let choice = self.choose(id.wrapping_add(list.steps), options)?;
            let (excluded, nth) = match choice {
                AS_IT_IS | PASS_OVER => (list.used | list.passed_over, 0),
                NO_NAME => return Ok(None),
                _ => (list.used, choice - MOVED),
            };
            let Some(place) = all_but(excluded).nth(nth) else { return Ok(None) };
            if choice == PASS_OVER {
                list.passed_over |= 1 << place;
            } else {
                list.used |= 1 << place;
                return Ok(Some(list.names[place]));
            }
        }
    }

    fn variant(&mut self, names: Names, index: u32) -> Result<Token<'a>, Error> {
        let (mut list, mut name) = (Fields { names, ..Fields::default() }, None);
        for earlier in 0..=index {
            let unused = names.len() as u32 - list.used.count_ones();
            if unused == 0 || index - earlier > unused + MAX_CHANGES {
                return Err(Error::Mismatch);
            }
            name = self.next_name(&mut list)?;
        }
        name.map(Token::Name).ok_or(Error::Mismatch)
    }

    #[inline(never)]
    fn note(&mut self, token: Token<'a>) -> Result<Token<'a>, Error> {
        if let Token::Name(name) = token {
            self.last_name = name;
        }
        self.shape.put(&token).map(|()| token)
    }
}

impl<'a> Source<'a> for Guess<'a> {
    fn next(&mut self, expected: Expected) -> Result<Token<'a>, Error> {
        use IntegerKind::{I8, Signed, U8, Unsigned};

        self.spend()?;
        if !core::mem::replace(&mut self.has_started, true) && !self.outer_names.is_empty() {
            match (self.choose(0, 2 + self.outer_names.len())?, expected) {
                (0, _) => {}
                (1, Expected::Tuple(length)) => return Ok(Token::Struct(length)),
                (1, _) => return Err(Error::Mismatch),
                (only, _) => _ = self.note(Token::Name(self.outer_names[only - 2]))?,
            }
        }
        let site = Shape::EMPTY.with(self.last_name).0;
        let stored = match expected {
            Expected::Struct(names) => return Ok(Token::Struct(names.len())),
            Expected::Integer(kind) => {
                let choice = self.choose(site.wrapping_add(kind as u32), 4)?;
                Expected::Integer([U8, I8, Unsigned, Signed][(kind as usize + choice) % 4])
            }
            Expected::F64 if self.choose(!site, 2)? == 1 => Expected::F32,
            _ => expected,
        };
        let token = match (self.postcard.next(stored)?, expected) {
            (Token::Unnamed(index), Expected::Enum(names)) => self.variant(names, index)?,
            (token, _) => token,
        };
        self.note(token)
    }

    fn field(&mut self, fields: &mut Fields) -> Result<Option<&'a str>, Error> {
        if fields.names.is_empty() {
            fields.names = self.outer_names;
        }
        let name = if self.postcard.is_finished() { None } else { self.next_name(fields)? };
        match name {
            Some(name) => self.note(Token::Name(name)).map(|_| Some(name)),
            // A struct with no fields leaves no mark on the shape, so nothing would confirm it.
            None if fields.used == 0 => Err(Error::Mismatch),
            None => Ok(None),
        }
    }

    fn skip(&mut self) -> Result<(), Error> {
        self.postcard.skip()
    }
}
