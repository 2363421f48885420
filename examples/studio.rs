//! Runs a studio script from standard input: see `docs/development.md`.

/// The game's own, since the studio times it.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    otau::studio::run(tempfile::tempdir()?.path().to_owned())
}
