//! Times contenders against each other.

use std::time::Instant;

pub type Contender<'a> = (String, Box<dyn FnMut() + 'a>);

pub fn contender<'a>(name: impl Into<String>, run: impl FnMut() + 'a) -> Contender<'a> {
    (name.into(), Box::new(run))
}

/// Runs each once to warm up and then `rounds` times in turn. Gives each one's median time in
/// nanoseconds for one of its `items`.
pub fn race(mut contenders: Vec<Contender<'_>>, rounds: usize, items: usize) -> Vec<(String, f64)> {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..=rounds {
        for ((_, run), times) in contenders.iter_mut().zip(&mut times) {
            let start = Instant::now();
            run();
            times.push(start.elapsed());
        }
    }
    let medians = times.iter_mut().map(|times| {
        times[1..].sort();
        times[1 + rounds / 2].as_secs_f64() * 1e9 / items as f64
    });
    contenders.into_iter().map(|(name, _)| name).zip(medians).collect()
}

/// Each time, and its ratio to the first.
pub fn print(title: &str, results: &[(String, f64)]) {
    println!("| {title} | ns a resource | ratio |\n|---|---:|---:|");
    for (name, time) in results {
        println!("| {name} | {time:.1} | {:.2} |", time / results[0].1);
    }
    println!();
}
