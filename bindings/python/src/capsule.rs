//! Columns in and out through the Arrow PyCapsule interface. No buffer is copied.

use std::ffi::CStr;
use std::iter;

use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi_and_data_type};
use arrow_array::ffi_stream::ArrayStreamReader;
use arrow_array::{ArrayReader, ArrayRef, make_array, new_null_array};
use arrow_schema::{ArrowError, DataType, Field};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::rows;

const SCHEMA: &CStr = c"arrow_schema";
const ARRAY: &CStr = c"arrow_array";
const STREAM: &CStr = c"arrow_array_stream";

pub type Chunks = Box<dyn Iterator<Item = Result<ArrayRef, ArrowError>> + Send>;

/// The arrays of a column of JSON. A stream's are read as they are asked for.
pub fn import(column: &Bound<'_, PyAny>) -> PyResult<Chunks> {
    if let Some(export) = column.getattr_opt("__arrow_c_stream__")? {
        let capsule = export.call0()?.cast_into::<PyCapsule>()?;
        let stream = capsule.pointer_checked(Some(STREAM))?;
        // SAFETY: a capsule of this name holds an `ArrowArrayStream`. This moves it out and marks it released.
        let reader = unsafe { ArrayStreamReader::from_raw(stream.cast().as_ptr()) }.map_err(arrow_error)?;
        rows::check_type(reader.field().data_type())?;
        // Polars gives arrays of the null type a buffer, which arrow refuses. Only their length matters.
        if let (DataType::Null, Ok(length)) = (reader.field().data_type(), column.len()) {
            return Ok(Box::new(iter::once(Ok(new_null_array(&DataType::Null, length)))));
        }
        Ok(Box::new(reader))
    } else if let Some(export) = column.getattr_opt("__arrow_c_array__")? {
        let (schema, array) = export.call0()?.extract()?;
        Ok(Box::new(iter::once(Ok(import_array(&schema, &array)?))))
    } else {
        Err(PyTypeError::new_err(format!(
            "expected an Arrow column, such as a pyarrow array or a Polars series, not {}",
            column.get_type().name()?
        )))
    }
}

fn import_array(schema: &Bound<'_, PyCapsule>, array: &Bound<'_, PyCapsule>) -> PyResult<ArrayRef> {
    let (schema, array) = (schema.pointer_checked(Some(SCHEMA))?, array.pointer_checked(Some(ARRAY))?);
    // SAFETY: capsules of these names hold an `ArrowSchema` and an `ArrowArray`. This moves both out
    // and marks them released.
    let (schema, array) = unsafe {
        (FFI_ArrowSchema::from_raw(schema.cast().as_ptr()), FFI_ArrowArray::from_raw(array.cast().as_ptr()))
    };
    if schema.release().is_none() || array.is_released() {
        return Err(PyValueError::new_err("the column's capsules were already used"));
    }
    let data_type = DataType::try_from(&schema).map_err(arrow_error)?;
    rows::check_type(&data_type)?;
    // SAFETY: the interface binds the producer to an array that agrees with its schema.
    unsafe { from_ffi_and_data_type(array, data_type) }.map(make_array).map_err(arrow_error)
}

pub fn arrow_error(error: ArrowError) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// An Arrow array of results. `pyarrow.array` and `polars.Series` take it.
#[pyclass(frozen, module = "statelight")]
pub struct Column {
    field: Field,
    array: ArrayRef,
}

impl Column {
    pub fn new(name: &str, array: ArrayRef) -> Self {
        Self { field: Field::new(name, array.data_type().clone(), true), array }
    }
}

#[pymethods]
impl Column {
    fn __arrow_c_schema__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        PyCapsule::new_with_value(py, FFI_ArrowSchema::try_from(&self.field).map_err(arrow_error)?, SCHEMA)
    }

    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_array__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Bound<'py, PyAny>>,
    ) -> PyResult<(Bound<'py, PyCapsule>, Bound<'py, PyCapsule>)> {
        // The interface lets a producer leave the cast to the consumer.
        drop(requested_schema);
        let array = FFI_ArrowArray::new(&self.array.to_data());
        Ok((self.__arrow_c_schema__(py)?, PyCapsule::new_with_value(py, array, ARRAY)?))
    }

    fn __len__(&self) -> usize {
        self.array.len()
    }

    fn __repr__(&self) -> String {
        format!("<statelight.Column {:?} of {} rows>", self.field.name(), self.array.len())
    }
}
