use Button::*;
use scanbeam_core::input::Buttons;
use scanbeam_core::prelude::*;

use crate::player::Player;
use crate::stage::{extent, pixels};

const AREA: Rect = Rect::new(10, 10, 200, 100);

fn player(grid: Grid) -> Player<(List, Grid), ListEvent> {
    Player::new((List::default(), grid), |(list, grid), ctx| list.update(ctx, grid))
}

fn long() -> Grid {
    Grid::column(AREA, 100_000).row_height(20)
}

/// Where the focused cell shows.
fn focus_shown((list, grid): &(List, Grid)) -> Rect {
    let cell = |canvas: &mut Canvas, index, rect| {
        canvas.fill_rect(rect, if index == list.focus() { Color::RED } else { Color::BLUE });
    };
    extent(&pixels(|canvas| list.draw(canvas, grid, &Theme::DEFAULT, cell)), Color::RED)
}

#[test]
fn the_focus_wraps_round_a_grid_with_a_short_last_row() {
    let mut player = player(Grid::new(AREA, 3, 7));
    let visited = [Right, Down, Down, Down, Left, Left, Up, Up].map(|button| {
        player.press(&[button]);
        player.ui.0.focus()
    });
    assert_eq!(visited, [1, 4, 6, 0, 6, 5, 2, 6]);
    assert_eq!(player.press(&[A, B]), [ListEvent::Chosen(6), ListEvent::Back]);
}

#[test]
fn a_held_direction_repeats_after_a_wait() {
    assert_eq!(player(long()).hold(Down, 20).len(), 1);
    assert_eq!(player(long()).hold(Down, 31).len(), 4);
}

#[test]
fn the_focus_scrolls_into_view() {
    let mut player = player(long());
    player.press(&[Up]);
    player.wait(40);
    assert_eq!(
        (player.ui.0.focus(), focus_shown(&player.ui)),
        (99_999, Rect::new(10, 90, 200, 20))
    );
    player.press(&[Up; 6]);
    player.wait(40);
    assert_eq!(focus_shown(&player.ui), Rect::new(10, 10, 200, 20));
}

#[test]
fn a_drag_scrolls_without_choosing_and_a_tap_chooses_what_shows() {
    let mut player = player(long());
    assert_eq!(player.stroke(&[(50, 100), (50, 70), (50, 40)]), [ListEvent::Moved]);
    player.wait(20);
    assert_eq!(player.stroke(&[(50, 15)]).last(), Some(&ListEvent::Chosen(3)));
    assert_eq!(player.stroke(&[(50, 130)]), []);
}

#[test]
fn the_focus_stays_on_a_list_that_shrinks() {
    let mut player = player(long());
    player.press(&[Up]);
    player.ui.1 = Grid::column(AREA, 3);
    assert_eq!(player.press(&[A]), [ListEvent::Chosen(2)]);
    player.ui.1 = Grid::column(AREA, 0);
    assert_eq!(player.press(&[Down, A]), []);
}

#[test]
fn any_grid_and_any_input_choose_only_cells_that_exist() {
    let mut rng = Rng::new(2);
    for _ in 0..200 {
        let mut odd = || *rng.pick(&[i32::MIN, -3, 0, 1, 7, 200, i32::MAX]).unwrap();
        let (area, count) = (Rect::new(odd(), odd(), odd(), odd()), odd().clamp(0, 300) as usize);
        let mut player =
            player(Grid::new(area, odd() as usize, count).gap(odd()).row_height(odd()));
        for _ in 0..40 {
            let finger = rng.chance(2, 3).then(|| Point::new(rng.range(0..240), rng.range(0..240)));
            let event = player.tick(Buttons::from_bits(rng.bits() as u8), finger);
            assert!(!matches!(event, Some(ListEvent::Chosen(index)) if index >= count));
        }
        let shown = focus_shown(&player.ui);
        assert!(shown.is_empty() || shown.overlaps(area));
    }
}
