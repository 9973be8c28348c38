//! Light, blending and waves: calls that change how other calls look.

use super::{Canvas, Pass};
use crate::graphics::paint::Band;
use crate::graphics::paint::light::{self, Blender, Lights};
use crate::graphics::{BlendMode, Color, Light};
use crate::math::{Area, Point};
use crate::render::hashes::Hash;
use crate::render::list::{Command, Copies, Room};
use crate::render::ops::{Op, Painter};

/// A way to blend, by pointers, so that a game that never blends links none.
#[derive(Clone, Copy)]
pub(super) struct Blending {
    pub blender: Blender,
    pub painter: Painter<Blender>,
}

impl Canvas<'_> {
    /// Darkens all that has been drawn so far to `ambient`, except where the lights fall. Lights add
    /// up, as far as white, which leaves the picture as it is. There may be any number.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// // The yellow light and the blue ambient add up to white.
    /// assert_draws(|canvas| {
    ///     canvas.clear(Color::WHITE);
    ///     canvas.lights(Color::BLUE, [Light::hard((6, 4), 4, Color::YELLOW)]);
    /// }, "
    ///     BBBBWWWWBBBB
    ///     BBBBWWWWBBBB
    ///     BBWWWWWWWWBB
    ///     BBWWWWWWWWBB
    ///     BBWWWWWWWWBB
    ///     BBWWWWWWWWBB
    ///     BBBBWWWWBBBB
    ///     BBBBWWWWBBBB
    /// ");
    /// ```
    pub fn lights(&mut self, ambient: Color, lights: impl IntoIterator<Item = Light> + Clone) {
        let (shift, clip) = (self.state.shift, self.state.clip);
        self.lit(ambient, &|visit| {
            let placed = lights
                .clone()
                .into_iter()
                .map(|light| Light { center: light.center + shift, ..light });
            placed.filter(|light| light.area().overlaps(clip)).for_each(|light| visit(&light));
        });
    }

    /// Like [`scoped`](Self::scoped), with each sprite, shape, text and layer added to what is under
    /// it, or multiplied by it. Opacity weakens the effect.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.fill_rect((0, 0, 4, 1), Color::RED);
    ///     canvas.blended(BlendMode::Add, |canvas| canvas.fill_rect((2, 0, 4, 1), Color::GREEN));
    /// }, "RRYYGG");
    /// ```
    pub fn blended(&mut self, blend: BlendMode, draw: impl FnOnce(&mut Self)) {
        self.scoped(|canvas| {
            canvas.state.blending =
                Some(Blending { blender: light::blender(blend), painter: paint_blended });
            draw(canvas);
        });
    }

    /// Like [`shifted`](Self::shifted), with an offset for each row of the screen: for waves and heat
    /// haze. `draw` is called once for each run of rows that have the same offset.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     let wave = |y: i32| (Angle::degrees(90 * y).sin() * 2).round();
    ///     canvas.offset_rows(|y| (wave(y), 0), |canvas| canvas.fill_rect((2, 0, 2, 4), Color::CYAN));
    /// }, "
    ///     ..CC..
    ///     ....CC
    ///     ..CC..
    ///     CC....
    /// ");
    /// ```
    pub fn offset_rows<P: Into<Point>>(
        &mut self,
        offset: impl Fn(i32) -> P,
        draw: impl Fn(&mut Self),
    ) {
        let clip = self.state.clip;
        let mut rows = (clip.top..clip.bottom).map(|y| (y, offset(y).into())).peekable();
        while let Some((top, offset)) = rows.next() {
            let mut bottom = top + 1;
            while rows.next_if(|&(_, next)| next == offset).is_some() {
                bottom += 1;
            }
            self.shifted(offset, |canvas| {
                canvas.state.clip = Area { top, bottom, ..clip };
                draw(canvas);
            });
        }
    }

    fn lit(&mut self, ambient: Color, lights: Lights) {
        let area = self.state.clip;
        if area.is_empty() || ambient == Color::WHITE {
            return;
        }
        let mut commands = 1;
        lights(&mut |_| commands += 1);
        // Light acts on the picture itself, so it cannot be blended with it.
        let blending = self.state.blending.take();
        if commands <= self.list.commands.len() / 2 {
            self.reserve(Room { commands, ..Room::ONE }, false);
            self.push(area, Op::Darkness(paint_lights, ambient));
            lights(&mut |light| self.list.push(Area::EMPTY, Op::Light(*light)));
        } else {
            self.paint_unlisted(area, &|area, band| light::paint(ambient, lights, area, band));
        }
        self.state.blending = blending;
        if let Pass::Compare(hashes) = &mut self.pass {
            hashes.cover(area, Hash::new(9).word(ambient.to_rgb565().into()), false);
            lights(&mut |light| {
                let &Light { center, radius, color, is_soft } = light;
                let numbers =
                    [center.x, center.y, radius, color.to_rgb565().into(), is_soft.into()];
                hashes.add(light.area().intersection(area), Hash::new(10).numbers(&numbers));
            });
        }
    }
}

fn paint_lights(&ambient: &Color, later: &[Command], _: &Copies, area: Area, band: &mut Band) {
    let lights = |visit: &mut dyn FnMut(&Light)| {
        for command in later {
            let Op::Light(light) = &command.op else { break };
            visit(light);
        }
    };
    light::paint(ambient, &lights, area, band);
}

fn paint_blended(
    blender: &Blender,
    later: &[Command],
    copies: &Copies,
    area: Area,
    band: &mut Band,
) {
    if let [command, later @ ..] = later {
        blender(area, band, &|area, band| command.op.paint(later, copies, area, band));
    }
}
