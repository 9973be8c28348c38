use std::collections::HashMap;

use scanbeam_core::prelude::*;

#[test]
fn a_pool_behaves_like_a_bounded_map_whose_keys_never_return() {
    let (mut rng, mut pool) = (Rng::new(3), Pool::<i32, 6>::new());
    let (mut model, mut issued) = (HashMap::new(), Vec::new());
    for value in 0..2000 {
        match (rng.range(0..20), rng.pick(&issued[issued.len().saturating_sub(12)..]).copied()) {
            (0, _) => {
                pool.retain(|item| *item % 3 != 0);
                model.retain(|_, item| *item % 3 != 0);
            }
            (1, _) => {
                pool.clear();
                model.clear();
            }
            (2..9, Some(handle)) => assert_eq!(pool.remove(handle), model.remove(&handle)),
            _ if model.len() == 6 => assert_eq!(pool.insert(value), Err(value)),
            _ => {
                let handle = pool.insert(value).unwrap();
                assert!(!issued.contains(&handle));
                issued.push(handle);
                model.insert(handle, value);
            }
        }
        assert_eq!((pool.len(), pool.is_empty()), (model.len(), model.is_empty()));
        assert_eq!(
            pool.iter_mut().map(|(key, item)| (key, *item)).collect::<HashMap<_, _>>(),
            model
        );
        assert!(issued.iter().all(|&key| pool.get_mut(key) == model.get_mut(&key)));
    }
}

#[test]
fn a_handle_finds_nothing_in_another_pool() {
    let (mut bats, mut rats) = (Pool::<&str>::new(), Pool::<&str>::new());
    let (bat, rat) = (bats.insert("bat").unwrap(), rats.insert("rat").unwrap());
    assert_eq!((rats.get(bat), bats.remove(rat)), (None, None));
    assert_eq!(bats.clone().get(bat), Some(&"bat"), "a copy of a game keeps its handles");

    bats = Pool::new();
    bats.insert("the next level's bat").unwrap();
    assert_eq!(bats.get(bat), None);
}
