//! The `nimpress` command.

fn main() -> std::process::ExitCode {
    nimpress::run_command_line()
}
