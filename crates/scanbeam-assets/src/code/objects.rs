use super::expressions::array;
use super::names::Scope;
use super::types::Types;
use super::writer::{Writer, counted};
use crate::map::{COLLIDER, Map, Object, Properties};
use std::collections::BTreeMap;

impl Writer {
    /// Writes a map's objects by class, and by name those that have one.
    pub(super) fn objects(&mut self, map: &Map, types: &Types) {
        let mut members: BTreeMap<&str, Vec<&Object>> = BTreeMap::new();
        map.objects.iter().for_each(|each| members.entry(&each.class).or_default().push(each));
        self.inner_module("objects", |writer| {
            let (mut scope, root) = (Scope::default(), writer.root());
            for name in types.classes() {
                let objects = members.remove(name).unwrap_or_default();
                if name == COLLIDER && objects.is_empty() {
                    continue;
                }
                let value = array(objects.iter().map(|object| types.object(object, &root)));
                let kind = format!("&[{root}{}]", types.type_name(name));
                let note = counted(objects.len(), "object");
                writer.item("const", &scope.constant(name), &kind, &format!("&{value}"), &note);
                writer.count_flash("objects", objects.len() * types.object_bytes(name));
            }
        });
        self.inner_module("named", |writer| {
            let (mut scope, root) = (Scope::default(), writer.root());
            for object in map.objects.iter().filter(|object| !object.name.is_empty()) {
                let kind = format!("{root}{}", types.type_name(&object.class));
                let (value, note) = (types.object(object, &root), format!("at {:?}", object.at));
                writer.item("const", &scope.constant(&object.name), &kind, &value, &note);
            }
        });
    }

    pub(super) fn properties(&mut self, sets: &[&Properties], types: &Types) {
        self.inner_module("properties", |writer| {
            let (mut scope, root) = (Scope::default(), writer.root());
            for (name, value) in sets.iter().copied().flatten() {
                let (kind, value) =
                    (types.rust_type(&value.kind(), &root), types.literal(value, &root));
                writer.item("const", &scope.constant(name), &kind, &value, "");
            }
        });
    }
}
