#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [choice, file @ ..] = bytes {
        nimpress::fuzzing::table(*choice, file);
    }
});
