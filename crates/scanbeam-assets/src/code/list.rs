//! `MAPS`: the maps of one import as an array, so that a game can go through its levels by number.

use super::expressions::{array, option};
use super::names::Scope;
use super::writer::{Writer, Written};
use std::collections::BTreeMap;

/// The names of the structs that this writes.
pub const LIST_TYPES: [&str; 4] = ["MapEntry", "MapLayers", "MapObjects", "MapProperties"];

/// A map's name in its editor, and the items of its module.
pub struct Listed<'a> {
    pub name: &'a str,
    pub items: Vec<Written>,
}

/// A field of a struct, with its value for each map.
struct Column {
    name: String,
    kind: String,
    values: Vec<String>,
}

/// A field for each item that passes `test`. It is an `Option` unless every map has the item.
fn columns(maps: &[Listed], test: impl Fn(&Written) -> bool) -> Vec<Column> {
    let mut found: BTreeMap<(&str, String), Vec<Option<String>>> = BTreeMap::new();
    for (number, map) in maps.iter().enumerate() {
        for Written { path, name, kind, is_static } in map.items.iter().filter(|it| test(it)) {
            let (kind, place) =
                (kind.replace("super::", ""), format!("{}::{name}", path.join("::")));
            let (kind, value) = match is_static {
                true => (format!("&'static {kind}"), format!("&{place}")),
                false => (kind.replace("&[", "&'static ["), place),
            };
            found.entry((name, kind)).or_insert_with(|| vec![None; maps.len()])[number] =
                Some(value);
        }
    }
    let mut scope = Scope::default();
    let column = |((name, kind), values): ((&str, String), Vec<Option<String>>)| {
        let (kind, values) = match values.iter().cloned().collect() {
            Some(values) => (kind, values),
            None => (
                format!("::core::option::Option<{kind}>"),
                values.into_iter().map(option).collect(),
            ),
        };
        Column { name: scope.member(name), kind, values }
    };
    found.into_iter().map(column).collect()
}

impl Writer {
    pub(super) fn map_list(&mut self, maps: &[Listed]) {
        let [entry, layers, objects, properties] = LIST_TYPES;
        let is_layer = |it: &Written| it.path.len() == 1 && it.kind.ends_with("Layer");
        let inside = |module| columns(maps, |it| it.path.get(1).is_some_and(|own| own == module));
        let mut fields = columns(maps, |it| it.path.len() == 1 && !is_layer(it));
        let names = maps.iter().map(|map| format!("{:?}", map.name)).collect();
        fields.push(Column { name: "name".into(), kind: "&'static str".into(), values: names });
        for (name, kind, columns) in [
            ("layers", layers, columns(maps, is_layer)),
            ("objects", objects, inside("objects")),
            ("properties", properties, inside("properties")),
        ] {
            let values = self.record(kind, &columns, maps.len());
            fields.push(Column { name: name.into(), kind: kind.into(), values });
        }
        let entries = array(self.record(entry, &fields, maps.len()));
        self.item("static", "MAPS", &format!("[{entry}; {}]", maps.len()), &entries, "");
    }

    /// Writes a struct of `columns`, and returns its value for each of `count` maps.
    fn record(&mut self, name: &str, columns: &[Column], count: usize) -> Vec<String> {
        let join =
            |part: &dyn Fn(&Column) -> String| Vec::from_iter(columns.iter().map(part)).join(", ");
        let fields = join(&|it| format!("pub {}: {}", it.name, it.kind));
        self.line(&format!("#[derive(Clone, Copy, Debug)] pub struct {name} {{ {fields} }}"));
        self.list(name, &format!("struct {{ {} }}", fields.replace("pub ", "")), "");
        let value = |n: usize| {
            format!("{name} {{ {} }}", join(&|it| format!("{}: {}", it.name, it.values[n])))
        };
        (0..count).map(value).collect()
    }
}
