//! The Liberty format: non-linear delay model only.

mod header;
mod read;
mod syntax;
pub mod write;

use crate::Error;
use crate::cell::Cell;
use header::Header;
use syntax::Fault;

/// The library's name and its cells.
pub fn parse(text: &str) -> Result<(String, Vec<Cell>), Error> {
    libraries(text).map_err(|Fault { at, message }| Error::Liberty {
        line: 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count(),
        message,
    })
}

/// A file may hold several libraries end to end. The first names the whole.
fn libraries(text: &str) -> Result<(String, Vec<Cell>), Fault> {
    let (mut name, mut cells) = (None, Vec::new());
    for library in syntax::parse(text)?.iter().filter(|statement| statement.is("library")) {
        let header = Header::read(library)?;
        name.get_or_insert(library.value().to_owned());
        for cell in library.all("cell") {
            cells.push(read::cell(cell, &header)?);
        }
    }
    let missing = || Fault { at: 0, message: "there is no library group; is this a Liberty file?".into() };
    Ok((name.ok_or_else(missing)?, cells))
}
