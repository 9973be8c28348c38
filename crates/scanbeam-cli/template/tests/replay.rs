//! Record a run of your own with `scanbeam run -- --record recordings/NAME.txt`.

use {{crate}}::Garden;
use scanbeam_sim::Playtest;

#[test]
fn the_recorded_walk_finds_two_gems() {
    let test = Playtest::replay(Garden::default(), include_str!("../recordings/walk.txt"));
    assert_eq!(test.game().score, 2);
}
