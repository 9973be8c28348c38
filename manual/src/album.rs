//! The ways to make a picture. Whatever goes wrong panics, as in a `Playtest`.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::PathBuf;

use scanbeam::audio::Speaker;
use scanbeam::panel::{Panel, Screen};
use scanbeam::prelude::*;
use scanbeam_sim::{Gif, Held, Picture, Playtest, Script, write_png};
use scanbeam_virtual::VirtualBoard;

use crate::plot;

/// The pictures of one page.
pub struct Album {
    folder: PathBuf,
    /// A panel's pixels are too small to see on a monitor, and a viewer of files would blur them.
    pub zoom: i32,
}

impl Album {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, zoom: 2 }
    }

    /// One frame of `draw`, on a panel of `size`.
    pub fn still(&mut self, name: &str, size: (i32, i32), draw: impl Fn(&mut Canvas)) {
        self.png(name, &next_frame(&mut board(size, &draw)));
    }

    /// What `draw` shows while `canvas.time()` runs through `ticks`.
    pub fn animation(
        &mut self,
        name: &str,
        size: (i32, i32),
        ticks: usize,
        draw: impl Fn(&mut Canvas),
    ) {
        let mut board = board(size, &draw);
        self.gif(name, &mut (0..ticks).map(|_| next_frame(&mut board)));
    }

    /// What a game shows now.
    pub fn screenshot<G: Game<S>, S: Speaker>(&mut self, name: &str, test: &mut Playtest<G, S>) {
        self.png(name, test.picture());
    }

    /// What a game shows while it plays `script`.
    pub fn film<G: Game<S>, S: Speaker>(
        &mut self,
        name: &str,
        test: &mut Playtest<G, S>,
        script: &str,
    ) {
        let script: Script = script.parse().unwrap();
        self.gif(name, &mut script.play().map(|held| test.tick(held).picture().clone()));
    }

    /// A plot of the first `ticks` of what `play` starts.
    pub fn wave(&mut self, name: &str, ticks: usize, play: impl FnOnce(&mut Sound)) {
        let (samples, area) = (plot::record_from(ticks, play), Rect::new(4, 4, 248, 62));
        self.still(name, (256, 80), |canvas| {
            canvas.clear(plot::PAPER);
            plot::wave(canvas, area, &samples, plot::INKS[0]);
            plot::time_axis(canvas, area, &samples);
        });
    }

    /// A file of another kind, whose `name` has its extension.
    pub fn text_file(&mut self, name: &str, text: impl AsRef<str>) {
        fs::write(self.path(name), text.as_ref()).unwrap();
    }

    pub fn png(&self, name: &str, picture: &Picture) {
        let picture = picture.enlarged(self.zoom);
        write_png(&self.path(&format!("{name}.png")), picture.size(), picture.rgb()).unwrap();
    }

    /// Takes a frame for each tick.
    pub fn gif(&self, name: &str, frames: &mut dyn Iterator<Item = Picture>) {
        let file = BufWriter::new(File::create(self.path(&format!("{name}.gif"))).unwrap());
        let mut frames = (0..).zip(frames.map(|frame| frame.enlarged(self.zoom)));
        let mut last = frames.next().expect("an animation has a frame");
        let mut gif = Gif::new(file, &last.1).unwrap();
        for next in frames {
            gif.add(&last.1, last.0).unwrap();
            last = next;
        }
        gif.finish(&last.1, last.0).unwrap();
    }

    fn path(&self, file: &str) -> PathBuf {
        fs::create_dir_all(&self.folder).unwrap();
        let path = self.folder.join(file);
        assert!(!path.exists(), "two pictures are called {}", path.display());
        path
    }
}

/// A game that only draws.
struct Drawing<'a>(&'a dyn Fn(&mut Canvas));

impl Game for Drawing<'_> {
    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas) {
        self.0(canvas);
    }
}

fn board(size: (i32, i32), draw: &dyn Fn(&mut Canvas)) -> VirtualBoard<Drawing<'_>> {
    let largest = Panel::named("ili9342-320x240").expect("it is a known panel");
    let screen = Screen::new(Panel { size: size.into(), ..largest });
    VirtualBoard::new(Drawing(draw), screen, Script::FIXED_SEED)
}

fn next_frame(board: &mut VirtualBoard<Drawing>) -> Picture {
    Held::default().tick(&mut board.console);
    board.present();
    board.panel.picture().unwrap().clone()
}
