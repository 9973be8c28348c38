//! The shop's list.

use city_rules::shop::{Item, Kit, Refusal};
use scanbeam::prelude::*;

use crate::view::{SHOP_CLEARANCE, THEME, words};
use crate::world::{Cue, Events};

/// The list, while it is open.
#[derive(Clone, Debug)]
pub struct Shop {
    /// The things for sale.
    pub menu: Menu<Item, 3>,
    /// What came of the last try to buy the one that has the focus.
    pub sale: Option<Result<(), Refusal>>,
}

impl Shop {
    pub(crate) fn new() -> Self {
        let line = |item| Widget::button(item, words::item(item).0);
        let menu = Menu::new(Item::ALL.map(line)).theme(&THEME).anchor(Anchor::Bottom);
        Self { menu: menu.clear_of(SHOP_CLEARANCE.0, SHOP_CLEARANCE.1), sale: None }
    }

    /// Reads the buttons, and returns whether the list stays open.
    pub(crate) fn update(
        &mut self,
        ctx: &mut Context<Sound>,
        kit: &mut Kit,
        events: &mut Events,
    ) -> bool {
        match self.menu.update(ctx) {
            Some(MenuEvent::Back) => return false,
            Some(MenuEvent::Pressed(item)) => {
                let sale = kit.buy(item);
                self.sale = Some(sale);
                events.push(if sale.is_ok() { Cue::Pickup } else { Cue::Failed }.into());
            }
            Some(_) => {
                self.sale = None;
                events.push(Cue::DryFire.into());
            }
            None => {}
        }
        true
    }
}
