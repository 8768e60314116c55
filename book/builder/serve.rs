//! A small web server for reading the built book on this computer.

use std::fs::File;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Request, Response, Server};

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot listen on port {port}: {error}; try another --port"))?;
    println!("Read it at http://{}/ (Ctrl-C stops)", server.server_addr());
    for request in server.incoming_requests() {
        // A browser that hangs up early is no reason to stop.
        let _ = respond(folder, request);
    }
    Ok(())
}

fn respond(folder: &Path, request: Request) -> std::io::Result<()> {
    let Some(path) = file_for(folder, request.url()) else {
        return request.respond(Response::from_string("No such page").with_status_code(404));
    };
    let mut response = Response::from_file(File::open(&path)?);
    let kind = mime_guess::from_path(&path).first_or_octet_stream();
    if let Ok(header) = Header::from_bytes("Content-Type", kind.as_ref()) {
        response.add_header(header);
    }
    request.respond(response)
}

/// The file that `url` asks for, if it is in `folder`.
fn file_for(folder: &Path, url: &str) -> Option<PathBuf> {
    let path = percent_decode_str(url.split('?').next()?)
        .decode_utf8()
        .ok()?;
    let path = Path::new(path.trim_start_matches('/'));
    let stays_inside = path
        .components()
        .all(|part| matches!(part, Component::Normal(_)));
    let candidates = [folder.join(path), folder.join(path).join("index.html")];
    candidates
        .into_iter()
        .find(|file| stays_inside && file.is_file())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn only_files_inside_the_folder_are_served() {
        let outer = tempfile::tempdir().unwrap();
        let folder = outer.path().join("site");
        fs::create_dir(&folder).unwrap();
        for file in ["private", "site/index.html", "site/a b"] {
            fs::write(outer.path().join(file), "").unwrap();
        }
        assert_eq!(
            file_for(&folder, "/?search=x"),
            Some(folder.join("index.html"))
        );
        assert_eq!(file_for(&folder, "/a%20b"), Some(folder.join("a b")));
        for url in ["/../private", "/%2e%2e/private", "/missing"] {
            assert_eq!(file_for(&folder, url), None);
        }
    }
}
