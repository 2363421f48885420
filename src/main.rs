//! The `otau` program.

#[cfg(all(feature = "game", target_os = "linux"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    otau::cli::run()
}
