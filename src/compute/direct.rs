//! The searcher for the algorithms that have no DAG.

use super::{
    Step,
    device::OpenDevice,
    searcher::{SearchData, Searcher},
};
use crate::{
    algo::{Algo, DirectAlgorithm, Purpose, Verifier, abi},
    opencl::KernelArgument,
    work::Job,
};
use std::sync::Arc;

/// A searcher that keeps nothing on the device, and so is always ready.
pub struct DirectSearcher {
    pub algo: Algo,
    pub rules: &'static dyn DirectAlgorithm,
}

impl Searcher for DirectSearcher {
    fn plan(&mut self, _job: &Job, _gpu: &OpenDevice) -> Step<Purpose> {
        Ok(Purpose::DirectSearch(self.algo))
    }

    fn data_for(&self, _search: Purpose) -> Option<&dyn SearchData> {
        Some(self)
    }
}

impl SearchData for DirectSearcher {
    fn search_arguments<'a>(
        &'a self,
        first_nonce: &'a abi::Nonce,
    ) -> Vec<(&'static str, KernelArgument<'a>)> {
        vec![("first", KernelArgument::value(first_nonce))]
    }

    fn verifier(&self, _search: Purpose) -> Arc<dyn Verifier> {
        Arc::new(self.rules)
    }
}
