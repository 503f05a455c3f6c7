//! Values on their way in from JavaScript and out again. Nothing that a caller passes may trap the module.

use js_sys::{Object, Reflect};
use mazemole_core::{Code, Error, Options, generate::Recipe};
use mazemole_session::names;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

/// Becomes a real JavaScript `Error`, with the fields of a `Problem`.
pub struct Thrown(Error);
pub type Outcome<T> = Result<T, Thrown>;

impl From<Error> for Thrown {
    fn from(error: Error) -> Thrown {
        Thrown(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> JsValue {
        let fields = to_js(&*error).unwrap_or_default();
        Object::assign(
            &js_sys::Error::new(&error.message),
            fields.unchecked_ref::<Object>(),
        )
        .into()
    }
}

pub fn bad_option(message: impl Into<String>) -> Error {
    Error::new(Code::BadOption, message)
}

pub fn to_js(value: &impl Serialize) -> Outcome<JsValue> {
    let plain_objects = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    Ok(value
        .serialize(&plain_objects)
        .map_err(|error| bad_option(error.to_string()))?)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Outcome<T> {
    let explain = |error: serde_wasm_bindgen::Error| {
        bad_option(format!(
            "An option is wrong: {}",
            error.to_string().trim_start_matches("Error: ")
        ))
    };
    Ok(serde_wasm_bindgen::from_value(value).map_err(explain)?)
}

pub fn options_from(value: JsValue) -> Outcome<Options> {
    options_among(value, names::check_option)
}

/// The options in an object that may hold other settings too. `check` refuses an unknown name.
pub fn options_among(value: JsValue, check: fn(&str) -> Result<(), Error>) -> Outcome<Options> {
    check_names(&value, check)?;
    // serde would read a pair as [row, col], but many people mean [x, y].
    for name in ["start", "goal"] {
        if Reflect::get(&value, &name.into()).is_ok_and(|end| end.is_array()) {
            return Err(bad_option(format!(
                "Give the {name} as {{ row, col }}, and not as an array."
            ))
            .into());
        }
    }
    Ok(from_js::<Option<Options>>(value)?.unwrap_or_default())
}

pub fn recipe_from(value: JsValue) -> Outcome<Recipe> {
    check_names(&value, names::check_recipe_field)?;
    from_js(value)
}

fn check_names(value: &JsValue, check: fn(&str) -> Result<(), Error>) -> Result<(), Error> {
    if value.is_null_or_undefined() {
        return Ok(());
    }
    let object = Object::try_from(value)
        .ok_or_else(|| bad_option("Give the options as an object, with a name for each."))?;
    Object::keys(object)
        .iter()
        .filter_map(|name| name.as_string())
        .try_for_each(|name| check(&name))
}
