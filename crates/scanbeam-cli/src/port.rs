//! Finding a board's serial port, and saying what to do when that fails.

use std::io;

use anyhow::{Result, bail};
use serialport::{ErrorKind, SerialPortType};

const NO_BOARD: &str = "Plug the board in with a USB cable that carries data, as many only charge. \
    If it still does not appear, hold BOOT while you plug it in, or install the driver for its \
    CP210x or CH340 chip. To see the ports, run:\n\n    espflash list-ports --list-all-ports\n\n\
    and then choose one with `scanbeam flash --port PORT`";

/// Checks the port that was `given`, or else the only USB one. Of several, espflash asks which.
pub fn choose(given: Option<String>) -> Result<Option<String>> {
    let port = match given {
        Some(port) => port,
        None => {
            let mut ports = serialport::available_ports().unwrap_or_default();
            ports.retain(|port| matches!(port.port_type, SerialPortType::UsbPort(_)));
            match &ports[..] {
                [] => bail!("there is no board on a USB serial port. {NO_BOARD}"),
                [only] => only.port_name.clone(),
                _ => return Ok(None),
            }
        }
    };
    match serialport::new(&port, 115_200).open() {
        Ok(_) => Ok(Some(port)),
        Err(error) if error.kind() == ErrorKind::Io(io::ErrorKind::PermissionDenied) => bail!(
            "you may not use {port}. On Linux, run this (with `uucp` for `dialout` on Arch) and \
             log in again:\n\n    sudo usermod -aG dialout $USER"
        ),
        Err(error) => bail!(
            "cannot open {port}: {error}. Close any serial monitor that has it open. {NO_BOARD}"
        ),
    }
}
