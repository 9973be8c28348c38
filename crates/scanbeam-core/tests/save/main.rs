//! Saves, mostly in a model of NOR flash.

mod changes;
mod chip;
mod formats;
mod power;
mod random_changes;
mod random_types;
mod released;
mod values;
