//! Runs a studio script from standard input: see `docs/development.md`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    otau::studio::run(tempfile::tempdir()?.path().to_owned())
}
