//! Turbo Tails: its rules alone, and played by its buttons.

mod karts;
mod play;
mod races;
