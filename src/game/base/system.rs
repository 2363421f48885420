//! The date, new ids, secrets and timers, which must be had at once and so cannot be asked of the host.

use std::sync::atomic::{AtomicU64, Ordering};

pub use target::{milliseconds_now, secret, today, wake_after};

/// A name that no other game has, in this running copy or any other. Later names sort after earlier ones.
pub fn fresh_id() -> String {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_max(milliseconds_now(), Ordering::Relaxed);
    format!("{:013}-{:08x}", LAST.fetch_add(1, Ordering::Relaxed), target::random())
}

#[cfg(not(target_arch = "wasm32"))]
mod target {
    use std::hash::{BuildHasher, RandomState};
    use std::thread;
    use std::time::Duration;

    use rand::RngExt;
    use rand::rand_core::UnwrapErr;
    use rand::rngs::SysRng;

    /// 32 letters and digits that nobody could guess.
    pub fn secret() -> String {
        format!("{:032x}", UnwrapErr(SysRng).random::<u128>())
    }

    pub fn milliseconds_now() -> u64 {
        chrono::Utc::now().timestamp_millis().unsigned_abs()
    }

    /// The local date, as a record's `Date` tag has it.
    pub fn today() -> String {
        chrono::Local::now().date_naive().to_string().replace('-', ".")
    }

    pub fn random() -> u32 {
        RandomState::new().hash_one(()) as u32
    }

    pub fn wake_after(wait: Duration, wake: impl FnOnce() + Send + 'static) {
        // Without the thread, whatever is timed waits for the next input.
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(wait);
            wake();
        });
    }
}

#[cfg(target_arch = "wasm32")]
mod target {
    use std::time::Duration;

    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = Date)]
        fn now() -> f64;
        #[wasm_bindgen(js_namespace = Math, js_name = random)]
        fn fraction() -> f64;
    }

    #[wasm_bindgen(raw_module = "./host.js")]
    extern "C" {
        pub fn secret() -> String;
        pub fn today() -> String;
        #[wasm_bindgen(js_name = wakeAfter)]
        fn wake_page_after(seconds: f32);
    }

    pub fn milliseconds_now() -> u64 {
        now() as u64
    }

    pub fn random() -> u32 {
        (fraction() * f64::from(u32::MAX)) as u32
    }

    /// The page has its own way to wake the game.
    pub fn wake_after(wait: Duration, _: impl FnOnce()) {
        wake_page_after(wait.as_secs_f32());
    }
}
