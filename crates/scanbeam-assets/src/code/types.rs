//! The structs and enums that a map's objects and properties need.

use super::expressions::{array, cell, color, option, point, rect};
use super::list::LIST_TYPES;
use super::names::{Scope, member_name};
use super::writer::Writer;
use crate::map::{Kind, Library, Object, SHAPES, Value};
use crate::picture::Pixel;
use std::collections::BTreeMap;

/// The fields that every object has, with their types.
const COMMON: [(&str, &str); 12] = [
    ("id", "u32"),
    ("name", "&'static str"),
    ("layer", "&'static str"),
    ("at", "__m::Point"),
    ("area", "__m::Rect"),
    ("cell", "__m::Point"),
    ("degrees", "i32"),
    ("visible", "bool"),
    ("shape", "Shape"),
    ("points", "&'static [__m::Point]"),
    ("caption", "&'static str"),
    ("tile", "__g::Cell"),
];
/// What those take on a 32-bit chip.
const COMMON_BYTES: usize = 80;

/// What a class of tile objects can do.
const TILE_METHODS: &str = "
    const fn tile_object(&self) -> ::scanbeam::gameplay::TileObject {
        ::scanbeam::gameplay::TileObject::new(&TILESET, self.tile, self.area).turn(self.degrees / 90)
    }
    pub fn draw(&self, canvas: &mut ::scanbeam::render::Canvas) { self.tile_object().draw(canvas) }
    pub fn overlaps(&self, rect: impl ::core::convert::Into<__m::Rect>) -> bool {
        self.tile_object().overlaps(rect)
    }";

/// The field for a custom property.
struct Field<'a> {
    property: &'a str,
    name: String,
    kind: Kind,
    /// Whether some objects of the class lack it. A missing `bool` is just false.
    optional: bool,
}

impl Field<'_> {
    /// The field of every object whose name this one would have had.
    fn clash(&self) -> Option<&'static str> {
        let wanted = member_name(self.property);
        COMMON.iter().map(|field| field.0).find(|&name| name == wanted)
    }
}

struct Class<'a> {
    type_name: String,
    fields: Vec<Field<'a>>,
    /// Whether it has tile objects, all upright or turned by whole quarters.
    is_drawable: bool,
}

struct Enum<'a> {
    type_name: String,
    /// In the editor's order: its name for each, and ours.
    variants: Vec<(&'a str, String)>,
}

/// A struct for each class of object in an import, and an enum for each of its enums.
pub struct Types<'a> {
    classes: BTreeMap<&'a str, Class<'a>>,
    enums: BTreeMap<&'a str, Enum<'a>>,
}

impl<'a> Types<'a> {
    pub fn new(library: &'a Library) -> Self {
        let mut members: BTreeMap<&str, Vec<&Object>> =
            library.classes.keys().map(|class| (class.as_str(), Vec::new())).collect();
        let shapes = library.tiles.iter().flat_map(|tile| &tile.shapes);
        for object in library.maps.iter().flat_map(|map| &map.objects).chain(shapes) {
            members.entry(&object.class).or_default().push(object);
        }
        let mut types = Scope::reserving(&[&["Shape"][..], &LIST_TYPES].concat());
        let class = |(name, objects): (&'a str, Vec<&'a Object>)| {
            // Each property's type, whether it may be missing, and how many objects have it.
            let mut uses: BTreeMap<&str, (Kind, bool, usize)> = BTreeMap::new();
            for (property, (kind, optional)) in library.classes.get(name).into_iter().flatten() {
                uses.insert(property, (kind.clone(), *optional, 0));
            }
            for (property, value) in objects.iter().flat_map(|object| &object.properties) {
                let entry = uses.entry(property).or_insert((Kind::Bool, false, 0));
                (entry.0, entry.2) = (value.kind(), entry.2 + 1);
            }
            let mut scope = Scope::reserving(&COMMON.map(|field| field.0));
            let fields = uses.into_iter().map(|(property, (kind, optional, count))| {
                let optional = (optional || count < objects.len()) && kind != Kind::Bool;
                Field { property, name: scope.member(property), kind, optional }
            });
            let tiled = || objects.iter().filter(|object| object.tile.is_some());
            let is_drawable = tiled().count() > 0 && tiled().all(|object| object.degrees % 90 == 0);
            (
                name,
                Class { type_name: types.type_name(name), fields: fields.collect(), is_drawable },
            )
        };
        let mut enum_names = Scope::default();
        let enums = library.enums.iter().map(|(name, variants)| {
            let mut scope = Scope::default();
            let variants = variants.iter().map(|each| (each.as_str(), scope.type_name(each)));
            (
                name.as_str(),
                Enum { type_name: enum_names.type_name(name), variants: variants.collect() },
            )
        });
        Self { classes: members.into_iter().map(class).collect(), enums: enums.collect() }
    }

    pub fn classes(&self) -> impl Iterator<Item = &'a str> {
        self.classes.keys().copied()
    }

    pub fn type_name(&self, class: &str) -> &str {
        &self.classes[class].type_name
    }

    /// About how much flash an object of `class` takes.
    pub fn object_bytes(&self, class: &str) -> usize {
        COMMON_BYTES + 8 * self.classes[class].fields.len()
    }

    /// The Rust type for `kind`, in a module from which `root` leads to the types.
    pub fn rust_type(&self, kind: &Kind, root: &str) -> String {
        match kind {
            Kind::Bool => "bool".into(),
            Kind::Int => "i32".into(),
            Kind::Fixed => "__m::Fixed".into(),
            Kind::Text => "&'static str".into(),
            Kind::Color => "__g::Ink".into(),
            Kind::Object => "u32".into(),
            Kind::Point => "__m::Point".into(),
            Kind::Tile => "__g::Cell".into(),
            Kind::Enum(name) => format!("{root}enums::{}", self.enums[name.as_str()].type_name),
            Kind::List(kind) => format!("&'static [{}]", self.rust_type(kind, root)),
        }
    }

    pub fn literal(&self, value: &Value, root: &str) -> String {
        match value {
            Value::Bool(_) | Value::Int(_) | Value::Object(_) => value.to_string(),
            Value::Fixed(bits) => format!("__m::Fixed::from_bits({bits})"),
            Value::Text(text) => format!("{text:?}"),
            Value::Color(rgba) => {
                format!("{}.alpha({})", color(Pixel::new(*rgba).color()), rgba[3])
            }
            Value::Point(at) => point(*at),
            Value::Tile(tile) => cell(*tile),
            Value::Enum(name, variant) => {
                let mut variants = self.enums[name.as_str()].variants.iter();
                let (_, ours) = variants.find(|each| each.0 == variant).expect("readers check it");
                format!("{}::{ours}", self.rust_type(&value.kind(), root))
            }
            Value::List(_, all) => {
                format!("&{}", array(all.iter().map(|it| self.literal(it, root))))
            }
        }
    }

    /// An expression for an object, in a module from which `root` leads to the types.
    pub fn object(&self, object: &Object, root: &str) -> String {
        let Class { type_name, fields, .. } = &self.classes[object.class.as_str()];
        let common: [String; COMMON.len()] = [
            object.id.to_string(),
            format!("{:?}", object.name),
            format!("{:?}", object.layer),
            point(object.at),
            rect(object.area),
            point(object.cell),
            object.degrees.to_string(),
            object.visible.to_string(),
            format!("{root}Shape::{}", object.shape),
            format!("&{}", array(object.points.iter().copied().map(point))),
            format!("{:?}", object.text),
            cell(object.tile),
        ];
        let custom = fields.iter().map(|field| {
            let value =
                object.properties.get(field.property).map(|value| self.literal(value, root));
            let value =
                if field.optional { option(value) } else { value.unwrap_or("false".into()) };
            (field.name.as_str(), value)
        });
        let all = COMMON.iter().map(|field| field.0).zip(common).chain(custom);
        let body: String = all.map(|(name, value)| format!("{name}: {value}, ")).collect();
        format!("{root}{type_name} {{ {body}}}")
    }
}

/// An attribute for the common field `name`, if one of `fields` had to give way to it. Whoever reads
/// it then most likely means the property, and with equal types would get no error.
fn clash_warning(name: &str, fields: &[Field]) -> String {
    let Some(field) = fields.iter().find(|field| field.clash() == Some(name)) else {
        return String::new();
    };
    let note = format!(
        "every object has a field `{name}`, so your property of that name is `{}`. Use that, or \
         rename the property in the map",
        field.name
    );
    format!("#[deprecated = {note:?}] ")
}

impl Writer {
    pub(super) fn types(&mut self, types: &Types) {
        let derive = "#[derive(Clone, Copy, Debug, PartialEq, Eq)]";
        self.line(&format!("{derive} pub enum Shape {{ {} }}", SHAPES.join(", ")));
        if !types.enums.is_empty() {
            self.inner_module("enums", |writer| {
                for Enum { type_name, variants } in types.enums.values() {
                    let all =
                        Vec::from_iter(variants.iter().map(|each| each.1.as_str())).join(", ");
                    writer.line(&format!("{derive} pub enum {type_name} {{ {all} }}"));
                    writer.list(type_name, &format!("enum {{ {all} }}"), "");
                }
            });
        }
        for Class { type_name, fields, is_drawable } in types.classes.values() {
            let custom = fields.iter().map(|Field { name, kind, optional, .. }| {
                match (optional, types.rust_type(kind, "")) {
                    (true, kind) => format!("{name}: ::core::option::Option<{kind}>"),
                    (false, kind) => format!("{name}: {kind}"),
                }
            });
            let custom: Vec<String> = custom.collect();
            let common = COMMON
                .map(|(name, kind)| format!("{}pub {name}: {kind}, ", clash_warning(name, fields)));
            let own = custom.iter().map(|field| format!("pub {field}, "));
            let all: String = common.into_iter().chain(own).collect();
            self.line(&format!("{derive} pub struct {type_name} {{ {all}}}"));
            let own: String = custom.iter().map(|field| format!("{field}, ")).collect();
            let methods = if *is_drawable { "with `draw` and `overlaps`" } else { "" };
            self.list(type_name, &format!("struct {{ {own}.. }}"), methods);
            if *is_drawable {
                self.line(&format!("impl {type_name} {{ {TILE_METHODS} }}"));
                for from in [type_name, &format!("&{type_name}")] {
                    self.line(&format!(
                        "impl ::core::convert::From<{from}> for ::scanbeam::gameplay::TileObject {{ \
                         fn from(object: {from}) -> Self {{ object.tile_object() }} }}"
                    ));
                }
            }
        }
    }
}
