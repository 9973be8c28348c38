//! Saves in a model of NOR flash.

mod chip;
mod formats;
mod power;
mod values;
