//! Where results go: standard output, standard error and files.

use crate::failure::Failure;
use std::{
    io::{self, ErrorKind, StdoutLock, Write},
    path::Path,
};

/// Standard output that goes quiet once its reader has left, so that the exit status still tells the outcome.
pub struct Stdout(pub StdoutLock<'static>);

fn unless_closed<T>(result: io::Result<T>, otherwise: T) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(otherwise),
        result => result,
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

/// Writes a line such as `note: …` to standard error.
pub fn remark(kind: &str, text: &str) {
    // A remark that cannot be written is no reason to withhold the answer.
    _ = writeln!(io::stderr(), "{kind}: {text}");
}

pub fn print_json(value: &impl serde::Serialize, out: &mut impl Write) -> Result<(), Failure> {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// The address of a map in the page at `base`. A base copied from the browser has a fragment already, which is dropped.
pub fn address(base: &str, fragment: &str) -> String {
    let page = base.split('#').next().unwrap_or(base);
    format!("{page}#{fragment}")
}

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Writes a file, or `out` where the path is `-`.
pub fn save(path: &Path, bytes: &[u8], out: &mut impl Write) -> Result<(), Failure> {
    if is_standard(path) {
        return Ok(out.write_all(bytes)?);
    }
    std::fs::write(path, bytes).map_err(|error| Failure::with_file("write", path, error))
}

/// Refuses to write over a file that is being read. An input of `-` may be such a file too.
pub fn check_distinct(output: &Path, input: &Path) -> Result<(), Failure> {
    use same_file::Handle;
    if is_standard(output) || !output.is_file() {
        return Ok(());
    }
    let input = if is_standard(input) {
        Handle::stdin()
    } else {
        Handle::from_path(input)
    };
    match (input, Handle::from_path(output)) {
        (Ok(read), Ok(written)) if read == written => Err(Failure::with_file(
            "write",
            output,
            "it is an input, and would be lost. Choose another name",
        )),
        _ => Ok(()),
    }
}
