use super::TileObject;
use super::depth::Batch;
use crate::graphics::{EditedLayer, Sprite};
use crate::math::{Point, Rect};
use crate::render::{Canvas, LayerRow};

impl<'c> Canvas<'c> {
    /// Draws what `describe` adds from the top of the screen down, by where each thing meets the
    /// ground. So a hero walks behind a tree, and in front of it.
    ///
    /// Any number of things is fine. `describe` may be called several times, and must add the same
    /// things each time.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let (hero, tree) = (FRAME.flash(Color::YELLOW), FRAME.flash(Color::GREEN));
    /// assert_draws(|canvas| {
    ///     canvas.y_sorted(|scene| {
    ///         scene.sprite(hero, (2, 1)); // It is lower down, so it is in front.
    ///         scene.sprite(tree, (0, 0));
    ///     });
    /// }, "
    ///     GGG..
    ///     GGYYY
    ///     GGYYY
    ///     ..YYY
    /// ");
    /// ```
    pub fn y_sorted<'a>(&mut self, describe: impl Fn(&mut YSort<'_, 'c, 'a>)) {
        self.y_sorted_dyn(&describe);
    }

    fn y_sorted_dyn<'a>(&mut self, describe: &dyn Fn(&mut YSort<'_, 'c, 'a>)) {
        let mut batch = Batch::new();
        loop {
            describe(&mut YSort { canvas: self, job: Job::Sort(&mut batch), drawings: 0 });
            let is_last = batch.drain(|thing| match thing {
                Thing::Sprite(sprite, at) => self.sprite(sprite, at),
                Thing::Row(row, draw) => draw(self, &row),
                Thing::Object(object, draw) => draw(&object, self),
                Thing::Drawing(number) => {
                    describe(&mut YSort { canvas: self, job: Job::Draw(number), drawings: 0 });
                }
            });
            if is_last {
                return;
            }
        }
    }
}

/// Takes the things that [`Canvas::y_sorted`] draws. Those with the same y keep their order, except
/// that a layer's row comes first.
pub struct YSort<'s, 'c, 'a> {
    canvas: &'s mut Canvas<'c>,
    job: Job<'s, 'a>,
    /// How many times `draw` has been called.
    drawings: usize,
}

enum Job<'s, 'a> {
    /// By y, and then by whether it is in front of a row with that y.
    Sort(&'s mut Batch<(i32, bool), Thing<'a>>),
    /// A closure cannot be kept, so the scene is described again when its turn has come.
    Draw(usize),
}

/// Some come with their code, so that a game links only what it uses.
#[derive(Clone, Copy)]
enum Thing<'a> {
    Sprite(Sprite<'a>, Point),
    Row(LayerRow<'a>, fn(&mut Canvas, &LayerRow)),
    Object(TileObject, fn(&TileObject, &mut Canvas)),
    Drawing(usize),
}

impl<'a> YSort<'_, '_, 'a> {
    /// A sprite, placed as by [`Canvas::sprite`]. It stands on its anchor, or on its bottom edge if
    /// it has none.
    pub fn sprite(&mut self, sprite: impl Into<Sprite<'a>>, at: impl Into<Point>) {
        self.sprite_at(&sprite.into(), at.into());
    }

    /// A tile layer, as it is, edited or with cells from RAM. A tile of any height stands on the
    /// bottom edge of its cell, or in the middle of a cell that is not an upright rectangle.
    #[track_caller]
    pub fn layer(&mut self, layer: impl Into<EditedLayer<'a>>) {
        self.layer_with_tops(layer, 0);
    }

    /// A layer whose trees or houses are built from several cells. A tile with any of the flags in
    /// `tops` stands on the first cell below it that has none of them, even if that is empty.
    ///
    /// The layer must be orthogonal. Any other stops the simulator and the tests, and a board draws
    /// it with no tops.
    #[track_caller]
    pub fn layer_with_tops(&mut self, layer: impl Into<EditedLayer<'a>>, tops: u32) {
        if let Job::Sort(batch) = &mut self.job {
            self.canvas.rows_of(layer.into(), tops, |row, y| {
                if let Some(rank) = batch.offer((y, false)) {
                    *batch.keep(rank) = Some(Thing::Row(row, |canvas, row| canvas.layer_row(row)));
                }
            });
        }
    }

    /// A tile object of a map. It stands on the bottom edge of its area.
    pub fn object(&mut self, object: impl Into<TileObject>) {
        let object = object.into();
        if let Some(place) =
            self.place_for(object.area().bottom(), |view| object.area().overlaps(view))
        {
            *place = Some(Thing::Object(object, TileObject::draw));
        }
    }

    /// Anything else that stands at `y`, such as a rotated sprite, or a rider on a horse. The scene
    /// is described once more for each of these, so leave out those that are off the screen.
    pub fn draw(&mut self, y: i32, draw: impl FnOnce(&mut Canvas)) {
        let number = self.drawings;
        if matches!(self.job, Job::Draw(wanted) if wanted == number) {
            self.canvas.scoped(draw);
        } else if let Some(place) = self.place_for(y, |_| true) {
            *place = Some(Thing::Drawing(number));
        }
        self.drawings += 1;
    }

    fn sprite_at(&mut self, sprite: &Sprite<'a>, at: Point) {
        let Sprite { image, look } = sprite;
        let height = look.orientation.size(image.size()).height * i32::from(look.zoom);
        let y = if image.anchor().is_some() { at.y } else { at.y.saturating_add(height) };
        if let Some(place) = self.place_for(y, |view| sprite.bounds(at).overlaps(view)) {
            *place = Some(Thing::Sprite(*sprite, at));
        }
    }

    /// Where to put the thing that stands at `y`, if this pass wants it and it shows in the view.
    fn place_for(
        &mut self,
        y: i32,
        shows_in: impl FnOnce(Rect) -> bool,
    ) -> Option<&mut Option<Thing<'a>>> {
        let Job::Sort(batch) = &mut self.job else { return None };
        let rank = batch.offer((y, true))?;
        shows_in(self.canvas.view()).then(|| batch.keep(rank))
    }
}
