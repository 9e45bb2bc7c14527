//! Runs short programs whose results follow from AMD's instruction set manuals.

mod access;
mod control;
mod scalar;
mod vector;

use super::{syntax::VCC, *};
use Generation::*;

/// The address of a program's first instruction.
const START: u64 = 0x1000;
/// The address of a writable buffer of 1 KiB, which lies across a multiple of 4 GiB.
const BUFFER: u64 = 0x1_ffff_ff00;

/// The chip and the shape of a test's group.
#[derive(Clone, Copy)]
struct Shape {
    generation: Generation,
    width: usize,
    items: usize,
}

impl Shape {
    const fn one_wave(generation: Generation, width: usize) -> Self {
        Self {
            generation,
            width,
            items: width,
        }
    }

    /// Runs instructions that semicolons separate, each of which takes 4 bytes. A branch's operand
    /// is its distance in instructions. `v0` has each work-item's number, and `s[100:101]` has
    /// [`BUFFER`].
    fn run(self, program: &str) -> Result<Group> {
        let texts = program.split(';').map(str::trim).chain(["s_endpgm"]);
        let line = |(index, text): (usize, &str)| {
            let distance = text
                .rsplit(' ')
                .next()
                .and_then(|it| it.parse::<i16>().ok());
            Line {
                address: START + 4 * index as u64,
                text: text.to_owned(),
                words: vec![(distance.unwrap_or(0) as u16).into()],
            }
        };
        let wave = |id| {
            let mut wave = Wave::new(id, self.width, 16);
            wave.vgprs[0] = std::array::from_fn(|lane| (id * self.width + lane) as u32);
            wave.set_scalar_pair(Operand::Scalar(100), BUFFER);
            wave
        };
        let mut global = Global::default();
        global.map(BUFFER, Content::Writable(vec![0; 1024]));
        let lines = Vec::from_iter(texts.enumerate().map(line));
        let waves = (0..self.items.div_ceil(self.width)).map(wave).collect();
        let mut group = Group::new(&lines, self.generation, waves, self.items, global, 1024)?;
        group.run().map(|()| group)
    }

    /// Returns the first wave after a run that must succeed.
    #[track_caller]
    fn after(self, program: &str) -> Wave {
        self.run(program).unwrap().waves.remove(0)
    }

    #[track_caller]
    fn assert_fails(self, program: &str, reason: &str) {
        let why = format!("{:#}", self.run(program).err().expect(program));
        assert!(why.contains(reason), "{program}: {why}");
    }
}

const VEGA: Shape = Shape::one_wave(Vega, 64);
const RDNA: Shape = Shape::one_wave(Rdna3, 32);
