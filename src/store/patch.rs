//! A three-way merge of JSON.

use serde_json::Value;

/// Makes in `target` the changes that lead from `old` to `new`, and no others.
pub fn patch(target: &mut Value, old: &Value, new: &Value) {
    match (target, old, new) {
        _ if old == new => {}
        (Value::Object(target), Value::Object(old), Value::Object(new)) => {
            target.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
            for (key, value) in new {
                match (target.get_mut(key), old.get(key)) {
                    (Some(part), Some(was)) => patch(part, was, value),
                    (_, was) if was == Some(value) => {}
                    _ => _ = target.insert(key.clone(), value.clone()),
                }
            }
        }
        (Value::Array(target), Value::Array(old), Value::Array(new))
            if target.len() == old.len() && old.len() == new.len() =>
        {
            target.iter_mut().zip(old).zip(new).for_each(|((part, was), value)| patch(part, was, value));
        }
        (target, ..) => target.clone_from(new),
    }
}
