use super::{NEAR, ONE, SLOP, Vector, mul};

/// What a shape is within its bounds. A level or upright segment is a box with no thickness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Box,
    Circle,
    /// The segment from the bottom left to the top right.
    Rising,
    /// The segment from the top left to the bottom right.
    Falling,
}

/// Half the thickness that two segments have between them, so that each has a side to be on.
pub(super) const THIN: i32 = 2 * SLOP;

/// A line that parts two shapes, or the shortest way to part them.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    /// Points from the second shape to the first.
    pub normal: Vector,
    /// Negative if they overlap.
    pub distance: i32,
    /// Whether they meet at a point and not along a face.
    pub at_corner: bool,
    /// The radius with which one would roll round the other, or 0 on a flat.
    pub curve: i32,
}

impl Gap {
    pub(super) fn flat(normal: Vector, distance: i32) -> Self {
        Self { normal, distance, at_corner: false, curve: 0 }
    }

    pub(super) fn round(from_corner: Vector, radius: i32) -> Self {
        let (normal, length) = from_corner.direction_and_length();
        Self { normal, distance: length - radius, at_corner: true, curve: radius }
    }

    /// The gaps to the side and to the top or bottom of a box that reaches `half` from the origin.
    fn to_sides(apart: Vector, half: Vector) -> (Self, Self) {
        let outwards = |offset: i32| if offset > 0 { ONE } else { -ONE };
        (
            Self::flat(Vector::new(outwards(apart.x), 0), apart.x.abs() - half.x),
            Self::flat(Vector::new(0, outwards(apart.y)), apart.y.abs() - half.y),
        )
    }

    /// The wider of two gaps. Where both are closed, the shapes are corner to corner, and the one
    /// that hinders `travel` less counts: that is how a box slides over a seam.
    pub(super) fn or(self, other: Self, travel: Vector) -> Self {
        let (wide, narrow) =
            if other.distance >= self.distance { (other, self) } else { (self, other) };
        if wide.distance > NEAR || narrow.distance < -SLOP {
            return wide;
        }
        let easier =
            if travel.dot(narrow.normal) > travel.dot(wide.normal) { narrow } else { wide };
        Self { at_corner: true, ..easier }
    }
}

pub(super) fn between_boxes(apart: Vector, half: Vector, travel: Vector) -> Gap {
    let (across, down) = Gap::to_sides(apart, Vector::new(half.x.max(THIN), half.y.max(THIN)));
    across.or(down, travel)
}

pub(super) fn to_rounded_box(apart: Vector, half: Vector, radius: i32) -> Gap {
    let (across, down) = Gap::to_sides(apart, half);
    // The faces reach a little into the curve, so that a seam between two is flat.
    if across.distance > 4 * SLOP && down.distance > 4 * SLOP {
        let signed = |distance: i32, side: i32| if side > 0 { distance } else { -distance };
        let corner = Vector::new(signed(across.distance, apart.x), signed(down.distance, apart.y));
        return Gap::round(corner, radius);
    }
    let side = if across.distance > down.distance { across } else { down };
    Gap::flat(side.normal, side.distance - radius)
}

/// The gap between two shapes, each given by its form and half its size. Every shape is symmetric
/// about its middle, so it does not matter which of the two is diagonal.
pub(super) fn with_diagonal([a, b]: [(Form, Vector); 2], apart: Vector, travel: Vector) -> Gap {
    let mut widest = between_boxes(apart, a.1 + b.1, travel);
    for ((line, line_half), (other, half)) in [(a, b), (b, a)] {
        let Some(end) = end_of(line, line_half) else { continue };
        // Measuring from the nearer end keeps the joints of long segments exact.
        let (along, _) = end.direction_and_length();
        let (end, along) = if apart.dot(along) < 0 { (-end, -along) } else { (end, along) };
        let from_end = apart - end;
        let height = from_end.dot(along.tangent());
        let normal = if height < 0 { -along.tangent() } else { along.tangent() };

        let thickness = match other {
            Form::Circle if from_end.dot(along) > SLOP => return Gap::round(from_end, half.x),
            Form::Circle => return Gap::flat(normal, height.abs() - half.x),
            _ => thickness(half, end_of(other, half), normal),
        };
        widest = widest.or(Gap::flat(normal, height.abs() - thickness), travel);
    }
    widest
}

/// How far a box, or a diagonal segment with an `end`, reaches along `normal` from its middle.
pub(super) fn thickness(half: Vector, end: Option<Vector>, normal: Vector) -> i32 {
    let reach = match end {
        Some(end) => end.dot(normal).abs(),
        None => mul(half.x, normal.x.abs()) + mul(half.y, normal.y.abs()),
    };
    reach.max(THIN)
}

/// The way from the middle of a diagonal segment to its right end.
pub(super) fn end_of(form: Form, half: Vector) -> Option<Vector> {
    match form {
        Form::Rising => Some(Vector::new(half.x, -half.y)),
        Form::Falling => Some(half),
        Form::Box | Form::Circle => None,
    }
}
