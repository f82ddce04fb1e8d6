//! The engine with one family: the one whose place in the library's list is `$FAMILY`. Nothing refers
//! to the others, so the linker leaves them out.

use munchhausen_core::catalog::Catalog;
use wasm_bindgen::prelude::wasm_bindgen;

const PLACE: usize = match option_env!("FAMILY") {
    Some(place) if let Ok(place) = usize::from_str_radix(place, 10) => place,
    _ => 0,
};

static ONE: Catalog = Catalog(&[munchhausen::CATALOG.0[PLACE]]);

#[wasm_bindgen]
pub fn call(request: &str) -> String {
    engine::call(&ONE, request)
}
