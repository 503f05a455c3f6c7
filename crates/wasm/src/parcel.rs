//! A packed scene on its way into the page's memory.

use wasm_bindgen::prelude::*;

/// Writing to memory for the first time is what makes a huge scene slow to take in. So it comes in a piece at a time,
/// and the page draws and answers in between.
#[wasm_bindgen]
pub struct Parcel {
    bytes: Vec<u8>,
    /// As much memory again, which is written now and freed for the unpacked scene.
    room: Vec<u8>,
}

#[wasm_bindgen]
impl Parcel {
    #[wasm_bindgen(constructor)]
    pub fn new(length: usize) -> Parcel {
        Parcel {
            bytes: Vec::with_capacity(length),
            room: Vec::with_capacity(length),
        }
    }

    pub fn add(&mut self, piece: &[u8]) {
        self.bytes.extend_from_slice(piece);
        self.room.extend_from_slice(piece);
    }
}

impl Parcel {
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}
