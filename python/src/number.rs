//! Numbers from their text.

use dashu_base::{Signed, UnsignedAbs};
use dashu_int::IBig;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};

/// Python's own `int` refuses long numbers, on which it would take quadratic time.
#[pyfunction]
pub fn integer<'py>(py: Python<'py>, digits: &str) -> PyResult<Bound<'py, PyAny>> {
    let number: IBig = digits.parse().map_err(|_| PyValueError::new_err("expected digits"))?;
    let bytes = PyBytes::new(py, &(&number).unsigned_abs().to_le_bytes());
    let size = py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))?;
    if number.is_negative() { size.neg() } else { Ok(size) }
}

/// The value of an expression such as `2*sqrt(10)/5`.
#[pyfunction]
pub fn real(expression: &str) -> Option<f64> {
    munchhausen_core::math::evaluate(expression).map(|real| real.to_f64())
}
