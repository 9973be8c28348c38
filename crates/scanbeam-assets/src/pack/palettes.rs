use super::pattern::Pattern;
use crate::picture::Pixel;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// How the pictures of one import share palettes.
pub enum Sharing<'a> {
    /// One palette if 256 colours are enough, in the file's order if it has a palette.
    Sheet { order: Option<&'a [Pixel]>, keep_indices: bool },
    /// Few and small palettes, and one copy of the pixels for all recolourings of a tile.
    Tiles,
}

/// A palette in the making. A slot that no image uses is free.
pub type Slots = Vec<Option<Pixel>>;

/// How many of the newest palettes a picture is tried against, which keeps the time linear.
const CANDIDATES: usize = 32;

/// Where a pattern's colours lie in a palette.
#[derive(Clone)]
pub struct Placement {
    pub palette: usize,
    pub slots: Vec<u8>,
    pub bits: u8,
}

/// The palettes of an import, and a placement for each pattern of up to 256 colours.
pub struct Plan {
    pub palettes: Vec<Slots>,
    pub placements: Vec<Option<Placement>>,
}

fn bits_for(colors: usize) -> u8 {
    [1, 2, 4].into_iter().find(|bits| colors <= 1 << bits).unwrap_or(8)
}

impl Plan {
    pub fn new(patterns: &[Pattern], sharing: Sharing) -> Self {
        let mut plan = Self { palettes: Vec::new(), placements: vec![None; patterns.len()] };
        let indexed: Vec<_> =
            (0..patterns.len()).filter(|&each| patterns[each].colors.len() <= 256).collect();
        let colors: BTreeSet<Pixel> =
            indexed.iter().flat_map(|&each| patterns[each].colors.iter().copied()).collect();
        match sharing {
            Sharing::Sheet { order: Some(order), keep_indices } => {
                plan.add_ordered(patterns, &indexed, &colors, order, keep_indices);
            }
            Sharing::Sheet { .. } if colors.len() <= 256 => plan.add(patterns, &indexed, colors, 1),
            _ => plan.add_tiles(patterns, indexed),
        }
        plan
    }

    /// Keeps the file's indices unless that costs depth, and then at least their order.
    fn add_ordered(
        &mut self,
        patterns: &[Pattern],
        members: &[usize],
        colors: &BTreeSet<Pixel>,
        order: &[Pixel],
        keep_indices: bool,
    ) {
        let mut seen = BTreeSet::new();
        let distinct: Vec<_> = colors.iter().filter(|color| seen.insert(color.plain())).collect();
        // Transparency has to be index 0. It changes places with the colour that was there.
        let hole = (order.iter().position(|&entry| entry == Pixel::CLEAR))
            .filter(|_| colors.contains(&Pixel::CLEAR));
        let slot_of = |color: Pixel| match (color.index(), hole) {
            (0, Some(hole)) if color != Pixel::CLEAR => hole as u8,
            (index, _) => index,
        };
        let length = colors.iter().map(|&color| usize::from(slot_of(color)) + 1).max().unwrap_or(1);
        let bits = bits_for(if keep_indices { order.len() } else { distinct.len() });
        if length > 1 << bits {
            return self.add(patterns, members, distinct.into_iter().copied(), 1);
        }
        let mut palette: Slots = order.iter().copied().map(Some).collect();
        palette.swap(0, hole.unwrap_or(0));
        palette.truncate(1 << bits);
        self.place(patterns, members, palette, bits, slot_of);
    }

    /// Adds a palette of `colors`, with the translucent ones last: only their users pay for them.
    fn add(
        &mut self,
        patterns: &[Pattern],
        members: &[usize],
        colors: impl IntoIterator<Item = Pixel>,
        least_bits: u8,
    ) {
        let mut colors: Vec<_> = colors.into_iter().map(Pixel::plain).collect();
        colors.sort_by_key(|color| color.is_partial());
        let slots: BTreeMap<Pixel, u8> = colors.iter().copied().zip(0..=255).collect();
        // Images keep to one depth up to 4 bits, so that a game links few painters.
        let bits = bits_for(colors.iter().filter(|color| !color.is_partial()).count());
        let bits = bits.clamp(least_bits, 4);
        let palette = colors.into_iter().map(Some).collect();
        self.place(patterns, members, palette, bits, |color| slots[&color.plain()]);
    }

    fn place(
        &mut self,
        patterns: &[Pattern],
        members: &[usize],
        palette: Slots,
        least_bits: u8,
        slot_of: impl Fn(Pixel) -> u8,
    ) {
        for &member in members {
            let slots: Vec<u8> =
                patterns[member].colors.iter().map(|&each| slot_of(each)).collect();
            let bits = bits_for(slots.iter().max().map_or(0, |&slot| usize::from(slot) + 1));
            // Blending is no faster with fewer bits, and another painter takes kilobytes.
            let is_blended = patterns[member].colors.iter().any(|color| color.is_partial());
            let bits = bits.max(if is_blended { 4 } else { least_bits });
            self.placements[member] = Some(Placement { palette: self.palettes.len(), slots, bits });
        }
        if !members.is_empty() {
            self.palettes.push(palette);
        }
    }

    fn add_tiles(&mut self, patterns: &[Pattern], members: Vec<usize>) {
        let (mut first_of_shape, mut recolorings) = (HashMap::new(), Vec::new());
        let mut originals = Vec::new();
        for member in members {
            let Pattern { area, colors, numbers } = &patterns[member];
            let alphas: Vec<u8> = colors.iter().map(|color| color.alpha()).collect();
            // A flat colour is no recolouring: each would take a palette to save a few bytes.
            let is_flat = alphas.iter().filter(|&&alpha| alpha > 0).count() < 2;
            match *first_of_shape.entry((area.width, alphas, numbers)).or_insert(member) {
                first if first == member || is_flat => originals.push(member),
                first => recolorings.push((member, first)),
            }
        }
        let groups = group(patterns, originals);
        let has_four_bits = groups.iter().any(|(colors, _)| bits_for(colors.len()) == 4);
        for (colors, members) in groups {
            // The painter for another depth takes more flash than a few plain tiles would save.
            let pixels: usize = members.iter().map(|&member| patterns[member].numbers.len()).sum();
            let least_bits = if has_four_bits && pixels < 8192 { 4 } else { 1 };
            self.add(patterns, &members, colors, least_bits);
        }
        for (member, original) in recolorings {
            let original = self.placements[original].clone().expect("originals are placed first");
            let palette = self.recolor(&original, &patterns[member].colors);
            self.placements[member] = Some(Placement { palette, ..original });
        }
    }

    /// Finds or makes a palette that has `colors` in the slots that `original` uses.
    fn recolor(&mut self, original: &Placement, colors: &[Pixel]) -> usize {
        let wanted = || original.slots.iter().map(|&slot| usize::from(slot)).zip(colors);
        let length = self.palettes[original.palette].len();
        let fits = |palette: &Slots| {
            palette.len() == length
                && wanted().all(|(slot, color)| palette[slot].is_none_or(|held| held == *color))
        };
        let recent = (0..self.palettes.len()).rev().take(CANDIDATES);
        let found = [original.palette].into_iter().chain(recent).find(|&n| fits(&self.palettes[n]));
        let number = found.unwrap_or_else(|| {
            self.palettes.push(vec![None; length]);
            self.palettes.len() - 1
        });
        wanted().for_each(|(slot, &color)| self.palettes[number][slot] = Some(color));
        number
    }
}

/// Sorts patterns into sets of up to 16 colours, or 256 for those that need more. The most
/// colourful go first, each to the set that it adds least to.
fn group(patterns: &[Pattern], mut members: Vec<usize>) -> Vec<(BTreeSet<Pixel>, Vec<usize>)> {
    members.sort_by_key(|&member| Reverse(patterns[member].colors.len()));
    let mut groups: Vec<(BTreeSet<Pixel>, Vec<usize>)> = Vec::new();
    for member in members {
        let colors = &patterns[member].colors;
        let sizes = if colors.len() <= 16 { 0..=16 } else { 17..=256 };
        let added = |number: usize| {
            let held = &groups[number].0;
            let room = sizes.contains(&held.len()).then(|| sizes.end() - held.len())?;
            let added = colors.iter().filter(|color| !held.contains(color)).take(room + 1).count();
            (added <= room).then_some((added, number))
        };
        let best = (0..groups.len()).rev().take(CANDIDATES).filter_map(added).min();
        let number = best.map_or(groups.len(), |(_, number)| number);
        groups.resize_with(groups.len().max(number + 1), Default::default);
        groups[number].0.extend(colors);
        groups[number].1.push(member);
    }
    groups
}
