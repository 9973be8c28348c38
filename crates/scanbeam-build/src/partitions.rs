//! What lies where in flash.

use scanbeam_device::SAVES_PARTITION;

/// Where the boot loader expects the program.
const PROGRAM_START: u32 = 0x1_0000;

/// The most bytes of flash that a firmware may take.
pub const PROGRAM_FLASH: u32 = SAVES_PARTITION.start - PROGRAM_START;

/// The layout of flash, as espflash reads it.
pub fn partition_table() -> String {
    let (saves, saves_size) = (SAVES_PARTITION.start, SAVES_PARTITION.len());
    format!(
        "nvs, data, nvs, 0x9000, 0x6000,\n\
         game, app, factory, {PROGRAM_START:#x}, {PROGRAM_FLASH:#x},\n\
         saves, data, undefined, {saves:#x}, {saves_size:#x},\n"
    )
}
