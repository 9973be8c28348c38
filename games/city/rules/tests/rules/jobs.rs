use city_rules::courier::Courier;
use city_rules::shop::{Item, Kit, Loss, Refusal};
use city_rules::story::{Chapter, Goal, Story};
use city_rules::weapons::{Gun, PISTOL, SHOTGUN};
use scanbeam_core::prelude::*;

#[test]
fn courier_pay_climbs_to_a_hundred_and_lateness_resets_it() {
    let mut courier = Courier::waiting_at(Point::ZERO);
    assert!((0..5000).all(|_| !courier.update()));
    assert_eq!(courier.arrive(Point::ZERO), None);
    let pay: Vec<_> = (0..300).filter_map(|_| courier.arrive(Point::ZERO)).collect();
    assert_eq!((&pay[..9], pay[299]), (&[30, 40, 50, 60, 70, 80, 90, 100, 100][..], 100));
    courier.arrive(Point::new(3, -4));
    assert_eq!((1..1000).find(|_| courier.update()), Some(120 + 24 * 7));
    assert_eq!([(); 2].map(|()| courier.arrive(Point::ZERO)), [None, Some(30)]);
}

#[test]
fn the_shop_takes_money_only_for_something_new() {
    let mut kit = Kit { cash: 389, ..Kit::default() };
    assert_eq!(Item::ALL.map(|item| kit.buy(item)), [Ok(()); 3]);
    assert_eq!((kit.cash, kit.health.vest, kit.gun.unwrap().weapon), (59, 50, &SHOTGUN));
    let before = kit;
    let refusals = [Refusal::Owned; 3];
    assert_eq!(Item::ALL.map(|item| kit.buy(item)), refusals.map(Err));
    assert_eq!(kit, before);
    assert_eq!(Kit::default().buy(Item::Pistol), Err(Refusal::TooDear));
    kit.earn(u16::MAX);
    assert_eq!(kit.cash, 9_999);
}

#[test]
fn a_new_gun_keeps_the_other_as_a_spare_for_when_it_is_empty() {
    let mut kit = Kit { cash: 215, ..Kit::default() };
    assert_eq!([Item::Shotgun, Item::Pistol].map(|item| kit.buy(item)), [Ok(()); 2]);
    assert_eq!((kit.gun, kit.spare), (Some(Gun::new(&PISTOL)), Some(Gun::new(&SHOTGUN))));
    assert_eq!({ kit }.surrender(), Loss { cash: 5, guns: 2, vest: false });
    for _ in 0..10 * PISTOL.cooldown {
        kit.gun.as_mut().unwrap().pull();
        kit.update();
    }
    assert_eq!((kit.gun, kit.spare), (Some(Gun::new(&SHOTGUN)), None));
}

#[test]
fn chapters_come_in_order_and_pay_at_their_last_goal() {
    let mut story = Story::default();
    for (steps, pay) in [(2, 100), (2, 125), (12, 200)] {
        assert_eq!(story.advance(), None);
        story.answer(50);
        assert!((1..steps).all(|_| story.advance().is_none()));
        assert_eq!(story.advance(), Some(pay));
    }
    story.answer(50);
    assert_eq!((story.chapter(), story.job), (None, None));
}

#[test]
fn a_late_job_stays_on_offer_and_the_hit_stops_its_clock() {
    let mut story = Story { finished: 1, job: None };
    story.answer(50);
    assert_eq!((1..9999).find(|_| story.update()), Some(Chapter::Hit.allowance(50)));
    assert_eq!((story.chapter(), story.job), (Some(Chapter::Hit), None));
    story.answer(50);
    story.advance();
    assert!((0..9999).all(|_| !story.update()));
    assert_eq!(story.goal(), Some(Goal::LoseStars));
}
