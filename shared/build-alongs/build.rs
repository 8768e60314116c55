//! Cuts every step into a folder of its own, as `cargo course new` does, and lists them as modules.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use nearmiss_steps::{GAMES, Step};

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut modules = String::new();
    for game in GAMES {
        println!("cargo::rerun-if-changed={game}/main.steps");
        let mut list = String::new();
        for step in Step::all(Path::new("../.."), game)? {
            let folder = out.join(step.name());
            fs::create_dir_all(&folder)?;
            fs::write(folder.join("main.rs"), step.source())?;
            for file in &step.files {
                println!("cargo::rerun-if-changed={}", file.display());
                fs::write(
                    folder.join(file.file_name().unwrap_or_default()),
                    fs::read(file)?,
                )?;
            }
            let module = format!("{game}_{}", step.number);
            modules += &format!("step!({module}, {:?});\n", step.name());
            list += &format!("{module}::chapter, ");
        }
        let name = game.to_uppercase();
        modules += &format!("/// The steps of {game}.\npub const {name}: Steps = &[{list}];\n");
    }
    Ok(fs::write(out.join("steps.rs"), modules)?)
}
