#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| nimpress::fuzzing::source(bytes));
