//! Bricks, played from the outside.

#[path = "../../examples/record-bricks/bot.rs"]
mod bot;
mod play;
mod rules;
