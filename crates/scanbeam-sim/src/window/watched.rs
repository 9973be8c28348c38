//! A window's part in `scanbeam run --watch`, where each build carries on from the one before.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::{fs, io, thread};

use anyhow::Result;
use scanbeam_virtual::Script;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::{Window, WindowAttributes};

use crate::options::{Options, read_script};

/// The folder in which a build leaves its input and its window's place for the next.
pub struct WatchState {
    pub ticks_so_far: u64,
    folder: PathBuf,
    replaced: Receiver<()>,
    /// The last window's position and size, and whether it was paused.
    last: Option<[i32; 5]>,
}

impl WatchState {
    /// Makes `script` start with the play so far, and has this run recorded for the next.
    pub fn resume(
        folder: PathBuf,
        options: &mut Options,
        script: &mut Option<Script>,
    ) -> Result<Self> {
        let recording = options.record.get_or_insert(folder.join("recording"));
        let kept = folder.join("so-far");
        let mut so_far = Script::default();
        if kept.exists() {
            // A build that crashed while it caught up has recorded less than it was given.
            let both = [&kept, recording].into_iter().flat_map(|path| read_script(path));
            so_far = both.max_by_key(Script::ticks).unwrap_or_default();
        }
        fs::write(kept, so_far.to_string())?;
        let ticks_so_far = so_far.ticks();
        if ticks_so_far > script.as_ref().map_or(0, Script::ticks) {
            *script = Some(so_far);
        }

        let (sender, replaced) = mpsc::channel();
        // Closing standard input is a way to ask a program to stop that every system has.
        thread::spawn(move || {
            _ = io::copy(&mut io::stdin(), &mut io::sink());
            sender.send(())
        });
        let place = fs::read_to_string(folder.join("window")).unwrap_or_default();
        let numbers: Vec<i32> = place.split(' ').flat_map(str::parse).collect();
        Ok(Self { ticks_so_far, folder, replaced, last: numbers.try_into().ok() })
    }

    pub fn is_replaced(&self) -> bool {
        self.replaced.try_recv().is_ok()
    }

    pub fn was_paused(&self) -> bool {
        matches!(self.last, Some([.., 1]))
    }

    /// Puts the window where the last one was.
    pub fn place(&self, attributes: WindowAttributes) -> WindowAttributes {
        let Some([x, y, width, height, _]) = self.last else { return attributes };
        let size = PhysicalSize::new(width as u32, height as u32);
        attributes.with_position(PhysicalPosition::new(x, y)).with_inner_size(size)
    }

    pub fn keep_window(&self, window: &Window, paused: bool) -> Result<()> {
        let PhysicalPosition { x, y } = window.outer_position().unwrap_or_default();
        let PhysicalSize { width, height } = window.inner_size();
        let place = format!("{x} {y} {width} {height} {}", u8::from(paused));
        Ok(fs::write(self.folder.join("window"), place)?)
    }
}
