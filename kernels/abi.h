// What the host and the kernels both read. The build turns this file into Rust, so keep to its
// forms: `#define NAME number`, and structs whose fields are `uint`, arrays, or earlier structs.

// A folder given with --kernel-dir must have this file as it is. Count this up whenever the host
// passes other arguments or constants.
#define KERNEL_INTERFACE 5

// Results that one launch can return. The host sizes launches to expect a quarter of that.
#define MAX_FINDS 64

typedef struct {
    uint header[8];
    // The nonce of work-item 0: its low word, then its high word.
    uint first_nonce[2];
    // The most significant 64 bits of the target, likewise.
    uint target[2];
} Search;

// In an algorithm with no DAG, the hash's state after all input but the nonce's last 64 bits.
typedef struct {
    uint words[24];
} Midstate;

typedef struct {
    // The work-item, and so the distance from the first nonce.
    uint offset;
    // An algorithm with no DAG puts the second half of its hash here.
    uint mix_hash[8];
    uint final_hash[8];
} Find;

typedef struct {
    // Goes on counting past MAX_FINDS.
    uint count;
    // Counted only by kernels that skip missing rows. Otherwise every hash is finished.
    uint finished;
    // The launch's own first nonce, which proves that it ran. After a reset, AMD's Windows runtime
    // drops every launch and reports it as complete.
    uint first_nonce[2];
    Find finds[MAX_FINDS];
} Finds;
