//! Which of the two engines a build has. The first wasm has no room for the strong one, with its
//! books, weights, solvers and analysis.

/// A constant outside tests, so the optimiser drops whatever only the strong engine calls.
#[cfg(not(test))]
pub const fn is_strong() -> bool {
    cfg!(feature = "strong")
}

#[cfg(test)]
thread_local!(static IS_STRONG: std::cell::Cell<bool> = const { std::cell::Cell::new(true) });

#[cfg(test)]
pub fn is_strong() -> bool {
    IS_STRONG.get()
}

/// Runs `test` with the first wasm's engine, and then with the strong one.
#[cfg(test)]
pub fn with_each_engine(test: impl Fn()) {
    for is_strong in [false, true] {
        IS_STRONG.set(is_strong);
        test();
    }
}
