//! Gives the answers that a real driver gave to `hearth-cli doctor --full`.

use crate::{
    faults::Result,
    scenario::{Answers, Card, Platform, Recorded},
};
use opencl_sys::*;

pub fn recorded(answers: &Answers, name: u32) -> Result<Vec<u8>> {
    match answers
        .get(&format!("{name:#06x}"))
        .ok_or(CL_INVALID_VALUE)?
    {
        Recorded::Text(text) => Ok([text.as_bytes(), &[0]].concat()),
        Recorded::Hex(digits) => Ok(hex::decode(digits).unwrap()),
        Recorded::Error(code) => Err(*code),
    }
}

/// Fills in what the rest of the library needs to know of a recorded platform and its cards.
pub fn complete(platform: &mut Platform) {
    if let Ok(name) = recorded(&platform.answers, CL_PLATFORM_NAME) {
        platform.name = String::from_utf8_lossy(&name).into_owned();
    }
    platform
        .cards
        .iter_mut()
        .filter(|it| !it.answers.is_empty())
        .for_each(complete_card);
}

fn complete_card(card: &mut Card) {
    let number =
        |name| u64::from_le_bytes(recorded(&card.answers, name).unwrap().try_into().unwrap());
    let byte = |name, at: usize| recorded(&card.answers, name).map(|it| it[at]);
    card.memory = number(CL_DEVICE_GLOBAL_MEM_SIZE);
    card.max_buffer = number(CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    card.max_group = number(CL_DEVICE_MAX_WORK_GROUP_SIZE) as usize;
    card.bus = byte(CL_DEVICE_PCI_BUS_INFO_KHR, 4)
        .or(byte(CL_DEVICE_TOPOLOGY_AMD, 21))
        .unwrap_or(0);
}
