//! A tray icon as its host sees it.

use super::eventually;
use std::collections::HashMap;
use zbus::{
    blocking::Connection,
    zvariant::{OwnedValue, Value},
};

const ITEM: &str = "org.kde.StatusNotifierItem";
const MENU: &str = "com.canonical.dbusmenu";

/// Width, height and ARGB bytes.
type Pixmap = (i32, i32, Vec<u8>);
/// An id, properties and children.
type Node = (i32, HashMap<String, OwnedValue>, Vec<OwnedValue>);

pub struct Icon {
    pub bus: Connection,
    pub name: String,
}

#[derive(Debug)]
pub struct Entry {
    id: i32,
    pub label: String,
    pub enabled: bool,
    pub ticked: bool,
}

impl Icon {
    fn call<B: serde::Serialize + zbus::zvariant::Type>(
        &self,
        path: &str,
        interface: &str,
        method: &str,
        body: &B,
    ) -> zbus::message::Body {
        self.bus
            .call_method(Some(&*self.name), path, Some(interface), method, body)
            .unwrap()
            .body()
    }

    fn property(&self, name: &str) -> OwnedValue {
        self.call(
            "/StatusNotifierItem",
            "org.freedesktop.DBus.Properties",
            "Get",
            &(ITEM, name),
        )
        .deserialize()
        .unwrap()
    }

    pub fn tooltip(&self) -> String {
        let (_icon, _pixmaps, _title, text): (String, Vec<Pixmap>, String, String) =
            self.property("ToolTip").try_into().unwrap();
        text
    }

    pub fn picture(&self) -> Pixmap {
        Vec::try_from(self.property("IconPixmap"))
            .unwrap()
            .remove(0)
    }

    /// The dark marks in the picture from left to right: `#` for one as tall as a digit, else `.`.
    pub fn marks(&self) -> String {
        let (side, _, bytes) = self.picture();
        let side = side as usize;
        let is_ink = |x: usize, y: usize| matches!(bytes[4 * (y * side + x)..][..2], [255, ..100]);
        let columns: Vec<Vec<_>> = (0..side)
            .map(|x| (0..side).filter(|&y| is_ink(x, y)).collect())
            .collect();
        let shape = |mark: &[Vec<usize>]| {
            let rows = mark.concat();
            Some(if rows.iter().max()? - rows.iter().min()? > side / 2 {
                '#'
            } else {
                '.'
            })
        };
        columns.split(Vec::is_empty).filter_map(shape).collect()
    }

    /// Without its separators.
    pub fn menu(&self) -> Vec<Entry> {
        let everything = (0, -1, Vec::<String>::new());
        let (_revision, root): (u32, Node) = self
            .call("/MenuBar", MENU, "GetLayout", &everything)
            .deserialize()
            .unwrap();
        let entry = |child: OwnedValue| {
            let (id, properties, _): Node = child.try_into().unwrap();
            Some(Entry {
                id,
                label: properties.get("label")?.downcast_ref().unwrap(),
                enabled: properties
                    .get("enabled")
                    .is_none_or(|value| **value == Value::Bool(true)),
                ticked: properties
                    .get("toggle-state")
                    .is_some_and(|value| **value == Value::I32(1)),
            })
        };
        root.2.into_iter().filter_map(entry).collect()
    }

    /// Waits until the menu's first line contains `words`, and returns it.
    #[track_caller]
    pub fn says(&self, words: &str) -> String {
        eventually(|| {
            let line = self.menu().remove(0).label;
            if line.contains(words) {
                Ok(line)
            } else {
                Err(line)
            }
        })
    }

    /// Waits until the menu offers `label`, and clicks it.
    #[track_caller]
    pub fn choose(&self, label: &str) {
        let id = eventually(|| {
            let menu = self.menu();
            let id = menu
                .iter()
                .find(|entry| entry.enabled && entry.label == label)
                .map(|entry| entry.id);
            id.ok_or(menu)
        });
        // After Quit, no reply may come.
        let click = (id, "clicked", Value::I32(0), 0u32);
        let _ = self
            .bus
            .call_method(Some(&*self.name), "/MenuBar", Some(MENU), "Event", &click);
    }

    pub fn click(&self) {
        self.call("/StatusNotifierItem", ITEM, "Activate", &(0, 0));
    }
}
