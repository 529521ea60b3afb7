//! The bytes of each row, whichever way Arrow lays them out.

use arrow_array::Array;
use arrow_array::cast::AsArray;
use arrow_schema::DataType;
use pyo3::PyResult;
use pyo3::exceptions::PyTypeError;

pub fn check_type(data_type: &DataType) -> PyResult<()> {
    use DataType::*;
    let advice = match data_type {
        Utf8 | LargeUtf8 | Utf8View | Binary | LargeBinary | BinaryView | Null => return Ok(()),
        Struct(_) => "a table or a struct; pass the one column that holds the JSON".to_owned(),
        Dictionary(..) => "a dictionary; cast it to strings".to_owned(),
        other => other.to_string(),
    };
    Err(PyTypeError::new_err(format!("expected a column of strings or bytes, not {advice}")))
}

/// Visits the rows of an array whose type passed `check_type`.
pub fn for_each<'a>(array: &'a dyn Array, visit: &mut impl FnMut(Option<&'a [u8]>)) {
    let text = |row: Option<&'a str>| row.map(str::as_bytes);
    match array.data_type() {
        DataType::Utf8 => array.as_string::<i32>().iter().map(text).for_each(visit),
        DataType::LargeUtf8 => array.as_string::<i64>().iter().map(text).for_each(visit),
        DataType::Utf8View => array.as_string_view().iter().map(text).for_each(visit),
        DataType::Binary => array.as_binary::<i32>().iter().for_each(visit),
        DataType::LargeBinary => array.as_binary::<i64>().iter().for_each(visit),
        DataType::BinaryView => array.as_binary_view().iter().for_each(visit),
        DataType::Null => (0..array.len()).for_each(|_| visit(None)),
        other => unreachable!("`check_type` refuses {other}"),
    }
}
