//! The canvas. A picture must also be the same whether or not it overflows the display list.

use std::sync::OnceLock;

use scanbeam_core::graphics::*;
use scanbeam_core::math::Projection;
use scanbeam_core::panel::{Format, Panel, Screen};
use scanbeam_core::prelude::*;

use crate::art::{Level, Picture, leak};
use crate::dice::Dice;
use crate::rig::Rig;

struct Stock {
    images: Vec<&'static Image>,
    /// These have indices past the end of their palettes, whose colours are not defined.
    flawed: Vec<&'static Image>,
    layers: Vec<&'static TileLayer>,
}

fn stock() -> &'static Stock {
    static STOCK: OnceLock<Stock> = OnceLock::new();
    STOCK.get_or_init(|| {
        let rng = &mut Rng::new(1);
        let sizes = [(1, 1), (16, 16), (33, 7), (4096, 2), (2, 4096)].map(Size::from).repeat(12);
        let mut images =
            Vec::from_iter(sizes.iter().map(|&it| Picture::random(rng, it, false).image));
        let mut flawed = Vec::new();
        for (index, image) in (0..).zip(&mut images) {
            let data = image.data();
            let far = (index % 4 == 0).then(|| Point::new(32_767, -32_767) * (index % 3 - 1));
            let layout =
                ImageLayout::new(data.size, data.depth, data.transparency).storing(data.stored);
            let layout = leak(layout.anchored(far.or(data.anchor)));
            *image = leak(Image::new(layout, data.palette, data.words));
            let words = Vec::from_iter(data.words.iter().map(|word| word | word >> 1)).leak();
            flawed.push(leak(Image::new(layout, data.palette, words)));
        }
        let mut layers = Vec::from_iter((0..40).map(|_| Level::random(rng).layer));
        let axes = [
            [(1, 0), (0, 1)],
            [(4096, 0), (0, 4096)],
            [(-4096, 0), (0, -1)],
            [(4096, 4095), (4095, 4094)],
            [(1, 4096), (-4096, 1)],
        ];
        for (index, [x, y]) in axes.repeat(6).into_iter().enumerate() {
            let origin = [(0, 0), (i32::MAX, i32::MIN), (-9, i32::MAX - 40)][index % 3];
            let projection = Projection::new(origin, x, y);
            layers
                .push(leak(TileLayer::new(TileLayerData { projection, ..*layers[index].data() })));
        }
        Stock { images, flawed, layers }
    })
}

pub fn layer(dice: &mut Dice) -> (&'static TileLayer, TileEdits<4>) {
    let (layer, mut edits) = (dice.pick(&stock().layers), TileEdits::new());
    for _ in 0..dice.below(4) {
        let cell = Cell::new(dice.below(7) as u16).with_palette(dice.byte());
        edits
            .set(layer, dice.point(), cell.with_orientation(Orientation::turns(dice.number())))
            .ok();
    }
    (layer, edits)
}

/// A small screen, so that cases are quick.
pub fn screen(dice: &mut Dice) -> Screen {
    let color = Screen::new(Panel::named("st7735-80x160").unwrap());
    let screens = [
        color,
        Screen { format: Format::Rgb444, ..color },
        color.with_logical(Size::new(8, 8)),
        color.with_logical(Size::new(67, 45)),
        Screen::new(Panel::named("ssd1306-72x40").unwrap()),
    ];
    dice.pick(&screens)
}

pub fn run(dice: &mut Dice) {
    let (screen, time) = (screen(dice), dice.unsigned());
    let [whole, in_bands] = [0, 300].map(|fills| {
        let mut rig = Rig::new(screen);
        rig.show_at(time, |canvas| {
            (0..fills).for_each(|_| canvas.fill_rect((0, 0, 1, 999), Color::BLACK.alpha(1)));
            let dice = &mut Dice(dice.0);
            while dice.has_more() {
                call(dice, canvas, 0);
            }
        });
        rig.pixels()
    });
    assert!(has_flaws(time) || whole == in_bands);
}

fn has_flaws(time: u32) -> bool {
    time % 4 == 1
}

fn tint(dice: &mut Dice) -> Tint {
    if dice.flag() { Tint::multiply(dice.color()) } else { Tint::fade(dice.color(), dice.byte()) }
}

fn call(dice: &mut Dice, canvas: &mut Canvas, depth: u32) {
    let (kind, ink) =
        (dice.below(if depth < 4 { 23 } else { 20 }), Color::ORANGE.alpha(dice.opacity()));
    let inner =
        |dice: &mut Dice, canvas: &mut Canvas| (0..3).for_each(|_| call(dice, canvas, depth + 1));
    match kind {
        0 => canvas.hud(),
        1 => canvas.pixel(dice.point(), ink),
        2 => canvas.fill_rect(dice.rect(), ink),
        3 => canvas.rect(dice.rect(), ink),
        4 => canvas.line(dice.point(), dice.point(), ink),
        5 => canvas.fill_circle(dice.point(), dice.number(), ink),
        6 => canvas.circle(dice.point(), dice.number(), ink),
        7 => canvas.fill_outside_circle(dice.point(), dice.number(), ink),
        8 => canvas.fill_ellipse(dice.rect(), ink),
        9 => canvas.ellipse(dice.rect(), ink),
        10..13 => sprite(dice, canvas),
        13 => {
            let style = TextStyle::new(dice.color()).opacity(ink.opacity).zoom(dice.number() >> 4);
            let style = dice.pick(&[style, style.center(), style.right().shadow(Color::RED)]);
            let (style, text) = (style.wrap(dice.number()), dice.text());
            assert_eq!(
                style.lines(text).count() as i32 * style.line_height(),
                style.measure(text).height
            );
            canvas.text(format_args!("{text}{:.9}", dice.fixed()), dice.point(), style);
        }
        14 | 15 => {
            let (layer, edits) = layer(dice);
            canvas.layer(layer.edited(&edits));
        }
        16 => canvas.image_layer(&ImageLayer {
            image: dice.pick(&stock().images),
            at: dice.point(),
            repeat_x: dice.flag(),
            repeat_y: dice.flag(),
            style: LayerStyle {
                parallax: dice.vector(),
                parallax_origin: dice.point(),
                opacity: ink.opacity,
                ..LayerStyle::PLAIN
            },
        }),
        17 => canvas.look_at(dice.point()),
        18 => {
            let mut camera = Camera::new().with_dead_zone(dice.size()).with_bounds(dice.rect());
            camera.shake(dice.byte(), dice.unsigned());
            camera.follow(dice.point());
            canvas.camera(&camera);
            canvas.rect(canvas.view(), ink);
        }
        19 => canvas.tint(tint(dice)),
        20 => canvas.clipped(dice.rect(), |canvas| inner(dice, canvas)),
        21 => canvas.tinted(tint(dice), |canvas| inner(dice, canvas)),
        _ => canvas.shifted(dice.point(), |canvas| inner(dice, canvas)),
    }
}

fn sprite(dice: &mut Dice, canvas: &mut Canvas) {
    let image = dice.pick(if has_flaws(canvas.time()) { &stock().flawed } else { &stock().images });
    let sprite = image.flip_x(dice.flag()).turn(dice.number()).opacity(dice.opacity());
    let sprite = if dice.flag() { sprite.zoom(dice.number()) } else { sprite };
    let colors = vec![dice.color(); dice.pick(&[0, 1, 17, 300])];
    let other = dice.pick(&stock().images).data().palette;
    let sprite = dice.pick(&[sprite, sprite, sprite.colors(&colors), sprite.palette(other)]);
    let at = dice.point();
    image.pixel(at);
    // Half of them have a corner at that point, wherever their anchor is.
    let corner = sprite.bounds(Point::ZERO).top_left();
    canvas.sprite(sprite, if dice.flag() { at - corner } else { at });
}
