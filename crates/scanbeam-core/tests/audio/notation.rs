//! The text of songs. The parser runs at build time for games; here its panics are caught instead.

use std::panic::catch_unwind;

use scanbeam_core::audio::notation::{Player, Source};
use scanbeam_core::prelude::*;

use crate::rig::*;

fn check(player: Player, text: &str) -> Result<usize, String> {
    let source = Source { name: "LEAD", player, bar_beats: 4, text };
    catch_unwind(|| source.count()).map_err(|panic| match panic.downcast::<String>() {
        Ok(message) => *message,
        Err(_) => "the parser itself failed".into(),
    })
}

macro_rules! assert_same_tune {
    ($a:literal, $b:literal) => {
        let a = hear_song(&song! { tempo: 400, instruments::LEAD => $a }, 150);
        assert!(peak(&a) > 1000.0);
        assert!(a == hear_song(&song! { tempo: 400, instruments::LEAD => $b }, 150), $a);
    };
}

#[test]
fn different_spellings_of_a_tune_sound_the_same() {
    assert_same_tune!("c4 - e4 - . .", "/4 c4 e4 .");
    assert_same_tune!("c4--.e4", "c4 - - . e4");
    assert_same_tune!("[c4 [d4 .]3] e4", "c4 d4 . d4 . d4 . c4 d4 . d4 . d4 . e4");
    assert_same_tune!("[c4 d4]2 - e4 . [. g4]", "c4 d4 c4 d4 - e4 . . g4 . g4");
    assert_same_tune!("/12 c4 - - e4 - -", "/4 c4 e4");
    assert_same_tune!("\u{feff}/2 C#4\u{a0}E4 | // ♪ h9\r\n\tG4 - |\r\n", "/2 db4 e4 g4 -");
}

#[test]
fn volumes_rests_and_other_bars_are_heard() {
    const WALTZ: Song = song! { tempo: 120, beats: 3, sine(440) => "/4 a5 . @50 a5 |" };
    let samples = hear_song(&WALTZ, 125);
    for (beat, level) in [1.0, 0.0, 0.5, 1.0].into_iter().enumerate() {
        let heard = peak(during(&samples, beat * 500 + 100, beat * 500 + 490)) / FULL;
        assert_near(heard, level, 0.02);
    }
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let lead = instruments::LEAD.player();
    assert_eq!(
        check(lead, "/4 c4 d4 e4 f4 |\n  g4 /8 a4 b4 c5 | c5").unwrap_err(),
        "in the track for `LEAD`, line 2, column 18, at \"| c5\": \
         the bar that ends here has 2.5 beats, and a bar of this song has 4 beats"
    );
    for (text, column, problem) in [
        ("c4 h4", 4, "expected a note"),
        ("c4\u{a0}é4", 4, "expected a note"),
        ("c4 d e4", 4, "octave"),
        ("c4 d44", 4, "octave"),
        ("c4 f♯4", 4, "octave"),
        ("- c4", 1, "cannot start"),
        ("c4 /5 d4", 4, "a step is"),
        ("c4 /0", 4, "a step is"),
        ("@101 c4", 1, "a volume is"),
        ("c4 [d4 [e4]", 4, "has no `]`"),
        ("c4 ]", 4, "has no `[`"),
        ("[]99", 2, "no notes"),
        ("[c4]0", 4, "at least once"),
        ("// c4", 1, "no notes"),
        ("/1 c4 | /4 d4 e4", 15, "has 2 beats"),
        ("[[[[[[[[[c4", 9, "8 deep"),
        ("[[c4]999]99999999999", 9, "at most 2,730 beats"),
    ] {
        let message = check(lead, text).unwrap_err();
        assert!(message.contains(&format!("column {column},")), "{text}: {message}");
        assert!(message.contains(problem), "{text}: {message}");
    }
    assert!(
        check(drums::KIT.player(), "k h q").unwrap_err().contains("column 5, at \"q\": the kit")
    );
}

#[test]
#[should_panic = "track 2 of the song has 1.5 beats and track 1 has 4 beats"]
fn tracks_that_would_slip_apart_are_refused() {
    let track = |text| {
        let source = Source { name: "KIT", player: drums::KIT.player(), bar_beats: 4, text };
        source.track(Box::leak(Box::new(source.events::<2>())))
    };
    _ = Song::new(120, Box::leak(Box::new([track("/2 k s"), track("k h -")])));
}

#[test]
fn any_text_is_parsed_or_refused_with_a_place() {
    let pieces = "c4 c4 f#3 bb8 cb0 - - . . [ [ ] ]3 ]999 | / /1 /12 /96 @ @7 // \n \r é 𝄞 k 9 #";
    let pieces: Vec<&str> = pieces.split(' ').collect();
    let mut rng = Rng::new(4);
    let mut accepted = 0;
    for _ in 0..3000 {
        let text: String = (0..rng.range(0..9)).map(|_| *rng.pick(&pieces).unwrap()).collect();
        match check(instruments::LEAD.player(), &text) {
            Ok(_) => accepted += 1,
            Err(message) => assert!(message.contains(", column "), "{text:?}: {message}"),
        }
    }
    assert!(accepted > 50);
}

#[test]
#[should_panic = "at most 256 KiB"]
fn an_oversized_text_is_refused_unread() {
    let text = &" ".repeat(300_000);
    Source { name: "KIT", player: drums::KIT.player(), bar_beats: 4, text }.count();
}
