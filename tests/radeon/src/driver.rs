use crate::case::Bench;
pub struct Card { pub stand_in: &'static str }
pub const CARDS: &[Card] = &[];
impl Card { pub fn check_devices(&self, _: &Bench) -> anyhow::Result<()> { Ok(()) } pub fn check_doctor(&self, _: &Bench) -> anyhow::Result<()> { Ok(()) } }
