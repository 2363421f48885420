//! A store in memory, which several copies can share and a test can break.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use super::Backend;

#[derive(Default)]
pub struct Contents {
    pub items: BTreeMap<String, String>,
    /// Writing fails for names that start so.
    pub refuses: Option<&'static str>,
}

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }
}

impl Backend for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.contents().items.get(name).cloned().map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        let mut contents = self.contents();
        if contents.refuses.is_some_and(|start| name.starts_with(start)) {
            return Err("refused".into());
        }
        contents.items.insert(name.into(), text.into());
        Ok(())
    }

    fn write_copy(&self, name: &str, text: &str) -> Result<(), String> {
        self.write(name, text)
    }

    fn set_aside(&self, name: &str) -> Result<String, String> {
        let (kept, items) = (format!("{name}.kept-1"), &mut self.contents().items);
        let text = items.remove(name).unwrap();
        items.insert(kept.clone(), text);
        Ok(kept)
    }

    fn list(&self, group: &str) -> Result<Vec<String>, String> {
        let start = format!("{group}/");
        Ok(self.contents().items.keys().filter_map(|name| name.strip_prefix(&start)).map(str::to_owned).collect())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.contents().items.remove(name);
        Ok(())
    }
}
