use super::ids::{self, TileIds};
use super::project::Project;
use super::properties;
use crate::document::{Element, Real};
use crate::error::Result;
use crate::map::{COLLIDER, Grid, Object, Properties, SHAPES, Tile, TileRef, Value};
use crate::picture::Area;

/// An object as it is saved, in Tiled's coordinates. A template is one too.
#[derive(Clone, Default)]
pub struct RawObject {
    name: String,
    pub class: String,
    pub size: (f64, f64),
    degrees: f64,
    hidden: bool,
    shape: Option<&'static str>,
    points: Vec<(f64, f64)>,
    text: String,
    pub tile: Option<TileRef>,
    pub properties: Properties,
}

/// The layer that objects lie in.
pub struct ParentLayer<'a> {
    pub name: &'a str,
    pub grid: Grid,
    pub offset: (f64, f64),
    pub visible: bool,
}

/// A shape from the collision editor, in the pixels of its tile.
pub fn collision_shape(element: Element, project: &Project) -> Result<Object> {
    let mut saved = RawObject::default();
    saved.read(element, None, project)?;
    project.fill(element, &saved.class, "", &mut saved.properties)?;
    // One list holds a tile's shapes, so they share a type. Their own class becomes a property.
    let class = std::mem::take(&mut saved.class);
    if !class.is_empty() {
        saved.properties.entry("class".into()).or_insert(Value::Text(class));
    }
    let layer = ParentLayer { name: COLLIDER, grid: Grid::TILE, offset: (0.0, 0.0), visible: true };
    saved.place(element, None, &layer)
}

impl RawObject {
    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.name.len()
            + self.class.len()
            + self.text.len()
            + 64 * self.points.len()
            + Value::bytes_in(&self.properties)
    }

    /// Takes over whatever `element` says.
    pub fn read(
        &mut self,
        element: Element,
        tiles: Option<(&TileIds, &[Tile])>,
        project: &Project,
    ) -> Result<()> {
        self.name = element.get("name").unwrap_or(&self.name).to_owned();
        self.class = element.class().unwrap_or(&self.class).to_owned();
        self.size = (element.real("width", self.size.0)?, element.real("height", self.size.1)?);
        self.degrees = element.real("rotation", self.degrees)?;
        self.hidden = !element.switch("visible", !self.hidden)?;
        // Tile 0 is what is left of a tile that was removed.
        let id = element.optional::<u32>("gid")?.filter(|id| id & ids::NUMBER != 0);
        if let (Some(id), Some((ids, tiles))) = (id, tiles) {
            (self.tile, self.shape) = (Some(element.check(ids.resolve(id, tiles))?), Some("Tile"));
        }
        for child in element.elements() {
            let shape = SHAPES.into_iter().find(|shape| shape.eq_ignore_ascii_case(child.tag()));
            self.shape = shape.or(self.shape);
            if child.tag() == "text" {
                self.text = child.text().to_owned();
            }
            if let Some(points) = child.get("points") {
                let point = |pair: &str| {
                    let (x, y) = pair.split_once(',')?;
                    Some((x.parse::<Real>().ok()?.0, y.parse::<Real>().ok()?.0))
                };
                let points = points.split_whitespace().map(point).collect::<Option<_>>();
                self.points = child.check(points.ok_or("points must be pairs such as `3,4.5`"))?;
            }
        }
        properties::read(element, "", project, &mut self.properties)
    }

    pub fn place(
        self,
        element: Element,
        tile: Option<&Tile>,
        layer: &ParentLayer,
    ) -> Result<Object> {
        let (grid, (width, height)) = (layer.grid, self.size);
        let (x, y) = (element.real("x", 0.0)?, element.real("y", 0.0)?);
        let at = grid.world((x, y));
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let from_pivot = |(x, y): (f64, f64)| {
            let turned = (at.0 + x * cos - y * sin, at.1 + x * sin + y * cos);
            ((turned.0 + layer.offset.0).round() as i32, (turned.1 + layer.offset.1).round() as i32)
        };
        let along_grid = |(across, down): (f64, f64)| {
            let world = grid.world((x + across, y + down));
            from_pivot((world.0 - at.0, world.1 - at.1))
        };
        let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
        let points: Vec<_> = self.points.iter().copied().map(along_grid).collect();
        let (outline, middle) = if let Some(tile) = tile {
            let foot = tile.alignment.unwrap_or((if grid.is_isometric() { 0.5 } else { 0.0 }, 1.0));
            let left = f64::from(tile.offset[0]) - foot.0 * width;
            let top = f64::from(tile.offset[1]) - foot.1 * height;
            // A tile object stands on the edge of its cell, so the cell is looked for just inside.
            let middle = match grid.is_isometric() {
                true => (x - 0.5, y - 0.5),
                false => (x + (0.5 - foot.0) * width, y + (1.0 - foot.1) * height - 0.5),
            };
            (corners.map(|(x, y)| from_pivot((left + x, top + y))).to_vec(), middle)
        } else if points.is_empty() {
            (corners.map(along_grid).to_vec(), (x + width / 2.0, y + height / 2.0))
        } else {
            (points.clone(), (x, y))
        };
        let dots = outline.into_iter().map(|(x, y)| Area { x, y, width: 0, height: 0 });
        Ok(Object {
            id: element.or("id", 0)?,
            name: self.name,
            class: if self.class.is_empty() { layer.name.to_owned() } else { self.class },
            layer: layer.name.to_owned(),
            at: from_pivot((0.0, 0.0)),
            area: dots.reduce(Area::union).unwrap_or_default(),
            cell: grid.cell(middle),
            degrees: self.degrees.round() as i32,
            visible: layer.visible && !self.hidden,
            shape: self.shape.unwrap_or(SHAPES[0]),
            points,
            text: self.text,
            tile: self.tile,
            properties: self.properties,
        })
    }
}
