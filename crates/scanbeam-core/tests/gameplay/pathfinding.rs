use scanbeam_core::pathfinding::{Pathfinder, Search, has_line_of_sight};
use scanbeam_core::prelude::*;
use std::collections::{HashMap, HashSet};

fn random_walls(rng: &mut Rng) -> (Rect, HashSet<Point>) {
    let area = Rect::new(rng.range(-9..9), rng.range(-9..9), rng.range(1..=14), rng.range(1..=14));
    let density = rng.range(0..50);
    (area, area.points().filter(|_| rng.chance(density, 100)).collect())
}

fn anywhere(rng: &mut Rng, area: Rect) -> Point {
    Point::new(rng.range(area.x..area.right()), rng.range(area.y..area.bottom()))
}

/// Each cell's steps to `target`, by relaxing every pair of neighbours until nothing changes.
fn distances(area: Rect, walls: &HashSet<Point>, target: Point) -> HashMap<Point, usize> {
    let mut known = HashMap::from([(target, 0)]);
    loop {
        let before = known.clone();
        for cell in area.points().filter(|cell| !walls.contains(cell) && *cell != target) {
            let near = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|step| cell + step.into());
            let best = near.iter().filter_map(|cell| known.get(cell)).min().copied();
            known.extend(best.map(|steps| (cell, steps + 1)));
        }
        if known == before {
            return known;
        }
    }
}

#[test]
fn paths_are_open_and_shortest_however_the_work_is_spread() {
    let mut finder = Pathfinder::<196>::new();
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let (area, walls) = random_walls(rng);
        let (from, target) = (anywhere(rng, area), anywhere(rng, area));
        let expected = distances(area, &walls, target);
        let is_open = |cell| !walls.contains(&cell);
        let length = finder.find(area, from, target, is_open).map(Iterator::count);
        assert_eq!(length, expected.get(&from).copied(), "{seed}");

        let (budget, mut asked) = (rng.range(1..9) as u32, HashSet::new());
        let mut ask = |cell| {
            assert!(area.contains(cell) && asked.insert(cell), "{seed}");
            is_open(cell)
        };
        finder.start(area, target);
        let mut outcomes = std::iter::repeat_with(|| finder.search(from, budget, &mut ask));
        let outcome = outcomes.find(|&outcome| outcome != Search::Unfinished);
        assert_eq!(outcome, Some(if length.is_some() { Search::Found } else { Search::NoPath }));
        while !finder.fill(budget, &mut ask) {}
        for cell in area.grown(1).points() {
            let path = Vec::from_iter([cell].into_iter().chain(finder.path(cell)));
            assert_eq!(path.len() - 1, expected.get(&cell).copied().unwrap_or(0), "{seed}");
            for step in path.windows(2) {
                assert_eq!(step[0].manhattan(step[1]), 1, "{seed}");
                assert_eq!(expected[&step[0]], expected[&step[1]] + 1, "{seed}");
            }
        }
    }
}

#[test]
fn a_budget_bounds_the_work_of_a_call() {
    let (mut finder, mut asked) = (Pathfinder::<4096>::new(), 0);
    finder.start(Size::new(64, 64), (0, 0));
    let outcome = finder.search((63, 63), 10, |_| {
        asked += 1;
        true
    });
    assert!(outcome == Search::Unfinished && (10..=40).contains(&asked));
}

#[test]
#[should_panic = "more cells"]
fn an_area_that_does_not_fit_is_a_mistake() {
    Pathfinder::<15>::new().start(Size::new(4, 4), (0, 0));
}

#[test]
fn sight_is_blocked_by_exactly_the_walls_that_its_line_touches() {
    for seed in 0..3000 {
        let rng = &mut Rng::new(seed);
        let (area, walls) = random_walls(rng);
        let (from, to) = (anywhere(rng, area), anywhere(rng, area));
        let span = to - from;
        let between =
            Rect::at((from.x.min(to.x), from.y.min(to.y)), (span.x.abs() + 1, span.y.abs() + 1));
        // The line touches a square unless all four corners lie on one side of it.
        let blocks = |&wall: &Point| {
            let side = (wall.x - from.x) * span.y - (wall.y - from.y) * span.x;
            let is_touched = 2 * side.abs() <= span.x.abs() + span.y.abs();
            is_touched && between.contains(wall) && wall != from && wall != to
        };
        let sees = has_line_of_sight(from, to, |cell| !walls.contains(&cell));
        assert_eq!(sees, !walls.iter().any(blocks), "{seed}");
    }
}
