//! `include_dir!` does not tell Cargo of a new file, such as the first of a translation.

fn main() {
    for folder in ["templates", "studio/app", "examples/pages"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
