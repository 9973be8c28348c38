//! Turns Tiled's JSON into the elements that its XML would have.

use super::project::Project;
use crate::document::Node;
use crate::error::Outcome;
use crate::limits;
use jzon::JsonValue;
use std::fmt::Write;

/// JSON leaves out the types of a class's members, so they come from the project.
pub struct Converter<'p>(pub &'p Project);

/// An element with the plain values of `json` as its attributes.
fn plain<'a>(tag: &'a str, json: &'a JsonValue) -> Node<'a> {
    // Elsewhere `type` says what kind of element this is, and here it is the class.
    let has_type = matches!(tag, "object" | "tile");
    let mut node = Node::new(tag);
    for (name, value) in json.entries().filter(|(name, _)| has_type || *name != "type") {
        match value {
            JsonValue::Boolean(value) => node.set(name, if *value { "1" } else { "0" }),
            JsonValue::Number(number) => node.set(name, number.to_string()),
            _ => value.as_str().into_iter().for_each(|text| node.set(name, text)),
        }
    }
    node
}

impl Converter<'_> {
    /// `expected` is what the file is taken for if it does not say.
    pub fn root<'a>(&self, json: &'a JsonValue, expected: &'a str) -> Outcome<Node<'a>> {
        self.element(json["type"].as_str().unwrap_or(expected), json, 0)
    }

    fn element<'a>(&self, tag: &'a str, json: &'a JsonValue, depth: usize) -> Outcome<Node<'a>> {
        limits::check_nesting(depth)?;
        let mut node = plain(tag, json);
        let mut add =
            |tag, json| self.element(tag, json, depth + 1).map(|it| node.children.push(it));
        for (list, tag) in [("tilesets", "tileset"), ("objects", "object"), ("tiles", "tile")] {
            json[list].members().try_for_each(|member| add(tag, member))?;
        }
        for tag in ["tileset", "object", "objectgroup", "tileoffset"] {
            Some(&json[tag]).filter(|it| it.is_object()).map(|it| add(tag, it)).transpose()?;
        }
        for layer in json["layers"].members() {
            let tag = match layer["type"].as_str().unwrap_or_default() {
                "tilelayer" => "layer",
                kind @ ("objectgroup" | "imagelayer" | "group") => kind,
                other => return Err(format!("{other:?} is no type of layer; save it from Tiled")),
            };
            add(tag, layer)?;
        }
        if json["tiles"].is_object()
            || json["properties"].is_object()
            || json.has_key("tileproperties")
        {
            return Err("is in the JSON of Tiled 1.1 or older; open it in Tiled and save it".into());
        }
        node.children.push(self.properties(&json["properties"], depth)?);
        node.children.extend(image(json).into_iter().chain(animation(json)));
        match tag {
            "layer" => node.children.push(data(json)),
            "object" => node.children.extend(shape(json)),
            _ => {}
        }
        Ok(node)
    }

    fn properties<'a>(&self, list: &'a JsonValue, depth: usize) -> Outcome<Node<'a>> {
        let property = |each: &'a JsonValue| {
            let [name, kind, class] =
                ["name", "type", "propertytype"].map(|key| each[key].as_str());
            self.property(name.unwrap_or_default(), kind, class, &each["value"], depth)
        };
        Ok(Node::holding("properties", list.members().map(property).collect::<Outcome<_>>()?))
    }

    fn property<'a>(
        &self,
        name: &'a str,
        kind: Option<&str>,
        class: Option<&str>,
        value: &'a JsonValue,
        depth: usize,
    ) -> Outcome<Node<'a>> {
        limits::check_nesting(depth)?;
        let kind = kind.unwrap_or(match value {
            JsonValue::Boolean(_) => "bool",
            JsonValue::Number(_) if value.as_i32().is_some() => "int",
            JsonValue::Number(_) => "float",
            JsonValue::Object(_) => "class",
            JsonValue::Array(_) => "list",
            _ => "string",
        });
        let (mut node, class) = (Node::new("property"), class.unwrap_or_default());
        node.set("name", name);
        node.set("type", kind.to_owned());
        node.set("propertytype", class.to_owned());
        if !value.is_object() {
            node.set("value", if value.is_null() { String::new() } else { value.to_string() });
        }
        let members = value.entries().map(|(name, value)| {
            let member = self.0.member(class, name);
            self.property(
                name,
                member["type"].as_str(),
                member["propertyType"].as_str(),
                value,
                depth + 1,
            )
        });
        node.children.push(Node::holding("properties", members.collect::<Outcome<_>>()?));
        Ok(node)
    }
}

fn image(json: &JsonValue) -> Option<Node<'_>> {
    let mut image = Node::new("image");
    image.set("source", json["image"].as_str()?);
    json["transparentcolor"].as_str().into_iter().for_each(|color| image.set("trans", color));
    Some(image)
}

fn animation(json: &JsonValue) -> Option<Node<'_>> {
    let frames = Vec::from_iter(json["animation"].members().map(|frame| plain("frame", frame)));
    (!frames.is_empty()).then(|| Node::holding("animation", frames))
}

fn data(layer: &JsonValue) -> Node<'_> {
    fn fill<'a>(mut holder: Node<'a>, cells: &'a JsonValue) -> Node<'a> {
        holder.text = cells.as_str().unwrap_or_default().into();
        for cell in cells.members() {
            write!(holder.text.to_mut(), "{cell},").expect("a string takes any text");
        }
        holder
    }
    let chunks = layer["chunks"].members().map(|chunk| fill(plain("chunk", chunk), &chunk["data"]));
    let mut data = fill(Node::holding("data", chunks.collect()), &layer["data"]);
    data.set("encoding", layer["encoding"].as_str().unwrap_or("csv"));
    data.set("compression", layer["compression"].as_str().unwrap_or_default());
    data
}

fn shape(object: &JsonValue) -> Option<Node<'_>> {
    let mut kinds = ["ellipse", "capsule", "point", "polygon", "polyline", "text"].into_iter();
    let kind = kinds.find(|&kind| !object[kind].is_null() && object[kind] != false)?;
    let mut node = Node::new(kind);
    node.text = object[kind]["text"].as_str().unwrap_or_default().into();
    let points = object[kind].members().map(|point| format!("{},{} ", point["x"], point["y"]));
    node.set("points", String::from_iter(points));
    Some(node)
}
