//! The native half of the Python package. It deals in words, JSON and opaque answers; the Python
//! half turns those into Python's own values.

mod answer;
mod number;
mod settings;
mod task;
mod work;

use munchhausen_core::Error;
use pyo3::exceptions::{PyException, PyRuntimeError, PyTimeoutError};
use pyo3::{PyErr, create_exception, pymodule};

create_exception!(munchhausen._native, Refusal, PyException, "Its cause, help and field.");

fn raised(error: Error) -> PyErr {
    if error.is_fault() {
        return PyRuntimeError::new_err(error.to_string());
    } else if error.is_stop() {
        return PyTimeoutError::new_err(error.to_string());
    }
    let (help, field) = (error.help().map(String::from), error.field().map(String::from));
    Refusal::new_err((error.to_string(), help, field))
}

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use munchhausen::CATALOG;
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::Refusal;
    #[pymodule_export]
    use super::answer::{Answer, Puzzle, Table};
    #[pymodule_export]
    use super::number::{integer, real};
    #[pymodule_export]
    use super::task::Task;

    #[pymodule_export]
    const VERSION: &str = munchhausen_core::VERSION;

    #[pyfunction]
    fn families() -> Vec<&'static str> {
        munchhausen::families().collect()
    }

    #[pyfunction]
    fn form(family: &str) -> PyResult<String> {
        Ok(serde_json::json!(munchhausen::form(family).map_err(super::raised)?).to_string())
    }

    #[pyfunction]
    fn schema() -> String {
        munchhausen_core::schema::schema(&CATALOG)
    }

    #[pyfunction]
    fn book() -> Vec<[&'static str; 5]> {
        let entries = munchhausen::book::entries();
        entries.map(|it| [it.family, &it.name, &it.title, &it.credit, &it.statement]).collect()
    }

    /// Runs `baron` as this process, which `program` starts.
    #[pyfunction]
    fn command(py: Python<'_>, program: PathBuf, words: Vec<OsString>) -> u8 {
        py.detach(|| munchhausen_cli::main(&CATALOG, program, words))
    }
}
