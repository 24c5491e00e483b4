//! Builds the studio as a static site: `cargo run -p nimpress-site -- FOLDER`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> ExitCode {
    let out = std::env::args_os().nth(1).map_or_else(|| "site".into(), PathBuf::from);
    match build(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), &out) {
        Ok(()) => {
            eprintln!("Built the studio in {}. Put that folder on any web server.", out.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn build(project: &Path, out: &Path) -> Result<()> {
    let is_free = out.read_dir().map_or(true, |mut entries| entries.next().is_none());
    if !is_free && !out.join("core/nimpress.js").exists() {
        return Err(format!("`{}` holds other files; name a new folder", out.display()).into());
    }
    compile_core(project, &out.join("core"))?;
    let app = project.join("studio/app");
    for name in files(&app)?.iter().filter(|name| !name.ends_with(".d.ts")) {
        fs::create_dir_all(out.join(name).parent().unwrap_or(out))?;
        fs::copy(app.join(name), out.join(name))?;
    }
    gather_words(&project.join("templates/lang"), out)?;
    list_for_offline_use(out)
}

/// The studio's words in each language that has them, as `nimpress studio` serves them.
fn gather_words(languages: &Path, out: &Path) -> Result<()> {
    let mut words = BTreeMap::new();
    for name in files(languages)? {
        if let Some(lang) = name.strip_suffix("/studio.ftl").filter(|folder| !folder.contains('/')) {
            words.insert(lang.to_owned(), fs::read_to_string(languages.join(&name))?);
        }
    }
    Ok(fs::write(out.join("words.json"), serde_json::to_string(&words)?)?)
}

fn compile_core(project: &Path, core: &Path) -> Result<()> {
    let target_dir = project.join("target/site");
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--locked", "--package", "nimpress-wasm", "--profile", "web", "--target", TARGET]);
    if !cargo.arg("--target-dir").arg(&target_dir).current_dir(project).status()?.success() {
        return Err(
            format!("the core did not compile; if the target is missing, run `rustup target add {TARGET}`").into()
        );
    }
    let module = target_dir.join(TARGET).join("web/nimpress_wasm.wasm");
    let can_shrink = Command::new("wasm-opt").arg("--version").output().is_ok();
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("nimpress").web(true)?.typescript(false).remove_name_section(!can_shrink);
    bindgen.generate(core)?;
    if !can_shrink {
        eprintln!("note: `wasm-opt` would make the core smaller");
        return Ok(());
    }
    let module = core.join("nimpress_bg.wasm");
    let features = "bulk-memory nontrapping-float-to-int sign-ext mutable-globals reference-types multivalue";
    let mut shrink = Command::new("wasm-opt");
    shrink.args(features.split(' ').map(|feature| format!("--enable-{feature}")));
    // Sorted by name, the copies of a generic function stand together, which compresses better.
    shrink.args(["-Oz", "--skip-pass=inlining-optimizing", "--reorder-functions-by-name"]);
    Ok(shrink.arg(&module).arg("-o").arg(&module).status()?.success().then_some(()).ok_or("`wasm-opt` failed")?)
}

/// The paths of all files below `folder` that are not hidden, with `/` between their parts.
fn files(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            names.push(entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(names)
}

/// Tells the service worker what to keep. A new version changes its text, which makes browsers fetch it.
fn list_for_offline_use(out: &Path) -> Result<()> {
    let (names, mut hash) = (files(out)?, Sha256::new());
    for name in &names {
        hash.update(fs::read(out.join(name))?);
    }
    let version: String = hash.finalize().iter().take(8).map(|byte| format!("{byte:02x}")).collect();
    let worker = fs::read_to_string(out.join("offline.js"))?;
    Ok(fs::write(out.join("offline.js"), worker.replace("@VERSION@", &version).replace("@FILES@", &names.join(" ")))?)
}
