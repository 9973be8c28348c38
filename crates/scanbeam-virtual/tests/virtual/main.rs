//! The models against byte sequences worked out from the datasheets, and the script format.

mod lcd;
mod noise;
mod oled;
mod script;
