use super::notation::Message;
use super::sampled::{Clip, Score};
use super::{BLOCK, SAMPLE_RATE, Tone};

/// Notes are timed in pulses, which divide a beat into halves, thirds, quarters and so on.
pub(super) const BEAT_PULSES: u32 = 24;

/// The length of a pulse, in units such that a block lasts the tempo times the speed's bits. Both
/// are whole numbers, so no error builds up.
pub(super) const PULSE: i32 = ((60 * SAMPLE_RATE / BLOCK as u32 / BEAT_PULSES) << 16) as i32;

/// A piece of music, written with [`song!`](crate::song) or imported by `music!`. It loops unless it
/// is made to play [`once`](Self::once).
///
/// `VOICES` is how many voices a game must have to play it. Only tracker modules need any.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// # let mut sound: Sound = Sound::default();
/// const FANFARE: Song = song! { tempo: 160, instruments::LEAD => "c5 e5 g5 c6" }.once();
/// sound.play_music(&FANFARE);
/// assert!(sound.is_music_playing());
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Song<const VOICES: usize = 0>(pub(super) SongData);

/// A song, whatever voices it needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct SongData {
    pub source: Source,
    pub loops: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    /// `pulses` is the length of the longest track.
    Written {
        tracks: &'static [Track],
        tempo: u16,
        pulses: u16,
    },
    Module(&'static Score),
    Stream(&'static Clip),
}

impl SongData {
    /// How many voices it takes, if it can have them.
    pub fn tracks(&self) -> usize {
        match self.source {
            Source::Written { tracks, .. } => tracks.len(),
            Source::Module(score) => score.tracks.into(),
            Source::Stream(_) => 0,
        }
    }

    /// How long one time through lasts, and a pace: each block takes from that the pace times the
    /// speed's bits.
    pub fn duration(&self) -> (i64, u16) {
        match self.source {
            Source::Written { tempo, pulses, .. } => (i64::from(pulses) * i64::from(PULSE), tempo),
            Source::Module(score) => (score.duration, 1),
            Source::Stream(clip) => (clip.duration, 1),
        }
    }

    pub fn any_clip(&self) -> Option<&'static Clip> {
        match self.source {
            Source::Written { .. } => None,
            Source::Module(score) => score.clips.first(),
            Source::Stream(clip) => Some(clip),
        }
    }
}

impl Song {
    /// For `song!`, which calls it at build time.
    #[doc(hidden)]
    pub const fn new(tempo: u32, tracks: &'static [Track]) -> Self {
        assert!(tempo >= 10 && tempo <= 999, "a song's tempo is from 10 to 999 beats a minute");
        assert!(tracks.len() <= 32, "a song has at most 32 tracks");
        let (mut longest, mut i) = (0, 0);
        while i < tracks.len() {
            if tracks[i].pulses > tracks[longest].pulses {
                longest = i;
            }
            i += 1;
        }
        let pulses = tracks[longest].pulses;
        while i > 0 {
            i -= 1;
            if !pulses.is_multiple_of(tracks[i].pulses) {
                let message = Message::new().text("track ").number(i + 1).text(" of the song has ");
                let message = message.beats(tracks[i].pulses as u32).text(" and track ");
                let message = message.number(longest + 1).text(" has ").beats(pulses as u32);
                message.text(": a shorter track repeats, so it must divide the longest").fail();
            }
        }
        Self(SongData {
            source: Source::Written { tracks, tempo: tempo as u16, pulses },
            loops: true,
        })
    }

    /// For `music!`.
    #[doc(hidden)]
    pub const fn stream(clip: &'static Clip) -> Self {
        Self(SongData { source: Source::Stream(clip), loops: true })
    }
}

impl<const VOICES: usize> Song<VOICES> {
    /// For `music!`.
    #[doc(hidden)]
    pub const fn module(score: &'static Score) -> Self {
        Self(SongData { source: Source::Module(score), loops: true })
    }

    /// Makes it end after one time through, as a fanfare does.
    pub const fn once(self) -> Self {
        Self(SongData { loops: false, ..self.0 })
    }

    /// The same song with the type of one that needs more voices, so that both fit in one table.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// # const TITLE: Song = song! { tempo: 120, instruments::LEAD => "c4 e4" };
    /// # const BOSS: Song<6> = TITLE.widen();
    /// static PLAYLIST: [Song<8>; 2] = [TITLE.widen(), BOSS.widen()];
    /// # let mut sound: Sound = Sound::default();
    /// sound.play_music(&PLAYLIST[1]);
    /// ```
    ///
    /// A song does not play in a game with too few voices:
    ///
    /// ```compile_fail,E0080
    /// # use scanbeam_core::prelude::*;
    /// # const TITLE: Song = song! { tempo: 120, instruments::LEAD => "c4 e4" };
    /// const CHOIR: Song<12> = TITLE.widen();
    /// Sound::<8>::default().play_music(&CHOIR);
    /// ```
    pub const fn widen<const MORE: usize>(self) -> Song<MORE> {
        const {
            if MORE < VOICES {
                let message = Message::new().text("this song needs ").number(VOICES);
                message.text(" voices: write `Song<").number(VOICES).text(">`").fail();
            }
        }
        Song(self.0)
    }
}

/// Drums for a track of a song, each with the letter that strikes it.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// const JUNK: Kit = Kit::new(&[('k', drums::KICK), ('z', sfx::LASER.volume(20))]);
/// const BEAT: Song = song! { tempo: 110, JUNK => "k.z. kkz." };
///
/// # let mut sound: Sound = Sound::default();
/// sound.play_music(&BEAT);
/// assert!(sound.is_music_playing());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Kit {
    pub(super) drums: &'static [(char, Tone)],
}

impl Kit {
    /// A kit of these drums. Their letters are from `a` to `z` and `A` to `Z`.
    pub const fn new(drums: &'static [(char, Tone)]) -> Self {
        Self { drums }
    }

    /// For `song!`, which takes a kit or a tone.
    #[doc(hidden)]
    pub const fn player(self) -> Player {
        Player::Drums(self)
    }
}

impl Tone {
    /// For `song!`, which takes a kit or a tone.
    #[doc(hidden)]
    pub const fn player(self) -> Player {
        Player::Instrument(self)
    }
}

/// What plays a track.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Its events' keys are MIDI note numbers.
    Instrument(Tone),
    /// Its events' keys are places in the kit.
    Drums(Kit),
}

/// One line of a song. It has at least one event, and each lasts at least a pulse.
#[derive(Clone, Copy, Debug)]
pub struct Track {
    pub(super) player: Player,
    pub(super) events: &'static [Event],
    pub(super) pulses: u16,
}

/// A note or a rest.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub(super) key: u8,
    pub(super) volume: u8,
    pub(super) pulses: u16,
}

impl Event {
    /// The key of a rest.
    pub(super) const REST: u8 = u8::MAX;
}

/// Makes a [`Song`](crate::audio::Song) from text. A mistake fails the build, with its place.
///
/// Give the tempo in beats a minute, then `beats: N` if a bar does not have four, then each track:
/// a [`Tone`](crate::audio::Tone) or a [`Kit`](crate::audio::Kit), and its text. Put the tracks
/// that matter most first. A shorter track repeats, so it must divide the longest.
///
/// | Text | Meaning |
/// |---|---|
/// | `c4` `f#3` `bb5` | a note for one step; `c4` is middle C |
/// | `k` `s` `h` | in a kit's track, the drum with that letter |
/// | `-` | holds the note for another step |
/// | `.` | rests for a step |
/// | `/16` | from here a step is a sixteenth note; it starts as `/8`; `/12` gives triplets |
/// | `@60` | from here the volume is 60 percent; it starts as `@100` |
/// | `[` ... `]3` | plays what is inside three times, or twice with no number |
/// | <code>&#124;</code> | a bar line, which is checked to fall at the end of a bar |
/// | `//` | starts a comment |
///
/// ```
/// # use scanbeam_core::prelude::*;
/// const THEME: Song = song! {
///     tempo: 132,
///     instruments::LEAD => "e5 - g5 a5 - . g5 e5 | d5 - - - /16 c5 d5 e5 g5 /4 e5",
///     instruments::BASS => "[a2 a3]4 | [g2 g3]4",
///     instruments::PAD => "/1 a3 | g3",
///     drums::KIT => "k h s h",
/// };
/// # let mut sound: Sound = Sound::default();
/// sound.play_music(&THEME);
/// assert!(sound.is_music_playing());
/// ```
///
/// This bar is a step short:
///
/// ```compile_fail,E0080
/// # use scanbeam_core::prelude::*;
/// const SHORT: Song = song! { tempo: 120, instruments::LEAD => "/4 c4 e4 g4 | c5 - - -" };
/// ```
#[macro_export]
macro_rules! song {
    (tempo: $tempo:expr, beats: $beats:expr, $($player:expr => $text:expr),+ $(,)?) => {
        const {
            use $crate::audio::notation as __notation;
            #[allow(long_running_const_eval)]
            const __TRACKS: &[__notation::Track] = &[$({
                const __SOURCE: __notation::Source = __notation::Source {
                    name: stringify!($player),
                    player: $player.player(),
                    bar_beats: $beats,
                    text: $text,
                };
                const __EVENTS: [__notation::Event; __SOURCE.count()] = __SOURCE.events();
                __SOURCE.track(&__EVENTS)
            }),+];
            $crate::audio::Song::new($tempo, __TRACKS)
        }
    };
    (tempo: $tempo:expr, $($player:expr => $text:expr),+ $(,)?) => {
        $crate::song! { tempo: $tempo, beats: 4, $($player => $text),+ }
    };
}
