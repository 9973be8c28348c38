//! Writes an imported sound as Rust source. No text from its file goes into it.

use crate::clip::Clip;
use crate::{Audio, Content};

/// A sound's bytes, which go into one static. Its symbol names the sound when flash runs out.
struct Data {
    name: &'static str,
    bytes: Vec<u8>,
}

impl Data {
    /// Adds `bytes`, and gives an expression for them.
    fn add(&mut self, bytes: &[u8]) -> String {
        let start = self.bytes.len();
        self.bytes.extend(bytes);
        format!("{}.split_at({start}).1.split_at({}).0", self.name, bytes.len())
    }

    fn clip(&mut self, clip: &Clip) -> String {
        let Clip { encoding, frames, loop_start, .. } = clip;
        let (data, step, level) = (self.add(&clip.data), clip.step(), clip.level());
        format!(
            "__s::Clip::new({data}, __s::Encoding::{encoding:?}, {frames}, {loop_start:?}, {step}, {level})"
        )
    }
}

impl Audio {
    pub(crate) fn code(&self) -> String {
        let name = match self.0 {
            Content::Sample(_) => "SAMPLE_DATA",
            Content::Stream(_) => "STREAM_DATA",
            Content::Module(_) => "MODULE_DATA",
        };
        let mut data = Data { name, bytes: Vec::new() };
        let (constructor, kind, value) = match &self.0 {
            Content::Sample(clip) => ("Sample::new", "Clip", data.clip(clip)),
            Content::Stream(clip) => ("Song::stream", "Clip", data.clip(clip)),
            Content::Module(score) => {
                let clips =
                    Vec::from_iter(score.clips.iter().map(|clip| data.clip(clip))).join(", ");
                let tables = score.tables.each_ref().map(|table| data.add(table)).join(", ");
                let numbers = format!("{}, {}, {}", score.loop_start, score.tracks, score.duration);
                (
                    "Song::module",
                    "Score",
                    format!("__s::Score::new(&[{clips}], [{tables}], {numbers})"),
                )
            }
        };
        let (item, item_kind) = self.item();
        format!(
            "use ::scanbeam::audio::{{self as __a, sampled as __s}};\n\
             static {name}: [u8; {}] = *b\"{}\";\n\
             static HEADER: __s::{kind} = {value};\n\
             pub const {item}: __a::{item_kind} = __a::{constructor}(&HEADER);\n",
            data.bytes.len(),
            data.bytes.escape_ascii(),
        )
    }
}
