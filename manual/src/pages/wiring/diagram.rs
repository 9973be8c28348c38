//! Draws a board with its panel and sound on the left, and its buttons on the right. Each wire has
//! a row to itself, so none cross.

use scanbeam::math::Rect;
use scanbeam_boards::parts::{Level, Sound};
use scanbeam_boards::{Board, Wire};

use super::svg::{Align, Svg};

const WIDTH: i32 = 760;
const MARGIN: i32 = 20;
/// The height of a row, and where the first one is.
const ROW: i32 = 28;
const TOP: i32 = 76;
/// Where the panel and the amplifier have their pins, and where the board has.
const PART_EDGE: i32 = 270;
const BOARD_LEFT: i32 = 350;
const BOARD_RIGHT: i32 = 550;

const INK: &str = "#30343c";
const PAD: &str = "#f0c040";
const POWER: &str = "#d82c2c";
const SIGNALS: [&str; 8] =
    ["#e08000", "#189048", "#2070e0", "#9848d0", "#089ca8", "#d84898", "#90602c", "#788800"];

/// A wire between a pin of the board and a pin of a part.
struct Link {
    on_board: String,
    on_part: String,
    color: &'static str,
}

impl Link {
    fn power(on_board: &str, on_part: &str) -> Self {
        Self { on_board: on_board.into(), on_part: on_part.into(), color: POWER }
    }

    fn ground() -> Self {
        Self { color: INK, ..Self::power("GND", "GND") }
    }

    /// The wires whose label starts with the name of `part`.
    fn to(part: &str, wires: &[Wire]) -> Vec<Self> {
        let own = wires.iter().filter_map(|wire| Some((wire.pin, wire.label.strip_prefix(part)?)));
        let link = |((pin, label), color): ((u8, &str), _)| Self {
            on_board: format!("GPIO{pin}"),
            on_part: label.trim().into(),
            color,
        };
        own.zip(SIGNALS.into_iter().cycle()).map(link).collect()
    }
}

#[derive(Default)]
struct Diagram {
    svg: Svg,
    /// The board's pins, which are drawn last, over the ends of the wires.
    pins: Vec<(String, (i32, i32))>,
}

/// An SVG file that shows how to connect `wires`.
pub fn of(board: &Board, wires: &[Wire]) -> String {
    let [panel, amplifier, speaker, buttons] =
        ["panel", "amplifier", "speaker", "button"].map(|part| Link::to(part, wires));
    let count = panel.len() + amplifier.len() + speaker.len() + buttons.len();
    assert_eq!(count, wires.len(), "{} has a part that cannot be drawn", board.name);
    assert_eq!(board.parts.buttons.active, Level::Low, "buttons are drawn to ground");

    let mut diagram = Diagram::default();
    let left = if count == buttons.len() { BOARD_LEFT - MARGIN } else { 0 };
    let mut y = TOP;
    if !panel.is_empty() {
        y = diagram.panel(board, panel) + 3 * ROW;
    }
    if !amplifier.is_empty() {
        let is_i2s = matches!(board.parts.sound, Some(Sound::I2s { .. }));
        diagram.amplifier(if is_i2s { "MAX98357A" } else { "Amplifier" }, amplifier, y);
    } else if let [signal] = &speaker[..] {
        diagram.transistor(signal, y - ROW);
    }
    diagram.buttons(&buttons);
    let bottom = diagram.board(board.summary.split(',').next().unwrap_or_default());
    diagram.svg.finish(&board.summary, Rect::from_edges(left, 0, WIDTH, bottom + MARGIN))
}

impl Diagram {
    /// Returns the height of its last pin.
    fn panel(&mut self, board: &Board, signals: Vec<Link>) -> i32 {
        let panel = board.screen.panel;
        let name = format!("{:?}", panel.controller).to_uppercase() + " panel";
        let area = self.module(&name, MARGIN, TOP, Link::power("3V3", "VCC"), signals);
        let size = (88, 88 * panel.size.height / panel.size.width);
        let glass = Rect::centered((MARGIN + 56, area.center().y + 12), size);
        self.svg.rounded_rect(glass, 4, "#0c0e14");
        let label = format!("{}x{}", panel.size.width, panel.size.height);
        self.svg.label(&label, (glass.center().x, glass.center().y), Align::Middle, "#70e0ff");
        area.bottom() - MARGIN
    }

    fn amplifier(&mut self, name: &str, signals: Vec<Link>, top: i32) {
        let area = self.module(name, 140, top, Link::power("5V", "VIN"), signals);
        let middle = area.center().y + 12;
        // Not red and black, since neither may be joined to power or ground.
        for (sign, side, color) in [("+", -1, SIGNALS[5]), ("−", 1, SIGNALS[6])] {
            let y = middle + side * 10;
            self.svg.line((80, y), &format!("H{}", area.x), color);
            self.svg.dot((area.x, y), PAD);
            self.svg.label(sign, (area.x + 12, y), Align::Start, "white");
        }
        self.speaker((80, middle));
        self.svg.label("Speaker", (62, middle + 44), Align::Middle, INK);
    }

    /// A circuit board from `left` to [`PART_EDGE`], with its wires. Returns its area.
    fn module(&mut self, name: &str, left: i32, top: i32, power: Link, signals: Vec<Link>) -> Rect {
        let links = Vec::from_iter([power, Link::ground()].into_iter().chain(signals));
        let bottom = top + (links.len() as i32 - 1) * ROW + MARGIN;
        let area = Rect::from_edges(left, top - 2 * ROW, PART_EDGE, bottom);
        self.svg.rounded_rect(area, 8, "#24549c");
        self.svg.heading(name, (area.center().x, area.y + 22), "white");
        for (link, y) in links.iter().zip((top..).step_by(ROW as usize)) {
            self.wire_to_board(link, (PART_EDGE, y));
            self.svg.dot((PART_EDGE, y), PAD);
            self.svg.label(&link.on_part, (PART_EDGE - 12, y), Align::End, "white");
        }
        area
    }

    /// A speaker that a transistor switches, with a diode across it and its resistor.
    fn transistor(&mut self, signal: &Link, top: i32) {
        let (speaker, diode) = (110, 190);
        let (collector, base, emitter) = (top + 130, top + 170, top + 220);
        self.wire_to_board(&Link::power("3V3", ""), (speaker, top));
        self.svg.line((speaker, top), &format!("V{collector} H{diode} V{top}"), INK);
        self.svg.shape((speaker - 7, top + 14), "h14 v34 h-14 z", INK, "white");
        self.svg.label("47 Ω", (speaker - 16, top + 31), Align::End, INK);
        self.speaker((speaker + 8, top + 90));
        self.svg.label("Speaker", (speaker - 30, top + 90), Align::End, INK);
        self.svg.shape((diode, top + 54), "l11 20 h-22 z m-11 0 h22", INK, INK);
        self.svg.label("Diode, with its", (diode + 20, top + 55), Align::Start, INK);
        self.svg.label("stripe to 3V3", (diode + 20, top + 73), Align::Start, INK);
        self.svg.dot((diode, top), POWER);
        self.svg.dot((speaker, collector), INK);

        let circle = "a26 26 0 1 0 52 0 a26 26 0 1 0 -52 0";
        self.svg.shape((speaker - 16, base), circle, INK, "white");
        self.svg.line((speaker, collector), "v20 l20 13 m0 -9 v32 m0 -9 l-20 13 v30", INK);
        self.svg.shape((speaker + 3, base + 18), "l4 -7 l4 6 z", INK, INK);
        for (text, x, y) in [("NPN", -26, 0), ("C", -10, -30), ("E", -10, 34), ("B", 54, -14)] {
            self.svg.label(text, (speaker + x, base + y), Align::End, INK);
        }
        self.wire_to_board(signal, (speaker + 22, base));
        self.svg.shape((230, base - 7), "h40 v14 h-40 z", INK, "white");
        self.svg.label("1 kΩ", (250, base - 22), Align::Middle, INK);
        self.wire_to_board(&Link::ground(), (speaker, emitter));
    }

    /// It faces left, and `back` is the middle of its back.
    fn speaker(&mut self, back: (i32, i32)) {
        self.svg.shape(back, "v-14 h-16 v28 h16 z m-16 -14 l-16 -14 v56 l16 -14", INK, "#c8ccd4");
    }

    fn buttons(&mut self, buttons: &[Link]) {
        let (switch, rail, mut y) = (BOARD_RIGHT + 100, WIDTH - 2 * MARGIN, TOP);
        for button in buttons {
            let name = button.on_part.split(',').next().unwrap_or_default();
            self.svg.line((BOARD_RIGHT, y), &format!("H{switch}"), button.color);
            self.svg.label(name, (switch - 14, y - 14), Align::End, INK);
            self.svg.line((switch, y - 11), "h30 m-15 0 v-8 m-6 0 h12", INK);
            self.svg.line((switch + 30, y), &format!("H{rail}"), INK);
            self.svg.dot((switch, y), button.color);
            self.svg.dot((switch + 30, y), INK);
            self.pins.push((button.on_board.clone(), (BOARD_RIGHT, y)));
            y += ROW * 3 / 2;
        }
        self.svg.line((rail, TOP), &format!("V{y} H{BOARD_RIGHT}"), INK);
        self.svg.heading("Buttons", (switch + 15, TOP - 44), INK);
        self.pins.push(("GND".into(), (BOARD_RIGHT, y)));
    }

    fn wire_to_board(&mut self, link: &Link, from: (i32, i32)) {
        self.svg.line(from, &format!("H{BOARD_LEFT}"), link.color);
        self.pins.push((link.on_board.clone(), (BOARD_LEFT, from.1)));
    }

    /// Returns where it ends.
    fn board(&mut self, name: &str) -> i32 {
        let last_pin = self.pins.iter().map(|(_, (_, y))| *y).max().unwrap_or(TOP);
        let area = Rect::from_edges(BOARD_LEFT, MARGIN, BOARD_RIGHT, last_pin + MARGIN);
        let middle = area.center().x;
        self.svg.rounded_rect(area, 10, "#283038");
        // A long name takes two lines.
        match name.split_once(' ').filter(|_| name.len() > 20) {
            Some((maker, model)) => {
                self.svg.heading(maker, (middle, area.y + 15), "white");
                self.svg.heading(model, (middle, area.y + 32), "white");
            }
            None => self.svg.heading(name, (middle, area.y + 22), "white"),
        }
        self.svg.rounded_rect(Rect::centered((middle, area.bottom() - 10), (48, 32)), 6, "#b8bcc4");
        self.svg.label("USB", (middle, area.bottom() - 10), Align::Middle, INK);
        for (name, (x, y)) in &self.pins {
            let (inwards, align) = if *x < middle { (12, Align::Start) } else { (-12, Align::End) };
            self.svg.dot((*x, *y), PAD);
            self.svg.label(name, (x + inwards, *y), align, "white");
        }
        area.bottom()
    }
}
