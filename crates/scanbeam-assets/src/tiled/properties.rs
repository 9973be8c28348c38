use super::project::Project;
use super::values::{self, joined};
use crate::document::Element;
use crate::error::Result;
use crate::map::Properties;

/// Adds the properties of `owner`, with `prefix` before each name.
pub fn read(
    owner: Element,
    prefix: &str,
    project: &Project,
    properties: &mut Properties,
) -> Result<()> {
    for property in owner.children("properties").flat_map(|list| list.children("property")) {
        let name = property.check(joined(prefix, property.name()))?;
        match property.get("type").unwrap_or("string") {
            "class" => {
                read(property, &name, project, properties)?;
                project.fill(
                    property,
                    property.get("propertytype").unwrap_or_default(),
                    &name,
                    properties,
                )?;
            }
            kind => {
                let text = property.get("value").unwrap_or(property.text());
                properties.insert(name, property.check(values::parse(kind, text))?);
            }
        }
    }
    Ok(())
}

/// Like [`read`], with the defaults of the class of `owner` too.
pub fn read_with_defaults(
    owner: Element,
    prefix: &str,
    project: &Project,
    properties: &mut Properties,
) -> Result<()> {
    read(owner, prefix, project, properties)?;
    project.fill(owner, owner.class().unwrap_or_default(), prefix, properties)
}
