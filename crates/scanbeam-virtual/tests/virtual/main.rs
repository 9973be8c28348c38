//! The models against byte sequences worked out from the datasheets, the script format, and
//! imported saves.

mod import;
mod lcd;
mod noise;
mod oled;
mod script;
