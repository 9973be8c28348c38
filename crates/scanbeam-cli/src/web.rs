//! `scanbeam web`.

use std::fs;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use scanbeam_build::screen_source;
use tiny_http::{Header, Response, Server};

use crate::board::BoardFlag;

/// Makes a folder that plays the game in a browser, for itch.io or GitHub Pages
#[derive(clap::Args)]
pub struct Web {
    #[command(flatten)]
    board: BoardFlag,
    /// Where to put it [default: target/web/NAME]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Then serve it to this computer alone, until Ctrl-C
    #[arg(long)]
    serve: bool,
    /// The port to serve it on
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
}

impl Web {
    pub fn run(self) -> Result<()> {
        let project = crate::importers::project(".".as_ref())?;
        let folder = self.out.unwrap_or(project.target_folder.join("web").join(&project.name));
        let mut files: Vec<(&str, Vec<u8>)> = scanbeam_web::page(&project.name, &project.id)
            .map(|(name, text)| (name, text.into()))
            .into();
        if let Some((name, _)) = files.iter().find(|(name, _)| folder.join(name).exists()) {
            ensure!(
                folder.join("game.wasm").exists(),
                "{} belongs to another site. Give `--out` a folder of its own",
                folder.join(name).display()
            );
        }

        let (game, screen) = (&project.game, screen_source(&self.board.screen(&project)?));
        let source = format!("#![no_std]\nscanbeam_web::main!({game}::default, {screen});\n");
        files.insert(0, ("game.wasm", project.web_module(&source)?));

        let write = |(name, content): &(&str, _)| fs::write(folder.join(name), content);
        let written = fs::create_dir_all(&folder).and_then(|()| files.iter().try_for_each(write));
        written.with_context(|| format!("cannot write in {}", folder.display()))?;
        let kilobytes =
            files.iter().map(|(_, content)| content.len()).sum::<usize>().div_ceil(1000);
        println!("Made {} ({kilobytes} kB).", folder.display());
        if self.serve {
            return serve(&files, self.port);
        }
        println!("Upload that folder, or try it with `scanbeam web --serve`.");
        Ok(())
    }
}

/// Serves `files` and nothing else.
fn serve(files: &[(&str, Vec<u8>)], port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        anyhow!("cannot serve on port {port}: {error}. Choose another with `--port N`")
    })?;
    println!("Play it at http://{}/ and stop with Ctrl-C.", server.server_addr());
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let wanted = if path.is_empty() { "index.html" } else { path };
        let response = match files.iter().find(|(name, _)| *name == wanted) {
            None => Response::from_string("There is no such file.").with_status_code(404),
            Some((name, content)) => Response::from_data(content.clone())
                .with_header(header("Content-Type", media_type(name.as_ref())))
                .with_header(header("Cache-Control", "no-store")),
        };
        // A browser may hang up at any time.
        _ = request.respond(response);
    }
    Ok(())
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("headers are ASCII")
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        _ => "application/wasm",
    }
}
