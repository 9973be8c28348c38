//! The fields of entities and levels.

use crate::document::Rgba;
use crate::document::json::Members;
use crate::error::Outcome;
use crate::limits::{self, Budget};
use crate::map::{Declared, Kind, Library, Properties, TileRef, Value, fixed};
use jzon::JsonValue;
use std::collections::{BTreeMap, HashMap};

/// Finds or makes the tile for a rectangle of a tileset.
pub type TileOf<'f> = &'f mut dyn FnMut(&JsonValue) -> Outcome<Option<TileRef>>;

pub struct Fields<'a> {
    /// The entities of the whole project are numbered from 1, since they may refer to each other.
    ids: HashMap<&'a str, u32>,
    enums: BTreeMap<&'a str, Vec<&'a str>>,
}

impl<'a> Fields<'a> {
    /// Also declares the project's enums and classes of entity in `library`.
    pub fn new(
        library: &mut Library,
        defs: &'a JsonValue,
        levels: impl Iterator<Item = &'a JsonValue>,
    ) -> Outcome<Self> {
        let layers = levels.flat_map(|level| level["layerInstances"].members());
        let entities = layers.flat_map(|layer| layer["entityInstances"].members());
        let ids =
            entities.zip(1..).filter_map(|(it, id)| Some((it["iid"].as_str()?, id))).collect();
        let mut fields = Self { ids, enums: BTreeMap::new() };
        for each in defs["enums"].members().chain(defs["externalEnums"].members()) {
            let variants: Vec<_> =
                each["values"].members().map(|value| value.text("id")).collect::<Outcome<_>>()?;

            // Projects that are imported together share an enum of one name.
            let known = library.enums.entry(each.text("identifier")?.to_owned()).or_default();
            Budget::new(limits::VARIANTS, "values of an enum")
                .spend((known.len().max(variants.len())) as u64)?;
            for variant in &variants {
                if !known.iter().any(|name| name == variant) {
                    known.push(variant.to_string());
                }
            }
            fields.enums.insert(each.text("identifier")?, variants);
        }
        for entity in defs["entities"].members() {
            let field = |field: &JsonValue| {
                let kind = fields.kind(field.text("__type")?)?;
                let is_optional = field["canBeNull"] == true && !matches!(kind, Kind::List(_));
                Ok((field.text("identifier")?.to_owned(), (kind, is_optional)))
            };
            let declared: Declared =
                entity["fieldDefs"].members().map(field).collect::<Outcome<_>>()?;
            library
                .classes
                .entry(entity.text("identifier")?.to_owned())
                .or_default()
                .extend(declared);
        }
        Ok(fields)
    }

    /// The id of an entity. As in Tiled, that of one which is gone is 0.
    pub fn id(&self, iid: &JsonValue) -> u32 {
        iid.as_str().and_then(|iid| self.ids.get(iid)).copied().unwrap_or(0)
    }

    /// The fields of an entity or a level that are not null.
    pub fn read(&self, owner: &JsonValue, tile_of: TileOf) -> Outcome<Properties> {
        let mut properties = Properties::new();
        for field in owner["fieldInstances"].members().filter(|it| !it["__value"].is_null()) {
            let (name, kind) = (field.text("__identifier")?, self.kind(field.text("__type")?)?);
            let value = self.value(&kind, &field["__value"], tile_of);
            properties.insert(name.into(), value.map_err(|why| format!("field {name:?}: {why}"))?);
        }
        Ok(properties)
    }

    fn kind(&self, name: &str) -> Outcome<Kind> {
        let element = name.strip_prefix("Array<").and_then(|rest| rest.strip_suffix('>'));
        let name = element.unwrap_or(name);
        let kind = match (name, name.split_once("Enum.")) {
            ("Int", _) => Kind::Int,
            ("Float", _) => Kind::Fixed,
            ("Bool", _) => Kind::Bool,
            ("String" | "Multilines" | "FilePath", _) => Kind::Text,
            ("Color", _) => Kind::Color,
            ("Point", _) => Kind::Point,
            ("Tile", _) => Kind::Tile,
            ("EntityRef", _) => Kind::Object,
            (_, Some((_, name))) if self.enums.contains_key(name) => Kind::Enum(name.to_owned()),
            _ => return Err(format!("the type {name:?} is unknown; give the field another")),
        };
        Ok(if element.is_some() { Kind::List(Box::new(kind)) } else { kind })
    }

    fn value(&self, kind: &Kind, json: &JsonValue, tile_of: TileOf) -> Outcome<Value> {
        let value = match kind {
            _ if json.is_null() => return Err("an entry is empty; fill it in or remove it".into()),
            Kind::Bool => json.as_bool().map(Value::Bool),
            Kind::Int => json.as_i32().map(Value::Int),
            Kind::Fixed => json.as_f64().map(fixed).transpose()?.map(Value::Fixed),
            Kind::Text => json.as_str().map(|text| Value::Text(text.to_owned())),
            Kind::Color => color(json).map(Value::Color),
            Kind::Object => Some(Value::Object(self.id(&json["entityIid"]))),
            Kind::Point => Some(Value::Point((json.whole("cx")?, json.whole("cy")?))),
            Kind::Tile => Some(Value::Tile(tile_of(json)?)),
            Kind::Enum(name) => (json.as_str())
                .filter(|variant| self.enums[name.as_str()].contains(variant))
                .map(|variant| Value::Enum(name.clone(), variant.to_owned())),
            Kind::List(kind) => {
                let values = json.members().map(|each| self.value(kind, each, tile_of));
                let values = values.collect::<Outcome<_>>()?;
                json.is_array().then(|| Value::List((**kind).clone(), values))
            }
        };
        value.ok_or_else(|| format!("{:.40} is not a valid value here", json.dump()))
    }
}

/// Red, green, blue and alpha from `#RRGGBB`.
pub fn color(json: &JsonValue) -> Option<[u8; 4]> {
    json.as_str()?.parse().ok().map(|Rgba(color)| color)
}
