//! Keeping track of what is inside each sensor.

use super::Step;
use crate::arena::Key;
use crate::physics::broad_phase::swept;
use crate::physics::geometry::{Vector, sweep};
use crate::physics::{BodyId, Event, Kind};

/// A body in a sensor. It is kept until both its enter and its exit have been reported.
#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    sensor: BodyId,
    body: BodyId,
    is_reported: bool,
    has_ended: bool,
}

impl Step<'_> {
    /// A sensor that stays still is found by the bodies that move, so it ignores fixed ones.
    pub(super) fn move_sensor(&mut self, index: usize) {
        let travel = self.travel(index, self.substep);
        if travel != Vector::ZERO {
            self.translate(index, travel);
        }
    }

    /// Notes the sensors that a body meets along `travel`, or the bodies that a sensor meets.
    pub(super) fn detect_overlaps(&mut self, index: usize, travel: Vector) {
        let Self { broad_phase, slots, generations, overlaps, overflowed, .. } = self;
        let id = |index| BodyId(Key::at(index, generations));
        let mover = &slots[index].body;
        let is_sensor = mover.kind == Kind::Sensor;
        // Entering takes a little more than leaving, so that an edge cannot flicker.
        let core = mover.hull().without_skin();
        let path = swept(broad_phase.bounds(&slots[index]), travel);
        broad_phase.visit(&slots[index], path, |proxy| {
            let at = usize::from(proxy.index);
            let other = &slots[at].body;
            if (other.kind == Kind::Sensor) == is_sensor || !mover.collides_with(other) {
                return;
            }
            let (sensor, body) = if is_sensor { (index, at) } else { (at, index) };
            let (sensor, body) = (id(sensor), id(body));
            if overlaps.iter().any(|known| known.sensor == sensor && known.body == body) {
                return;
            }
            let (distance, impact) = sweep(&core, travel, &other.hull());
            if distance < 0 || impact.is_some() {
                let overlap = Overlap { sensor, body, is_reported: false, has_ended: false };
                *overflowed |= overlaps.push(overlap).is_err();
            }
        });
    }

    pub(super) fn end_overlaps(&mut self) {
        for overlap in self.overlaps.iter_mut() {
            let find = |id: BodyId| id.0.find(self.generations).map(|at| &self.slots[at].body);
            overlap.has_ended |=
                !find(overlap.sensor).zip(find(overlap.body)).is_some_and(|(sensor, body)| {
                    sensor.kind == Kind::Sensor
                        && sensor.collides_with(body)
                        && sensor.hull().overlaps(&body.hull())
                });
        }
    }

    /// Reports as many enters and exits as there is room for. The rest wait.
    pub(super) fn report_overlaps(&mut self) {
        let Self { overlaps, events, overflowed, .. } = self;
        let mut report = |event| {
            let fits = events.push(event).is_ok();
            *overflowed |= !fits;
            fits
        };
        overlaps.retain_mut(|overlap| {
            let Overlap { sensor, body, .. } = *overlap;
            overlap.is_reported = overlap.is_reported || report(Event::Enter { sensor, body });
            !(overlap.is_reported && overlap.has_ended && report(Event::Exit { sensor, body }))
        });
    }
}
