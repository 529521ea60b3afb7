//! Builds the column of each verdict's conditions.

use std::sync::Arc;

use arrow_array::builder::LargeStringBuilder;
use arrow_array::{Array, ArrayRef, LargeListArray, StructArray};
use arrow_buffer::{NullBufferBuilder, OffsetBufferBuilder};
use arrow_schema::{DataType, Field};
use statelight::Condition;

use crate::texts;

const PROPERTIES: [&str; 5] = ["type", "status", "reason", "message", "lastTransitionTime"];

/// Arrow's builder of structs would look up the type of each property for each value.
pub struct ConditionsBuilder {
    properties: [LargeStringBuilder; 5],
    offsets: OffsetBufferBuilder<i64>,
    nulls: NullBufferBuilder,
}

impl ConditionsBuilder {
    pub fn new(rows: usize) -> Self {
        Self {
            properties: PROPERTIES.map(|_| texts::builder(rows.saturating_mul(3))),
            offsets: OffsetBufferBuilder::new(0),
            nulls: NullBufferBuilder::new(0),
        }
    }

    #[inline(always)]
    pub fn append(&mut self, conditions: Option<&[Condition<'_>]>) {
        self.nulls.append(conditions.is_some());
        let conditions = conditions.unwrap_or_default();
        self.offsets.push_length(conditions.len());
        for condition in conditions {
            // With no loop, each property has branches of its own, which the processor can predict.
            let [type_name, status, reason, message, time] = &mut self.properties;
            texts::append(type_name, || condition.type_name());
            texts::append(status, || condition.status());
            texts::append(reason, || condition.reason());
            texts::append(message, || condition.message());
            texts::append(time, || condition.last_transition_time());
        }
    }

    pub fn finish(mut self) -> ArrayRef {
        let fields = PROPERTIES.map(|name| Field::new(name, DataType::LargeUtf8, true));
        let columns = self.properties.map(|mut column| Arc::new(column.finish()) as ArrayRef);
        let elements = StructArray::new(fields.to_vec().into(), columns.into(), None);
        let item = Arc::new(Field::new_list_field(elements.data_type().clone(), true));
        Arc::new(LargeListArray::new(item, self.offsets.finish(), Arc::new(elements), self.nulls.finish()))
    }
}
