//! From a file or standard input to a puzzle.

use crate::{failure::Failure, output::is_standard};
use mazemole_core::{Options, limits};
use mazemole_picture::decode;
use mazemole_session::{Session, Source, file};
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let unreadable = |error| Failure::with_file("read", path, error);
    let mut bytes = Vec::new();
    if is_standard(path) {
        io::stdin()
            .take(limits::INPUT_BYTES + 1)
            .read_to_end(&mut bytes)
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        limits::check_bytes(length)?;
        bytes.reserve_exact(length as usize + 1);
        file.take(limits::INPUT_BYTES + 1).read_to_end(&mut bytes)
    }
    .map_err(unreadable)?;
    limits::check_bytes(bytes.len() as u64)?;
    Ok(bytes)
}

pub fn text(path: &Path) -> Result<String, Failure> {
    Ok(file::text(&bytes(path)?)?.into_owned())
}

/// The input's bytes are gone by the time this returns, which leaves their memory to the solver.
pub fn open(path: &Path, options: &Options) -> Result<Session, Failure> {
    open_as(path, |source| Session::open(source, options))
}

/// Whatever `make` makes of the input.
pub fn open_as<T>(
    path: &Path,
    make: impl FnOnce(Source) -> mazemole_core::Result<T>,
) -> Result<T, Failure> {
    let bytes = bytes(path)?;
    if decode::is_picture(&bytes) {
        let decoded = decode::decode(bytes)?;
        return Ok(make(Source::Pixels(decoded.picture()))?);
    }
    let text = file::text(&bytes)?;
    let name = if is_standard(path) {
        Path::new("<stdin>")
    } else {
        path
    };
    make(Source::Text((*text).into())).map_err(|error| Failure::in_text(error, name, &text))
}
