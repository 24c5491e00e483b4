#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [choice, text @ ..] = bytes {
        nimpress::fuzzing::position(*choice, &String::from_utf8_lossy(text));
    }
});
