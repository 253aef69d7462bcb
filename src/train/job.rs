//! Where a trainer keeps its work, so that it can be stopped at any moment and resumed.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

pub struct Job {
    folder: PathBuf,
    product: PathBuf,
}

impl Job {
    pub fn open(game: &str) -> io::Result<Self> {
        let folder = Path::new("target/train").join(game);
        fs::create_dir_all(&folder)?;
        Ok(Self { folder, product: format!("data/{game}.bin").into() })
    }

    /// What an earlier run saved under this name.
    pub fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.folder.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    pub fn save(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_whole(&self.folder.join(name), bytes)
    }

    /// The result of one step, which is done only if no earlier run has saved it.
    pub fn step(&self, name: &str, work: impl FnOnce() -> Vec<u8>) -> io::Result<Vec<u8>> {
        if let Some(saved) = self.load(name)? {
            return Ok(saved);
        }
        let result = work();
        self.save(name, &result).map(|()| result)
    }

    /// Writes the game's file in `data`.
    pub fn finish(&self, bytes: &[u8]) -> io::Result<()> {
        write_whole(&self.product, bytes)?;
        eprintln!("Wrote {} bytes to {}.", bytes.len(), self.product.display());
        Ok(())
    }

    pub fn progress(&self, stage: &str, steps: usize) -> ProgressBar {
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}, {eta} left");
        ProgressBar::new(steps as u64)
            .with_style(style.expect("the template is fixed"))
            .with_prefix(stage.to_owned())
    }
}

/// An interruption leaves the old file or the new one, never half of one.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, bytes)?;
    fs::rename(draft, path)
}
