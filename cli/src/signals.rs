//! Ctrl-C, SIGTERM and a closed terminal, each of which ends a run cleanly.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::exit::Exit;

static CAUGHT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Where no handler can be set, the signal still kills the process.
pub fn catch(cancelled: &Arc<AtomicBool>) {
    let is_second = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        let _ = flag::register_conditional_shutdown(
            signal,
            Exit::GaveUp.code().into(),
            is_second.clone(),
        );
        let _ = flag::register(signal, is_second.clone());
    }
    // A hang-up often comes twice, from the kernel and from the shell, so it never cuts a save short.
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
        let _ = flag::register(signal, CAUGHT.clone());
        let _ = flag::register(signal, cancelled.clone());
    }
}

pub fn was_caught() -> bool {
    CAUGHT.load(Relaxed)
}

/// SIGHUP, unless it is ignored, as under `nohup`.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    let is_ignored = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    };
    (!is_ignored).then_some(libc::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
