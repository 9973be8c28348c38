//! Bricks, played from the outside.

#[path = "../../examples/record/bot.rs"]
mod bot;
mod play;
mod rules;
