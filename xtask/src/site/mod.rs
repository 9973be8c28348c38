//! `cargo xtask site`: the manual as an mdBook, in which the games and the examples can be played.

mod book;
mod commands;

use std::fs;

use anyhow::{Context, Result};
use scanbeam_build::Project;
use serde_json::{Value, json};

use self::book::Book;
use crate::games::{self, Example};
use crate::programs::{node, output, program, workspace_binary};
use crate::root;

#[derive(clap::Args)]
pub struct Arguments {
    /// Then check the commands that it shows, and search it and play everything on it, in Chromium
    #[arg(long)]
    check: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Value> {
        let (folder, site) = (root().join("target/book"), root().join("target/site"));
        let mut book = Book::new(&folder)?;
        book.add_manual()?;
        add_games(&mut book)?;
        add_examples(&mut book)?;
        book.finish()?;
        output(program("mdbook", &folder).args(["build", "--dest-dir"]).arg(&site))?;
        if self.check {
            commands::check(&book.pages)?;
            eprint!("{}", output(node("site.js", &site).arg("."))?);
        }
        eprintln!("Made {}. To read it, run `mdbook serve --open target/book`.", site.display());
        Ok(json!({}))
    }
}

fn add_games(book: &mut Book) -> Result<()> {
    let scanbeam = workspace_binary("scanbeam-cli", "scanbeam")?;
    book.add_part("Games");
    for game in games::find(&[])? {
        let mut web = program(&scanbeam, &game.project.folder);
        output(web.args(["web", "--out"]).arg(book.path(&format!("play/{}", game.name))))?;
        let path = format!("games/{}/README.md", game.name);
        let page = fs::read_to_string(root().join(&path))?;
        let (title, rest) = page.split_once('\n').context("a game's page is empty")?;
        let player = player(&format!("../../play/{}/index.html", game.name));
        book.add_page(&path, &format!("{title}\n\n{player}\n{rest}"))?;
    }
    Ok(())
}

fn add_examples(book: &mut Book) -> Result<()> {
    let project = Project::find(&root().join("examples"))?;
    book.write(
        "play/examples/game.wasm",
        project.web_module(include_str!("../../web/examples.rs"))?,
    )?;
    book.add_part("Examples");
    let mut index = String::from("# All the examples\n\n| Example | Shows |\n|---|---|\n");
    let mut pages = Vec::new();
    for Example { name, .. } in games::examples()? {
        let path = format!("examples/src/{name}.rs");
        // The engine's own programs, such as the test card, have no file here.
        let Ok(source) = fs::read_to_string(root().join(&path)) else { continue };
        for (file, text) in scanbeam_web::page(&name, "") {
            book.write(&format!("play/examples/{}", file.replace("index", &name)), text)?;
        }
        let about = source.lines().map_while(|line| line.strip_prefix("//!")).collect::<String>();
        let (_, code) = source.split_once("\n\n").context("an example has no code")?;
        index += &format!("| [{name}](src/{name}.rs) |{about} |\n");
        let player = player(&format!("../../play/examples/{name}.html"));
        let run = format!("In a checkout, `cargo run --release -- {name}` plays it.");
        pages.push((
            path,
            format!("# {name}\n\n{about}\n\n{player}\n\n{run}\n\n````rust\n{code}````\n"),
        ));
    }
    book.add_page("examples/README.md", &index)?;
    pages.sort();
    pages.iter().try_for_each(|(path, page)| book.add_page(path, page))
}

fn player(page: &str) -> String {
    format!(r#"<iframe class="player" title="Play it" src="{page}" allow="gamepad"></iframe>"#)
}
