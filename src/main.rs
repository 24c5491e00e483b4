//! The `nimpress` command.

fn main() {}
