use super::Shape;
use super::geometry::{Form, Hull, Vector};
use super::tiles::SolidSide;
use crate::math::{Fixed, Rect, Vec2};

/// How a body moves, and what moves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Never moves: a wall or a brick.
    Fixed,
    /// Follows its velocity whatever is in the way. It pushes characters and rigid bodies, and
    /// carries the characters that stand on it: a lift.
    Kinematic,
    /// Moves and slides. It falls, walks on slopes, stops at walls, pushes rigid bodies and never
    /// bounces: a hero or a paddle.
    Character,
    /// Falls, bounces and trades momentum: a ball or a crate.
    Rigid,
    /// Follows its velocity, blocks nothing, and reports what enters and leaves it: a coin.
    Sensor,
}

/// What stopped a character on the last step. A floor is at most 50 degrees steep.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// /// Jumps away from a wall, if there is head room.
/// fn wall_jump(hero: &mut Body) {
///     let touching = hero.touching();
///     if touching.wall() != 0 && !touching.ceiling() {
///         hero.velocity = Vec2::pixels(-2 * touching.wall(), -4);
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Touching(pub(super) u8);

impl Touching {
    pub(super) const FLOOR: u8 = 1;
    pub(super) const CEILING: u8 = 2;
    pub(super) const LEFT: u8 = 4;
    pub(super) const RIGHT: u8 = 8;

    /// Whether it stands on something.
    pub const fn floor(self) -> bool {
        self.0 & Self::FLOOR != 0
    }

    /// Whether it hit its head.
    pub const fn ceiling(self) -> bool {
        self.0 & Self::CEILING != 0
    }

    /// The side on which it ran into a wall: -1 for left, 1 for right and 0 for neither.
    pub const fn wall(self) -> i32 {
        (self.0 & Self::RIGHT != 0) as i32 - (self.0 & Self::LEFT != 0) as i32
    }
}

/// Something that collides. Its public fields may be changed between steps.
///
/// ```
/// # use scanbeam_core::{physics::{Body, Shape}, prelude::*};
/// let barrel = Body::rigid(Shape::circle((40, 10), 6)).with_mass(5).with_friction(fx!(0.25));
/// assert_eq!(barrel.bounds(), Rect::new(34, 4, 12, 12));
/// let under_water = barrel.with_damping(fx!(0.1)).with_gravity_scale(fx!(0.25));
/// assert_eq!((under_water.mass(), under_water.friction()), (5, fx!(0.25)));
/// assert_eq!((under_water.damping(), under_water.gravity_scale()), (fx!(0.1), fx!(0.25)));
/// assert_eq!(barrel.with_restitution(fx!(1.5)).restitution(), fx!(1.5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    /// The middle of its shape. Setting it moves the body there through anything.
    pub position: Vec2,
    /// In pixels a tick.
    pub velocity: Vec2,
    /// How it moves.
    pub kind: Kind,
    /// The layers that it is on, one bit each. It starts on the first.
    pub layer: u8,
    /// The layers that it meets, at first all. Two bodies meet if each one's mask has a layer of
    /// the other.
    pub mask: u8,
    /// Whether it falls through one-way platforms, as while Down is held or on a ladder.
    pub drops_through: bool,
    /// A number for the game's own use, such as an index into its bricks.
    pub tag: u16,
    pub(super) touching: Touching,
    /// For how long a rigid body has been running into others.
    pub(super) crowded_ticks: u8,
    pub(super) one_way: bool,
    pub(super) form: Form,
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) mass: u8,
    /// In 128ths.
    pub(super) restitution: u8,
    /// In 128ths.
    pub(super) friction: u8,
    /// In 65,536ths.
    pub(super) damping: u16,
    pub(super) gravity_scale: Fixed,
}

impl Body {
    /// What an unused slot holds. It is on no layer, so nothing meets it.
    pub(super) const VACANT: Self = Self {
        position: Vec2::ZERO,
        velocity: Vec2::ZERO,
        kind: Kind::Fixed,
        layer: 0,
        mask: 0,
        drops_through: false,
        tag: 0,
        touching: Touching(0),
        crowded_ticks: 0,
        one_way: false,
        form: Form::Box,
        width: 0,
        height: 0,
        mass: 0,
        restitution: 0,
        friction: 0,
        damping: 0,
        gravity_scale: Fixed::ZERO,
    };

    /// A [fixed](Kind::Fixed) body.
    pub fn fixed(shape: impl Into<Shape>) -> Self {
        Self::new(Kind::Fixed, shape.into())
    }

    /// A [kinematic](Kind::Kinematic) body.
    pub fn kinematic(shape: impl Into<Shape>) -> Self {
        Self::new(Kind::Kinematic, shape.into())
    }

    /// A [character](Kind::Character).
    pub fn character(shape: impl Into<Shape>) -> Self {
        Self::new(Kind::Character, shape.into())
    }

    /// A [rigid](Kind::Rigid) body.
    pub fn rigid(shape: impl Into<Shape>) -> Self {
        Self::new(Kind::Rigid, shape.into())
    }

    /// A [sensor](Kind::Sensor).
    pub fn sensor(shape: impl Into<Shape>) -> Self {
        Self::new(Kind::Sensor, shape.into())
    }

    fn new(kind: Kind, shape: Shape) -> Self {
        let Shape { center: position, width, height, form } = shape;
        let placed = Self { kind, position, width, height, form, ..Self::VACANT };
        Self { layer: 1, mask: !0, mass: 1, gravity_scale: Fixed::ONE, ..placed }
    }

    /// The body moving at `velocity`.
    #[must_use]
    pub fn with_velocity(self, velocity: impl Into<Vec2>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// The body with another [`layer`](Self::layer) and [`mask`](Self::mask).
    #[must_use]
    pub const fn with_layers(self, layer: u8, mask: u8) -> Self {
        Self { layer, mask, ..self }
    }

    /// The body with a [`tag`](Self::tag).
    #[must_use]
    pub const fn with_tag(self, tag: u16) -> Self {
        Self { tag, ..self }
    }

    /// The body with a mass from 1, the default, to 255.
    #[must_use]
    pub fn with_mass(self, mass: u8) -> Self {
        Self { mass: mass.max(1), ..self }
    }

    /// The body keeping this part of its speed in a bounce: 0 by default, 1 for all of it and up
    /// to 2 for a bumper. Of two bodies, the higher value counts.
    #[must_use]
    pub fn with_restitution(self, restitution: Fixed) -> Self {
        Self { restitution: in_128ths(restitution), ..self }
    }

    /// The body with a coefficient of friction from 0, the default, up to 2. Of two bodies, the
    /// higher value counts.
    #[must_use]
    pub fn with_friction(self, friction: Fixed) -> Self {
        Self { friction: in_128ths(friction), ..self }
    }

    /// The body losing this part of its velocity on each tick, from 0, the default, to 1.
    #[must_use]
    pub fn with_damping(self, damping: Fixed) -> Self {
        Self { damping: damping.to_bits().clamp(0, 0xFFFF) as u16, ..self }
    }

    /// The body feeling this multiple of the world's gravity: 1 by default, and from -8 to 8.
    #[must_use]
    pub fn with_gravity_scale(mut self, scale: Fixed) -> Self {
        self.set_gravity_scale(scale);
        self
    }

    /// The body as a platform that only stops what comes down on it.
    #[must_use]
    pub const fn one_way(self) -> Self {
        Self { one_way: true, ..self }
    }

    /// Its [mass](Self::with_mass).
    pub const fn mass(&self) -> u8 {
        self.mass
    }

    /// The part of its speed that it [keeps in a bounce](Self::with_restitution), to a 128th.
    pub fn restitution(&self) -> Fixed {
        Fixed::ratio(self.restitution.into(), 128)
    }

    /// Its coefficient of [friction](Self::with_friction), to a 128th.
    pub fn friction(&self) -> Fixed {
        Fixed::ratio(self.friction.into(), 128)
    }

    /// The part of its velocity that it [loses on each tick](Self::with_damping).
    pub const fn damping(&self) -> Fixed {
        Fixed::from_bits(self.damping as i32)
    }

    /// The [multiple of the world's gravity](Self::with_gravity_scale) that it feels.
    pub const fn gravity_scale(&self) -> Fixed {
        self.gravity_scale
    }

    /// Changes the multiple of the world's gravity that it feels, as on a ladder.
    pub fn set_gravity_scale(&mut self, scale: Fixed) {
        self.gravity_scale = scale.clamp(Fixed::new(-8), Fixed::new(8));
    }

    /// Gives it another shape, at that shape's place. One that is [too large](Shape) is refused.
    #[track_caller]
    pub fn set_shape(&mut self, shape: impl Into<Shape>) {
        let shape @ Shape { center, width, height, form } = shape.into();
        if shape.is_usable() {
            (self.position, self.width, self.height, self.form) = (center, width, height, form);
        }
    }

    /// Its shape, where it is now.
    pub const fn shape(&self) -> Shape {
        Shape { center: self.position, width: self.width, height: self.height, form: self.form }
    }

    /// The pixels that its shape spans, for drawing.
    pub fn bounds(&self) -> Rect {
        let top_left = self.position.saturating_sub(self.hull().aabb.half.into());
        Rect::at(top_left, (self.width.into(), self.height.into()))
    }

    /// The floor, ceiling and walls that stopped this character on the last step.
    pub const fn touching(&self) -> Touching {
        self.touching
    }

    pub(super) fn hull(&self) -> Hull<'static> {
        self.shape().hull()
    }

    pub(super) fn collides_with(&self, other: &Self) -> bool {
        self.mask & other.layer != 0 && other.mask & self.layer != 0
    }

    /// The part of the world's `gravity` that it feels.
    pub(super) fn weight(&self, gravity: Vector) -> Vector {
        gravity.times(self.gravity_scale.to_bits())
    }

    pub(super) fn solid_side(&self) -> SolidSide {
        if self.one_way { SolidSide::TOP } else { SolidSide::All }
    }
}

fn in_128ths(value: Fixed) -> u8 {
    value.saturating_mul(128).round().clamp(0, 255) as u8
}
