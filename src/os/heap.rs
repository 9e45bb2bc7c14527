//! Gives freed memory back to the system.

/// Makes all threads share one heap. A process that compiles kernels calls this before it starts
/// threads. glibc would otherwise give each thread its own heap, whose free end `trim_heap` leaves
/// alone: 50 MiB or more in all.
pub fn use_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Gives freed memory back to the system. A driver's compiler frees about 100 MiB when it is done,
/// which glibc would hold on to.
pub fn trim_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer.
    unsafe {
        libc::malloc_trim(0);
    }
}
