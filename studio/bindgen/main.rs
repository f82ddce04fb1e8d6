//! `bindgen WASM FOLDER` writes the module and its JavaScript glue into the folder.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: bindgen WASM FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").web(true)?.typescript(true).demangle(false);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
