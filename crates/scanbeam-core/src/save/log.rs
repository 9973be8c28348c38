//! Saves in flash, as items of sequential-storage's map.
//!
//! The map skips an item whose checksum is wrong, which is right after a power cut, but would pass
//! an earlier value off as the latest after decay. So each save has a serial number, which is
//! repeated in a seal once the save is written whole. A save that is behind its seal is damaged.
//! The seal also holds the hash of the save's shape.

use embassy_futures::block_on;
use sequential_storage::Error;
use sequential_storage::cache::key_pointers::ArrayKeyPointers;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage, SerializationError, Value};

use super::saves::Encode;
use super::sectors::Sectors;
use super::{Flash, FlashFault, MAX_NAME_BYTES, MAX_SAVE_BYTES, OldSave, SaveError};

/// The kind of an item, and then its name, filled up with zeros.
type Key = [u8; 1 + MAX_NAME_BYTES];
const SAVE: u8 = b'V';
const SEAL: u8 = b'S';

/// A serial number and a version, which a save follows up with its value.
const HEADER_BYTES: usize = 6;

/// Room for the largest item.
#[repr(align(4))]
pub(super) struct Buffer(pub [u8; Self::BYTES]);

impl Buffer {
    const BYTES: usize = (size_of::<Key>() + HEADER_BYTES + MAX_SAVE_BYTES).next_multiple_of(4);

    #[inline(always)]
    pub fn new() -> Self {
        Self([0; Self::BYTES])
    }
}

/// Where the last few items were found. Without it, the map would search afresh for each of the
/// hundred items in a sector that it empties.
type Places = Cache<Uncached, Uncached, ArrayKeyPointers<Key, 4>, Key>;

pub(super) struct Log<'a>(MapStorage<Key, Sectors<'a>, Places>);

impl<'a> Log<'a> {
    pub fn open(flash: &'a mut dyn Flash) -> Option<Self> {
        let sectors = Sectors::new(flash);
        let config = MapConfig::try_new(sectors.range()).ok()?;
        let places = Cache::new(Uncached, Uncached, ArrayKeyPointers::new());
        Some(Self(MapStorage::new(sectors, config, places)))
    }

    pub fn read<'b>(
        &mut self,
        name: &str,
        buffer: &'b mut Buffer,
    ) -> Result<OldSave<'b>, SaveError> {
        let seal = self.fetch(SEAL, name, buffer)?;
        let (sealed, shape) = seal.map_or((0, None), |(serial, seal)| {
            (serial, seal.bytes.first_chunk().copied().map(u32::from_le_bytes))
        });
        match self.fetch(SAVE, name, buffer)? {
            Some((serial, save)) if serial >= sealed => {
                Ok(save.with_shape(shape.filter(|_| serial == sealed)))
            }
            None if sealed == 0 => Err(SaveError::Empty),
            _ => Err(SaveError::Damaged),
        }
    }

    pub fn write(
        &mut self,
        name: &str,
        version: u16,
        shape: u32,
        encode: Encode,
        buffer: &mut Buffer,
    ) -> Result<(), SaveError> {
        let last = match self.serial(SEAL, name, buffer) {
            // The map itself is past repair, so no save in it can be read. Only `overwrite` gets here.
            Err(SaveError::Damaged) => block_on(self.0.erase_all()).map(|()| 0).map_err(explain)?,
            sealed => sealed?.max(self.serial(SAVE, name, buffer)?),
        };
        let serial = last.saturating_add(1);
        self.append(SAVE, name, &Item { serial, version, encode }, buffer)?;
        let encode: Encode = &|room| {
            room[..4].copy_from_slice(&shape.to_le_bytes());
            Ok(4)
        };
        // The save counts from here, sealed or not.
        self.append(SEAL, name, &Item { serial, version, encode }, buffer).ok();
        Ok(())
    }

    /// The serial number of an item, or 0 if there is none.
    fn serial(&mut self, kind: u8, name: &str, buffer: &mut Buffer) -> Result<u32, SaveError> {
        Ok(self.fetch(kind, name, buffer)?.map_or(0, |(serial, _)| serial))
    }

    #[inline(never)]
    fn fetch<'b>(
        &mut self,
        kind: u8,
        name: &str,
        buffer: &'b mut Buffer,
    ) -> Result<Option<(u32, OldSave<'b>)>, SaveError> {
        match block_on(self.0.fetch_item(&mut buffer.0, &key(kind, name))).map_err(explain)? {
            None => Ok(None),
            Some::<&[u8]>(&[a, b, c, d, low, high, ref bytes @ ..]) => {
                let save = OldSave::new(u16::from_le_bytes([low, high]), bytes);
                Ok(Some((u32::from_le_bytes([a, b, c, d]), save)))
            }
            Some(_) => Err(SaveError::Damaged),
        }
    }

    #[inline(never)]
    fn append(
        &mut self,
        kind: u8,
        name: &str,
        item: &Item,
        buffer: &mut Buffer,
    ) -> Result<(), SaveError> {
        block_on(self.0.store_item(&mut buffer.0, &key(kind, name), item)).map_err(explain)
    }
}

fn key(kind: u8, name: &str) -> Key {
    let mut bytes = [kind].into_iter().chain(name.bytes());
    core::array::from_fn(|_| bytes.next().unwrap_or(0))
}

fn explain(error: Error<FlashFault>) -> SaveError {
    match error {
        Error::Storage { .. } => SaveError::Unavailable,
        Error::FullStorage => SaveError::Full,
        _ => SaveError::Damaged,
    }
}

/// An item to write. It is encoded straight into the map's buffer.
struct Item<'a> {
    serial: u32,
    version: u16,
    encode: Encode<'a>,
}

impl Value<'_> for Item<'_> {
    fn serialize_into(&self, buffer: &mut [u8]) -> Result<usize, SerializationError> {
        let (header, room) = buffer.split_at_mut(HEADER_BYTES);
        header[..4].copy_from_slice(&self.serial.to_le_bytes());
        header[4..].copy_from_slice(&self.version.to_le_bytes());
        Ok(HEADER_BYTES + (self.encode)(room).map_err(|_| SerializationError::InvalidData)?)
    }

    fn deserialize_from(_: &[u8]) -> Result<(Self, usize), SerializationError> {
        // Items are fetched as plain bytes.
        Err(SerializationError::InvalidFormat)
    }
}
