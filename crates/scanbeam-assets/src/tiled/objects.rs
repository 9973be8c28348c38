use super::ids::TileIds;
use super::importer::Importer;
use super::raw_object::{ParentLayer, RawObject};
use crate::document::Element;
use crate::error::Result;
use crate::map::Object;

impl Importer {
    pub(super) fn object(
        &mut self,
        element: Element,
        ids: &TileIds,
        layer: &ParentLayer,
    ) -> Result<Object> {
        element.check(self.library.objects.spend(1))?;
        let mut saved = RawObject::default();
        if element.get("template").is_some() {
            saved = self.template(element)?;
        }
        saved.read(element, Some((ids, &self.library.tiles)), &self.project)?;
        let mut look = None;
        if let Some(tile) = saved.tile.map(|tile| &self.library.tiles[usize::from(tile.tile)]) {
            let (width, height) =
                self.library.pictures.size(tile.picture.expect("tiles are resolved to pictures"));
            if saved.size == (0.0, 0.0) {
                saved.size = (width.into(), height.into());
            }
            if saved.class.is_empty() {
                saved.class = tile.class.clone().unwrap_or_default();
            }
            saved.properties =
                tile.properties.clone().into_iter().chain(saved.properties).collect();
            look = Some(tile);
        }
        self.project.fill(element, &saved.class, "", &mut saved.properties)?;
        element.check(self.library.details.spend((saved.bytes() + 2 * layer.name.len()) as u64))?;
        saved.place(element, look, layer)
    }

    fn template(&mut self, instance: Element) -> Result<RawObject> {
        let path = instance.file("template")?;
        if !self.templates.contains_key(&path) {
            let saved = self.open(&path, "template", |it, template| {
                let object = template.check(template.child("object").ok_or("it has no object"))?;
                let (ids, mut saved) = (it.tile_ids(template)?, RawObject::default());
                saved.read(object, Some((&ids, &it.library.tiles)), &it.project).map(|()| saved)
            })?;
            self.templates.insert(path.clone(), saved);
        }
        Ok(self.templates[&path].clone())
    }
}
