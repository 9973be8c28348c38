//! The simulator's command line, on the `dot` example.

use std::fs::{self, File};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn with_script(script: &[u8]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in"), script).unwrap();
        Self(folder)
    }

    fn run(&self, flags: &str) -> Result<(), String> {
        let mut launcher = Command::new(env!("CARGO_BIN_EXE_launcher"));
        launcher.current_dir(&self.0).env_remove("DISPLAY").arg("dot").args(flags.split(' '));
        let output = launcher.output().unwrap();
        output.status.success().then_some(()).ok_or(String::from_utf8(output.stderr).unwrap())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// One figure of each frame.
    fn report(&self, flags: &str, figure: &str) -> Vec<u64> {
        self.run(&format!("--headless --report report {flags}")).unwrap();
        let report: Value = serde_json::from_str(&self.read("report")).unwrap();
        let frames = report["frames"].as_array().unwrap();
        frames.iter().map(|frame| frame[figure].as_u64().unwrap()).collect()
    }
}

#[test]
fn the_report_has_a_frame_a_tick() {
    let folder = Folder::with_script(b"2 right # caf\xE9\r\n");
    let bytes = folder.report("--input in --ticks 4", "bus_bytes");
    assert!(matches!(bytes[..], [(115_200..), 1..10_000, 0, 0]), "{bytes:?}");
    let full = "--input in --ticks 4 --full-redraw";
    assert!(folder.report(full, "bus_bytes").iter().all(|&bytes| bytes >= 115_200));
    let crcs = folder.report("--input in --ticks 4", "crc32");
    assert!(crcs[0] != crcs[1] && crcs[1] == crcs[3]);
    assert_eq!(folder.report(full, "crc32"), crcs);
    assert_eq!(folder.report("--input in --rotation 90", "crc32"), crcs[..2]);
}

#[test]
fn a_recording_replays_without_its_flags() {
    let folder = Folder::with_script(b"2 right\n1 right\n2 a up");
    let crcs = folder.report("--input in --ticks 7 --record out --seed 5 --logical 96x80", "crc32");
    assert_eq!(folder.read("out"), "seed 5\nscreen 96x80\n3 right\n2 up a\n2\n");
    assert_eq!(folder.report("--input out", "crc32"), crcs);
}

#[test]
fn an_animation_lasts_as_long_as_the_run() {
    let folder = Folder::with_script(b"25 right\n100");
    folder.run("--headless --input in --gif out").unwrap();
    let gif = gif::Decoder::new(File::open(folder.0.path().join("out")).unwrap()).unwrap();
    let delays: Vec<_> = gif.into_iter().map(|frame| frame.unwrap().delay).collect();
    assert_eq!((delays.len(), delays.iter().sum()), (13, 200));
}

#[test]
fn a_mistake_gets_its_fix() {
    let folder = Folder::with_script(b"1 up\n2 jump");
    for (flags, advice) in [
        ("--headless", "Add `--ticks N`"),
        ("--headless --input in", "in: line 2, `2 jump`"),
        ("--headless --input absent", "cannot read absent"),
        ("--headless --ticks 1 --screenshot no/folder.png", "cannot write no/folder.png"),
        ("--headless --ticks 1 --logical 4x4", "from 8 to 640"),
        ("--headless --ticks 1 --panel ili9341-240x320 --format rgb444", "use rgb565"),
        ("--panel st7789", "st7789-135x240"),
        ("--rotation 45", "0, 90, 180, 270"),
        #[cfg(target_os = "linux")]
        ("--ticks 1", "--headless"),
    ] {
        let message = folder.run(flags).unwrap_err();
        assert!(message.contains(advice), "{flags}: {message}");
    }
}

#[test]
fn a_wav_file_has_the_sound_of_every_tick() {
    use scanbeam::audio::{Mix, Mixer, Sound, Speaker, sfx};

    let folder = Folder::with_script(b"3\n1 a\n96");
    let mut launcher = Command::new(env!("CARGO_BIN_EXE_launcher"));
    launcher.current_dir(&folder.0).args("effects --headless --input in --wav wav".split(' '));
    assert!(launcher.status().unwrap().success());
    let wav = fs::read(folder.0.path().join("wav")).unwrap();

    let (mut sound, mut mixer): (Sound, Mixer) = Default::default();
    sound.play(&sfx::CONFIRM);
    sound.hand_over(&mut mixer);
    let mut expected = vec![0; 100 * 512];
    mixer.render(&mut expected[3 * 512..]);
    let word = |at: usize| u32::from_le_bytes(wav[at..at + 4].try_into().unwrap());
    // Plain samples on one channel, their rate, and their length in bytes.
    assert_eq!([word(20), word(24), word(40)], [0x0001_0001, 32_000, 100 * 1024]);
    assert!(wav[44..].iter().copied().eq(expected.into_iter().flat_map(i16::to_le_bytes)));
}
