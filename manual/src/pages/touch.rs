use scanbeam::builtin::TouchPad;
use scanbeam_examples::{touch, walk};
use scanbeam_sim::Playtest;

use super::gameplay::SMALL;
use crate::album::Album;

pub fn pictures(album: &mut Album) {
    let drag: String = (0..40).map(|n| format!("1 touch {} {}\n", 40 + 2 * n, 90 - n)).collect();
    let script = format!("30\n3 touch 40 90\n35\n{drag}25 touch 118 51\n15\n45 touch 118 51\n20");
    album.film("gestures", &mut Playtest::with_flags(touch::Ball::default(), SMALL), &script);

    let game = || TouchPad::<walk::Walk>::default();
    let mut tall = Playtest::with_flags(game(), "--panel ili9341-240x320");
    album.screenshot("pad", tall.play("2"));
}

#[test]
fn a_script_can_tap() {
    use scanbeam::math::Point;

    let mut test = Playtest::new(touch::Ball::default());
    let before = test.picture().clone();
    test.play("3 touch 120 80\n1");
    test.tick(Point::new(120, 80));
    assert!(*test.picture() != before);
}
