#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| nimpress::fuzzing::expression(text));
