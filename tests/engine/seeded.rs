//! Runs a property on seeded tapes, and shrinks a tape that breaks it.

use std::cell::RefCell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestError, TestRunner};

use crate::oracle::generate::Tape;

const TAPE_LEN: usize = 1024;

/// Calls `property` with `N` tapes, `cases` times. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override
/// the count and the seed.
pub fn for_tapes<const N: usize>(cases: u32, property: impl FnMut([Tape; N])) {
    let mut config =
        ProptestConfig { failure_persistence: None, max_shrink_iters: 4000, ..Default::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(0);
    }
    // Shrinking first cuts a tape short and then zeroes its bytes. Removing one would shift every later choice.
    let tape = (0..16 * TAPE_LEN, vec(any::<u8>(), TAPE_LEN)).prop_map(|(cut, mut bytes)| {
        bytes.truncate(cut);
        bytes
    });
    let property = RefCell::new(property);
    let result = TestRunner::new(config).run(&vec(tape, N), |tapes| {
        property.borrow_mut()(std::array::from_fn(|index| Tape::new(&tapes[index])));
        Ok(())
    });
    if let Err(TestError::Fail(reason, _) | TestError::Abort(reason)) = result {
        panic!("the smallest failure found:\n{reason}");
    }
}
