use scanbeam_core::math::Rng;
use scanbeam_core::panel::{Bus, Display, Panel, Screen};
use scanbeam_virtual::VirtualPanel;

#[test]
fn any_commands_give_a_picture_or_a_violation() {
    let (mut rng, mut violations) = (Rng::new(1), 0);
    let screens = Panel::ALL.map(Screen::new).repeat(20);
    for screen in &screens {
        let mut panel = VirtualPanel::of(screen);
        Display::new(*screen).start(&mut panel);
        for _ in 0..rng.range(1..4) {
            let known =
                [(0x2A, 4), (0x2B, 4), (0x2C, 0), (0x36, 1), (0x21, 2), (0x22, 2), (0xB3, 0)];
            let any = (rng.bits() as u8, rng.range(0..7));
            let (code, count) = *known.get(rng.range(0..9) as usize).unwrap_or(&any);
            panel.command(
                code,
                &Vec::from_iter((0..count).map(|_| (rng.bits() >> rng.range(24..32)) as u8)),
            );
            panel.send_band(rng.range(-3000..3000).max(0) as usize);
        }
        violations += usize::from(panel.picture().is_err());
    }
    assert!(0 < violations && violations < screens.len());
}
