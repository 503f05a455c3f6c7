//! Values on their way in from JavaScript and out again. Nothing that a caller passes may trap the module.

use js_sys::{ArrayBuffer, JsString, Object, Reflect, Uint8Array};
use mazemole_core::{
    Code, Error, Options, Reading, limits,
    picture::{Picture, Tracing, read_picture},
};
use serde::{Serialize, de::DeserializeOwned};
use std::mem::MaybeUninit;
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
        Object::assign(&js_sys::Error::new(&error.message), fields.unchecked_ref::<Object>()).into()
    }
}

pub fn bad_option(message: impl Into<String>) -> Error {
    Error::new(Code::BadOption, message)
}

pub fn to_js(value: &impl Serialize) -> Outcome<JsValue> {
    let plain_objects = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    Ok(value.serialize(&plain_objects).map_err(|error| bad_option(error.to_string()))?)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Outcome<T> {
    let explain = |error: serde_wasm_bindgen::Error| {
        bad_option(format!("An option is wrong: {}", error.to_string().trim_start_matches("Error: ")))
    };
    Ok(serde_wasm_bindgen::from_value(value).map_err(explain)?)
}

pub fn options_from(value: JsValue) -> Outcome<Options> {
    Ok(from_js::<Option<Options>>(value)?.unwrap_or_default())
}

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [MaybeUninit<u8>]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

/// Encodes straight into wasm memory. wasm-bindgen's own `&str` copies a character at a time, ten times slower.
#[allow(unsafe_code, reason = "clearing the bytes and checking them again is a tenth of the time on open ground")]
fn utf8(text: &JsString) -> Result<String, Error> {
    let (mut written, mut rest) = (String::new(), text.clone());
    // A map is nearly always ASCII, so the first round allows one byte a character, and the next the most possible.
    for bytes_each in [1, 3] {
        let (filled, left) = (written.len(), rest.length());
        limits::check_bytes(filled as u64 + u64::from(left))?;
        written.reserve_exact((bytes_each * left as usize).min(limits::INPUT_BYTES as usize + 4 - filled));
        // SAFETY: `encodeInto` writes only whole UTF-8 characters, and the length grows by just what it wrote.
        let done = unsafe {
            let bytes = written.as_mut_vec();
            let done = ENCODER.with(|encoder| encoder.encode_into(&rest, bytes.spare_capacity_mut()));
            bytes.set_len(filled + done.written());
            done
        };
        if done.read() == left {
            break;
        }
        rest = rest.slice(done.read(), left);
    }
    limits::check_bytes(written.len() as u64)?;
    Ok(written)
}

pub fn text(value: &JsValue) -> Option<Result<String, Error>> {
    value.dyn_ref().map(utf8)
}

pub fn claim(value: &JsValue) -> Result<String, Error> {
    let number = || {
        value
            .as_f64()
            .map(|number| Ok(format!("{}", number as i64)))
            .filter(|_| value.as_f64().is_some_and(|number| number.fract() == 0.0))
    };
    text(value)
        .or_else(number)
        .unwrap_or_else(|| Err(Error::new(Code::BadClaim, "A claim is a string, such as \"DDRR\" or \"12\".")))
}

pub fn picture(input: &JsValue, options: &Options) -> (Result<Reading, Error>, Tracing) {
    let field = |of: &JsValue, name: &str| Reflect::get(of, &name.into()).unwrap_or_default();
    let size = |of: &JsValue, name| field(of, name).as_f64().filter(|size| *size >= 0.0 && size.fract() == 0.0);
    let data = field(input, "data");
    let checked = || {
        let ((width, height), bytes) = size(input, "width").zip(size(input, "height")).zip(size(&data, "byteLength").filter(|_| ArrayBuffer::is_view(&data))).ok_or_else(|| {
            bad_option("The input must be a string, or { width, height, data } with RGBA bytes. Decode a file to one of those first.")
        })?;
        limits::check_picture(width as u64, height as u64)?;
        if bytes as u64 != 4 * width as u64 * height as u64 || size(&data, "length") != Some(bytes) {
            return Err(Error::new(
                Code::BadPicture,
                "The data must hold four bytes, RGBA, for each of width × height pixels.",
            ));
        }
        Ok((width as u32, height as u32))
    };
    match checked() {
        Ok((width, height)) => {
            read_picture(Picture { width, height, pixels: &data.unchecked_ref::<Uint8Array>().to_vec() }, options)
        }
        Err(error) => (Err(error), Tracing::default()),
    }
}

pub fn read(input: &JsValue, options: &Options) -> Result<Reading, Error> {
    match text(input) {
        Some(text) => mazemole_core::read(&text?, options),
        None => picture(input, options).0,
    }
}
