//! Turns `kernels/abi.h` into Rust, so that host and kernels share one definition.

/// Also gives `LAYOUT`: each size and offset as an OpenCL C expression beside its value in Rust.
pub fn to_rust(header: &str) -> String {
    let mut rust = String::new();
    let mut layout = String::new();
    let mut fields = Vec::new();
    for line in header.lines() {
        let code = line.split("//").next().unwrap_or_default();
        let words: Vec<_> =
            (code.split([' ', ';', '[', ']']).filter(|it| !it.is_empty())).collect();
        let element = |name| if name == "uint" { "u32" } else { name };
        match words[..] {
            [] | ["typedef", "struct", "{"] => {}
            ["#define", name, value] => rust += &format!("pub const {name}: usize = {value};\n"),
            ["}", name] => {
                rust += "#[repr(C)]\n#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]\n";
                rust += &format!("pub struct {name} {{\n");
                layout += &format!("(\"sizeof({name})\", size_of::<{name}>()),\n");
                for (field, kind) in fields.drain(..) {
                    rust += &format!("    pub {field}: {kind},\n");
                    layout += &format!(
                        "(\"__builtin_offsetof({name}, {field})\", std::mem::offset_of!({name}, {field})),\n"
                    );
                }
                rust += "}\n";
            }
            [kind, field] => fields.push((field, element(kind).to_owned())),
            [kind, field, length] => fields.push((field, format!("[{}; {length}]", element(kind)))),
            _ => panic!("kernels/abi.h has a line in a form that the build does not read: {line}"),
        }
    }
    rust + "#[cfg(test)]\npub const LAYOUT: &[(&str, usize)] = &[\n" + &layout + "];\n"
}
