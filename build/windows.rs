//! The icon, version and manifest of each Windows executable.

use winresource::WindowsResource;

const ICON: &str = "assets/icon.ico";
const MANIFEST: &str = "packaging/windows/hearth.manifest";
const AUTHORS: &str = "The Hearth contributors";

pub fn embed_resources() {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");
    // Task Manager shows the description as the program's name.
    for (program, description) in [("hearth", "Hearth"), ("hearth-cli", "Hearth in a terminal")] {
        WindowsResource::new()
            .set_icon(ICON)
            .set_manifest_file(MANIFEST)
            .set("ProductName", "Hearth")
            .set("FileDescription", description)
            .set("OriginalFilename", &format!("{program}.exe"))
            .set("CompanyName", AUTHORS)
            .set("LegalCopyright", &format!("Copyright {AUTHORS}"))
            .compile_for(program)
            .expect("a resource compiler is installed: mingw-w64's windres, or the Windows SDK's");
    }
}
