//! The `otau` program.

fn main() -> std::process::ExitCode {
    otau::cli::run()
}
