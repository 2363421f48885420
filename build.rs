//! Gives the Windows programs their icon and their name in Explorer.

fn main() {
    println!("cargo::rerun-if-changed=packaging/otau.ico");
    #[cfg(feature = "launcher")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("packaging/otau.ico").set("ProductName", "Otau").set("FileDescription", "Otau");
        resource.compile().expect("the Windows SDK's rc or MinGW's windres is installed");
    }
}
