//! The measurements. Contenders take turns, so that a machine's noise falls on all alike.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use statelight::{Diagnostic, Error, Evaluator, Rules};

use super::sample::Sample;
use crate::options::{EvaluatorOptions, RuleOptions};

/// A round repeats a small sample until it has lasted this long.
const SHORTEST_ROUND: Duration = Duration::from_millis(10);

pub struct Contender {
    name: String,
    evaluator: Evaluator,
    loading: Duration,
}

impl Contender {
    pub fn load(rules: &RuleOptions, options: &EvaluatorOptions) -> Result<Self, Diagnostic> {
        let name = rules.rules.first().map_or("built-in packs".into(), |path| path.display().to_string());
        let start = Instant::now();
        let evaluator = options.evaluator(&rules.load()?);
        Ok(Self { name, evaluator, loading: start.elapsed() })
    }

    /// Loading, and the programs that are built on the first use of each type.
    fn compile_time(&mut self, sample: &Sample) -> Result<Duration, Error> {
        let mut pass = || {
            let start = Instant::now();
            sample.one_of_each_type().try_for_each(|json| self.evaluator.evaluate(json).map(drop))?;
            Ok::<_, Error>(start.elapsed())
        };
        let (cold, warm) = (pass()?, pass()?);
        Ok(self.loading + cold.saturating_sub(warm))
    }
}

pub struct Measurement {
    pub name: String,
    pub rules: Rules,
    pub scanner: &'static str,
    pub compile_time: Duration,
    /// Seconds a resource, from bytes to state.
    pub total: f64,
    /// The part of that which is not the VM.
    pub extraction: f64,
    /// How many resources each group decided.
    pub by_group: Vec<usize>,
    /// How many got a default, by rule set and state.
    pub by_default: BTreeMap<(Option<String>, String), usize>,
    /// How many get another state than under the first rules.
    pub changed: usize,
}

pub fn race(contenders: &mut [Contender], sample: &Sample, rounds: usize) -> Result<Vec<Measurement>, Error> {
    let mut results = Vec::new();
    for index in 0..contenders.len() {
        let baseline = (index > 0).then(|| contenders[0].evaluator.clone());
        results.push(count(&mut contenders[index], baseline, sample)?);
    }
    let mut times = vec![[Vec::new(), Vec::new()]; contenders.len()];
    for _ in 0..rounds {
        for (Contender { evaluator, .. }, [total, extraction]) in contenders.iter_mut().zip(&mut times) {
            total.push(time(sample, |json| evaluator.evaluate(json).map(|verdict| verdict.light()))?);
            extraction.push(time(sample, |json| statelight::command::extract(evaluator, json))?);
        }
    }
    for (result, [total, extraction]) in results.iter_mut().zip(times) {
        result.total = median(total);
        result.extraction = median(extraction).min(result.total);
    }
    Ok(results)
}

/// All but the times. It also warms the evaluator up.
fn count(
    contender: &mut Contender,
    mut baseline: Option<Evaluator>,
    sample: &Sample,
) -> Result<Measurement, Error> {
    let rules = contender.evaluator.rules().clone();
    let mut result = Measurement {
        name: contender.name.clone(),
        scanner: statelight::command::scanner(&contender.evaluator),
        compile_time: contender.compile_time(sample)?,
        total: 0.0,
        extraction: 0.0,
        by_group: vec![0; rules.groups().len()],
        by_default: BTreeMap::new(),
        changed: 0,
        rules,
    };
    for json in sample.resources() {
        let verdict = contender.evaluator.evaluate(json)?;
        match verdict.group() {
            Some(group) => result.by_group[group] += 1,
            None => {
                *result
                    .by_default
                    .entry((verdict.rules().map(String::from), verdict.state().into()))
                    .or_default() += 1
            }
        }
        if let Some(baseline) = &mut baseline {
            result.changed += usize::from(baseline.evaluate(json)?.state() != verdict.state());
        }
    }
    Ok(result)
}

/// Seconds a resource.
fn time<T>(sample: &Sample, mut work: impl FnMut(&[u8]) -> Result<T, Error>) -> Result<f64, Error> {
    let (start, mut passes) = (Instant::now(), 0);
    while passes == 0 || start.elapsed() < SHORTEST_ROUND {
        // The passes double, so that reading the clock is no part of the time.
        for _ in 0..=passes {
            for json in sample.resources() {
                black_box(work(json)?);
            }
        }
        passes = 2 * passes + 1;
    }
    Ok(start.elapsed().as_secs_f64() / (passes * sample.len()) as f64)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
