//! The files that a solution may draw on besides its entry.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::files;

/// A search for a name looks at this many files and folders, nearest the top first.
const MAX_SEARCHED: usize = 5000;
const MAX_SEARCH_DEPTH: usize = 8;

#[derive(Clone, Debug)]
pub struct Neighbour {
    pub path: PathBuf,
    /// Where the solution's other files find it.
    pub place: PathBuf,
    /// What messages call it.
    pub name: String,
}

#[derive(Clone)]
pub enum Neighbours {
    /// Exactly these, such as what one student handed in.
    Listed(Arc<[Neighbour]>),
    /// What lies below a folder, but for links and the `forbidden` folders.
    Below { top: PathBuf, forbidden: Vec<PathBuf> },
}

impl Neighbours {
    pub fn none() -> Neighbours {
        Neighbours::Listed([].into())
    }

    /// What lies beside and below `entry`, and its own place among them. In a project, that is all around `src`, or below `go.mod`.
    pub fn around(entry: &Path, forbidden: &[PathBuf]) -> (Neighbours, PathBuf) {
        let folder = entry.parent().unwrap_or(Path::new(""));
        let is_plain_path = folder.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let reach = if is_plain_path { usize::MAX } else { 1 };
        let sources = folder.ancestors().take(reach).find(|ancestor| ancestor.ends_with("src"));
        let module = folder.ancestors().take(reach).find(|ancestor| ancestor.join("go.mod").is_file());
        let top = module.or(sources.and_then(Path::parent)).unwrap_or(folder);
        let forbidden = forbidden.iter().filter_map(|path| path.canonicalize().ok()).collect();
        (Neighbours::Below { top: top.to_owned(), forbidden }, entry.strip_prefix(top).unwrap_or(entry).to_owned())
    }

    /// The files directly in the folder at `place`.
    pub(super) fn in_folder(&self, place: &Path) -> Vec<Neighbour> {
        match self {
            Neighbours::Listed(all) => all.iter().filter(|file| file.place.parent() == Some(place)).cloned().collect(),
            Neighbours::Below { top, forbidden } => list(top, place, forbidden).files,
        }
    }

    pub(super) fn all(&self) -> Vec<Neighbour> {
        let (top, forbidden) = match self {
            Neighbours::Listed(all) => return all.to_vec(),
            Neighbours::Below { top, forbidden } => (top, forbidden),
        };
        let (mut all, mut folders, mut listed) = (Vec::new(), vec![PathBuf::new()], 0);
        while listed < folders.len() && all.len() + listed < MAX_SEARCHED {
            let listing = list(top, &folders[listed], forbidden);
            all.extend(listing.files);
            folders.extend(listing.folders.into_iter().filter(|place| place.iter().count() <= MAX_SEARCH_DEPTH));
            listed += 1;
        }
        all
    }
}

#[derive(Default)]
struct Listing {
    files: Vec<Neighbour>,
    folders: Vec<PathBuf>,
}

/// A folder that cannot be read holds nothing that the solution could use.
fn list(top: &Path, place: &Path, forbidden: &[PathBuf]) -> Listing {
    let mut listing = Listing::default();
    let Ok(real) = Path::new(".").join(top).canonicalize().map(|top| top.join(place)) else { return listing };
    let is_behind_a_link = !real.canonicalize().is_ok_and(|resolved| resolved == real);
    if is_behind_a_link || forbidden.iter().any(|secret| real.starts_with(secret)) {
        return listing;
    }
    for entry in real.read_dir().into_iter().flatten().flatten() {
        let (name, Ok(kind)) = (entry.file_name(), entry.file_type()) else { continue };
        if files::is_clutter(&name.to_string_lossy()) {
            continue;
        }
        let place = place.join(name);
        if kind.is_dir() {
            listing.folders.push(place);
        } else if kind.is_file() {
            listing.files.push(Neighbour { path: entry.path(), name: top.join(&place).display().to_string(), place });
        }
    }
    listing.files.sort_by(|a, b| a.place.cmp(&b.place));
    listing.folders.sort();
    listing
}
