use crate::album::Album;

pub fn pictures(_: &mut Album) {}
