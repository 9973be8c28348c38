use super::{Curtain, Transition};
use crate::render::Canvas;

/// The game's current scene, with up to `BELOW` more waiting under it. A scene is any value, most
/// often an enum. There is room for `BELOW + 2` of them, so keep large state beside it.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// #[derive(Debug, PartialEq)]
/// enum Scene { Title, Field, Shop }
///
/// let mut scenes: Scenes<Scene> = Scenes::new(Scene::Title);
/// scenes.switch(Scene::Field, Curtain::IRIS);
/// while scenes.is_changing() {
///     scenes.update();
/// }
/// scenes.push(Scene::Shop, Curtain::CUT).unwrap();
/// assert_eq!(scenes.current(), &Scene::Shop);
/// scenes.pop(Curtain::CUT);
/// assert_eq!(scenes.current(), &Scene::Field);
/// ```
#[derive(Clone, Debug)]
pub struct Scenes<T, const BELOW: usize = 2> {
    current: T,
    below: heapless::Vec<T, BELOW>,
    transition: Transition<Change<T>>,
    is_new: bool,
}

#[derive(Clone, Debug)]
enum Change<T> {
    Switch(T),
    Reset(T),
    Push(T),
    Pop,
}

/// A change happens when its curtain has closed. One that is asked for before then replaces it.
impl<T, const BELOW: usize> Scenes<T, BELOW> {
    /// Starts in `first`.
    pub fn new(first: T) -> Self {
        let (below, transition) = Default::default();
        Self { current: first, below, transition, is_new: true }
    }

    /// The scene on top.
    pub const fn current(&self) -> &T {
        &self.current
    }

    /// The scene on top, to change.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// enum Scene { Title { age: u32 }, Field }
    ///
    /// let mut scenes: Scenes<Scene> = Scenes::new(Scene::Title { age: 0 });
    /// if let Scene::Title { age } = scenes.current_mut() {
    ///     *age += 1;
    /// }
    /// assert!(matches!(scenes.current(), Scene::Title { age: 1 }));
    /// ```
    pub const fn current_mut(&mut self) -> &mut T {
        &mut self.current
    }

    /// Puts `scene` in place of the current one.
    pub fn switch(&mut self, scene: T, curtain: Curtain) {
        self.begin(Change::Switch(scene), curtain);
    }

    /// Puts `scene` in place of them all.
    pub fn reset(&mut self, scene: T, curtain: Curtain) {
        self.begin(Change::Reset(scene), curtain);
    }

    /// Puts `scene` on top of the current one, which is kept and still drawn.
    ///
    /// # Errors
    /// A full stack gives it back.
    pub fn push(&mut self, scene: T, curtain: Curtain) -> Result<(), T> {
        if self.below.is_full() {
            return Err(scene);
        }
        self.begin(Change::Push(scene), curtain);
        Ok(())
    }

    /// Goes back to the scene below, and says whether there is one.
    pub fn pop(&mut self, curtain: Curtain) -> bool {
        let has_one = !self.below.is_empty();
        if has_one {
            self.begin(Change::Pop, curtain);
        }
        has_one
    }

    /// Lets a tick pass. It is true once for each scene that comes to the top, the first too: the
    /// moment to load a level or change the music.
    pub fn update(&mut self) -> bool {
        if let Some(change) = self.transition.update() {
            self.apply(change);
        }
        core::mem::take(&mut self.is_new)
    }

    /// Whether a curtain is closing or opening.
    pub const fn is_changing(&self) -> bool {
        self.transition.is_active()
    }

    /// Draws each scene from the bottom up, behind the curtain. One that begins with
    /// [`Canvas::clear`] hides those below, and they are not painted.
    pub fn draw(&self, canvas: &mut Canvas, draw: impl Fn(&mut Canvas, &T)) {
        self.transition.draw(canvas, |canvas| {
            for scene in self.below.iter().chain([&self.current]) {
                canvas.scoped(|canvas| draw(canvas, scene));
            }
        });
    }

    fn begin(&mut self, change: Change<T>, curtain: Curtain) {
        if curtain.is_cut() {
            self.transition = Transition::default();
            self.apply(change);
        } else {
            self.transition.start(curtain, change);
        }
    }

    fn apply(&mut self, change: Change<T>) {
        match change {
            Change::Switch(scene) => self.current = scene,
            Change::Reset(scene) => {
                self.below.clear();
                self.current = scene;
            }
            // `push` saw that there is room.
            Change::Push(scene) => {
                self.below.extend([core::mem::replace(&mut self.current, scene)])
            }
            Change::Pop => {
                if let Some(scene) = self.below.pop() {
                    self.current = scene;
                }
            }
        }
        self.is_new = true;
    }
}

impl<T: Default, const BELOW: usize> Default for Scenes<T, BELOW> {
    fn default() -> Self {
        Self::new(T::default())
    }
}
