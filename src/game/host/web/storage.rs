//! The browser's storage, as the store's backend.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::base::Storage;
use crate::store::{self, Backend};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readItem)]
    fn read_item(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeItem)]
    fn write_item(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = writeCopy)]
    fn write_copy(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = setItemAside)]
    fn set_item_aside(name: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_name = listItems)]
    fn list_items(group: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = takeLateFailure)]
    fn take_late_failure() -> Option<String>;
}

/// The library is written in the background, so its failures come late.
pub fn hear_of_storage(mut storage: ResMut<Storage>) {
    if let Some(cause) = take_late_failure() {
        storage.report(store::Error::Unwritable(cause));
    }
}

pub struct LocalStorage;

/// The page throws only strings.
fn cause(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}

impl Backend for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        read_item(name).map(|text| text.map(String::into_bytes)).map_err(cause)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        write_item(name, text).map_err(cause)
    }

    fn write_copy(&self, name: &str, text: &str) -> Result<(), String> {
        write_copy(name, text).map_err(cause)
    }

    fn set_aside(&self, name: &str) -> Result<String, String> {
        set_item_aside(name).map_err(cause)
    }

    fn list(&self, group: &str) -> Result<Vec<String>, String> {
        Ok(list_items(group).map_err(cause)?.lines().map(str::to_owned).collect())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        remove_item(name).map_err(cause)
    }
}
