use bricks::rules::score::Score;
use bricks::rules::{aim, ladder};

fn wall(level: u16) -> Vec<String> {
    let brick = |column, row| b".1234"[usize::from(ladder::hit_points(level, column, row))] as char;
    let rows = (0..9).map(|row| (0..7).map(|column| brick(column, row)).collect::<String>());
    rows.filter(|row| row != ".......").collect()
}

#[test]
fn the_ladder_adds_rows_gaps_and_hit_points() {
    assert_eq!(wall(1), ["1111111"; 3]);
    assert_eq!(wall(2), [".4.4.4.", "4.4.4.4", ".3.3.3.", "2.2.2.2"]);
    assert_eq!(wall(3), ["4444444", "44...44", "3333333", "2222222"]);
    assert_eq!(wall(4), [".4.4.4.", "4.....4", ".4.4.4.", "4.4.4.4", ".3.3.3."]);
    assert_eq!([7, 8, u16::MAX].map(|level| wall(level).len()), [6, 7, 7]);
    assert_eq!([1, 2, 11].map(ladder::music_speed), [1180, 1212, 1500]);
}

#[test]
fn the_paddle_aims_and_no_heading_is_flat_or_vertical() {
    assert_eq!([-150, -50, 50, 100].map(aim::english), [-60, -30, 30, 60]);
    assert_eq!([0, 30, 90, 91, -90, -180].map(aim::playable), [7, 30, 68, 112, -68, -173]);
}

#[test]
fn a_streak_multiplies_points() {
    let mut score = Score::default();
    assert_eq!(
        [false, true, true, false, true].map(|broke| score.hit(broke)),
        [10, 50, 100, 20, 150]
    );
    assert_eq!((score.clear(2), score.points, score.multiplier()), (1500, 1830, 1));
}
