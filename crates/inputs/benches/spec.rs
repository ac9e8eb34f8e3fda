//! Tiny cases, and one of 10 MB: generating them, which includes a check, and validating alone.
#![allow(missing_docs, reason = "criterion's macros declare public functions")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sharkfuzz_inputs::Spec;

/// From here on for a hundred, no index is that of an extreme case.
const TINY: u64 = 2000;

fn specs(criterion: &mut Criterion) {
    for (name, text) in [
        ("array", "n:1..1e6; a[n]:1..1e9"),
        ("grid", "n:2..2300; g[n][n]:0..6|9; require count(g, 9) == 1"),
        ("tree", "n:1..5e5; tree n { w:1..1e6 }"),
    ] {
        let spec = Spec::parse(text).unwrap();
        let generator = spec.generator(64 << 20).unwrap();
        let tiny: Vec<_> = (TINY..TINY + 100).filter(|index| index % 8 != 0).collect();
        let large = || generator.case(1, generator.largest()[0]).unwrap();
        let case = large();

        let mut group = criterion.benchmark_group(name);
        group.sample_size(10).throughput(Throughput::Elements(tiny.len() as u64));
        group.bench_function("generate tiny", |bencher| {
            bencher.iter(|| tiny.iter().filter_map(|&index| generator.case(1, index)).count())
        });
        group.throughput(Throughput::Bytes(case.len() as u64));
        group.bench_function("generate large", |bencher| bencher.iter(large));
        group.bench_function("validate large", |bencher| bencher.iter(|| spec.accepts(&case)));
    }
}

criterion_group!(benches, specs);
criterion_main!(benches);
