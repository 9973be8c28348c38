use scanbeam_core::prelude::*;

#[test]
fn anchors_reach_all_nine_places() {
    use Anchor::*;
    let anchors = [TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight];
    let expected =
        [20, 40, 60].into_iter().flat_map(|y| [10, 50, 90].map(|x| Rect::new(x, y, 20, 10)));
    assert!(anchors.map(|it| it.place((20, 10), (10, 20, 100, 50))).into_iter().eq(expected));
}

#[test]
fn cells_stay_inside_and_are_found_by_their_pixels() {
    let mut rng = Rng::new(1);
    for _ in 0..60 {
        let area =
            Rect::new(rng.range(-9..9), rng.range(-9..9), rng.range(40..70), rng.range(60..90));
        let count = rng.range(0..12) as usize;
        let grid = Grid::new(area, rng.range(1..6) as usize, count).gap(rng.range(0..4));
        assert!((0..count).all(|index| grid.cell(index).intersection(area) == grid.cell(index)));
        for point in area.grown(3).points() {
            let holders: Vec<_> = (0..count).filter(|&it| grid.cell(it).contains(point)).collect();
            assert_eq!(Vec::from_iter(grid.index_at(point)), holders);
        }
    }
}
