//! What stands between the streets.

mod downtown;
mod marina;
mod outdoors;
mod suburbs;

use scanbeam_core::math::Rect;

use crate::builder::Builder;
use crate::plan::lots;

pub fn build(city: &mut Builder) {
    let plan = city.plan;
    let each = |blocks: Rect| blocks.points().map(|block| (block, lots(Rect::at(block, (1, 1)))));
    each(plan.downtown).for_each(|(block, area)| downtown::block(city, block, area));
    let docks = Rect { height: plan.marina.height - 1, ..plan.marina };
    each(docks).for_each(|(block, area)| marina::block(city, block, area));
    marina::harbor(city, lots(plan.harbor));
    each(plan.suburbs).for_each(|(_, area)| suburbs::block(city, area));
    outdoors::park(city, lots(plan.park));
    outdoors::beach(city);
}
