//! Example 2 from bytes to state, on one core, beside its peers.

mod common;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};

use common::{SHAPES, count, lines, peers};

fn bytes_to_state(criterion: &mut Criterion) {
    for shape in &SHAPES {
        let bytes = shape.bytes();
        let resources = lines(&bytes);
        let mut group = criterion.benchmark_group(shape.name);
        group
            .throughput(Throughput::Elements(shape.count as u64))
            .sampling_mode(SamplingMode::Flat)
            .sample_size(10);
        for (name, mut judge) in peers::contenders() {
            group.bench_function(name, |bencher| {
                bencher.iter(|| assert_eq!(count(&resources, &mut judge), shape.expected))
            });
        }
    }
}

criterion_group!(benches, bytes_to_state);
criterion_main!(benches);
