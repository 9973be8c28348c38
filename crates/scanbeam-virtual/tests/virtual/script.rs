use scanbeam_core::input::{Button, Buttons};
use scanbeam_core::math::{Rng, Size};
use scanbeam_virtual::Script;

/// Recordings must open in every later release: add cases here, and change none.
#[test]
fn a_recording_of_the_first_release_opens_whole() {
    let text =
        "seed 18446744073709551615\nscreen 135x240\n2\n1 up down left right a b start select\n";
    let script: Script = text.parse().unwrap();
    assert_eq!((script.seed, script.screen), (Some(u64::MAX), Some(Size::new(135, 240))));
    assert_eq!(script.play().map(|held| held.buttons.to_bits()).collect::<Vec<_>>(), [0, 0, 255]);
    assert_eq!(script.to_string(), text);
}

#[test]
fn text_as_people_save_it_means_the_same() {
    let clean: Script = "2 right a\n1".parse().unwrap();
    assert_eq!(clean.steps[0].held.buttons, [Button::Right, Button::A].into_iter().collect());
    for text in
        ["\u{FEFF}2 right a\r\n1\r\n", "# é\n\n 2\tRight  A#jump\n1 ", "2\u{A0}a right\r1\r"]
    {
        assert_eq!(text.parse(), Ok(clean.clone()), "{text:?}");
    }
}

#[test]
fn whatever_is_recorded_plays_back() {
    let mut rng = Rng::new(3);
    let ticks: Vec<_> = (0..2000).map(|_| Buttons::from_bits(rng.bits() as u8 & 0x81)).collect();
    let mut script = Script::default();
    ticks.iter().for_each(|&buttons| script.push(buttons));
    assert!(script.steps.len() < ticks.len());
    assert!(
        script.to_string().parse::<Script>().unwrap().play().map(|held| held.buttons).eq(ticks)
    );
}

#[test]
fn a_bad_line_is_quoted_with_its_fix() {
    for (line, advice) in [
        ("right 30", "as in `30 right a`"),
        ("-1", "whole number"),
        ("4294967296", "up to 4294967295"),
        ("3 jump", "`jump` is no button. Put spaces between any of: up down left"),
        ("3 touch 5", "as in `3 touch 120 80`"),
        ("3 touch 1 2 touch 3 4", "one touch at most"),
        ("save best 1 0700000000", "damaged"),
        ("seed 1 2", "as in `seed 42`"),
        ("seed 2", "Remove one"),
        ("screen 0x9", "as in `screen 240x240`"),
    ] {
        let message = format!("seed 1\n\n{line}").parse::<Script>().unwrap_err().to_string();
        assert!(message.starts_with(&format!("line 3, `{line}`")), "{message}");
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn any_text_is_refused_briefly_or_means_what_it_displays_as() {
    let words = "\n,\n1,\n4294967295,\nseed,\nscreen,\nsaves,\nsave best 1 e807f1db1d10,none,damaged,\
        7,-1,65536,8x8,×,touch,a,LEFT,#,\r,\0,é,\u{FEFF},2e0c9daa";
    let (words, mut rng, mut accepted) = (Vec::from_iter(words.split(',')), Rng::new(1), 0);
    for _ in 0..20_000 {
        let text =
            Vec::from_iter((0..rng.range(1..7)).map(|_| *rng.pick(&words).unwrap())).join(" ");
        match text.parse::<Script>() {
            Ok(script) => {
                assert_eq!(script.to_string().parse(), Ok(script), "{text:?}");
                accepted += 1;
            }
            Err(error) => assert!(error.to_string().len() < 300),
        }
    }
    assert!((500..19_000).contains(&accepted));
}
