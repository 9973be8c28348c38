use scanbeam_examples::stroll::Stroll;
use scanbeam_sim::Playtest;

use crate::album::Album;

pub fn pictures(album: &mut Album) {
    album.screenshot("stroll", Playtest::new(Stroll::default()).play("170 right down\n30 right"));
}
