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
    if dice.below(3) == 0 {
        return rich_call(dice, canvas, depth);
    }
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

/// The calls that sample, light or blend, and the shapes with several corners.
fn rich_call(dice: &mut Dice, canvas: &mut Canvas, depth: u32) {
    let (kind, ink) =
        (dice.below(if depth < 2 { 15 } else { 13 }), Color::CYAN.alpha(dice.opacity()));
    let mut bitmap = Bitmap::<6, 5>::new(dice.color());
    bitmap.set(dice.point(), Color::RED);
    bitmap.swap(dice.point(), (1, 1));
    let mut cave = TileMap::<9, 7>::new();
    cave.fill(dice.rect(), Cell::new(dice.below(7) as u16)).unwrap();
    let ((layer, edits), image) = (layer(dice), dice.pick(&stock().images));
    let surface = dice.pick(&[
        Surface::from(image),
        (&bitmap).into(),
        layer.edited(&edits).into(),
        layer.with_cells(&cave).into(),
    ]);
    let surface = if dice.flag() { surface.repeated() } else { surface };
    let sprite = dice.pick(&[AffineSprite::from(image), (&bitmap).into()]).turn(dice.number());
    let sprite = match dice.below(6) {
        0 => sprite.part(dice.rect()).centered(),
        1 => sprite.anchored(dice.point()).zoom(dice.number()),
        2 => sprite.transform(transform(dice)),
        3 => sprite.scale_xy(dice.fixed(), dice.fixed()),
        _ => sprite.scale(dice.fixed()).rotate(Angle::degrees(dice.number())),
    };
    match kind {
        0 => canvas.fill_triangle(dice.point(), dice.point(), dice.point(), ink),
        1 => canvas.thick_line(dice.point(), dice.point(), dice.number(), ink),
        2 => canvas.fill_rounded_rect(dice.rect(), dice.number(), ink),
        3 => canvas.rounded_rect(dice.rect(), dice.number(), ink),
        4 | 5 => {
            let (at, corner) = (dice.point(), sprite.bounds(Point::ZERO).top_left());
            canvas.sprite(sprite, if dice.flag() { at - corner } else { at });
        }
        6 => canvas.stretch(sprite, dice.rect()),
        7 => canvas.nine_slice(sprite, dice.rect(), dice.rect()),
        8 => canvas.plane(surface, transform(dice)),
        9 => {
            let view = Perspective {
                eye: dice.vector(),
                heading: Angle::degrees(dice.number()),
                height: dice.fixed(),
                horizon: dice.point(),
                focal_length: dice.number(),
                far: dice.fixed(),
            };
            canvas.ground(surface, &view);
            canvas.sprite_on_ground(sprite, dice.vector(), &view);
        }
        10 => canvas.layer(layer.with_cells(&cave)),
        11 => canvas.paint(dice.rect(), |at, row| row.fill(Color::from_rgb565(at.y as u16))),
        12 => {
            let lights = [Light::soft, Light::hard]
                .map(|light| light(dice.point(), dice.number(), dice.color()));
            canvas.lights(dice.color(), lights);
        }
        13 => canvas.blended(dice.pick(&[BlendMode::Add, BlendMode::Multiply]), |canvas| {
            call(dice, canvas, depth + 1)
        }),
        _ => {
            let offsets = [dice.point(), dice.point()];
            canvas.offset_rows(
                |y| offsets[y as usize / 16 % 2],
                |canvas| call(&mut Dice(dice.0), canvas, 4),
            );
        }
    }
}

fn transform(dice: &mut Dice) -> Transform {
    let any = Transform { x_axis: dice.vector(), y_axis: dice.vector(), offset: dice.vector() };
    if dice.flag() {
        any
    } else {
        any.rotated(Angle::degrees(dice.number())).scaled(dice.fixed()).moved(dice.vector())
    }
}
