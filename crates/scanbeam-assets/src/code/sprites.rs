use super::art::describe;
use super::expressions::{array, point, rect};
use super::names::Scope;
use super::writer::{Module, Writer, counted};
use crate::contents::Slice;
use crate::sprites::Sprites;

impl Sprites {
    /// The source that `sprites!` expands to.
    pub fn module(&self) -> Module {
        let (mut writer, images) = (Writer::new(&self.files), &self.art.images);
        writer.palettes(&self.art);
        // A static for each image lets the linker drop the art that a game does not use.
        for (number, image) in images.iter().enumerate() {
            let words = writer.run("pixels", &self.art.words[image.words], 4);
            writer.image(&format!("__IMAGE_{number}"), &self.art, image, &words);
        }
        let place = |number: usize| format!("__IMAGE_{number}");
        // References, so that naming one frame links no other.
        let kind = format!("[&__g::Image; {}]", images.len());
        let frames = array((0..images.len()).map(|number| format!("&{}", place(number))));
        writer.item("static", "FRAMES", &kind, &frames, &describe(images));
        let mut stills = |name: &str, frames: std::ops::Range<usize>, as_array: bool| {
            let note = describe(&images[frames.clone()]);
            let (kind, value) = match as_array {
                true => (format!("[__g::Image; {}]", frames.len()), array(frames.map(place))),
                false => ("__g::Image".into(), place(frames.start)),
            };
            writer.item("static", name, &kind, &value, &note);
        };
        let mut scope = Scope::reserving(&["COLORS", "PALETTE", "FRAMES"]);
        if images.len() == 1 && self.names.stills.is_empty() {
            stills(&scope.constant("image"), 0..1, false);
        }
        for (name, frames) in &self.names.stills {
            stills(&scope.constant(name), frames.clone(), frames.len() > 1);
        }
        for clip in &self.names.clips {
            let value = writer.animation(clip.frames.iter().map(|&(n, millis)| (place(n), millis)));
            let millis: u32 = clip.frames.iter().map(|frame| frame.1).sum();
            let note = format!("{}, {millis} ms", counted(clip.frames.len(), "frame"));
            writer.item("static", &scope.constant(&clip.name), "__g::Animation", &value, &note);
        }
        writer.inner_module("slices", |writer| {
            let mut scope = Scope::default();
            for Slice { name, areas, pivots, centers } in &self.names.slices {
                let areas = areas.iter().copied().map(rect).collect();
                writer.per_frame(&scope.constant(name), "__m::Rect", areas);
                if pivots.iter().any(Option::is_some) {
                    let pivots = pivots.iter().map(|at| point(at.unwrap_or_default())).collect();
                    writer.per_frame(
                        &scope.constant(&format!("{name} pivot")),
                        "__m::Point",
                        pivots,
                    );
                }
                if centers.iter().any(Option::is_some) {
                    let centers = centers.iter().map(|area| rect(area.unwrap_or_default()));
                    let name = scope.constant(&format!("{name} center"));
                    writer.per_frame(&name, "__m::Rect", centers.collect());
                }
            }
        });
        writer.finish()
    }
}

impl Writer {
    /// Writes one constant if `values` are all the same, or else an array with one for each frame.
    fn per_frame(&mut self, name: &str, kind: &str, values: Vec<String>) {
        if values.iter().all(|value| *value == values[0]) {
            self.item("const", name, kind, &values[0], "");
        } else {
            self.item("const", name, &format!("[{kind}; {}]", values.len()), &array(values), "");
        }
    }
}
