use Facing::*;
use scanbeam_core::prelude::*;

fn at(degrees: i32) -> Vec2 {
    Angle::degrees(degrees).direction() * fx!(0.3)
}

#[test]
fn each_direction_gives_the_nearest_way() {
    for degrees in 0..360 {
        let nearest = Facing::ALL[(2 * degrees as usize + 45) / 90 % 8];
        assert_eq!(Facing::toward(at(degrees)), Some(nearest), "{degrees}");
    }
    for (eighths, facing) in (0..).zip(Facing::ALL) {
        assert_eq!(Facing::toward(facing.step()), Some(facing));
        assert_eq!(facing.opposite().step(), -facing.step());
        assert!(facing.direction().is_within(fx!(0.01), Angle::degrees(45 * eighths).direction()));
    }
    assert_eq!(Facing::toward(Vec2::ZERO), None);
    assert_eq!(Facing::toward(Vec2::new(Fixed::MIN, Fixed::MIN)), Some(UpLeft));
}

#[test]
fn a_diagonal_on_the_d_pad_keeps_the_way_that_was_held_first() {
    let mut facing = Facing::default();
    let presses = [(0, -1), (1, -1), (1, 0), (1, -1), (0, 0), (-1, 1), (0, 1), (-1, 1), (1, -1)];
    let ways = presses.map(|dpad| {
        facing.turn_four_ways(dpad);
        facing
    });
    assert_eq!(ways, [Up, Up, Right, Right, Right, Left, Down, Down, Right]);
}

#[test]
fn a_wobbling_velocity_turns_once_for_each_way_round_a_circle() {
    let four: fn(&mut Facing, Vec2) = Facing::turn_four_ways;
    for (turn, count) in [(four, 4), (Facing::turn_eight_ways, 8)] {
        let (mut facing, mut ways) = (Right, Vec::new());
        for degrees in 0..360 {
            turn(&mut facing, at(degrees + [-5, 5][degrees as usize % 2]));
            turn(&mut facing, Vec2::ZERO);
            ways.push(facing);
        }
        ways.dedup();
        assert!(ways.into_iter().eq(Facing::ALL.into_iter().step_by(8 / count).chain([Right])));
    }
}

/// The pose for each way, clockwise from the right. A capital letter is mirrored.
fn sheet(drawn: &[(Facing, char)]) -> String {
    let shown = Facing::ALL.map(|facing| Poses::new(drawn).get(facing));
    shown.iter().map(|&(pose, flip)| if flip { pose.to_ascii_uppercase() } else { pose }).collect()
}

#[test]
fn a_missing_way_is_mirrored_or_else_the_nearest() {
    assert_eq!(sheet(&[(Down, 'd'), (Up, 'u'), (Right, 'r')]), "rrdRRRur");
    assert_eq!(sheet(&[(Down, 'd'), (Up, 'u'), (Left, 'l')]), "LLdllluL");
    assert_eq!(sheet(&[(Down, 'd'), (Up, 'u'), (Left, 'l'), (Right, 'r')]), "rrdlllur");
    assert_eq!(sheet(&[(DownRight, 'f'), (UpRight, 'b')]), "fffFFBbb");
    assert_eq!(sheet(&[(Right, 'r')]), "rrrRRRrr");
    let five = [(Right, 'r'), (DownRight, 'f'), (Down, 'd'), (Up, 'u'), (UpRight, 'b')];
    assert_eq!(sheet(&five), "rfdFRBub");
}

#[test]
#[should_panic = "two poses"]
fn a_way_cannot_be_given_twice() {
    sheet(&[(Down, 'a'), (Down, 'b')]);
}
