### Problems with flags and commands.

## src/api/mod.rs

api_cannot_listen = The API cannot listen on { $asked }: { $error }.
    .remedy = Choose a port that no other program uses, on an address of this computer.

## src/args/api.rs

control_needs_token = --http-no-restricted would let anyone pause mining.
    .remedy = Give --http-access-token too.

## src/args/mod.rs

practice_flags_with_pool = A real pool sets its own height, difficulty and timing.
    .remedy = Leave out either -o or the practice pool's flags.

## src/cli/bench.rs

undo_overclock = Undo any overclock or undervolt, and update the graphics driver.

## src/cli/hash.rs

correct_nonce = Correct --nonce.
hash_needs_height = A { $algo } hash depends on the block's height.
    .remedy = Give it with --height.
hash_needs_one_device = A hash comes from one device.
    .remedy = Give --device once.

## src/cli/xmrig.rs

xmrig_flag_refused = XMRig's --{ $name } is not taken.
    .remedy = { $why }
no_such_platform = No OpenCL platform matches "{ $wanted }".
    .remedy = Give --opencl-platform one of { $known }.

## src/cli/kernel.rs

task_needs_stored_dag = That kernel works on a DAG, and none is stored here.
    .remedy = Choose an algorithm with a DAG, and a --dag-limit above 0.
