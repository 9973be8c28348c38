use super::names::Scope;
use super::tiles::cell;
use super::{Writer, array, color, option, point, rect};
use crate::Maps;
use crate::tiled::{COLLIDER, Map, Object, Properties, SHAPES, Value};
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
const COMMON_BYTES: usize = 80;

pub fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Bool(_) => "bool",
        Value::Int(_) => "i32",
        Value::Fixed(_) => "__m::Fixed",
        Value::Text(_) => "&'static str",
        Value::Color(_) => "__g::Ink",
        Value::Object(_) => "u32",
    }
}

pub fn literal(value: &Value) -> String {
    match value {
        Value::Bool(value) => value.to_string(),
        Value::Int(value) => value.to_string(),
        Value::Fixed(bits) => format!("__m::Fixed::from_bits({bits})"),
        Value::Text(text) => format!("{text:?}"),
        Value::Color(pixel) => format!("{}.alpha({})", color(pixel.color()), pixel.alpha()),
        Value::Object(id) => id.to_string(),
    }
}

/// The field for a custom property.
struct Field<'a> {
    property: &'a str,
    name: String,
    kind: &'static str,
    /// Whether some objects of the class lack it. A missing `bool` is just false.
    optional: bool,
}

struct Class<'a> {
    type_name: String,
    fields: Vec<Field<'a>>,
}

/// A struct for each class of object in an import.
pub struct Classes<'a>(BTreeMap<&'a str, Class<'a>>);

impl<'a> Classes<'a> {
    pub fn new(maps: &'a Maps) -> Self {
        let mut members: BTreeMap<&str, Vec<&Object>> = BTreeMap::new();
        let shapes = maps.tiles.iter().flat_map(|tile| &tile.shapes);
        for object in maps.maps.iter().flat_map(|map| &map.objects).chain(shapes) {
            members.entry(&object.class).or_default().push(object);
        }
        for layer in maps.maps.iter().flat_map(|map| &map.empty_layers) {
            members.entry(layer).or_default();
        }
        let mut types = Scope::reserving(&["Shape"]);
        let class = |(name, objects): (&'a str, Vec<&'a Object>)| {
            let mut uses: BTreeMap<&str, (&str, usize)> = BTreeMap::new();
            for (property, value) in objects.iter().flat_map(|object| &object.properties) {
                uses.entry(property).or_insert((type_of(value), 0)).1 += 1;
            }
            let mut scope = Scope::reserving(&COMMON.map(|field| field.0));
            let fields = uses.into_iter().map(|(property, (kind, count))| {
                let optional = count < objects.len() && kind != "bool";
                Field { property, name: scope.member(property), kind, optional }
            });
            (name, Class { type_name: types.type_name(name), fields: fields.collect() })
        };
        Self(members.into_iter().map(class).collect())
    }

    pub fn type_name(&self, class: &str) -> &str {
        &self.0[class].type_name
    }

    /// An expression for an object, in a module from which `root` leads to the types.
    pub fn object(&self, object: &Object, root: &str) -> String {
        let Class { type_name, fields } = &self.0[object.class.as_str()];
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
            let value = object.properties.get(field.property).map(literal);
            let value =
                if field.optional { option(value) } else { value.unwrap_or("false".into()) };
            (field.name.as_str(), value)
        });
        let all = COMMON.iter().map(|field| field.0).zip(common).chain(custom);
        let body: String = all.map(|(name, value)| format!("{name}: {value}, ")).collect();
        format!("{root}{type_name} {{ {body}}}")
    }
}

impl Writer {
    pub(super) fn classes(&mut self, classes: &Classes) {
        let derive = "#[derive(Clone, Copy, Debug, PartialEq, Eq)]";
        self.line(&format!("{derive} pub enum Shape {{ {} }}", SHAPES.join(", ")));
        for Class { type_name, fields } in classes.0.values() {
            let custom = fields.iter().map(|Field { name, kind, optional, .. }| match optional {
                true => format!("{name}: ::core::option::Option<{kind}>"),
                false => format!("{name}: {kind}"),
            });
            let custom: Vec<String> = custom.collect();
            let common = COMMON.map(|(name, kind)| format!("{name}: {kind}"));
            let all = [&common[..], &custom].concat().join(", pub ");
            self.line(&format!("{derive} pub struct {type_name} {{ pub {all} }}"));
            let own: String = custom.iter().map(|field| format!("{field}, ")).collect();
            self.list(type_name, &format!("struct {{ {own}.. }}"), "");
        }
    }

    /// Writes a map's objects by class, and by name those that have one.
    pub(super) fn objects(&mut self, map: &Map, classes: &Classes) {
        let mut members: BTreeMap<&str, Vec<&Object>> = BTreeMap::new();
        map.objects.iter().for_each(|each| members.entry(&each.class).or_default().push(each));
        self.inner_module("objects", |writer| {
            let (mut scope, root) = (Scope::default(), writer.root());
            for (name, class) in &classes.0 {
                let objects = members.remove(name).unwrap_or_default();
                if *name == COLLIDER && objects.is_empty() {
                    continue;
                }
                let value = array(objects.iter().map(|object| classes.object(object, &root)));
                let kind = format!("&[{root}{}]", class.type_name);
                let note = format!("{} objects", objects.len());
                writer.item("const", &scope.constant(name), &kind, &format!("&{value}"), &note);
                writer.charge("objects", objects.len() * (COMMON_BYTES + 8 * class.fields.len()));
            }
        });
        self.inner_module("named", |writer| {
            let (mut scope, root) = (Scope::default(), writer.root());
            for object in map.objects.iter().filter(|object| !object.name.is_empty()) {
                let kind = format!("{root}{}", classes.type_name(&object.class));
                let (value, note) = (classes.object(object, &root), format!("at {:?}", object.at));
                writer.item("const", &scope.constant(&object.name), &kind, &value, &note);
            }
        });
    }

    pub(super) fn properties(&mut self, sets: &[&Properties]) {
        self.inner_module("properties", |writer| {
            let mut scope = Scope::default();
            for (name, value) in sets.iter().copied().flatten() {
                writer.item("const", &scope.constant(name), type_of(value), &literal(value), "");
            }
        });
    }
}
