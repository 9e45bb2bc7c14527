//! Giving freed memory back.

/// A driver's compiler frees about 100 MiB when it is done, which glibc would hold on to.
pub fn trim_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer.
    unsafe {
        libc::malloc_trim(0);
    }
}
