//! A painter of the game's own: a raycaster. The D-pad walks and turns, and A opens a door.

use scanbeam::prelude::*;

// Bricks, mossy stone, a door, the way out and the floor.
scanbeam::sprites!(mod pictures, "assets/maze.png", cell = (32, 32));

const PLAN: [&[u8; 12]; 12] = [
    b"######%%%%%%",
    b"#....D.....%",
    b"#.#.##%.%%.%",
    b"#...#%...%.%",
    b"##.##%.%.%.%",
    b"#...#%...%.%",
    b"#.#.#%%%%%D%",
    b"#.#...#....%",
    b"#.###.#.%%%%",
    b"#...#.#...%%",
    b"#.#...#%%..E",
    b"#######%%%%%",
];
const START: Vec2 = Vec2::new(fx!(1.5), fx!(1.5));
const FLOOR: usize = 4;
const SHADES: usize = 5;
const NIGHT: Color = Color::hex(0x100c28);
const DUSK: Color = Color::hex(0x584898);
const SIDE: i32 = 240;
/// The height on the screen of a wall that is one cell away.
const FOCAL_LENGTH: i32 = 180;

/// A line of a picture, from top to bottom.
type Strip = [Color; 32];

/// The wall that one column of the screen shows.
#[derive(Clone, Copy, Default)]
struct Column {
    /// The texels to a pixel, in 65,536ths.
    step: i32,
    strip: usize,
}

/// The game's whole state.
pub struct Maze {
    /// Where the walker is, in cells.
    pub at: Vec2,
    /// How many times the way out has been found.
    pub escapes: u32,
    heading: Angle,
    cells: [[u8; 12]; 12],
    /// Each picture in each shade, so that painting only copies.
    strips: [Strip; 32 * SHADES * pictures::FRAMES.len()],
    /// Rays are cast once a tick, since `draw` runs many times a frame.
    columns: [Column; SIDE as usize],
}

impl Default for Maze {
    fn default() -> Self {
        Self {
            at: START,
            escapes: 0,
            heading: Angle::ZERO,
            cells: PLAN.map(|row| *row),
            strips: [[NIGHT; _]; _],
            columns: [Column::default(); _],
        }
    }
}

/// The first strip of a picture, as it looks from so far away.
fn first_strip(picture: usize, distance: Fixed) -> usize {
    (picture * SHADES + ((distance * 2 / 3).floor() as usize).min(SHADES - 1)) * 32
}

impl Maze {
    fn cell(&self, at: Point) -> u8 {
        self.cells[at.y as usize][at.x as usize]
    }

    /// Steps from one grid line to the next until it meets a wall.
    fn cast(&self, ray: Vec2) -> Column {
        // For each axis: how far apart along the ray its lines are, and how far off the next is.
        let axis = |from: Fixed, way: Fixed| {
            let gap = Fixed::from_bits((u32::MAX / way.to_bits().unsigned_abs().max(64)) as i32);
            (gap, gap * if way < 0 { from.fraction() } else { Fixed::ONE - from.fraction() })
        };
        let ((gap_x, mut next_x), (gap_y, mut next_y)) =
            (axis(self.at.x, ray.x), axis(self.at.y, ray.y));
        let mut cell = self.at.floor();
        loop {
            let (distance, crosses_x) = (next_x.min(next_y), next_x < next_y);
            if crosses_x {
                (cell.x, next_x) = (cell.x + ray.x.signum(), next_x + gap_x);
            } else {
                (cell.y, next_y) = (cell.y + ray.y.signum(), next_y + gap_y);
            }
            if let Some(picture) = b"#%DE".iter().position(|&it| it == self.cell(cell)) {
                let hit = self.at + ray * distance;
                let (along, gloom) = if crosses_x { (hit.y, fx!(0)) } else { (hit.x, fx!(1.5)) };
                let strip = first_strip(picture, distance + gloom)
                    + (along.fraction() * 32).floor() as usize;
                return Column { step: distance.to_bits() * 32 / FOCAL_LENGTH, strip };
            }
        }
    }

    /// What a column shows so many rows below the horizon, if its wall reaches that far.
    #[inline(always)] // Games are compiled for size, and a call would double the cost of a pixel.
    fn wall(&self, column: &Column, below: i32) -> Option<&Color> {
        self.strips[column.strip].get((16 + ((below * column.step) >> 16)) as usize)
    }

    /// Fills a run of one row. The loops do no more than they must: they run 57,600 times a frame.
    fn paint(&self, left_ray: Vec2, ray_step: Vec2, at: Point, run: &mut [Color]) {
        let below = at.y - SIDE / 2;
        let pixels = run.iter_mut().zip(&self.columns[at.x as usize..]);
        if below <= 0 {
            let sky = NIGHT.mix(DUSK, (-2 * below) as u8);
            for (pixel, column) in pixels {
                *pixel = *self.wall(column, below).unwrap_or(&sky);
            }
            return;
        }
        let distance = Fixed::new(FOCAL_LENGTH / 2) / below;
        let floor = &self.strips[first_strip(FLOOR, distance)..][..32];
        let (spot, step) = (self.at + (left_ray + ray_step * at.x) * distance, ray_step * distance);
        let (mut x, mut y) = (spot.x.to_bits(), spot.y.to_bits());
        for (pixel, column) in pixels {
            *pixel = match self.wall(column, below) {
                Some(&color) => color,
                None => floor[(x >> 11) as usize % 32][(y >> 11) as usize % 32],
            };
            (x, y) = (x + step.x.to_bits(), y + step.y.to_bits());
        }
    }

    /// The ray of the first column, and what each further one adds.
    fn rays(&self) -> (Vec2, Vec2) {
        let ahead = self.heading.direction();
        let step = Vec2::new(-ahead.y, ahead.x) / FOCAL_LENGTH;
        (ahead - step * (SIDE / 2), step)
    }
}

impl Game for Maze {
    const MIN_SIZE: Size = Size::new(SIDE, SIDE);

    fn start(&mut self, _: &mut Context) {
        for (number, strip) in self.strips.iter_mut().enumerate() {
            let (image, shade) = (pictures::FRAMES[number / 32 / SHADES], number / 32 % SHADES);
            for (y, texel) in (0..).zip(strip) {
                *texel = image.pixel((number as i32 % 32, y)).color.mix(NIGHT, 48 * shade as u8);
            }
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        self.heading += Angle::from_bits(512) * ctx.input.dpad().x;
        let ahead = self.heading.direction();
        let has_room = |at: Vec2| {
            let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
            corners
                .into_iter()
                .all(|corner| self.cell((at + Vec2::from(corner) / 4).floor()) == b'.')
        };
        self.at = self.at.slid(ahead * -ctx.input.dpad().y / 16, has_room);

        let faced = (self.at + ahead * fx!(0.9)).floor();
        match self.cell(faced) {
            b'D' if ctx.input.held(Button::A) => {
                self.cells[faced.y as usize][faced.x as usize] = b'.'
            }
            b'E' if ctx.input.held(Button::A) => {
                (self.at, self.heading, self.cells) = (START, Angle::ZERO, PLAN.map(|row| *row));
                self.escapes += 1;
            }
            _ => {}
        }
        let (mut ray, step) = self.rays();
        for x in 0..self.columns.len() {
            self.columns[x] = self.cast(ray);
            ray += step;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (left_ray, ray_step) = self.rays();
        canvas.look_at((SIDE / 2, SIDE / 2));
        canvas.paint((0, 0, SIDE, SIDE), |at, run| self.paint(left_ray, ray_step, at, run));
        let style = TextStyle::new(Color::WHITE).shadow(Color::BLACK);
        match self.escapes {
            0 => canvas.text("Find the golden door. A opens doors", (4, 2), style),
            escapes => canvas.text(format_args!("Escapes: {escapes}"), (4, 2), style),
        }
    }
}
