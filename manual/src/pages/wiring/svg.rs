//! The few shapes of SVG that a wiring diagram needs.

use scanbeam::math::Rect;

/// Which part of a text is at its position.
#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
}

/// A drawing. Its colours are written as in CSS.
#[derive(Default)]
pub struct Svg {
    elements: Vec<String>,
}

impl Svg {
    pub fn rounded_rect(&mut self, area: Rect, radius: i32, color: &str) {
        let Rect { x, y, width, height } = area;
        self.elements.push(format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{color}"/>"#
        ));
    }

    pub fn dot(&mut self, (x, y): (i32, i32), color: &str) {
        self.elements.push(format!(r#"<circle cx="{x}" cy="{y}" r="5" fill="{color}"/>"#));
    }

    /// Lines from `start`, whose `steps` are those of an SVG path.
    pub fn line(&mut self, start: (i32, i32), steps: &str, color: &str) {
        self.shape(start, steps, color, "none");
    }

    pub fn shape(&mut self, (x, y): (i32, i32), steps: &str, outline: &str, fill: &str) {
        self.elements.push(format!(
            r#"<path d="M{x} {y} {steps}" stroke="{outline}" stroke-width="3" fill="{fill}"/>"#
        ));
    }

    /// One line of text, whose middle is at the height `y`.
    pub fn label(&mut self, text: &str, at: (i32, i32), align: Align, color: &str) {
        self.text(text, at, align, color, "normal");
    }

    pub fn heading(&mut self, text: &str, at: (i32, i32), color: &str) {
        self.text(text, at, Align::Middle, color, "bold");
    }

    fn text(&mut self, text: &str, (x, y): (i32, i32), align: Align, color: &str, weight: &str) {
        let (text, anchor) = (escaped(text), ["start", "middle", "end"][align as usize]);
        self.elements.push(format!(
            r#"<text x="{x}" y="{y}" dy="5" text-anchor="{anchor}" font-weight="{weight}" fill="{color}">{text}</text>"#
        ));
    }

    /// A file that shows `view`. It has a background of its own, so it reads on a page of any colour.
    pub fn finish(self, title: &str, view: Rect) -> String {
        let mut paper = Self::default();
        paper.rounded_rect(view, 12, "#f6f4ee");
        let (Rect { x, y, width, height }, title) = (view, escaped(title));
        let elements = [paper.elements, self.elements].concat().join("\n");
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{width}" height="{height}"
 font-family="Helvetica, Arial, sans-serif" font-size="14" stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
{elements}
</svg>
"#
        )
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[test]
fn text_stays_text() {
    let mut svg = Svg::default();
    svg.label("<b> & co", (0, 0), Align::Start, "black");
    let file = svg.finish("</title>", Rect::new(0, 0, 9, 9));
    assert!(file.contains(">&lt;b&gt; &amp; co</text>") && file.contains("&lt;/title&gt;</title>"));
}
