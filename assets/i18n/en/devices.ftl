### Drivers, kernels and video memory.

## src/algo/dag/mod.rs

height_beyond_any_chain = Height { $height } is beyond any { $algo } chain: Hearth goes up to epoch { $limit }.
    .remedy = Check the height and the algorithm.

## src/algo/registry.rs

unknown_algorithm = Hearth does not mine "{ $name }".
    .remedy = Choose one of { $names }.

## src/algo/source.rs

kernel_folder_of_other_version = The kernels in { $folder } do not have this version's abi.h.
    .remedy = Copy the folder kernels/ from this version of Hearth, and make your changes there.
cannot_read_kernel_file = Cannot read the kernel file { $path }: { $error }.
    .remedy = Give --kernel-dir a folder laid out like kernels/, with includes named from its top.

## src/compute/batches.rs

launches_find_nothing = The driver reports launches as done, but they find nothing.

## src/compute/dag/fit.rs

dag_takes_too_many_buffers = The DAG of { $dataset_bytes } takes too many buffers of this size.
    .remedy = Raise --max-buffer, or install the card maker's own driver.
dag_too_large = { $algo } needs { $need } of memory in epoch { $number }, and { $device } has { $have }.
    .remedy = Choose a coin with a smaller DAG.

## src/compute/dag/manager.rs

dag_corrupt = The DAG in this card's memory was corrupt.
    .remedy = A memory overclock is the usual cause: undo it. Otherwise check the card's cooling and update its driver.
dag_not_built = The driver reports the DAG as built, but most of it is wrong.
    .remedy = Restart the PC. If it happens again, update or reinstall the graphics driver.
free_video_memory = Close other programs that use the GPU. On Windows, also make the page file larger than the card's memory.
driver_refused_memory = The driver would not give the { $need } that the DAG needs, of the card's { $have }. { $refusal }

## src/compute/device.rs

device_no_longer_listed = The driver no longer lists { $key }.
    .remedy = Restart the PC, and check the card's power cables.

## src/compute/kernels.rs

no_kernel_works = No kernel works on the driver { $platform } { $version }, not even the plainest.
    .remedy = Update the graphics driver, and undo any overclock or undervolt.
kernel_not_used = The kernel with { $variant } is not used. { $why }
plainer_kernel_used = Hearth falls back to a plainer one where it can; a newer driver may fix this.
kernel_did_not_compile = It did not compile ({ $line }).
kernel_did_not_run = It could not be run. { $error }

## src/compute/leaks.rs

driver_leaked = The driver has leaked { $memory }.
    .remedy = Update the graphics driver.

## src/compute/mining_loop.rs

mines_next_period = The coin changes its program every few blocks, and Hearth mines again with the next one.
kernel_gave_wrong_hashes = It gave other hashes than the CPU.

## src/compute/probe.rs

compiler_says =
    The compiler says:
    { $log }
kernel_returned_nothing = The kernel ran, but returned nothing for this nonce.
    .remedy = Try --lanes local, or another version of the graphics driver.

## src/compute/process.rs

discovery_hung = An OpenCL driver stopped answering while listing its devices.
discovery_crashed = An OpenCL driver crashed while listing its devices.
restart_the_pc = Restart the PC. If it happens again, reinstall the graphics driver.
cannot_start_own_executable = Hearth cannot start its own executable to talk to the driver: { $error }.
    .remedy = If Hearth was just updated, start it again; otherwise check that an antivirus has not removed it.

## src/compute/protocol.rs

activity_opening = opening the driver
activity_idle = waiting for work
activity_light_cache = preparing the light cache
activity_dag = building the DAG
activity_compiling = compiling the kernel
activity_self_test = testing the kernel
activity_tuning = mining and tuning
activity_mining = mining
opening_the_driver = Opening the driver
waiting_for_work = Waiting for work
preparing_light_cache = Preparing the light cache
building_the_dag = Building the DAG
compiling_the_kernel = Compiling the kernel
testing_the_kernel = Testing the kernel
testing_every_kernel = Testing every kernel
mining_and_tuning = Mining and tuning
mining = Mining

## src/opencl/api.rs

install_driver_windows = Install the graphics driver from your card's maker (for a Radeon, AMD Software: Adrenalin Edition), then look again.
give_other_opencl_loader = Give --opencl-loader an OpenCL 1.2 library, or leave it out.
opencl_library_not_loaded = The OpenCL library { $name } cannot be loaded ({ $why }).
opencl_library_lacks_function = { $name } has no { $symbol }, so it is damaged or older than OpenCL 1.2.

## src/opencl/discover.rs

no_opencl_platform = The OpenCL library is there, but no driver has registered a platform with it.
platform_lists_no_device = The platform "{ $platform }" lists no device.

## src/opencl/error.rs

opencl_error = { $details }.

## src/opencl/select.rs

no_device_matches = No device matches { $asked }.
    .remedy = Choose from { $known }.

## src/compute/mod.rs

device_lost = The driver has lost the card, as it does after a reset or an update, or when video memory runs out.
    .remedy = If this keeps happening, close other programs that use the GPU, and update the graphics driver.

## src/opencl/advice.rs

install_driver_linux = Install your card's OpenCL driver. { $radeon } Other cards need NVIDIA's driver or intel-opencl-icd. To try Hearth on the processor, install pocl-opencl-icd.
join_render_group = Add yourself to the render group and log in again. ROCm 6 and later refuse the RX 470 to 590. { $radeon }
driver_too_old = The driver { $platform } has only { $version } for { $device }, and Hearth needs OpenCL 1.2.
rusticl_needs_upgrade = A Radeon needs Rusticl from Mesa 23.1 or later, which this release of your system lacks: upgrade to { $release } or later, or for a Vega or newer card install the OpenCL runtime of AMD's ROCm.
install_rusticl_package = For a Radeon, install Mesa's Rusticl, which is in the package { $package }.
install_rusticl = For a Radeon, install Rusticl from Mesa 23.1 or later.

## src/sensors/process.rs

sensors_failed = The driver crashed or hung while reading the sensors.
    .remedy = Hearth reads them again in a new process.

## src/engine/device/trials.rs

trials_passed = { $passed } of { $planned } kernels gave the CPU's hashes, over { $periods ->
        [one] one program
       *[other] the programs of { $periods } periods
    }.
trials_refused = The driver would not build or launch { $refused } of them, which Hearth does without.
fastest_variant = The fastest is the one with { $variant }, at { $rate } in a short burst.
trials_failed = { $count ->
        [one] One kernel failed: the one
       *[other] { $count } kernels failed, first the one
    } with { $variant }. { $why }
    .remedy = Undo any overclock or undervolt. If the test still fails, send its report to Hearth's developers. Mining sends no wrong share either way.
driver_crashed_in_trials = The driver crashed once, and not again when Hearth compiled one kernel at a time.
    .remedy = Send the report to Hearth's developers.
trials_left_out = The driver kept failing, so { $untried } were not tried.

## src/compute/dag/build.rs

dag_partly_on_host = The DAG does not fit on this card, so { $bytes } of it is in the PC's memory, which gives about { $speed_percent }% of full speed or more.
    .remedy = For full speed, free some of the card's memory, or choose a coin with a smaller DAG.
dag_partly_stored = Only { $percent }% of the DAG is stored, which gives about { $speed_percent }% of full speed.
    .remedy = Free some of the card's memory, or choose a coin with a smaller DAG.
