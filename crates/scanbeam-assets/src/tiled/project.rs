//! The defaults of custom classes, which Tiled keeps in its project file and not in maps.

use super::values;
use crate::document::{Element, json};
use crate::error::{Error, Outcome, Result};
use crate::files::{Files, extension};
use crate::limits::{self, Budget};
use crate::map::Properties;
use jzon::JsonValue;
use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};

pub struct Project {
    /// The members of each class.
    classes: HashMap<String, JsonValue>,
    /// Classes may hold each other, and so multiply.
    visits: RefCell<Budget>,
}

impl Project {
    /// The project in the folder of `file` or the nearest above it, within its crate. With none,
    /// no class has members.
    pub fn find(files: &mut Files, file: &Path) -> Result<Self> {
        let mut classes = HashMap::new();
        if let Some(path) = nearest(file)? {
            for kind in json::parse(&files.text(&path)?, &path)?["propertyTypes"].members_mut() {
                classes.insert(kind["name"].to_string(), kind.remove("members"));
            }
        }
        Ok(Self { classes, visits: Budget::new(limits::ELEMENTS / 2, "members of classes").into() })
    }

    /// How a member of a class is defined. It is null if the project does not say.
    pub fn member(&self, class: &str, name: &str) -> &JsonValue {
        let mut members = self.classes.get(class).into_iter().flat_map(JsonValue::members);
        members.find(|member| member["name"] == name).unwrap_or(&JsonValue::Null)
    }

    /// Adds the members of `class` that `properties` lacks, with `prefix` before each name.
    pub fn fill(
        &self,
        at: Element,
        class: &str,
        prefix: &str,
        properties: &mut Properties,
    ) -> Result<()> {
        let filled = self.add(class, prefix, &[], properties);
        at.check(filled.map_err(|why| format!("the project's class {class:?}: {why}")))
    }

    /// `changes` has the values that each class round this one gives it, the outermost first.
    fn add(
        &self,
        class: &str,
        prefix: &str,
        changes: &[&JsonValue],
        properties: &mut Properties,
    ) -> Outcome {
        if changes.len() > limits::NESTING {
            return Err("it holds itself".into());
        }
        for member in self.classes.get(class).into_iter().flat_map(JsonValue::members) {
            self.visits.borrow_mut().spend(1 + changes.len() as u64)?;
            let text = |key: &str| member[key].as_str().unwrap_or_default();
            let name = values::joined(prefix, text("name"))?;
            let values =
                changes.iter().map(|change| &change[text("name")]).chain([&member["value"]]);
            if text("type") == "class" {
                self.add(text("propertyType"), &name, &Vec::from_iter(values), properties)?;
            } else if let Some(value) = values.into_iter().find(|value| !value.is_null()) {
                let value = value.to_string();
                self.visits.borrow_mut().spend(value.len() as u64 / 64)?;
                if let Entry::Vacant(entry) = properties.entry(name) {
                    entry.insert(values::parse(text("type"), &value)?);
                }
            }
        }
        Ok(())
    }
}

fn nearest(file: &Path) -> Result<Option<PathBuf>> {
    for folder in std::path::absolute(file).unwrap_or_default().ancestors().skip(1) {
        let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut found = Vec::from_iter(entries.filter(|path| extension(path) == "tiled-project"));
        if found.len() > 1 {
            return Err(Error::new(
                folder,
                "has several Tiled projects; keep the one for these maps",
            ));
        }
        if !found.is_empty() || folder.join("Cargo.toml").is_file() {
            return Ok(found.pop());
        }
    }
    Ok(None)
}
