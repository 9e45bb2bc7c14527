//! Reads one instruction in the syntax of LLVM's disassembler, which Mesa uses too.

use anyhow::{Context, Result, bail, ensure};

// Where the special scalar registers are kept, after the ordinary ones.
pub const VCC: usize = 106;
pub const TTMP: usize = 108;
pub const M0: usize = 124;
pub const EXEC: usize = 126;
pub const FLAT_SCRATCH: usize = 128;
/// The length of a file of scalar registers that has room for all of the above.
pub const SCALAR_REGISTERS: usize = 131;

/// An operand. A range of registers is named by its first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    Vector(usize),
    /// The low (0) or the high (1) 16 bits of a vector register.
    Half(usize, u32),
    /// A vector register whose byte or half, as SDWA picks it, is a signed number.
    Signed(usize),
    Scalar(usize),
    /// The scalar condition code, which reads as 0 or 1.
    Scc,
    Integer(i64),
    Float(f64),
    /// `null` or `off`, which reads as zero and discards what is written.
    Null,
}

impl Operand {
    fn parse(word: &str) -> Option<Self> {
        let first = |prefix| {
            let range = word.strip_prefix(prefix)?.trim_start_matches('[');
            range.split([':', '.', ')']).next()?.parse::<usize>().ok()
        };
        Some(match word {
            "null" | "off" => Self::Null,
            "vcc" | "vcc_lo" => Self::Scalar(VCC),
            "vcc_hi" => Self::Scalar(VCC + 1),
            "exec" | "exec_lo" => Self::Scalar(EXEC),
            "exec_hi" => Self::Scalar(EXEC + 1),
            "flat_scratch_lo" => Self::Scalar(FLAT_SCRATCH),
            "flat_scratch_hi" => Self::Scalar(FLAT_SCRATCH + 1),
            "src_scc" => Self::Scc,
            "m0" => Self::Scalar(M0),
            _ if word.starts_with("sext(") => Self::Signed(first("sext(v")?),
            _ if word.ends_with(".l") => Self::Half(first("v")?, 0),
            _ if word.ends_with(".h") => Self::Half(first("v")?, 1),
            _ if word.starts_with('v') => Self::Vector(first("v")?),
            _ if word.starts_with('s') => Self::Scalar(first("s")?),
            _ if word.starts_with("ttmp") => Self::Scalar(TTMP + first("ttmp")?),
            _ if word.contains('.') => Self::Float(word.parse().ok()?),
            _ => Self::Integer(integer(word)?),
        })
    }

    /// Returns the number of a vector register, and fails on any other operand.
    pub fn vector(self) -> Result<usize> {
        match self {
            Self::Vector(register) => Ok(register),
            _ => bail!("{self:?} is no vector register"),
        }
    }
}

fn integer(word: &str) -> Option<i64> {
    let (sign, digits) = word.strip_prefix('-').map_or((1, word), |rest| (-1, rest));
    let magnitude = match digits.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).ok()?,
        None => digits.parse().ok()?,
    };
    Some((magnitude as i64).wrapping_mul(sign))
}

/// An instruction's text, taken apart. A decoder takes out each modifier that it honours, so that
/// none is ignored by accident.
#[derive(Debug)]
pub struct Instruction<'a> {
    /// The mnemonic, without the suffix that only names its encoding.
    pub mnemonic: &'a str,
    pub operands: Vec<Operand>,
    modifiers: Vec<(&'a str, &'a str)>,
}

impl<'a> Instruction<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let mut words = text.split_whitespace().map(|it| it.trim_end_matches(','));
        let first = words.next().context("an empty instruction")?;
        let encodings = ["_dpp", "_sdwa", "_e32", "_e64"];
        let mnemonic = (encodings.iter()).fold(first, |name, it| name.trim_end_matches(it));
        let (mut operands, mut modifiers) = (Vec::new(), Vec::new());
        for word in words {
            match Operand::parse(word) {
                Some(operand) => operands.push(operand),
                None => modifiers.push(word.split_once(':').unwrap_or((word, ""))),
            }
        }
        Ok(Self {
            mnemonic,
            operands,
            modifiers,
        })
    }

    /// Returns the operands, of which there must be `N`.
    pub fn exactly<const N: usize>(&self) -> Result<[Operand; N]> {
        let operands = self.operands.as_slice().try_into().ok();
        operands.with_context(|| format!("expected {N} operands"))
    }

    /// Returns the operands, of which there may be up to `N`, and `Null` for each that is missing.
    pub fn padded<const N: usize>(&self) -> Result<[Operand; N]> {
        ensure!(self.operands.len() <= N, "expected at most {N} operands");
        let operand = |at| self.operands.get(at).copied().unwrap_or(Operand::Null);
        Ok(std::array::from_fn(operand))
    }

    /// Takes out a modifier, and returns what follows its colon.
    pub fn take(&mut self, name: &str) -> Option<&'a str> {
        let at = self.modifiers.iter().position(|it| it.0 == name)?;
        Some(self.modifiers.remove(at).1)
    }

    /// Takes out a modifier whose value is a number.
    pub fn take_number(&mut self, name: &str, default: i64) -> Result<i64> {
        let value = self.take(name).map_or(Some(default), integer);
        value.with_context(|| format!("{name} is no number"))
    }

    /// Fails if a modifier is left, or an operand in a form that is not known.
    pub fn finish(self) -> Result<()> {
        match self.modifiers.first() {
            Some((name, _)) => bail!("unknown modifier or operand {name}"),
            None => Ok(()),
        }
    }
}
