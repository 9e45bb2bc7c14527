//! Compiles kernels on threads of their own, so that mining goes on meanwhile.

use super::{
    Halt, Phase, Step, WorkerEvent, channel::EngineChannel, device::OpenDevice,
    launch::CompiledKernel,
};
use crate::{
    algo::{KernelSpec, Lanes, Sources},
    opencl::{Context, Device, Program},
    os,
    os::{FileCache, Paths},
};
use crossbeam_channel::{Receiver, Sender, bounded};
use std::{ffi::CStr, sync::Arc};

/// The number of compiled kernels kept on disk: about an hour of KawPow's periods, beside the
/// variants that tuning tries.
const BINARIES_KEPT: usize = 48;

pub fn binaries(paths: &Paths) -> FileCache {
    FileCache::new(paths.cache.join("kernels"), BINARIES_KEPT)
}

/// A compiler of kernels for one device, which runs each request on a background thread.
pub struct KernelCompiler {
    context: Arc<CompileContext>,
    requests: Vec<(KernelSpec, Receiver<Step<CompiledKernel>>)>,
}

/// The state that all of a device's compile threads share.
struct CompileContext {
    context: Context,
    device: Device,
    sources: Sources,
    binaries: Option<FileCache>,
    events: Sender<WorkerEvent>,
}

impl KernelCompiler {
    pub fn new(
        gpu: &OpenDevice,
        sources: Sources,
        paths: &Paths,
        events: Sender<WorkerEvent>,
    ) -> Self {
        // PoCL has a cache of its own, and compiles everything twice if asked for a binary.
        let binaries = (!gpu.is_cpu()).then(|| binaries(paths));
        let context = CompileContext {
            context: gpu.queue.context().clone(),
            device: gpu.device.clone(),
            sources,
            binaries,
            events,
        };
        Self {
            context: Arc::new(context),
            requests: Vec::new(),
        }
    }

    /// Starts compiling, unless that has been asked for already. Returns the request's index.
    pub fn request(&mut self, spec: KernelSpec) -> usize {
        let known = self
            .requests
            .iter()
            .position(|(ordered, _)| *ordered == spec);
        known.unwrap_or_else(|| {
            let (done, result) = bounded(1);
            let context = Arc::clone(&self.context);
            // The send fails only if the compiler has been dropped, and then nobody needs the
            // kernel.
            os::spawn("compile", move || {
                drop(done.send(context.compile(spec)));
                os::trim_heap();
            });
            self.requests.push((spec, result));
            self.requests.len() - 1
        })
    }

    /// Requests the kernel, and returns it if it has been compiled, or `None` if not yet.
    pub fn collect(&mut self, spec: KernelSpec) -> Step<Option<CompiledKernel>> {
        let at = self.request(spec);
        let Ok(result) = self.requests[at].1.try_recv() else {
            return Ok(None);
        };
        self.requests.remove(at);
        result.map(Some)
    }

    /// Requests the kernel, and returns whether its compile has ended.
    pub fn is_finished(&mut self, spec: KernelSpec) -> bool {
        let at = self.request(spec);
        !self.requests[at].1.is_empty()
    }

    pub fn wait_for(
        &mut self,
        spec: KernelSpec,
        channel: &mut EngineChannel,
    ) -> Step<CompiledKernel> {
        if let Some(compiled) = self.collect(spec)? {
            return Ok(compiled);
        }
        channel.announce(Phase::Compiling)?;
        channel.wait_for(|| self.collect(spec))
    }

    /// Drops finished kernels that are no longer wanted, and returns how many compiles still run.
    pub fn retain(&mut self, wanted: impl Fn(&KernelSpec) -> bool) -> usize {
        self.requests
            .retain(|(spec, result)| result.is_empty() || wanted(spec));
        self.requests
            .iter()
            .filter(|(_, result)| result.is_empty())
            .count()
    }

    /// Removes a binary that turned out wrong from the file cache, so that it is not loaded again.
    pub fn discard(&self, spec: &KernelSpec) {
        let context = &self.context;
        if let (Some(file_cache), Ok(source)) = (&context.binaries, context.sources.assemble(spec))
        {
            file_cache.remove(&Program::cache_key(
                &context.device,
                &source,
                context.options(spec),
            ));
        }
    }
}

impl CompileContext {
    fn options(&self, spec: &KernelSpec) -> &'static CStr {
        // The standard's sub-group functions are not part of OpenCL C 1.2; Intel's own are.
        let needs_newer = spec.variant.lanes == Lanes::Subgroup
            && !self.device.has_extension("cl_intel_subgroups");
        match self.device.version.split([' ', '.']).nth(1) {
            Some("3") if needs_newer => c"-cl-std=CL3.0",
            Some("2") if needs_newer => c"-cl-std=CL2.0",
            _ => c"-cl-std=CL1.2",
        }
    }

    fn compile(&self, spec: KernelSpec) -> Step<CompiledKernel> {
        let source = self.sources.assemble(&spec).map_err(Halt::permanent)?;
        let options = self.options(&spec);
        let key = Program::cache_key(&self.device, &source, options);
        let cache = self
            .binaries
            .as_ref()
            .map(|file_cache| (file_cache, key.as_str()));
        let built = Program::build(&self.context, &source, options, cache);
        let log = built
            .as_ref()
            .map_or_else(|error| error.build_log.clone(), Program::log);
        if !log.is_empty() {
            let log = format!("{} ({}):\n{log}", spec.entry_point(), spec.variant);
            // The send fails only if the engine has gone, and then nobody needs the log.
            let _ = self.events.send(WorkerEvent::BuildLog(log));
        }
        let kernel = built?.kernel(spec.entry_point())?;
        Ok(CompiledKernel { spec, kernel })
    }
}
