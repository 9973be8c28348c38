//! The four radio stations.

use scanbeam::prelude::*;

use crate::world::Station;

/// What a station plays all day.
pub fn song(station: Station) -> &'static Song {
    match station {
        Station::NightShift => &NIGHT_SHIFT,
        Station::LowTide => &LOW_TIDE,
        Station::BrassTacks => &BRASS_TACKS,
        Station::Gravel => &GRAVEL,
    }
}

/// Synthesisers in A minor.
static NIGHT_SHIFT: Song = song! {
    tempo: 126,
    instruments::LEAD => "e5 - - a5 - g5 e5 - | d5 e5 - c5 - - . . | c5 - - f5 - e5 c5 - | d5 - - - b4 - g4 - |
                          e5 - - a5 - b5 c6 - | b5 a5 - e5 - - . . | f5 - a5 - c6 - a5 - | b5 - - - g#5 - e5 -",
    instruments::SAW_BASS => "[a2 a2 a3 a2]4 | [f2 f2 f3 f2]2 | [g2 g2 g3 g2]2 |
                              [a2 a2 a3 a2]4 | [f2 f2 f3 f2]2 | [e2 e2 e3 e2]2",
    drums::KIT => "[k h s h]3 k k s o",
    instruments::PLUCK => "/16 @55 [a4 c5 e5 c5]8 | [a4 c5 f5 c5]4 | [g4 b4 d5 b4]4 |
                           [a4 c5 e5 c5]8 | [a4 c5 f5 c5]4 | [g#4 b4 e5 b4]4",
};

/// Off-beat chords in G major.
static LOW_TIDE: Song = song! {
    tempo: 148,
    instruments::FLUTE => "b5 - - d6 - b5 a5 g5 | a5 - b5 - - - . . | e5 - - g5 - a5 c6 - | b5 - a5 - - - . . |
                           b5 - - d6 - e6 d6 b5 | a5 - g5 - - - . e5 | g5 - e5 - a5 - f#5 - | g5 - - - - - . .",
    instruments::BASS => "g2 - . g2 b2 - d3 - | g3 - . d3 b2 - a2 - | c3 - . c3 e3 - g3 - | d3 - . d3 a2 - f#2 -",
    drums::KIT => "h . h h p . h . | k . h h p . h t",
    instruments::MAJOR_CHORD => "[. g4]8 | [. c4]4 | [. d4]4",
};

/// Funk in D dorian.
static BRASS_TACKS: Song = song! {
    tempo: 106,
    instruments::BRASS => "/16 d5 . . d5 . . f5 - g5 . a5 - . . . . | . . c6 . a5 . g5 - f5 . d5 - - . . . |
                           g5 . . g5 . . b5 - d6 . b5 - . . . . | . . a5 . g#5 . g5 - f5 . d5 . c5 . c#5 .",
    instruments::SAW_BASS => "/16 [d2 - . d3 . . c3 d3 . . a2 . c3 . c#3 .]2 |
                              g2 - . g3 . . f3 g3 . . d3 . f3 . d3 . | a2 - . a3 . . g3 a3 . . e3 . c3 . a2 .",
    drums::KIT => "/16 k . h k s . h . h k k . s . o .",
    instruments::MINOR_CHORD => "/16 @70 [. . d4 . . . . d4]4 | [. . e4 . . . . e4]4",
};

/// A shuffle in E.
static GRAVEL: Song = song! {
    tempo: 138,
    instruments::SQUARE => "/12 b4 - d5 e5 - - g5 - g#5 e5 - - | . . b5 a5 - g5 e5 - - - - . |
                            a5 - g5 a5 - - c6 - c#6 a5 - - | . . g5 e5 - d5 e5 - - - - . |
                            b5 - - b5 - a5 f#5 - - d5 - - | a5 - - a5 - g5 e5 - - c#5 - - |
                            e5 - g5 g#5 - b5 e6 - - d6 - b5 | bb5 a5 g5 e5 - d5 b4 - - . . .",
    instruments::BASS => "/4 [e2 g#2 b2 c#3]2 | a2 c#3 e3 f#3 | e3 b2 g#2 e2 |
                          b2 d#3 f#3 d#3 | a2 c#3 e3 c#3 | e2 g#2 a2 a#2 | b2 a2 g#2 f#2",
    drums::KIT => "/12 k . h s . h k . k s . h",
};
