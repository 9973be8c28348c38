//! What most games need: `use scanbeam::prelude::*`.

pub use crate::audio::{
    Kit, Playable, Sample, Song, Sound, SoundHandle, Tone, Wave, drums, instruments, sfx,
};

pub use crate::game::{Context, Game};

pub use crate::gameplay::{
    Curtain, Ease, EventQueue, Facing, GridMotion, Handle, ParticleStyle, Particles, Pool, Poses,
    RoomGraph, Scenes, StateMachine, Terrain, Timer, Transition, Tween, in_depth_order,
};

pub use crate::graphics::{
    AffineSprite, Animation, Bitmap, BlendMode, Camera, Cell, Color, Font, Image, Light, Map,
    Palette, Perspective, Shake, Sprite, SpriteStyle, Surface, TextStyle, TileEdits, TileLayer,
    TileMap, Tint, Transform,
};

pub use crate::input::{Button, DpadRepeat, Input, Swipe, Touch};

pub use crate::math::{Angle, Clock, Fixed, Point, Rect, Rng, Size, Vec2, ticks_in};

pub use crate::physics::{Body, BodyId, Shape, World};

pub use crate::render::Canvas;

pub use crate::save::{OldSave, Save, SaveError};
pub use serde::{Deserialize, Serialize};

pub use crate::ui::{
    Anchor, Dialogue, DialogueEvent, Flow, Grid, List, ListEvent, Menu, MenuEvent, NineSlice,
    PauseScreen, Text, Theme, Widget,
};

pub use crate::{fx, info, song, text, warn};
