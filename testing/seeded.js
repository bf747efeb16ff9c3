import fc from 'fast-check';

// Property tests try the same cases on every run. GRIDWISE_TEST_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.GRIDWISE_TEST_SEED ?? 15) });
